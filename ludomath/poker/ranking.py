"""Which hand wins. This is the plain way, to read and to check the fast tables against."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import IntEnum
from itertools import combinations

from ludomath.poker.rules import BOARD, VEGAS, Rules, read_own, read_players, read_rules, read_table
from ludomath.tabletop.cards import Cards, TypedCards
from ludomath.words import LudomathError, Phrase
from ludomath.words.reading import named


class Category(IntEnum):
    NOTHING = 0
    PAIR = 1
    TWO_PAIRS = 2
    THREE_OF_A_KIND = 3
    STRAIGHT = 4
    FLUSH = 5
    FULL_HOUSE = 6
    FOUR_OF_A_KIND = 7
    STRAIGHT_FLUSH = 8

    def __str__(self) -> str:
        return str(_NAMES[self])

    def __format__(self, spec: str) -> str:
        return format(str(self), spec)


_NAMES = [
    Phrase("Nothing"),
    Phrase("Pair"),
    Phrase("Two pairs"),
    Phrase("Three of a kind"),
    Phrase("Straight"),
    Phrase("Flush"),
    Phrase("Full house"),
    Phrase("Four of a kind"),
    Phrase("Straight flush"),
]
_SHAPES = {
    (1, 1, 1, 1, 1): Category.NOTHING,
    (2, 1, 1, 1): Category.PAIR,
    (2, 2, 1): Category.TWO_PAIRS,
    (3, 1, 1): Category.THREE_OF_A_KIND,
    (3, 2): Category.FULL_HOUSE,
    (4, 1): Category.FOUR_OF_A_KIND,
}
Value = tuple[Category, tuple[int, ...]]


def read_category(name: Category | str) -> Category:
    names = {category.name.lower(): category for category in Category}
    return name if isinstance(name, Category) else named(name, names, Phrase("The category"))


def value(ranks: Sequence[int], suited: bool) -> Value:
    """Five cards' category, then their ranks in the order that breaks ties. The greater value wins."""
    groups = sorted(((count, rank) for rank, count in Counter(ranks).items()), reverse=True)
    shape, order = tuple(count for count, _ in groups), tuple(rank for _, rank in groups)
    if order == (14, 5, 4, 3, 2):  # the ace plays low
        order = (5, 4, 3, 2, 1)
    if len(order) == 5 and order[0] - order[4] == 4:
        return Category.STRAIGHT_FLUSH if suited else Category.STRAIGHT, order
    return Category.FLUSH if suited else _SHAPES[shape], order


@dataclass(frozen=True, order=True)
class Hand:
    """Hands compare by strength: suits never break a tie."""

    category: Category
    ranks: tuple[int, ...]
    cards: Cards = field(compare=False)
    """The five that count, the most telling first."""

    def __str__(self) -> str:
        return f"{self.category}: {' '.join(map(str, self.cards))}"


def hand_of(five: Cards) -> Hand:
    category, ranks = value([card.rank for card in five], len({card.suit for card in five}) == 1)
    telling = sorted(five, key=lambda card: ranks.index(card.rank) if card.rank in ranks else len(ranks))
    return Hand(category, ranks, tuple(telling))


def best_of(hole: Cards, board: Cards, rules: Rules) -> Hand:
    fives = (
        (hole + three for three in combinations(board, 3))
        if rules.both_cards
        else combinations(hole + board, 5)
    )
    return max(map(hand_of, fives))


def best_hand(hand: TypedCards, board: TypedCards, rules: Rules = VEGAS) -> Hand:
    """
    >>> print(best_hand("Ah 2d", board="3c 4h 5s Kd"))
    Straight: 5s 4h 3c 2d Ah
    """
    hole, shown = read_own(hand, board)
    if not shown:
        raise LudomathError("A hand needs five cards: give the flop at least.")
    return best_of(hole, shown, read_rules(rules))


def showdown(hands: Sequence[TypedCards], board: TypedCards, rules: Rules = VEGAS) -> tuple[int, ...]:
    """The places of the winning hands."""
    holes, shown = read_table(hands, board)
    read_players(len(holes))
    if len(shown) < BOARD or not all(holes):
        raise LudomathError("A showdown needs every hand and all five cards of the board.")
    best = [best_of(hole, shown, read_rules(rules)) for hole in holes]
    return tuple(place for place, hand in enumerate(best) if hand == max(best))
