"""The second half of a turn: heroic acts, powers, and the special white cards."""

from collections.abc import Callable

from ludomath.chevaliers.board import Step
from ludomath.chevaliers.cards import SPECIAL_WHITE, without
from ludomath.chevaliers.legal import is_power, kind_of
from ludomath.chevaliers.moves import END, YES, Move
from ludomath.chevaliers.quests import lay_white, pull_excalibur, push_back
from ludomath.chevaliers.referee import Referee
from ludomath.chevaliers.rules import HOME

FORESIGHT, MESSENGERS_LOAD = 5, 3


def cards_drawn(knight: str) -> int:
    return 3 if knight == "gawain" else 2


def on_act(referee: Referee, step: Step, move: Move) -> None:
    if move == END:
        return
    board, seat = referee.board, step.seat
    if is_power(board, seat, move):
        referee.change(power_used=True)
    else:
        referee.change(acts=(*board.acts, kind_of(move)))
        if board.acts:
            referee.tell("second", seat)
            referee.add_bravery(seat, -1)
    referee.then(step)
    _ACTS[move.verb](referee, seat, move.word)


def _draw(referee: Referee, seat: int, _: str) -> None:
    cards = referee.draw_white(cards_drawn(referee.board.knights[seat].name))
    referee.give(seat, cards)
    referee.tell("draw", seat, "", len(cards))


def _play(referee: Referee, seat: int, card: str) -> None:
    referee.take(seat, card)
    if card in SPECIAL_WHITE:
        referee.tell("play", seat, card)
        if card != "heroism":
            referee.discard(card)
        _SPECIALS[card](referee, seat)
    elif referee.board.knights[seat].place == HOME:
        referee.then(Step("siege", seat, cards=(card,), shown=True))
    else:
        referee.tell("play", seat, card)
        lay_white(referee, seat, card)


def _discard(referee: Referee, seat: int, card: str) -> None:
    referee.spend(seat, card)
    referee.tell("pull", seat, card)
    pull_excalibur(referee, 1, seat)


def _go(referee: Referee, seat: int, place: str) -> None:
    referee.send(seat, place)
    referee.tell("go", seat, place)


def _heal(referee: Referee, seat: int, card: str) -> None:
    referee.spend(seat, card, card, card)
    referee.add_bravery(seat, 1)
    referee.tell("heal", seat, card)


def _accuse(referee: Referee, seat: int, name: str) -> None:
    accused = referee.board.seat_of(name)
    referee.change_knight(seat, has_accused=True)
    referee.tell("accuse", seat, name)
    if accused == referee.traitor:
        referee.change(white_swords=referee.board.white_swords + 1)
        referee.unmask(accused)
    else:
        referee.prove(accused, "cleared")
        referee.tell("cleared", accused, "", referee.turn_swords(1))


def _swap(referee: Referee, seat: int, name: str) -> None:
    other = referee.board.seat_of(name)
    referee.tell("swap", seat, name)
    referee.then(Step("swap", seat, among=(other,)), Step("swap", other, among=(seat,)))


def on_give(referee: Referee, step: Step, move: Move) -> None:
    """Half of Arthur's swap, or one of the Messenger's cards. The table does not see which card."""
    if move != END:
        referee.take(step.seat, move.word)
        referee.give(step.among[0], (move.word,))
        if step.number > 1:
            referee.then(step._replace(number=step.number - 1))


def on_recipient(referee: Referee, step: Step, move: Move) -> None:
    referee.tell("messenger", step.seat, move.word)
    among = (referee.board.seat_of(move.word),)
    referee.then(Step("messenger", step.seat, among=among, number=MESSENGERS_LOAD))


def on_merlin(referee: Referee, step: Step, move: Move) -> None:
    referee.tell("merlin", step.seat, move.word)
    if move.word == "catapult":
        referee.add_catapults(-1)
    else:
        push_back(referee, move.word, step.seat)


def _clairvoyance(referee: Referee, seat: int) -> None:
    cards, referee.black_deck = referee.black_deck[:FORESIGHT], referee.black_deck[FORESIGHT:]
    referee.foreseen = ()
    referee.then(Step("clairvoyance", seat, cards=cards))


def on_clairvoyance(referee: Referee, step: Step, move: Move) -> None:
    """The cards go back in the order in which they will be drawn."""
    placed, deck = len(referee.foreseen), referee.black_deck
    referee.black_deck = (*deck[:placed], move.word, *deck[placed:])
    referee.foreseen += (step.seat,)
    if rest := without(step.cards, move.word):
        referee.then(step._replace(cards=rest))


def _convocation(referee: Referee, seat: int) -> None:
    away = [each for each in referee.board.company(seat) if referee.board.knights[each].place != HOME]
    referee.then(*(Step("return", each) for each in away), Step("gather", seat))


def on_return(referee: Referee, step: Step, move: Move) -> None:
    if move == YES:
        _go(referee, step.seat, HOME)


def gather(referee: Referee, step: Step) -> None:
    present = tuple(referee.board.at(HOME))
    referee.share(step.seat, referee.draw_white(len(present)), present)


def _fate(referee: Referee, seat: int) -> None:
    if seat == referee.traitor:
        referee.unmask(seat)
        referee.then(*(Step("discard", each) for each in referee.board.company(seat) for _ in range(2)))
    else:
        referee.prove(seat, "cleared")
        referee.tell("cleared", seat, "", 0)
        for each in referee.board.company(seat):
            referee.deal(each, 1)


def on_heroism(referee: Referee, step: Step, move: Move) -> None:
    referee.change_quest(move.word, marks=referee.board.quest(move.word).marks + step.cards)
    referee.tell("heroism", step.seat, move.word)


def _lady(referee: Referee, seat: int) -> None:
    if referee.board.quest("excalibur").status == "open":
        pull_excalibur(referee, 1, seat)
    else:
        referee.add_bravery(seat, 2)


def on_boon(referee: Referee, step: Step, move: Move) -> None:
    """Piety or Reinforcements: much for oneself, or one for each other knight."""
    grant, much = (referee.add_bravery, 3) if step.about == "piety" else (referee.deal, 4)
    referee.tell("boon", step.seat, move.word)
    if move.word == "self":
        grant(step.seat, much)
    else:
        for seat in referee.board.others(step.seat):
            grant(seat, 1)


_ACTS = {"draw": _draw, "play": _play, "discard": _discard, "go": _go}
_ACTS |= {"heal": _heal, "accuse": _accuse, "swap": _swap}
_SPECIALS: dict[str, Callable[[Referee, int], None]] = {
    "merlin": lambda referee, seat: referee.then(Step("merlin", seat)),
    "clairvoyance": _clairvoyance,
    "convocation": _convocation,
    "fate": _fate,
    "heroism": lambda referee, seat: referee.then(Step("heroism", seat, cards=("heroism",), shown=True)),
    "lady": _lady,
    "messenger": lambda referee, seat: referee.then(
        Step("recipient", seat, among=tuple(referee.board.others(seat)))
    ),
    "piety": lambda referee, seat: referee.then(Step("boon", seat, "piety")),
    "reinforcements": lambda referee, seat: referee.then(Step("boon", seat, "reinforcements")),
}
