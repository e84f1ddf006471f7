"""Which moves are legal, and why the others are not."""

from collections.abc import Iterator

from ludomath.royaume.combat import SPLITS
from ludomath.royaume.fighters import SCOUT
from ludomath.royaume.kingdom import (
    CASTLE,
    COMBATS,
    DEPLOYMENT,
    DUELS,
    LETTERS,
    MOVES,
    PLEAS,
    Figure,
    Kingdom,
    Place,
    camp,
    zone,
)
from ludomath.royaume.moves import ACCEPT, ASK_ARCHERS, ASK_MYTHIC, DONE, REFUSE, Move
from ludomath.tabletop.game import IllegalMove
from ludomath.words import Phrase

PHASE_NAMES = {
    DEPLOYMENT: Phrase("Deployment"),
    MOVES: Phrase("Movement"),
    DUELS: Phrase("Duels"),
    COMBATS: Phrase("Combats"),
    PLEAS: Phrase("Pleas"),
}
VERBS = {DEPLOYMENT: "deploy", MOVES: "move", DUELS: "duel", COMBATS: "attack", PLEAS: "plead"}


def objection(kingdom: Kingdom, seat: int, move: Move) -> IllegalMove | None:
    """Why the seat to move may not play this, if it may not."""
    if move.verb == "declare":
        return _to_war(kingdom, seat, move)
    if kingdom.awaits_answer:
        return None if move in (ACCEPT, REFUSE) else IllegalMove("First accept or refuse the proposed war.")
    if move in (ACCEPT, REFUSE):
        return IllegalMove("Nobody is proposing a war.")
    if move.verb == "propose":
        return _to_war(kingdom, seat, move)
    if kingdom.fight:
        legal = move.verb == "split" and move.number in SPLITS
        return None if legal else IllegalMove("First split your two dice: 0, 1 or 2 go to attack.")
    if move == DONE:
        return None
    if move.verb.split()[0] != VERBS[kingdom.phase]:
        return IllegalMove(
            "That is not a move of the present phase: {phase}.", phase=PHASE_NAMES[kingdom.phase]
        )
    if kingdom.phase == PLEAS:
        lent = move == ASK_MYTHIC and not kingdom.free_mythics
        return IllegalMove("The king has no mythic creature left to lend this turn.") if lent else None
    for name in filter(None, (move.figure, move.foe)):
        if name not in kingdom.named:
            return IllegalMove("There is no figure {name} on the map.", name=name)
    figure = kingdom.named[move.figure]
    if figure.seat != seat:
        return IllegalMove("{name} is not one of your figures.", name=figure.name)
    if figure.name in kingdom.spent:
        return IllegalMove("{name} has already acted in this phase.", name=figure.name)
    if move.foe:
        return _to_fight(kingdom, figure, kingdom.named[move.foe])
    if move.place.seat >= kingdom.players:
        return IllegalMove("There is no such player.")
    return (
        _to_deploy(figure, move.place)
        if kingdom.phase == DEPLOYMENT
        else _to_step(kingdom, figure, move.place)
    )


def _to_war(kingdom: Kingdom, seat: int, move: Move) -> IllegalMove | None:
    if move.number >= kingdom.players:
        return IllegalMove("There is no such player.")
    if move.number == seat:
        return IllegalMove("You cannot be at war with yourself.")
    if kingdom.at_war(seat, move.number):
        return IllegalMove("You are already at war with {player}.", player=LETTERS[move.number])
    if move.verb == "propose" and kingdom.has_offered(seat, move.number):
        return IllegalMove("Two players discuss a war only once a turn.")
    return None


def _to_deploy(figure: Figure, place: Place) -> IllegalMove | None:
    if place == CASTLE:
        return IllegalMove("Nobody deploys in the castle.")
    if place.seat != figure.seat and figure.profile.name != SCOUT.name:
        return IllegalMove("Only a scout may deploy outside its own zone.")
    if place.seat != figure.seat and place.kind == "camp":
        return IllegalMove("A scout may deploy in another player’s zone, but not in their camp.")
    return None


def _to_step(kingdom: Kingdom, figure: Figure, place: Place) -> IllegalMove | None:
    if figure.is_mythic and place.seat != figure.seat:
        return IllegalMove("A mythic creature cannot leave its player’s zone.")
    if place not in kingdom.next_to(figure.place):
        return IllegalMove(
            "A figure takes one step: between a zone and its camp, a neighbouring zone or the castle."
        )
    if place != CASTLE and place.seat != figure.seat and not kingdom.at_war(figure.seat, place.seat):
        return IllegalMove("You cannot cross the border of {player} without war.", player=LETTERS[place.seat])
    return None


def _to_fight(kingdom: Kingdom, figure: Figure, foe: Figure) -> IllegalMove | None:
    if foe.seat == figure.seat:
        return IllegalMove("You cannot fight your own figures.")
    if kingdom.phase == DUELS and not figure.place == foe.place == CASTLE:
        return IllegalMove("A duel is between two emissaries in the castle.")
    if kingdom.phase == DUELS and foe.name in kingdom.spent:
        return IllegalMove("{name} has already fought a duel this turn.", name=foe.name)
    if kingdom.phase == COMBATS and CASTLE in (figure.place, foe.place):
        return IllegalMove("Figures in the castle are out of play, except for duels.")
    if foe.place.seat != figure.place.seat:
        return IllegalMove("A figure attacks only within its zone, camp included.")
    if not kingdom.at_war(figure.seat, foe.seat):
        return IllegalMove("You cannot attack the figures of {player} without war.", player=LETTERS[foe.seat])
    return None


def figure_moves(kingdom: Kingdom, figure: Figure) -> list[Move]:
    """What it could do in this phase, if war were no object."""
    if kingdom.phase == DEPLOYMENT:
        lands = range(kingdom.players) if figure.profile.name == SCOUT.name else [figure.seat]
        return [Move("deploy", figure.name, place=place) for place in (camp(figure.seat), *map(zone, lands))]
    if kingdom.phase == MOVES:
        places = kingdom.next_to(figure.place)
        return [
            Move("move", figure.name, place=place)
            for place in places
            if place.seat == figure.seat or not figure.is_mythic
        ]
    return [Move(VERBS[kingdom.phase], figure.name, foe.name) for foe in kingdom.opponents(figure)]


def _candidates(kingdom: Kingdom, seat: int) -> Iterator[Move]:
    yield from (REFUSE, ACCEPT, *(Move("split", number=dice) for dice in SPLITS), ASK_MYTHIC, ASK_ARCHERS)
    for figure in kingdom.ready(seat):
        yield from figure_moves(kingdom, figure)
    yield DONE
    yield from (
        Move(verb, number=other) for verb in ("declare", "propose") for other in range(kingdom.players)
    )


def legal_moves(kingdom: Kingdom, seat: int) -> tuple[Move, ...]:
    if seat != kingdom.to_move:
        return ()
    return tuple(move for move in _candidates(kingdom, seat) if objection(kingdom, seat, move) is None)
