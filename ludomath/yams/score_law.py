"""The law of the optimal player's final score: every sheet's chance is carried forward, turn by turn."""

import json
from collections.abc import Mapping
from functools import cache
from itertools import combinations_with_replacement
from pathlib import Path
from typing import Any

import numpy as np

from ludomath import progress
from ludomath.tabletop.dice import FACES
from ludomath.words import say
from ludomath.yams.policy import best_fills, best_keeps
from ludomath.yams.rerolls import KEEP_ROW, KEEPS, ROLLS, Array, orders, roll_row
from ludomath.yams.rules import DICE, FRENCH, PRESETS, REROLLS, Rules, read_rules
from ludomath.yams.sheet import Sheet, read_sheet
from ludomath.yams.solver import last_roll_worths
from ludomath.yams.states import States, states_of
from ludomath.yams.tables import solve

TABLE = Path(__file__).with_name("final_scores.json")
_BATCH = 64


def final_scores(rules: Rules = FRENCH, *, filled: Mapping[str, int] | None = None) -> dict[int, float]:
    """The probability of each final total of `bots.optimal`. Nothing is sampled; only floats round.

    Whole games under the presets come from a table. Other whole games take some minutes.

    >>> round(sum(score * chance for score, chance in final_scores().items()), 3)
    212.131
    """
    sheet = read_sheet(filled, read_rules(rules))
    preset = next((name for name, each in PRESETS.items() if each == sheet.rules), None)
    if preset is None or sheet.filled:
        return carried_forward(sheet)
    return {int(score): chance for score, chance in json.loads(TABLE.read_text("ascii"))[preset].items()}


def carried_forward(sheet: Sheet) -> dict[int, float]:
    states, table = states_of(sheet.rules), solve(sheet.rules).table
    reached = np.array([np.ravel_multi_index(states.of(sheet), states.shape)])
    # A row for each state reached, and a column for each total from `least` on.
    chances, least = np.ones((1, 1)), sheet.total
    for _ in progress.steps(sheet.free, say("Following every game")):
        turns = [_turn(states, table, reached, at) for at in range(0, len(reached), _BATCH)]
        source, gain, target, chance = map(np.concatenate, zip(*turns, strict=True))
        reached, target = np.unique(target, return_inverse=True)
        chances = _moved(chances, source, gain - gain.min(), target, chance)
        possible = np.flatnonzero(chances.any(axis=0))
        chances, least = chances[:, possible[0] : possible[-1] + 1], least + int(gain.min() + possible[0])
    return {score: chance for score, chance in enumerate(chances.sum(axis=0).tolist(), least) if chance}


def _turn(states: States, table: Array, reached: Array, at: int) -> tuple[Array, ...]:
    """The ways that a turn ends from a batch of states: their rows, the gain, the next state, the chance."""
    lower, upper = np.unravel_index(reached[at : at + _BATCH], states.shape)
    endings = _last_rolls(last_roll_worths(states, table, lower, upper))
    rolls, columns = np.nonzero(endings)
    gain, *after = best_fills(states, table, lower[columns], upper[columns], rolls)
    ways = np.array([columns + at, gain - gain.min(), np.ravel_multi_index(tuple(after), states.shape)])
    _, first, way = np.unique(np.ravel_multi_index(tuple(ways), ways.max(axis=1) + 1), True, True)
    return ways[0, first], gain[first], ways[2, first], np.bincount(way, endings[rolls, columns])


def _last_rolls(last_roll: Array) -> Array:
    """For each roll and state, the chance that the turn ends on that roll."""
    count = last_roll.shape[1]
    rolling, ended = (
        np.repeat(_throws()[[KEEP_ROW[()]]].T.toarray(), count, axis=1),
        np.zeros(last_roll.shape),
    )
    for rerolls in range(REROLLS, 0, -1):
        rolls, columns = np.nonzero(rolling)
        again, kept = best_keeps(last_roll, rerolls, rolls, columns)
        chance = rolling[rolls, columns]
        ended[rolls, columns] += chance * ~again
        keeping = np.bincount(kept * count + columns, chance * again, len(KEEPS) * count)
        rolling = _throws().T @ keeping.reshape(-1, count)
    return np.asarray(ended + rolling)


def _moved(chances: Array, source: Array, shift: Array, target: Array, chance: Array) -> Array:
    from scipy.sparse import csr_array

    width = chances.shape[1]
    after = np.zeros((target.max() + 1, width + shift.max()))
    for points in np.unique(shift):
        ways = shift == points
        rows, places = np.unique(target[ways], return_inverse=True)
        step = csr_array((chance[ways], (places, source[ways])), shape=(len(rows), len(chances)))
        after[rows, points : points + width] += step @ chances
    return after


@cache
def _throws() -> Any:
    """The chance of each roll after each keep."""
    from scipy.sparse import csr_array

    chances = np.zeros((len(KEEPS), len(ROLLS)))
    for row, kept in enumerate(KEEPS):
        for thrown in combinations_with_replacement(FACES, DICE - len(kept)):
            chances[row, roll_row(kept + thrown)] = orders(thrown) / len(FACES) ** len(thrown)
    return csr_array(chances)
