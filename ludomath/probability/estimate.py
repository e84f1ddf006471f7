"""What a simulation knows: a value, the size of its sample and a 95% interval."""

from __future__ import annotations

import math
from collections.abc import Iterable
from dataclasses import dataclass

from ludomath.words import LudomathError, Phrase, say
from ludomath.words.numbers import number, percent
from ludomath.words.reading import whole_number

Z = 1.959963984540054  # 95% of a normal law lies within this many standard deviations


@dataclass(frozen=True, repr=False)
class Estimate:
    """
    >>> Estimate.of_chance(30, 200)
    15.0% (95% interval: 10.7% to 20.6%; n = 200)
    """

    value: float
    low: float
    high: float
    size: int
    is_chance: bool = False

    @staticmethod
    def of_chance(successes: int, trials: int) -> Estimate:
        """With Wilson's interval, which stays honest for rare events and small samples."""
        n = whole_number(trials, Phrase("The number of trials"), 1, 10**15)
        return Estimate.of_share(whole_number(successes, Phrase("The number of successes"), 0, n), n)

    @staticmethod
    def of_share(k: float, n: int) -> Estimate:
        """From the sum of n results from 0 to 1. Those in between vary less, so the interval holds."""
        centre = (k + Z**2 / 2) / (n + Z**2)
        reach = Z * math.sqrt(k * (n - k) / n + Z**2 / 4) / (n + Z**2)
        return Estimate(k / n, centre - reach if k else 0, centre + reach if k < n else 1, n, is_chance=True)

    @staticmethod
    def of_mean(sample: Iterable[float]) -> Estimate:
        """With the normal interval, which is too narrow below some 30 values."""
        values = list(sample)
        if (n := len(values)) < 2:
            raise LudomathError("An interval for a mean needs at least two values.")
        mean = math.fsum(values) / n
        reach = Z * math.sqrt(math.fsum((value - mean) ** 2 for value in values) / (n - 1) / n)
        return Estimate(mean, mean - reach, mean + reach, n)

    def __float__(self) -> float:
        return self.value

    def __contains__(self, value: float) -> bool:
        return self.low <= value <= self.high

    def __repr__(self) -> str:
        value, low, high = (
            percent(x) if self.is_chance else number(x, 2) for x in (self.value, self.low, self.high)
        )
        return say(
            "{value} (95% interval: {low} to {high}; n = {n})",
            value=value,
            low=low,
            high=high,
            n=number(self.size),
        )
