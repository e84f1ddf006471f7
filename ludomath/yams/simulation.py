"""Many solo games of one strategy. One seed gives every strategy the same dice."""

from dataclasses import dataclass

import numpy as np

from ludomath import progress
from ludomath.probability.chance import bits, read_seed
from ludomath.probability.estimate import Estimate
from ludomath.tabletop.dice import FACES
from ludomath.tabletop.game import Bot, play_bots
from ludomath.words import LudomathError, Phrase, say
from ludomath.words.reading import whole_number
from ludomath.yams import bots
from ludomath.yams.game import Opening, die
from ludomath.yams.policy import best_fills, best_keeps
from ludomath.yams.rerolls import KEEPS, ROLLS, Array
from ludomath.yams.rules import DICE, FRENCH, REROLLS, Rules, read_rules
from ludomath.yams.sheet import Sheet, read_sheet
from ludomath.yams.solver import last_roll_worths
from ludomath.yams.states import states_of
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
    sheet, seeds = read_sheet(None, read_rules(rules)), game_seeds(read_seed(seed), games)
    return Simulation(solo_scores(strategy, sheet, seeds, say("Playing Yams")), tuple(seeds.tolist()))


def game_seeds(seed: int, games: int) -> Array:
    return np.asarray(bits(seed, "game", np.arange(games, dtype=np.uint64)))


def solo_scores(strategy: Bot, sheet: Sheet, seeds: Array, title: str) -> tuple[int, ...]:
    """A game from this sheet for each seed."""
    if strategy is bots.optimal:
        batches = (seeds[at : at + _BATCH] for at in progress.steps(range(0, len(seeds), _BATCH), title))
        return tuple(score for batch in batches for score in _optimal_scores(sheet, batch).tolist())
    dealt = map(Opening(1, sheet, None, REROLLS).deal, progress.steps(seeds.tolist(), title))
    return tuple(play_bots(game, [strategy]).scores[0] for game in dealt)


# Dice as a number in base 6, a digit for the count of each face, so that adding dice is adding numbers.
_DIGIT = np.array([0, *(6 ** (face - 1) for face in FACES)], dtype=np.intp)
_KEEP_CODE = np.array([sum(6 ** (face - 1) for face in kept) for kept in KEEPS], dtype=np.intp)
_KEEP_SIZE = np.array([len(kept) for kept in KEEPS], dtype=np.intp)
_ROLL_OF_CODE = np.zeros(6**6, dtype=np.intp)
_ROLL_OF_CODE[_KEEP_CODE[-len(ROLLS) :]] = range(len(ROLLS))


def _optimal_scores(sheet: Sheet, seeds: Array) -> Array:
    """The very games that `bots.optimal` plays, all at once."""
    states, table = states_of(sheet.rules), solve(sheet.rules).table
    lower, upper, scores = (np.full(len(seeds), each, np.intp) for each in (*states.of(sheet), sheet.total))
    for turn in range(len(sheet.filled), len(sheet.marks)):
        rolls = _final_rolls(last_roll_worths(states, table, lower, upper), seeds, turn)
        gain, lower, upper = best_fills(states, table, lower, upper, rolls)
        scores += gain
    return scores


def _final_rolls(last_roll: Array, seeds: Array, turn: int) -> Array:
    game = np.arange(len(seeds))
    rolls, kept, rolling = np.zeros_like(game), np.zeros_like(game), np.ones(len(seeds), dtype=bool)
    for rerolls in range(REROLLS, -1, -1):
        code = _KEEP_CODE[kept]
        for place in range(DICE):
            faces = die(seeds, 0, turn, rerolls, place).astype(np.intp)
            code += _DIGIT[faces] * (place < DICE - _KEEP_SIZE[kept])
        rolls = np.where(rolling, _ROLL_OF_CODE[code], rolls)
        if rerolls:
            again, kept = best_keeps(last_roll, rerolls, rolls, game)
            rolling &= again
    return rolls
