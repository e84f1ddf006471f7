"""All the ways to finish a board, counted by kinds instead of one by one.

Each multiset of ranks stands for a product of binomials. Boards with three cards or more of a suit are then
listed apart, by that suit's mask; only one suit can have three, so these lists never overlap.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from math import comb

import numpy as np

from ludomath.poker.multisets import KEY_OF_RANK, RANKS, Array, multisets
from ludomath.poker.rules import BOARD
from ludomath.poker.strengths import HOLE_ROW, MASKS, SIZE_OF_MASK, with_board
from ludomath.tabletop.cards import SUITS, Card, Cards

_CHOOSE = np.array([[comb(n, k) for k in range(5)] for n in range(5)], dtype=np.int64)
_RANKS = np.arange(RANKS)


def key_of(cards: Sequence[Card]) -> Array:
    return np.asarray(KEY_OF_RANK[[card.rank - 2 for card in cards]].sum())


def mask_of(cards: Sequence[Card], suit: str) -> int:
    return sum(1 << card.rank - 2 for card in cards if card.suit == suit)


def left_by_rank(seen: Sequence[Card]) -> Array:
    return 4 - np.bincount([card.rank - 2 for card in seen], minlength=RANKS)


def draws(left: Array, size: int) -> tuple[Array, Array]:
    """The key of each multiset that can be drawn from so many cards of each rank, and in how many ways."""
    every = multisets(size)
    ways = _CHOOSE[left].take(_places(size)).prod(axis=0)
    return every.keys[ways > 0], ways[ways > 0]


@cache
def _places(size: int) -> Array:
    """Where each multiset's binomials are in a table by [rank, count]; a count of 0 gives 1, so most go."""
    counts = multisets(size).counts
    ranks = np.argsort(-counts, axis=0, kind="stable")[: max(size, 1)]
    return np.asarray(5 * ranks + np.take_along_axis(counts, ranks, axis=0), dtype=np.intp)


@cache
def _subsets(size: int) -> tuple[Array, Array]:
    masks = MASKS[size == SIZE_OF_MASK]
    return masks, (masks[:, None] >> _RANKS & 1) @ KEY_OF_RANK


@dataclass(frozen=True)
class Boards:
    """Kinds of finished board, in arrays that broadcast together."""

    ranks: Array
    """The number of its multiset."""
    ways: Array
    suit: str = ""
    masks: Array | None = None
    suited: int = 0
    """How many cards of `suit` it has."""

    def without_flush(self, hole: Cards, both_cards: bool) -> Array:
        plain: Array = with_board(both_cards)[0][multisets(2).number(key_of(hole))]
        return plain.take(self.ranks)

    def with_flush(self, hole: Cards, both_cards: bool, plain: Array) -> Array:
        flush = with_board(both_cards)[1][HOLE_ROW[mask_of(hole, self.suit)]]
        best: Array = np.maximum(plain, flush[self.masks])
        return best


def all_boards(board: Cards, seen: Sequence[Card]) -> Boards:
    """`seen` holds every card that cannot come, the board's included."""
    keys, ways = draws(left_by_rank(seen), BOARD - len(board))
    return Boards(multisets(BOARD).number(keys + key_of(board)), ways)


def suited_boards(
    board: Cards, seen: Sequence[Card], holes: Sequence[Cards], both_cards: bool
) -> Iterator[Boards]:
    """Those on which one of the holes makes a flush. An empty hole stands for any two cards."""
    left, start, to_come = left_by_rank(seen), key_of(board), BOARD - len(board)
    for suit in SUITS:
        held = max(mask_of(hole, suit).bit_count() if hole else 2 for hole in holes)
        shown, gone = mask_of(board, suit), mask_of(seen, suit)
        if both_cards and held < 2:
            continue
        for more in range(max(5 - held - shown.bit_count(), 0), to_come + 1):
            masks, keys = _subsets(more)
            free = masks & gone == 0
            rest, ways = draws(left - (~gone >> _RANKS & 1), to_come - more)
            ranks = multisets(BOARD).number((keys[free] + start)[:, None] + rest)
            yield Boards(ranks, ways, suit, masks[free, None] | shown, more + shown.bit_count())


def strengths_by_board(
    holes: Sequence[Cards], board: Cards, seen: Sequence[Card], both_cards: bool
) -> tuple[Array, Array]:
    """Each hole's strength on each kind of board, and how many boards are of that kind."""
    every = all_boards(board, seen)
    strengths = [np.array([every.without_flush(hole, both_cards) for hole in holes])]
    ways, suited_ways = [], np.zeros(len(multisets(BOARD).keys))
    for boards in suited_boards(board, seen, holes, both_cards):
        each = [boards.with_flush(hole, both_cards, boards.without_flush(hole, both_cards)) for hole in holes]
        strengths.append(np.array(each).reshape(len(holes), -1))
        ways.append(np.tile(boards.ways, len(boards.ranks)))
        suited_ways += np.bincount(boards.ranks.ravel(), ways[-1], len(suited_ways))
    unsuited = every.ways - suited_ways[every.ranks].astype(np.int64)
    return np.concatenate(strengths, axis=1), np.concatenate([unsuited, *ways])
