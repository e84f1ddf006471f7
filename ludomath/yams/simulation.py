"""Many solo games of one strategy. One seed gives every strategy the same dice."""

from dataclasses import dataclass
from functools import cache

import numpy as np

from ludomath import progress
from ludomath.probability.chance import bits, read_seed
from ludomath.probability.estimate import Estimate
from ludomath.tabletop.dice import FACES
from ludomath.tabletop.game import Bot, play_bots
from ludomath.words import LudomathError, Phrase, say
from ludomath.words.reading import whole_number
from ludomath.yams import bots
from ludomath.yams.coach import TIE, keep_values
from ludomath.yams.game import die, new_game
from ludomath.yams.moves import Fill, keeps
from ludomath.yams.rerolls import KEEP_ROW, KEEPS, ROLLS, Array
from ludomath.yams.rules import DICE, FRENCH, REROLLS, Rules, read_rules
from ludomath.yams.solver import last_roll_worths
from ludomath.yams.states import States, states_of
from ludomath.yams.tables import solve

MOST_GAMES = 1_000_000
_BATCH = 1000


@dataclass(frozen=True, repr=False)
class Simulation:
    scores: tuple[int, ...]
    seeds: tuple[int, ...]
    """`new_game(1, seed)` deals that game again."""

    @property
    def mean(self) -> Estimate:
        return Estimate.of_mean(self.scores)

    def __repr__(self) -> str:
        return say("Mean score: {estimate}", estimate=self.mean)


def simulate(strategy: Bot, games: int = 1000, seed: int | None = None, rules: Rules = FRENCH) -> Simulation:
    """Play `games` solo games with a function from a view to a move."""
    if not callable(strategy):
        raise LudomathError("A strategy is a function from a view to a move, such as yams.bots.optimal.")
    games = whole_number(games, Phrase("The number of games"), 2, MOST_GAMES)
    rules, title = read_rules(rules), say("Playing Yams")
    seeds = bits(read_seed(seed), "game", np.arange(games, dtype=np.uint64))
    if strategy is bots.optimal:
        batches = progress.steps(range(0, games, _BATCH), title)
        scores = [
            score for at in batches for score in _optimal_scores(rules, seeds[at : at + _BATCH]).tolist()
        ]
    else:
        dealt = (new_game(1, each, rules) for each in progress.steps(seeds.tolist(), title))
        scores = [play_bots(game, [strategy]).scores[0] for game in dealt]
    return Simulation(tuple(scores), tuple(seeds.tolist()))


# Dice as a number in base 6, a digit for the count of each face, so that adding dice is adding numbers.
_DIGIT = np.array([0, *(6 ** (face - 1) for face in FACES)], dtype=np.intp)
_KEEP_CODE = np.array([sum(6 ** (face - 1) for face in kept) for kept in KEEPS], dtype=np.intp)
_KEEP_SIZE = np.array([len(kept) for kept in KEEPS], dtype=np.intp)


def _optimal_scores(rules: Rules, seeds: Array) -> Array:
    """The very games that `bots.optimal` plays, all at once. Like it, this takes the first of equal moves."""
    states, table = states_of(rules), solve(rules).table
    lower, upper, scores = np.zeros((3, len(seeds)), dtype=np.intp)
    for turn in range(len(rules.boxes)):
        rolls = _final_rolls(last_roll_worths(states, table, lower, upper), seeds, turn)
        gain, lower, upper = _best_fills(states, table, lower, upper, rolls)
        scores += gain
    return scores


def _final_rolls(last_roll: Array, seeds: Array, turn: int) -> Array:
    roll_of_code, options = _lookups()
    game = np.arange(len(seeds))
    rolls, kept, rolling = np.zeros_like(game), np.zeros_like(game), np.ones(len(seeds), dtype=bool)
    for rerolls in range(REROLLS, -1, -1):
        code = _KEEP_CODE[kept]
        for place in range(DICE):
            faces = die(seeds, 0, turn, rerolls, place).astype(np.intp)
            code += _DIGIT[faces] * (place < DICE - _KEEP_SIZE[kept])
        rolls = np.where(rolling, roll_of_code[code], rolls)
        if rerolls:
            values = keep_values(last_roll, rerolls)[options[rolls].T, game]
            rolling &= values.max(axis=0) - last_roll[rolls, game] > TIE
            kept = options[rolls, _first_best(values)]
    return rolls


def _best_fills(states: States, table: Array, lower: Array, upper: Array, rolls: Array) -> Array:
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
def _lookups() -> tuple[Array, Array]:
    """The row of each roll's code; and each roll's keeps as `View.moves` lists them, padded with the last."""
    roll_of_code = np.zeros(6**6, dtype=np.intp)
    roll_of_code[_KEEP_CODE[-len(ROLLS) :]] = range(len(ROLLS))
    options = [([KEEP_ROW[kept] for kept in keeps(roll)[1:]] + [KEEP_ROW[()]] * 31)[:31] for roll in ROLLS]
    return roll_of_code, np.array(options, dtype=np.intp)
