"""The left of the poker table. The bots' cards are drawn only once the hand is over."""

from collections.abc import Sequence
from itertools import groupby

from markupsafe import Markup

from ludomath.draw.cards import chips, spread
from ludomath.draw.endings import headline, highest
from ludomath.draw.markup import join, note, row, table, tag
from ludomath.poker.betting import Act, best_seats
from ludomath.poker.game import Deal
from ludomath.poker.moves import CALL, FOLD
from ludomath.poker.ranking import best_of
from ludomath.poker.rules import BOARD
from ludomath.words import Phrase, say
from ludomath.words.numbers import number

STREETS = [Phrase("Pre-flop"), Phrase("Flop"), Phrase("The turn"), Phrase("River")]


def act_text(act: Act) -> str:
    if act.move == FOLD:
        return say("fold")
    if act.move == CALL:
        return say("call {tokens}", tokens=number(act.tokens)) if act.tokens else say("check")
    return say("raise to {tokens}", tokens=number(act.move.to))


def cards(deal: Deal, hand: int, hands: int) -> Markup:
    betting, hole = deal.betting, deal.holes[0]
    best = best_of(hole, deal.board, betting.rules) if deal.board else None
    lit = best.cards if best else ()
    where = [say("Hand {n} of {total}", n=hand, total=hands), f" · {STREETS[betting.street]} "]
    pot = tag("b", say("Pot: {tokens}", tokens=number(betting.pot)))
    yours = (
        tag("div", tag("small", say("Your hand")), tag("div.subtitle", best.category), chips(best.cards))
        if best
        else None
    )
    return join(
        tag("div.status", tag("span", where), pot, data_announce=True),
        tag("div.felt", spread(deal.board, BOARD, lit), tag("div.own", spread(hole, lit=lit), yours)),
    )


def seats(deal: Deal, names: Sequence[str]) -> Markup:
    betting, over, rows = deal.betting, deal.betting.to_move is None, []
    for seat, name in enumerate(names):
        if not deal.holes[seat]:
            state: object = say("out")
        elif seat not in betting.live:
            state = say("folded")
        else:
            state = (
                deal.shown[seat].category if deal.shown else None if betting.stacks[seat] else say("all in")
            )
        who = join(name, tag("small", say("dealer")) if seat == betting.dealer else None)
        if over:
            change = deal.tokens[seat] - betting.stacks[seat] - betting.paid[seat]
            shown = join(chips(deal.holes[seat]) if deal.holes[seat] else None, tag("small", state))
            rows.append(
                row(
                    who,
                    shown,
                    number(change, signed=True),
                    number(deal.tokens[seat]),
                    style="" if seat else "marked",
                )
            )
        else:
            bet = number(betting.bets[seat]) if betting.bets[seat] else None
            rows.append(
                row(
                    who,
                    tag("small", state),
                    bet,
                    number(betting.stacks[seat]),
                    style="" if seat else "marked",
                )
            )
    return table(
        "seats", [say("Player"), say("Cards"), say("Gain") if over else say("Bet"), say("Tokens")], rows
    )


def result(deal: Deal, names: Sequence[str], is_last: bool) -> Markup:
    lines = []
    for place, pot in enumerate(deal.betting.pots()):
        winners = best_seats(pot.seats, deal.shown)
        values = {"tokens": number(pot.tokens), "names": ", ".join(names[seat] for seat in winners)}
        if place == 0:
            lines.append(say("The pot of {tokens} goes to: {names}.", **values))
        elif len(pot.seats) > 1:
            lines.append(say("A side pot of {tokens} goes to: {names}.", **values))
        else:
            lines.append(say("The uncontested rest, {tokens}, goes to: {names}.", **values))
    told = note("info", [tag("div", line) for line in lines])
    if not is_last:
        return told
    return told + (
        highest(names, deal.tokens) if deal.tokens[0] else headline(say("You have no tokens left."))
    )


def log(deal: Deal, names: Sequence[str]) -> Markup | None:
    lines = [
        tag(
            "li",
            tag("b", STREETS[street]),
            " ",
            " · ".join(say("{name}: {move}", name=names[act.seat], move=act_text(act)) for act in acts),
        )
        for street, acts in groupby(deal.betting.acts, key=lambda act: act.street)
    ]
    return tag("ul.log", lines, data_announce=True) if lines else None
