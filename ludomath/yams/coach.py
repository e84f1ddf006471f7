"""What each move is worth, and how much of a score was luck."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from ludomath.tabletop.dice import TypedDice
from ludomath.tabletop.game import check_game, replay
from ludomath.yams.game import Game, View, new_game
from ludomath.yams.moves import Keep, Move
from ludomath.yams.rerolls import KEEP_ROW, THROWS, Array, keep_totals
from ludomath.yams.rules import FRENCH, REROLLS, Rules, read_hand
from ludomath.yams.solver import last_roll_worths
from ludomath.yams.states import states_of
from ludomath.yams.tables import solve

TIE = 1e-4
"""Moves closer than this are equally good: the table holds about seven digits."""


@dataclass(frozen=True)
class Advice:
    move: Move
    value: float
    """The expected final total, with the best play afterwards."""
    cost: float
    """The points given up against the best move."""


def keep_values(last_roll: Array, rerolls: int) -> Array:
    return keep_totals(last_roll, rerolls) / float(THROWS**rerolls)


@lru_cache(maxsize=256)
def _keep_values(rules: Rules, state: tuple[int, int], rerolls: int) -> list[float]:
    lower, upper = np.array(state, dtype=np.intp)[:, None]
    last_roll = last_roll_worths(states_of(rules), solve(rules).table, lower, upper)
    return list(keep_values(last_roll, rerolls)[:, 0].tolist())


@lru_cache(maxsize=256)
def ranked_moves(view: View) -> tuple[Advice, ...]:
    """Every legal move, best first; equally good moves stay in the order of `view.moves()`."""
    sheet, solution = view.sheet, solve(view.rules)
    state, total = states_of(view.rules).of(sheet), sheet.total
    keeps = _keep_values(view.rules, state, view.rerolls) if view.rerolls else []
    values = {
        move: total + keeps[KEEP_ROW[move.dice]]
        if isinstance(move, Keep)
        else solution.value(sheet.after(move, view.dice))
        for move in view.moves()
    }
    best = max(values.values(), default=0)
    advice = [
        Advice(move, value, best - value if best - value > TIE else 0) for move, value in values.items()
    ]
    return tuple(sorted(advice, key=lambda item: item.cost))


def advise(
    dice: TypedDice, rerolls: int = REROLLS, filled: Mapping[str, int] | None = None, rules: Rules = FRENCH
) -> list[Advice]:
    """Every legal move, best first.

    >>> advise("1 3 3 5 6", rerolls=2, filled={"ones": 3})[0].move
    keep 3 3
    """
    game = new_game(1, 0, rules, filled=filled, dice=read_hand(dice), rerolls=rerolls)
    return list(ranked_moves(game.view(0)))


@dataclass(frozen=True)
class Decision:
    view: View
    played: Advice
    best: Advice


def judge(view: View, move: Move) -> Decision:
    """`move` is one of `view.moves()`, as found in a game's history."""
    ranked = ranked_moves(view)
    return Decision(view, next(advice for advice in ranked if advice.move == move), ranked[0])


@dataclass(frozen=True)
class Review:
    """Once the game is over, par + luck + skill is the score."""

    par: float
    """What the best play expected at the start."""
    decisions: tuple[Decision, ...]
    luck_by_roll: tuple[float, ...]
    """How far the roll before each decision moved the expected final total."""

    @property
    def luck(self) -> float:
        return sum(self.luck_by_roll)

    @property
    def skill(self) -> float:
        """0 for perfect play; otherwise minus the cost of all the mistakes."""
        return -sum(decision.played.cost for decision in self.decisions)


def review(game: Game, seat: int = 0) -> Review:
    """Split one seat's result so far into luck and skill."""
    check_game(game, Game)
    start = game.restart().view(seat)
    prepared = seat == 0 and game.opening.dice is not None  # those dice were given, not rolled
    par = ranked_moves(start)[0].value if prepared else solve(game.rules).value(start.sheet)
    decisions = [judge(before.view(seat), move) for before, move in replay(game) if before.to_move == seat]
    expected = [par, *(decision.played.value for decision in decisions)]
    luck = [
        decision.played.value + decision.played.cost - before
        for decision, before in zip(decisions, expected, strict=False)
    ]
    return Review(par, tuple(decisions), tuple(luck))
