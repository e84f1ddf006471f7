"""The moves of `bots.optimal` in many positions at once. Like it, this takes the first of equal moves."""

from functools import cache

import numpy as np

from ludomath.yams.coach import TIE, keep_values
from ludomath.yams.moves import Fill, keeps
from ludomath.yams.rerolls import KEEP_ROW, ROLLS, Array
from ludomath.yams.states import States


def best_keeps(last_roll: Array, rerolls: int, rolls: Array, columns: Array) -> tuple[Array, Array]:
    """For each roll, in its column of `last_roll`: whether to roll again, and the row of the dice to keep."""
    options = _options()
    values = keep_values(last_roll, rerolls)[options[rolls].T, columns]
    return values.max(axis=0) - last_roll[rolls, columns] > TIE, options[rolls, _first_best(values)]


def best_fills(states: States, table: Array, lower: Array, upper: Array, rolls: Array) -> Array:
    """For each state and roll: the points won, and the next lower and upper states."""
    boxes = states.rules.boxes
    fills = [Fill(box, crossed) for crossed in (False, True) for box in boxes]
    results = np.array(
        [np.broadcast_arrays(*states.fill(fill, lower, upper, rolls)) for fill in fills], np.intp
    )
    gains = results[:, 0]
    free = np.array([states.is_free(box, lower, upper) for box in boxes])
    may_score = free & (gains[: len(boxes)] != gains[len(boxes) :])
    may_cross = free & np.array([[states.rules.may_cross(box)] for box in boxes])
    values = gains + table[results[:, 1], results[:, 2]].astype(np.float64)
    chosen = _first_best(np.where(np.concatenate([may_score, may_cross]), values, -np.inf))
    return results[chosen, :, np.arange(len(rolls))].T


def _first_best(values: Array) -> Array:
    return np.asarray(np.argmax(values.max(axis=0) - values <= TIE, axis=0))


@cache
def _options() -> Array:
    """Each roll's keeps as `View.moves` lists them, padded with the last."""
    options = [([KEEP_ROW[kept] for kept in keeps(roll)[1:]] + [KEEP_ROW[()]] * 31)[:31] for roll in ROLLS]
    return np.array(options, dtype=np.intp)
