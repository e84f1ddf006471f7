"""What bots and the coach work out: the odds of a fight, the way to a place, the camp worth marching on."""

from collections.abc import Iterable
from fractions import Fraction
from functools import lru_cache

from ludomath.royaume.duels import DUEL, POINTS, Duel, solved, spoilt
from ludomath.royaume.fighters import DEAD, Fighter
from ludomath.royaume.kingdom import CAMP_POINTS, CASTLE, DUELS, HOME_LOST, Figure, Kingdom, Place, camp
from ludomath.royaume.rules import TURNS
from ludomath.royaume.wounds import WoundTable


def aim_of(kingdom: Kingdom) -> str:
    """At court only the lesser wound counts. In the field, army points do."""
    return DUEL if kingdom.phase == DUELS else POINTS


def odds_of(kingdom: Kingdom, figure: Figure, foe: Figure) -> Duel:
    return solved(figure.fighter, foe.fighter, kingdom.rules.wound_table, aim_of(kingdom))


@lru_cache(maxsize=4096)
def stakes(a: Fighter, b: Fighter, table: WoundTable) -> tuple[float, float]:
    """The army points that a combat in the field is expected to spoil: the enemy's, then one's own."""
    law = solved(a, b, table, POINTS).law
    dealt, taken = law.map(lambda levels: spoilt(b, levels[1])), law.map(lambda levels: spoilt(a, levels[0]))
    return float(dealt.mean() / 5), float(taken.mean() / 5)


def enemies(kingdom: Kingdom, seat: int) -> list[int]:
    return [war.on if war.by == seat else war.by for war in kingdom.wars if seat in war[:2]]


def might(figures: Iterable[Figure]) -> Fraction:
    """Army points, less a quarter for each wound level."""
    return Fraction(sum(figure.profile.cost * (DEAD - figure.wounds) for figure in figures), DEAD)


def garrison(kingdom: Kingdom, land: int, against: int) -> Fraction:
    """The might that stands in the way of a camp. What is outside it, in the zone, may yet march off."""
    rivals = [each for each in kingdom.figures if each.place.seat == land and each.seat != against]
    return (might(rivals) + 2 * might(each for each in rivals if each.place == camp(land))) / 3


def ways(kingdom: Kingdom, figure: Figure) -> dict[Place, tuple[Place, ...]]:
    """The steps of a shortest lawful way to each place."""
    lands = {CASTLE.seat, figure.seat, *enemies(kingdom, figure.seat)}
    found: dict[Place, tuple[Place, ...]] = {figure.place: ()}
    reached = [figure.place]
    for place in reached:
        for onward in kingdom.next_to(place):
            if onward.seat in lands and onward not in found:
                found[onward] = (*found[place], onward)
                reached.append(onward)
    return found


def prize(kingdom: Kingdom, figure: Figure) -> Place:
    """Of the camps that it can reach in time, the best for its points, its garrison and its distance."""
    seat, paths, worths = figure.seat, ways(kingdom, figure), {}
    for land in (seat, *enemies(kingdom, seat)):
        if (steps := len(paths[camp(land)])) <= TURNS - kingdom.turn + 1:
            points = CAMP_POINTS if land != seat else 0 if kingdom.holders[seat] == seat else -HOME_LOST
            worths[camp(land)] = points * (1 + 200 / (100 + garrison(kingdom, land, seat))) - steps
    return max(worths, key=worths.__getitem__, default=figure.place)
