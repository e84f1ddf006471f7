"""Exact laws of the deal, with the trump fixed beforehand. A weight is a number of hands."""

from fractions import Fraction
from itertools import product
from math import comb, prod

from ludomath.belote.rules import HAND, belote_pair, read_hand, read_pack, read_trump, value
from ludomath.probability.distribution import Distribution
from ludomath.probability.drawing import sum_drawn
from ludomath.tabletop.cards import SHORT_DECK, Card, TypedCards, check_distinct
from ludomath.words import LudomathError


def _total(values: dict[Card, int], size: int, known: TypedCards, elsewhere: TypedCards) -> Distribution[int]:
    held, gone = read_hand(known, size), read_pack(elsewhere)
    check_distinct(held + gone)
    if len(gone) > len(SHORT_DECK) - size:
        raise LudomathError("Too many cards are elsewhere: fewer than {size} are left.", size=size)
    rest = [values[card] for card in SHORT_DECK if card not in held + gone]
    return sum_drawn(rest, size - len(held)) + sum(values[card] for card in held)


def _points(trump: str) -> dict[Card, int]:
    suit = read_trump(trump)
    return {card: value(card, suit) for card in SHORT_DECK}


def hand_points(known: TypedCards = "", trump: str = "s", elsewhere: TypedCards = "") -> Distribution[int]:
    """The points of a hand of eight that holds the cards `known`, and none of those `elsewhere`.

    >>> hand_points().mean(), hand_points(known="Js 9s", trump="s").mean()
    (Fraction(38, 1), Fraction(288, 5))
    """
    return _total(_points(trump), HAND, known, elsewhere)


def team_points(known: TypedCards = "", trump: str = "s", elsewhere: TypedCards = "") -> Distribution[int]:
    """The points of a team's sixteen cards, as dealt."""
    return _total(_points(trump), 2 * HAND, known, elsewhere)


def trump_count(known: TypedCards = "", trump: str = "s", elsewhere: TypedCards = "") -> Distribution[int]:
    """The number of trumps in a hand of eight."""
    suit = read_trump(trump)
    return _total({card: int(card.suit == suit) for card in SHORT_DECK}, HAND, known, elsewhere)


def holding(cards: TypedCards, known: TypedCards = "", elsewhere: TypedCards = "") -> Distribution[int]:
    """How many of these cards a hand of eight holds.

    >>> holding("9s", known="Js").probability(1)
    Fraction(7, 31)
    """
    wanted = read_pack(cards)
    return _total({card: int(card in wanted) for card in SHORT_DECK}, HAND, known, elsewhere)


def belote_chance(known: TypedCards = "", trump: str = "s", elsewhere: TypedCards = "") -> Fraction:
    """That a hand of eight holds the king and queen of trumps.

    >>> belote_chance()
    Fraction(7, 124)
    """
    return holding(belote_pair(read_trump(trump)), known, elsewhere).probability(2)


def trump_split(known: TypedCards = "", trump: str = "s") -> Distribution[tuple[int, ...]]:
    """The trumps of the other three hands (left, partner, right), when a hand holds the cards `known`."""
    suit, held = read_trump(trump), read_hand(known)
    missing = HAND - sum(card.suit == suit for card in held)
    # A weight counts the places that the missing trumps may fill; the hand itself takes those left over.
    return Distribution(
        {
            split: prod(comb(HAND, count) for count in split) * comb(HAND - len(held), missing - sum(split))
            for split in product(range(missing + 1), repeat=3)
            if sum(split) <= missing
        }
    )
