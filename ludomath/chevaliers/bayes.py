"""Bayes' rule as a table: prior times likelihood, then divide by the total."""

from collections.abc import Hashable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from numbers import Rational
from typing import Generic, TypeVar

from ludomath.probability.distribution import Distribution
from ludomath.words import LudomathError
from ludomath.words.reading import excerpt

H = TypeVar("H", bound=Hashable)


def read_chance(value: object) -> Fraction:
    """A float is read as the decimal that it shows: 0.6 is 3/5."""
    if isinstance(value, bool) or not isinstance(value, Rational | float) or not 0 <= value <= 1:  # type: ignore[operator]
        raise LudomathError("A probability is a number from 0 to 1, not “{value}”.", value=excerpt(value))
    return Fraction(str(value)) if isinstance(value, float) else Fraction(value)


@dataclass(frozen=True)
class BayesTable(Generic[H]):
    prior: Mapping[H, Fraction]
    likelihood: Mapping[H, Fraction]
    """The chance of the evidence under each hypothesis."""

    @property
    def joint(self) -> dict[H, Fraction]:
        return {each: chance * self.likelihood[each] for each, chance in self.prior.items()}

    @property
    def evidence(self) -> Fraction:
        return sum(self.joint.values(), Fraction(0))

    @property
    def posterior(self) -> dict[H, Fraction]:
        evidence = self.evidence
        return {each: chance / evidence for each, chance in self.joint.items()}


def impossible() -> LudomathError:
    return LudomathError("The model holds this evidence impossible: no hypothesis gives it any chance.")


def bayes_table(
    prior: Mapping[H, Fraction | float] | Distribution[H], likelihood: Mapping[H, Fraction | float]
) -> BayesTable[H]:
    """
    >>> prior = {"traitor": Fraction(1, 7), "loyal": Fraction(6, 7)}
    >>> bayes_table(prior, {"traitor": 0.6, "loyal": 0.2}).posterior["traitor"]
    Fraction(1, 3)
    """
    if isinstance(prior, Distribution):
        prior = {each: Fraction(weight, prior.total) for each, weight in prior.weights.items()}
    if not isinstance(prior, Mapping) or not isinstance(likelihood, Mapping) or set(prior) - set(likelihood):
        raise LudomathError("Give a prior and a likelihood for each hypothesis, as two dictionaries.")
    table = BayesTable(
        {each: read_chance(chance) for each, chance in prior.items()},
        {each: read_chance(likelihood[each]) for each in prior},
    )
    if (total := sum(table.prior.values())) != 1:
        raise LudomathError(
            "The priors must add up to 1, not {total}. Write a seventh as Fraction(1, 7).",
            total=excerpt(total),
        )
    if not table.evidence:
        raise impossible()
    return table
