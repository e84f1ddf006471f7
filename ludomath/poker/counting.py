"""How many hands there are of each category."""

from functools import cache
from math import comb
from typing import Any

import numpy as np

from ludomath.poker.boards import all_boards, mask_of, strengths_by_board
from ludomath.poker.multisets import KEY_OF_RANK, RANKS, multisets
from ludomath.poker.odds import category_counts
from ludomath.poker.ranking import Category, read_category
from ludomath.poker.rules import VEGAS, Rules, read_rules
from ludomath.poker.starting import GRID, holdings
from ludomath.poker.strengths import MASKS, SIZE_OF_MASK, five_cards
from ludomath.probability.distribution import Distribution
from ludomath.tabletop.cards import DECK, SHORT_DECK
from ludomath.words import LudomathError
from ludomath.words.reading import excerpt


def census(cards: int = 5, rules: Rules = VEGAS, deck: int = 52) -> Distribution[Category]:
    """Hands of 5 or 7 cards from 52, or from the 32 that begin at the seven, where the ace is never low.

    Where both own cards must play, it matters which two of the seven they are, so each choice is counted.

    >>> census().count(Category.FULL_HOUSE), census(deck=32).count(Category.FLUSH)
    (3744, 208)
    """
    if cards not in (5, 7):
        raise LudomathError("A census is of 5 or 7 cards, not {count}.", count=excerpt(cards))
    return _census(cards, cards == 7 and read_rules(rules).both_cards, read_deck(deck))


def read_deck(deck: int) -> int:
    if deck not in (32, 52):
        raise LudomathError("The deck has 52 or 32 cards, not {count}.", count=excerpt(deck))
    return int(deck)


@cache
def _census(cards: int, both_cards: bool, deck: int) -> Distribution[Category]:
    absent = [card for card in DECK if deck == 32 and card not in SHORT_DECK]
    if cards == 5:
        plain, flush, _ = five_cards()
        every = all_boards((), absent)
        masks = MASKS[(SIZE_OF_MASK == 5) & (MASKS & mask_of(absent, "s") == 0)]
        ranks = multisets(5).number((masks[:, None] >> np.arange(RANKS) & 1) @ KEY_OF_RANK)
        suits = np.full(len(masks), 4)
        counts = category_counts(plain[every.ranks], every.ways)
        counts += category_counts(flush[masks], suits) - category_counts(plain[ranks], suits)
    else:
        counts = np.zeros(len(Category), dtype=np.int64)
        for hole in (hole for line in GRID for hole in line if hole[1] not in absent):
            [strengths], ways = strengths_by_board([hole], (), [*hole, *absent], both_cards)
            counts += holdings(hole) * category_counts(strengths, ways)
        counts //= 1 if both_cards else comb(7, 2)
    return Distribution(dict(zip(Category, counts.tolist(), strict=True)))


def formula(category: Category | str, deck: int | None = None) -> Any:
    """The count of five-card hands in SymPy, unevaluated: `.doit()` works it out.

    Without a deck it is in n, the number of ranks, and s, the number of runs of five ranks.

    >>> formula("full house")
    n*(n - 1)*binomial(4, 2)*binomial(4, 3)
    >>> formula("flush", deck=32).doit()
    208
    """
    import sympy

    n, s = sympy.symbols("n s")
    if deck is not None:
        n, s = map(sympy.Integer, (13, 10) if read_deck(deck) == 52 else (8, 4))

    def choose(among: Any, count: int) -> Any:
        return sympy.binomial(among, count, evaluate=False)

    def power(count: int) -> Any:
        return sympy.Pow(4, count, evaluate=False)

    def less(whole: Any, part: Any) -> Any:
        return sympy.Add(whole, -part, evaluate=False)

    scattered, mixed = less(choose(n, 5), s), less(power(5), 4)
    factors = {
        Category.NOTHING: [scattered, mixed],
        Category.PAIR: [n, choose(4, 2), choose(n - 1, 3), power(3)],
        Category.TWO_PAIRS: [choose(n, 2), choose(4, 2), choose(4, 2), n - 2, 4],
        Category.THREE_OF_A_KIND: [n, choose(4, 3), choose(n - 1, 2), power(2)],
        Category.STRAIGHT: [s, mixed],
        Category.FLUSH: [4, scattered],
        Category.FULL_HOUSE: [n, choose(4, 3), n - 1, choose(4, 2)],
        Category.FOUR_OF_A_KIND: [n, n - 1, 4],
        Category.STRAIGHT_FLUSH: [s, 4],
    }
    return sympy.Mul(*factors[read_category(category)], evaluate=False)
