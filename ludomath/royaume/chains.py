"""A finite Markov chain, solved exactly."""

from __future__ import annotations

import math
from collections.abc import Callable, Hashable
from fractions import Fraction
from functools import cached_property
from typing import Generic, TypeVar

from ludomath.probability.distribution import Distribution
from ludomath.words import LudomathError, Phrase
from ludomath.words.reading import excerpt, whole_number

T = TypeVar("T", bound=Hashable)
MOST_STATES = 100
MOST_STEPS = 200


class Chain(Generic[T]):
    """A walk from `start`, in which step(state) is the law of the next state.

    It ends in an absorbing state: one that leads only to itself.

    >>> first_six = Chain(0, lambda sixes: Distribution({sixes: 5, 1: 1}))
    >>> first_six.mean_steps(), first_six.after(2)
    (Fraction(6, 1), Distribution({0: 25, 1: 11}))
    """

    def __init__(self, start: T, step: Callable[[T], Distribution[T]]) -> None:
        if not callable(step):
            raise LudomathError("A function is needed here, not “{value}”.", value=excerpt(step))
        self.start = start
        self.steps: dict[T, Distribution[T]] = {}
        waiting = [start]
        for state in waiting:
            self.steps[state] = law = step(state)
            if not isinstance(law, Distribution):
                raise LudomathError("Each step of a chain gives a Distribution.")
            waiting.extend(each for each in law if each not in waiting)
            if len(waiting) > MOST_STATES:
                raise LudomathError("A chain has {limit} states at most.", limit=MOST_STATES)
        self.states = tuple(Distribution.uniform(waiting))
        self.absorbing = tuple(state for state in self.states if list(self.steps[state]) == [state])

    @property
    def matrix(self) -> list[list[Fraction]]:
        """A row for each state left and a column for each state reached, in the order of `states`."""
        return [[self.steps[left].probability({state}) for state in self.states] for left in self.states]

    def after(self, steps: int) -> Distribution[T]:
        """The law of the state after so many steps."""
        return self._laws(steps)[-1]

    def duration(self, up_to: int) -> Distribution[int | None]:
        """The law of the number of steps to the end. None stands for more than `up_to`, or never."""
        ended = [Fraction(0), *(law.probability(set(self.absorbing)) for law in self._laws(up_to))]
        chances: dict[int | None, Fraction] = {n: ended[n + 1] - ended[n] for n in range(up_to + 1)}
        return Distribution(chances | {None: 1 - ended[-1]})

    def ending(self) -> Distribution[T | None]:
        """The law of the absorbing state reached. None stands for a walk that never ends."""
        chances: dict[T | None, Fraction] = {
            end: sum(
                (n * self.steps[left].probability({end}) for left, n in self._visits.items()),
                Fraction(end == self.start),
            )
            for end in self.absorbing
        }
        never = 1 - sum(chances.values(), Fraction())
        return Distribution(chances | {None: never})

    def mean_steps(self) -> Fraction | float:
        """The mean number of steps to the end: `math.inf` if the walk may never end."""
        ends = len(self._visits) + len(self.absorbing) == len(self.states)
        return sum(self._visits.values(), Fraction()) if ends else math.inf

    def _laws(self, steps: int) -> list[Distribution[T]]:
        laws = [Distribution({self.start: 1})]
        for _ in range(whole_number(steps, Phrase("The number of steps"), 0, MOST_STEPS)):
            laws.append(laws[-1].then(self.steps.__getitem__))
        return laws

    @cached_property
    def _visits(self) -> dict[T, Fraction]:
        """The mean visits to each state from which an end can be reached: a row of (I − Q)⁻¹."""
        leads = list(self.absorbing)
        for state in leads:
            leads.extend([left for left in self.states if left not in leads and state in self.steps[left]])
        passing = [state for state in self.states if state in leads[len(self.absorbing) :]]
        rows = [
            [int(left == state) - self.steps[left].probability({state}) for left in passing]
            + [Fraction(state == self.start)]
            for state in passing
        ]
        # Gauss and Jordan. Every one of these states leaks toward an end, so no pivot is zero.
        for place in range(len(rows)):
            pivot = rows[place] = [x and x / rows[place][place] for x in rows[place]]
            for row in rows:
                if row is not pivot and (factor := row[place]):
                    row[:] = [x - factor * y if y else x for x, y in zip(row, pivot, strict=True)]
        return {state: row[-1] for state, row in zip(passing, rows, strict=True)}

    def __repr__(self) -> str:
        return f"<Chain: start={self.start!r} states={self.states}>"
