"""What a legal move brings about, and how a turn goes on."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby
from typing import Any

from ludomath.royaume.combat import Combat, dice_at, roll
from ludomath.royaume.fighters import DEAD, MYTHIC
from ludomath.royaume.kingdom import (
    CASTLE,
    COMBATS,
    DEPLOYMENT,
    DUELS,
    LETTERS,
    MOVES,
    OVER,
    PLEAS,
    Event,
    Fight,
    Figure,
    Kingdom,
    Place,
    War,
    camp,
)
from ludomath.royaume.moves import ACCEPT, ASK_ARCHERS, ASK_MYTHIC, REFUSE, Move
from ludomath.royaume.rules import TURNS
from ludomath.royaume.wounds import LIGHT, worsen


def after(kingdom: Kingdom, seat: int, move: Move, seed: int) -> Kingdom:
    kingdom = replace(kingdom, news=())
    if move.verb == "declare":
        return _war(kingdom, War(seat, move.number, agreed=False))
    if move.verb == "propose":
        return replace(kingdom, offers=(*kingdom.offers, (seat, move.number)), awaits_answer=True)
    if move == ACCEPT:
        return _war(kingdom, War(*kingdom.offers[-1], agreed=True))
    if move == REFUSE:
        return _tell(kingdom, "refused", kingdom.offers[-1], awaits_answer=False)
    if kingdom.fight:
        return _go_on(_split(kingdom, kingdom.fight, move.number, seed), seed)
    if move.foe:
        return _engage(kingdom, kingdom.named[move.figure], kingdom.named[move.foe], seed)
    if move.figure:
        return _step(kingdom, kingdom.named[move.figure], move.place)
    if move == ASK_MYTHIC:
        mythic = Figure(f"{LETTERS[seat]}M", seat, kingdom.rules.profile(MYTHIC.name), camp(seat))
        kingdom = _tell(kingdom, "mythic", [seat], figures=(*kingdom.figures, mythic))
    elif move == ASK_ARCHERS:
        kingdom = _tell(kingdom, "archers", [seat], archers=(*kingdom.archers, seat))
    return _go_on(replace(kingdom, step=kingdom.step + 1), seed)


def _tell(
    kingdom: Kingdom,
    kind: str,
    seats: Sequence[int],
    *about: Figure,
    combat: Combat | None = None,
    **changes: Any,
) -> Kingdom:
    event = Event(kind, kingdom.turn, tuple(seats), about, combat)
    return replace(kingdom, news=(*kingdom.news, event), **changes)


def _with(kingdom: Kingdom, figure: Figure) -> tuple[Figure, ...]:
    figures = (figure if each.name == figure.name else each for each in kingdom.figures)
    return tuple(each for each in figures if each.wounds < DEAD)


def _war(kingdom: Kingdom, war: War) -> Kingdom:
    # To declare war on the player who proposes it is also an answer.
    waits = kingdom.awaits_answer and set(kingdom.offers[-1]) != set(war[:2])
    kind = "agreed" if war.agreed else "declared"
    return _tell(kingdom, kind, war[:2], wars=(*kingdom.wars, war), awaits_answer=waits)


def _step(kingdom: Kingdom, figure: Figure, place: Place) -> Kingdom:
    seat, wounds = figure.seat, figure.wounds
    if place.seat not in (seat, CASTLE.seat) and not kingdom.at_war(seat, place.seat):  # a scout's deployment
        kingdom = _war(kingdom, War(seat, place.seat, agreed=False))
    for _ in range(kingdom.volleys(figure, place)):
        wounds = worsen(wounds, LIGHT)
    moved = figure._replace(place=place, wounds=wounds)
    spent = (*kingdom.spent, figure.name)
    kingdom = _tell(kingdom, "moved", [seat], moved, figures=_with(kingdom, moved), spent=spent)
    if wounds != figure.wounds:
        kingdom = _tell(kingdom, "shot", [seat], moved)
    if place.kind == "camp" and not figure.is_mythic and kingdom.holders[place.seat] != seat:
        kingdom = _held(kingdom, place.seat, None)
    return kingdom


def _held(kingdom: Kingdom, land: int, holder: int | None) -> Kingdom:
    if kingdom.holders[land] == holder:
        return kingdom
    holders = (*kingdom.holders[:land], holder, *kingdom.holders[land + 1 :])
    if holder is None:
        return _tell(kingdom, "contested", [land], holders=holders)
    return _tell(kingdom, "taken", [holder, land], holders=holders)


def _engage(kingdom: Kingdom, figure: Figure, foe: Figure, seed: int) -> Kingdom:
    dice = dice_at(seed, "initiative", kingdom.turn, kingdom.phase, figure.name)
    combat = Combat.begin(figure.fighter, foe.fighter, kingdom.rules.wound_table, dice)
    spent = (figure.name, foe.name) if kingdom.phase == DUELS else (figure.name,)
    return replace(kingdom, fight=Fight((figure, foe), combat), spent=kingdom.spent + spent)


def _split(kingdom: Kingdom, fight: Fight, attack_dice: int, seed: int) -> Kingdom:
    dice = dice_at(seed, "blows", kingdom.turn, kingdom.phase, fight.figures[0].name)
    combat = fight.combat.split(attack_dice, dice)
    if combat.to_split is not None:
        return replace(kingdom, fight=fight._replace(combat=combat))
    hurt = [figure._replace(wounds=level) for figure, level in zip(fight.figures, combat.levels, strict=True)]
    kind = "duel" if kingdom.phase == DUELS else "combat"
    kingdom = _tell(kingdom, kind, [figure.seat for figure in hurt], *hurt, combat=combat, fight=None)
    for figure, foe in (hurt, hurt[::-1]):
        if kind == "duel" and foe.wounds <= figure.wounds < DEAD:
            has_camp = kingdom.holders[figure.seat] == figure.seat
            wounds = worsen(figure.wounds, LIGHT) if has_camp else DEAD
            figure = figure._replace(place=camp(figure.seat), wounds=wounds)
            kingdom = _tell(kingdom, "sent home" if has_camp else "removed", [figure.seat], figure)
        killed = list(kingdom.killed)
        if figure.wounds == DEAD and not figure.is_mythic and not foe.is_mythic:
            killed[foe.seat] += figure.profile.cost
        kingdom = replace(kingdom, figures=_with(kingdom, figure), killed=tuple(killed))
    return kingdom


def _has_a_say(kingdom: Kingdom, seat: int) -> bool:
    """A fight that would need a declaration of war counts, since one may be made at that moment."""
    ready = kingdom.ready(seat)
    if kingdom.phase in (DUELS, COMBATS):
        return any(map(kingdom.opponents, ready))
    return any(kingdom.phase != PLEAS or figure.place == CASTLE for figure in ready)


def _go_on(kingdom: Kingdom, seed: int) -> Kingdom:
    while kingdom.phase != OVER and not kingdom.fight:
        waiting = range(kingdom.step, kingdom.players)
        step = next((step for step in waiting if _has_a_say(kingdom, kingdom.order[step])), None)
        if step is not None:
            return replace(kingdom, step=step)
        kingdom = _next_phase(replace(kingdom, step=0, spent=()), seed)
    return kingdom


def _next_phase(kingdom: Kingdom, seed: int) -> Kingdom:
    if kingdom.phase in (MOVES, DUELS):
        return replace(kingdom, phase=DUELS if kingdom.phase == MOVES else COMBATS)
    if kingdom.phase in (DEPLOYMENT, PLEAS):
        turn = kingdom.turn + 1
        disciplines = {
            seat: max((figure.profile.discipline for figure in army if not figure.is_mythic), default=0)
            for seat, army in enumerate(map(kingdom.army, range(kingdom.players)))
        }
        order = order_of_play(disciplines, dice_at(seed, "order", turn))
        return _tell(replace(kingdom, turn=turn), "order", order, phase=MOVES, order=order, offers=())
    # No plea can change who stands in a camp, so the camps are settled before them.
    for land in range(kingdom.players):
        if campers := kingdom.campers(land):
            kingdom = _held(kingdom, land, campers.pop() if len(campers) == 1 else None)
    figures = tuple(figure for figure in kingdom.figures if not figure.is_mythic)
    return replace(kingdom, phase=OVER if kingdom.turn == TURNS else PLEAS, figures=figures, archers=())


def order_of_play(disciplines: dict[int, int], dice: Iterator[int]) -> tuple[int, ...]:
    """Highest test first. Those who tie, or fail together, roll again among themselves."""
    if len(disciplines) == 1:
        return tuple(disciplines)
    ranks = {seat: -roll(discipline, dice).rank for seat, discipline in disciplines.items()}
    return tuple(
        seat
        for _, tied in groupby(sorted(ranks, key=ranks.__getitem__), key=ranks.__getitem__)
        for seat in order_of_play({seat: disciplines[seat] for seat in tied}, dice)
    )
