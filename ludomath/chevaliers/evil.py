"""The first half of a turn: evil advances. A black card is drawn, may be cancelled, then strikes."""

from collections.abc import Callable

from ludomath.chevaliers.board import Step
from ludomath.chevaliers.cards import COMBAT, HIDDEN, SPECIAL_BLACK, without
from ludomath.chevaliers.moves import CATAPULT, SACRIFICE, YES, Move
from ludomath.chevaliers.quests import invade, lay_black
from ludomath.chevaliers.referee import Referee
from ludomath.chevaliers.rules import HOME, MERLINS_TO_CANCEL, WARS
from ludomath.probability.chance import below

VOLUNTEERS_CARDS, VOLUNTEERS_BRAVERY = 3, 2


def on_evil(referee: Referee, step: Step, move: Move) -> None:
    if move == CATAPULT:
        referee.tell("catapult", step.seat)
        referee.add_catapults(1)
    elif move == SACRIFICE:
        referee.tell("sacrifice", step.seat)
        referee.add_bravery(step.seat, -1)
    elif referee.board.holder("armour") == step.seat:
        referee.then(Step("armour", step.seat, cards=(referee.draw_black(), referee.draw_black())))
    else:
        draw(referee, step)


def on_armour(referee: Referee, step: Step, move: Move) -> None:
    referee.black_deck += without(step.cards, move.word)
    _drawn(referee, step.seat, move.word)


def draw(referee: Referee, step: Step) -> None:
    """If one of Morgan's three cards has killed the knight, the next in play draws the rest."""
    seat = step.seat if referee.board.knights[step.seat].unmasked else None
    drawers = [seat] if seat is not None else referee.board.company(step.seat)
    _drawn(referee, drawers[0], referee.draw_black())


def _drawn(referee: Referee, seat: int, card: str) -> None:
    quest = referee.board.threatened(card)
    if card in COMBAT and quest and quest.status == "open":
        referee.then(Step("face", seat, quest.name, (card,)))
    else:
        _announce(referee, Step("strike", seat, cards=(card,), shown=True))


def on_face(referee: Referee, step: Step, move: Move) -> None:
    _announce(referee, step._replace(kind="strike", shown=move.word == "up"))


def _announce(referee: Referee, strike: Step) -> None:
    """Every knight with a card is asked for Merlins, so that being asked tells nothing."""
    board, [card] = referee.board, strike.cards
    referee.tell("black" if strike.shown else "covered", strike.seat, card if strike.shown else strike.about)
    steps = []
    if card in SPECIAL_BLACK and "vivien" not in board.curses:
        steps += [Step("merlins", seat, card) for seat in board.company(strike.seat)]
        steps.append(Step("count_merlins", strike.seat))
    if (holder := board.holder("excalibur")) is not None:
        steps.append(Step("excalibur", holder, card if strike.shown else HIDDEN))
    referee.then(*steps, strike)


def on_merlins(referee: Referee, step: Step, move: Move) -> None:
    referee.pledges += (step.seat,) * int(move.word)


def count_merlins(referee: Referee, _: Step) -> None:
    """Pledges that fall short stay secret, and cost nothing."""
    pledges, referee.pledges = referee.pledges[:MERLINS_TO_CANCEL], ()
    if len(pledges) == MERLINS_TO_CANCEL:
        for seat in pledges:
            referee.spend(seat, "merlin")
        referee.tell("merlins")
        _cancel(referee)


def on_excalibur(referee: Referee, step: Step, move: Move) -> None:
    if move == YES:
        referee.give_up(step.seat, "excalibur")
        referee.tell("parried", step.seat)
        _cancel(referee)


def _cancel(referee: Referee) -> None:
    while (step := referee.agenda.pop(0)).kind != "strike":
        pass
    referee.discard(*step.cards)


def strike(referee: Referee, step: Step) -> None:
    seat, [card] = step.seat, step.cards
    quest = referee.board.threatened(card)
    if card in ("mercenaries", "mordred"):
        referee.then(Step("war", seat, card, (card,), shown=True))
    elif card in ("dark_forest", "vivien", "mists"):
        referee.change(curses=(*referee.board.curses, card))
    elif quest is None:
        referee.discard(card)
        _SPELLS[card](referee, seat)
    elif quest.status != "open":
        referee.discard(card)
        referee.tell("siege")
        referee.add_catapults(1)
    elif card in WARS:
        referee.discard(card)
        invade(referee, card)
    else:
        if not step.shown and referee.board.knights[seat].place:
            referee.deal(seat, 1)
        lay_black(referee, quest.name, card, None if step.shown else seat)


def on_war(referee: Referee, step: Step, move: Move) -> None:
    referee.tell("war", step.seat, move.word)
    if step.about == "mordred":
        referee.change_quest(move.word, marks=(*referee.board.quest(move.word).marks, "mordred"))
    else:
        referee.discard(*step.cards)
        invade(referee, move.word)


def _call_volunteers(referee: Referee, seat: int, card: str) -> None:
    knights, company = referee.board.knights, referee.board.company(seat)
    if card == "morgan_cards":
        able = [each for each in company if knights[each].cards >= VOLUNTEERS_CARDS]
    else:
        able = [each for each in company if knights[each].bravery >= VOLUNTEERS_BRAVERY]
    _ask_next(referee, card, tuple(able))


def _ask_next(referee: Referee, card: str, able: tuple[int, ...]) -> None:
    if able:
        referee.then(Step("volunteer", able[0], card, among=able[1:]))
    else:
        referee.then(*(Step("discard", seat) for seat in referee.board.company()))


def on_volunteer(referee: Referee, step: Step, move: Move) -> None:
    if move != YES:
        _ask_next(referee, step.about, step.among)
        return
    referee.tell("volunteer", step.seat)
    if step.about == "morgan_cards":
        referee.then(*[Step("discard", step.seat)] * VOLUNTEERS_CARDS)
    else:
        referee.add_bravery(step.seat, -VOLUNTEERS_BRAVERY)


def on_discard(referee: Referee, step: Step, move: Move) -> None:
    referee.spend(step.seat, move.word)
    referee.tell("discard", step.seat, move.word)


def _wound_all(referee: Referee, seat: int) -> None:
    for each in referee.board.company(seat):
        referee.add_bravery(each, -1)


def _guinevere(referee: Referee, _: int) -> None:
    for seat in referee.board.company():
        referee.send(seat, HOME)
    referee.agenda = [step for step in referee.agenda if step.kind != "act"]


_SPELLS: dict[str, Callable[[Referee, int], None]] = {
    "morgan_cards": lambda referee, seat: _call_volunteers(referee, seat, "morgan_cards"),
    "morgan_bravery": lambda referee, seat: _call_volunteers(referee, seat, "morgan_bravery"),
    "morgan_draws": lambda referee, seat: referee.then(*[Step("draw_black", seat)] * 3),
    "morgan_catapults": lambda referee, _: referee.add_catapults(2),
    "morgan_wounds": _wound_all,
    "guinevere": _guinevere,
}


def on_rob(referee: Referee, step: Step, move: Move) -> None:
    """The unmasked traitor makes a knight discard a card at random."""
    victim = referee.board.seat_of(move.word)
    hand = referee.hands[victim]
    card = hand[below(len(hand), referee.seed, "rob", referee.board.turn)]
    referee.spend(victim, card)
    referee.tell("robbed", victim, card)
