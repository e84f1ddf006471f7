"""One reroll, from the 252 distinct rolls to the 462 keeps and back, one die at a time.

Arrays have a row per roll or keep, and any number of columns. Nothing is divided: each reroll multiplies by
7776, so whole numbers stay exact and floats gather no bias.
"""

from collections import Counter
from itertools import combinations_with_replacement
from math import factorial, prod
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ludomath.tabletop.dice import FACES, Dice
from ludomath.yams.rules import DICE

Array = NDArray[Any]
THROWS: int = len(FACES) ** DICE

# Most distinct faces first, so that the keeps with a third face to drop, say, are a slice.
_LEVELS = [
    sorted(combinations_with_replacement(FACES, size), key=lambda dice: -len(set(dice)))
    for size in range(DICE + 1)
]
ROLLS: list[Dice] = _LEVELS[DICE]
KEEPS: list[Dice] = [kept for level in _LEVELS for kept in level]
_ROW = {kept: row for level in _LEVELS for row, kept in enumerate(level)}
KEEP_ROW = {kept: row for row, kept in enumerate(KEEPS)}


def roll_row(dice: Dice) -> int:
    return _ROW[tuple(sorted(dice))]


def orders(dice: Dice) -> int:
    """In how many orders these faces can fall."""
    return factorial(len(dice)) // prod(map(factorial, Counter(dice).values()))


def _without(kept: Dice, nth_face: int) -> Dice:
    place = kept.index(sorted(set(kept))[nth_face])
    return kept[:place] + kept[place + 1 :]


ORDERS = np.array([orders(roll) for roll in ROLLS], dtype=np.int64)
_ADD = [
    [np.array([roll_row((*kept, face)) for kept in level], dtype=np.intp) for face in FACES]
    for level in _LEVELS[:DICE]
]
_DROP = [
    [
        np.array([_ROW[_without(kept, nth)] for kept in level if len(set(kept)) > nth], dtype=np.intp)
        for nth in range(size)
    ]
    for size, level in enumerate(_LEVELS)
]


def keep_worths(worths: Array) -> list[Array]:
    """From the worth of each roll, 7776 times the expected worth of each keep, by number of dice kept."""
    levels = [worths]
    for first, *others in reversed(_ADD):
        total = levels[0].take(first, axis=0)
        for rows in others:
            total += levels[0].take(rows, axis=0)
        levels.insert(0, total)
    return [level * len(FACES) ** size for size, level in enumerate(levels)]


def best_keep_worths(worths: Array) -> Array:
    """7776 times the worth of each roll to a player who has one more reroll and uses it best."""
    levels = keep_worths(worths)
    for size in range(1, DICE + 1):
        for rows in _DROP[size]:
            best = levels[size][: len(rows)]
            np.maximum(best, levels[size - 1].take(rows, axis=0), out=best)
    return levels[DICE]


def keep_totals(worths: Array, rerolls: int) -> Array:
    """The worth of each of `KEEPS` with so many rolls to come, times 7776 to that power."""
    for _ in range(rerolls - 1):
        worths = best_keep_worths(worths)
    return np.concatenate(keep_worths(worths))
