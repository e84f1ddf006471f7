"""The best play of a whole game, by backward induction from the full sheet to the empty one."""

from functools import lru_cache

import numpy as np

from ludomath import progress
from ludomath.tabletop.dice import FACES
from ludomath.words import say
from ludomath.yams.moves import Fill
from ludomath.yams.rerolls import ORDERS, ROLLS, THROWS, Array, best_keep_worths
from ludomath.yams.rules import REROLLS
from ludomath.yams.states import States

_BATCH = 4096  # states whose boxes are valued at once
_SLICE = 256  # states whose rerolls are valued at once: few enough to stay in the processor's cache
_YAMS_FROM = len(ROLLS) - len(FACES)  # the six Yams come last


def future_points(states: States) -> Array:
    """For each (lower, upper) state, the points that best play still expects to win."""
    table = np.zeros(states.shape)
    lower, upper = np.indices(states.shape, dtype=np.intp).reshape(2, -1)
    filled = states.filled(lower, upper)
    turn = np.bitwise_count(filled)
    batches = []
    for number in reversed(range(len(states.rules.boxes))):
        layer = np.flatnonzero(turn == number)
        batches += [layer[start : start + _BATCH] for start in range(0, len(layer), _BATCH)]
    for batch in progress.steps(batches, say("Solving Yams")):
        table.flat[batch] = _turn_worths(states, table, lower[batch], upper[batch])
    return table.astype(np.float32)


def _turn_worths(states: States, table: Array, lower: Array, upper: Array) -> Array:
    boxes = _box_worths(states, table, lower, upper)
    # float32 is twice as quick, and precise enough once each state's values are brought near zero.
    level = np.max([worths[0] for worths, _ in boxes], axis=0)
    boxes = [((worths - level).astype(np.float32), kinds) for worths, kinds in boxes]
    means = []
    for start in range(0, len(lower), _SLICE):
        worths = _best_box([(worths[:, start : start + _SLICE], kinds) for worths, kinds in boxes])
        for _ in range(REROLLS):
            worths = best_keep_worths(worths)
        # Not a matrix product: idle BLAS threads would burn more CPU than the whole solve.
        means.append(np.einsum("r,rs->s", ORDERS.astype(np.float32), worths))
    expected: Array = level + np.concatenate(means).astype(np.float64) / THROWS ** (REROLLS + 1)
    return expected


def last_roll_worths(states: States, table: Array, lower: Array, upper: Array) -> Array:
    """For each roll and state, the points won now and later by filling the best box."""
    return _best_box(_box_worths(states, table, lower, upper))


def _best_box(boxes: list[tuple[Array, Array]]) -> Array:
    (worths, kinds), *others = boxes
    best = worths.take(kinds, axis=0)
    for worths, kinds in others:
        np.maximum(best, worths.take(kinds, axis=0), out=best)
    return best


def _box_worths(states: States, table: Array, lower: Array, upper: Array) -> list[tuple[Array, Array]]:
    """For each box that is free somewhere: its worth by kind of roll and state, and each roll's kind."""
    boxes = []
    for box in states.rules.boxes:
        free = states.is_free(box, lower, upper)
        if not free.any():
            continue
        move = Fill(box, crossed=box == "mini" and states.rules.cross_mini)  # only Mini gains by a cross
        examples, kinds = _kinds_of_roll(states, box)
        parts = []
        for rolls in examples:
            gain, next_lower, next_upper = states.fill(move, lower, upper, rolls)
            parts.append(gain + (table[next_lower, next_upper] + np.where(free, 0, -np.inf)))
        boxes.append((np.concatenate(parts), kinds))
    return boxes


@lru_cache(maxsize=64)
def _kinds_of_roll(states: States, box: str) -> tuple[list[Array], Array]:
    """Rolls that score alike in a box are of one kind, but for Yams, which may be jokers or earn extras."""
    points = states.points[states.rules.boxes.index(box)]
    apart = _YAMS_FROM if states.rules.joker or states.rules.extra_yam else len(ROLLS)
    _, firsts, kinds = np.unique(points[:apart], return_index=True, return_inverse=True)
    yams = np.arange(apart, len(ROLLS))
    examples = [rolls[:, None] for rolls in (firsts, yams) if len(rolls)]
    return examples, np.concatenate([kinds, yams - apart + len(firsts)]).astype(np.intp)
