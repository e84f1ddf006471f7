"""Hands as numbers from 1 to 7462, the greater the stronger, from tables built at first use.

Without a flush, strength depends on the ranks alone. With one, it depends on a mask: a bit for each rank
held in that suit. A hand's strength is the greater of the two.
"""

from functools import cache
from itertools import combinations

import numpy as np

from ludomath.poker.multisets import KEY_OF_RANK, RANKS, Array, best_part, multisets
from ludomath.poker.ranking import value
from ludomath.poker.rules import BOARD

MASKS = np.arange(2**RANKS)
SIZE_OF_MASK = np.bitwise_count(MASKS)
HOLE_MASKS = MASKS[SIZE_OF_MASK <= 2]
HOLE_ROW = np.searchsorted(HOLE_MASKS, MASKS)
"""The row of the flush table for the own cards of a suit."""

_CARDS = np.arange(52)
KEY_OF_CARD = KEY_OF_RANK[_CARDS // 4]
BIT_OF_CARD = (np.arange(4)[:, None] == _CARDS % 4) << _CARDS // 4
"""For each suit, what each card adds to its mask."""


@cache
def five_cards() -> tuple[Array, Array, Array]:
    """The strength of each multiset of five, and of each mask of five; and the category of each strength."""
    fives = multisets(5).counts
    ranks = np.tile(np.arange(2, 15), fives.shape[1]).repeat(fives.T.ravel()).reshape(-1, 5).tolist()
    suited = list(combinations(range(2, 15), 5))
    values = [value(each, False) for each in ranks] + [value(each, True) for each in suited]
    strength_of = {each: strength for strength, each in enumerate(sorted(values), 1)}
    strengths = np.array([strength_of[each] for each in values], dtype=np.uint16)
    flush = np.zeros(len(MASKS), dtype=np.uint16)
    flush[[sum(1 << rank - 2 for rank in each) for each in suited]] = strengths[len(ranks) :]
    return strengths[: len(ranks)], flush, np.array([0, *(category for category, _ in strength_of)], np.intp)


def _best_submask(values: Array) -> Array:
    """Along the last axis, the best value among each mask's parts."""
    best = values.copy()
    for rank in range(RANKS):
        halves = best.reshape(*values.shape[:-1], -1, 2, 2**rank)
        np.maximum(halves[..., 1, :], halves[..., 0, :], out=halves[..., 1, :])
    return best


@cache
def seven_cards() -> tuple[Array, Array]:
    plain, flush, _ = five_cards()
    return best_part(best_part(plain, 6), 7), _best_submask(flush)


def _with_each_pair(values: Array, size: int) -> Array:
    """The value of each multiset of size − 2 with each pair of ranks added; 0 past four alike."""
    pairs, others = multisets(2), multisets(size - 2)
    possible = (others.counts[:, :, None] + pairs.counts[:, None, :]).max(axis=0) <= 4
    keys = np.where(possible, others.keys[:, None] + pairs.keys, multisets(size).keys[0])
    together: Array = values[multisets(size).number(keys)] * possible
    return together


@cache
def with_board(both_cards: bool) -> tuple[Array, Array]:
    """Strength by [own pair of ranks, board's multiset]; and of a flush by [HOLE_ROW, board's mask]."""
    if not both_cards:
        plain, flush = seven_cards()
        return _with_each_pair(plain, 7).T.copy(), flush[HOLE_MASKS[:, None] | MASKS]
    plain, flush, _ = five_cards()
    two_and_three = (SIZE_OF_MASK[HOLE_MASKS, None] == 2) & (SIZE_OF_MASK == 3)
    return (
        best_part(best_part(_with_each_pair(plain, 5), 4), BOARD).T.copy(),
        _best_submask(flush[HOLE_MASKS[:, None] | MASKS] * two_and_three),
    )


def of_deals(holes: Array, boards: Array, both_cards: bool) -> Array:
    """The strength of holes[deal, player, :] with boards[deal, :], all as card numbers."""
    plain, flush = with_board(both_cards)
    masks = BIT_OF_CARD[:, boards].sum(axis=-1)
    suits = SIZE_OF_MASK[masks].argmax(axis=0)  # only the board's longest suit can make a flush
    own = HOLE_ROW[BIT_OF_CARD[suits[:, None, None], holes].sum(axis=-1)]
    pairs = multisets(2).number(KEY_OF_CARD[holes].sum(axis=-1))
    ranks = multisets(BOARD).number(KEY_OF_CARD[boards].sum(axis=-1))
    best: Array = np.maximum(
        plain[pairs, ranks[:, None]], flush[own, masks[suits, np.arange(len(boards)), None]]
    )
    return best
