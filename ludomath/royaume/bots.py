"""Three temperaments. Each weighs its fights by their exact odds, and splits its dice at best."""

from dataclasses import dataclass

from ludomath.royaume.duels import best_split
from ludomath.royaume.fighters import DEAD, SCOUT
from ludomath.royaume.game import View
from ludomath.royaume.kingdom import CASTLE, DEPLOYMENT, DUELS, MOVES, PLEAS, Figure, Kingdom, camp, zone
from ludomath.royaume.moves import ACCEPT, ASK_ARCHERS, ASK_MYTHIC, DONE, REFUSE, Move
from ludomath.royaume.plans import aim_of, enemies, garrison, might, odds_of, prize, stakes, ways
from ludomath.royaume.referee import VERBS
from ludomath.royaume.rules import MOST_FIGURES, TURNS
from ludomath.tabletop.presets import check_flags
from ludomath.words import LudomathError, Phrase
from ludomath.words.reading import excerpt, whole_number


@dataclass(frozen=True, kw_only=True)
class Temperament:
    """A bot. `dataclasses.replace` makes a variant."""

    guards: int = 2
    """How many figures keep the camp. The others raid, if there is a war."""
    proposes: bool = True
    """It proposes and accepts wars with its neighbours."""
    declares: bool = True
    """It declares the war that it wants and cannot have by agreement."""
    emissary: bool = False
    caution: float = 1
    """The weight of its own expected losses against the enemy's."""

    def __post_init__(self) -> None:
        whole_number(self.guards, Phrase("The number of guards"), 0, MOST_FIGURES)
        check_flags(self, ["proposes", "declares", "emissary"])
        if not isinstance(self.caution, int | float) or not 0 <= self.caution <= 100:
            raise LudomathError(
                "Caution is a number from 0 to 100, not “{value}”.", value=excerpt(self.caution)
            )

    def __call__(self, view: View) -> Move:
        kingdom, seat = view.kingdom, view.seat
        if kingdom.awaits_answer:
            suitor = kingdom.offers[-1][0]
            return (
                ACCEPT
                if suitor in kingdom.neighbours(seat) and self._wants(kingdom, seat, suitor)
                else REFUSE
            )
        if kingdom.fight:
            return Move("split", number=best_split(kingdom.fight.combat, aim_of(kingdom)))
        if kingdom.phase == PLEAS:
            return self._plea(kingdom, seat)
        if kingdom.phase == DEPLOYMENT:
            envoy, raiders = self._roles(kingdom, seat)
            guard = next((each for each in kingdom.ready(seat) if each not in (envoy, *raiders)), None)
            return Move("deploy", guard.name, place=camp(seat)) if guard else DONE
        if kingdom.phase == MOVES:
            return self._war(kingdom, seat) or self._march(kingdom, seat)
        return self._eviction(kingdom, seat) or self._fight(kingdom, seat)

    def _roles(self, kingdom: Kingdom, seat: int) -> tuple[Figure | None, list[Figure]]:
        """The emissary and the raiders. The cheapest figures serve at court and at home, and scouts last."""
        army = [figure for figure in kingdom.army(seat) if not figure.is_mythic]
        army.sort(key=lambda each: (each.place != CASTLE, each.profile.name == SCOUT.name, each.profile.cost))
        envoy = army.pop(0) if self.emissary and len(army) > 1 and kingdom.turn < TURNS else None
        guards = [figure for figure in army if figure.place.seat in (seat, CASTLE.seat)][: self.guards]
        return envoy, [figure for figure in army if figure not in guards]

    def _wants(self, kingdom: Kingdom, seat: int, other: int) -> bool:
        """One war is enough. Whoever would not declare it wants it only against no stronger an army."""
        if not self.proposes or any(kingdom.at_war(seat, each) for each in kingdom.neighbours(seat)):
            return False
        return self.declares or might(kingdom.army(seat)) >= might(kingdom.army(other))

    def _war(self, kingdom: Kingdom, seat: int) -> Move | None:
        neighbours = kingdom.neighbours(seat)
        if kingdom.turn == TURNS or any(kingdom.at_war(seat, other) for other in neighbours):
            return None
        if not self._roles(kingdom, seat)[1]:
            return None
        prey = sorted(neighbours, key=lambda other: garrison(kingdom, other, seat))
        for other in prey:
            if not kingdom.has_offered(seat, other) and self._wants(kingdom, seat, other):
                return Move("propose", number=other)
        return Move("declare", number=prey[0]) if self.declares else None

    def _march(self, kingdom: Kingdom, seat: int) -> Move:
        envoy, raiders = self._roles(kingdom, seat)
        for figure in kingdom.ready(seat):
            goal = CASTLE if figure == envoy else prize(kingdom, figure) if figure in raiders else camp(seat)
            if goal != figure.place:
                step = ways(kingdom, figure)[goal][0]
                if figure.wounds + kingdom.volleys(figure, step) < DEAD:
                    return Move("move", figure.name, place=step)
        return DONE

    def _eviction(self, kingdom: Kingdom, seat: int) -> Move | None:
        """A camp shared with one weaker rival is worth a second war."""
        for land in range(kingdom.players) if self.declares and kingdom.phase != DUELS else ():
            campers = kingdom.campers(land)
            if (
                seat in campers
                and len(campers) == 2
                and not kingdom.at_war(seat, rival := max(campers - {seat}))
            ):
                ours, theirs = (
                    might(each for each in kingdom.army(side) if each.place == camp(land))
                    for side in (seat, rival)
                )
                if ours > theirs * (1.5 if kingdom.turn == TURNS else 1):
                    return Move("declare", number=rival)
        return None

    def _fight(self, kingdom: Kingdom, seat: int) -> Move:
        gains, foes = {DONE: 0.0}, enemies(kingdom, seat)
        for figure in kingdom.ready(seat):
            for foe in (each for each in kingdom.opponents(figure) if each.seat in foes):
                if kingdom.phase == DUELS:
                    gain = float(odds_of(kingdom, figure, foe).value)
                else:
                    dealt, taken = stakes(figure.fighter, foe.fighter, kingdom.rules.wound_table)
                    # An enemy in a camp also stands between a player and that camp's points.
                    gain = dealt * (3 if foe.place.kind == "camp" else 1) - self.caution * taken
                gains[Move(VERBS[kingdom.phase], figure.name, foe.name)] = gain
        return max(gains, key=gains.__getitem__)

    def _plea(self, kingdom: Kingdom, seat: int) -> Move:
        """A mythic against invaders; else archers, unless they would shoot its own raiders as they leave."""
        invaded = any(figure.place.seat == seat != figure.seat for figure in kingdom.figures)
        leaving = any(figure.place == zone(seat) for figure in self._roles(kingdom, seat)[1])
        bars = enemies(kingdom, seat) and (kingdom.rules.loyal_archers or not leaving)
        if kingdom.free_mythics and (invaded or not bars):
            return ASK_MYTHIC
        return ASK_ARCHERS if bars else DONE


raider = Temperament(guards=1, caution=0.5)
diplomat = Temperament(guards=2, declares=False, emissary=True)
defender = Temperament(guards=MOST_FIGURES, proposes=False, declares=False, caution=1.5)
