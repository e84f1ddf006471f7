"""Multisets of ranks, such as "two kings and a five", numbered so that tables can be indexed by them.

A key counts the cards of each rank in base 5, the seven low ranks in its low bits and the others above.
Adding cards is adding keys.
"""

from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]
RANKS = 13
LOW_BITS = 17
LOW_MASK = 2**LOW_BITS - 1
KEY_OF_RANK = np.array(
    [5**rank if rank < 7 else 5 ** (rank - 7) << LOW_BITS for rank in range(RANKS)], np.int64
)


@cache
def _halves() -> tuple[Array, list[Array]]:
    """Each half key's place among those with as many cards, and those keys by number of cards."""
    sizes = np.indices((5,) * 7, dtype=np.int8).sum(axis=0).ravel()
    by_size = [np.flatnonzero(sizes == size) for size in range(8)]
    places = np.zeros(len(sizes), dtype=np.int32)
    for keys in by_size:
        places[keys] = np.arange(len(keys))
    return places, by_size


class Multisets:
    """All those of one size, with four of a rank at most."""

    def __init__(self, size: int) -> None:
        self._places, by_size = _halves()
        self._starts = np.zeros(5**6, dtype=np.int32)
        blocks, start = [], 0
        for high_size in range(size + 1):
            highs, lows = by_size[high_size][by_size[high_size] < 5**6], by_size[size - high_size]
            self._starts[highs] = start + len(lows) * np.arange(len(highs))
            blocks.append(((highs.astype(np.int64) << LOW_BITS)[:, None] + lows).ravel())
            start += len(blocks[-1])
        self.keys = np.concatenate(blocks)
        halves = [self.keys & LOW_MASK, self.keys >> LOW_BITS]
        self.counts = np.array([halves[rank // 7] // 5 ** (rank % 7) % 5 for rank in range(RANKS)], np.int8)
        """For each rank, how many cards of it each multiset has."""

    def number(self, keys: Array) -> Array:
        low, high = (
            (keys & LOW_MASK).astype(np.intp, copy=False),
            (keys >> LOW_BITS).astype(np.intp, copy=False),
        )
        numbers: Array = self._starts.take(high) + self._places.take(low)
        return numbers


multisets = cache(Multisets)


def best_part(values: Array, size: int) -> Array:
    """From a value for each multiset of size − 1, the best among the parts of each multiset of `size`."""
    whole, parts = multisets(size), multisets(size - 1)
    best = np.zeros((len(whole.keys), *values.shape[1:]), dtype=values.dtype)
    for rank in range(RANKS):
        rows = np.flatnonzero(whole.counts[rank])
        best[rows] = np.maximum(best[rows], values[parts.number(whole.keys[rows] - KEY_OF_RANK[rank])])
    return best
