"""A probability as count over total, per cent and a bar; and a whole law."""

from collections.abc import Iterable, Mapping, Sequence
from enum import Enum
from fractions import Fraction
from itertools import islice
from numbers import Integral
from typing import Any

from markupsafe import Markup

from ludomath.draw.charts import Series, columns, legend
from ludomath.draw.markup import card, join, row, table, tag
from ludomath.probability.distribution import Distribution
from ludomath.probability.estimate import Estimate
from ludomath.words import say, say_count
from ludomath.words.numbers import Real, fraction, number, percent, ratio, short_number

_MOST_ROWS = 40
_MOST_COLUMNS = 400


def bar(share: Real, marker: Real | None = None) -> Markup:
    fill = tag("i.fill", style=f"width:{float(share):.1%}") if share else None
    dot = None if marker is None else tag("i.marker", style=f"left:{float(marker):.1%}")
    return tag("span.bar", fill, dot, aria_hidden="true")


def chance(count: int, total: int, *, reduced: bool = False, counted: bool = True, scale: Real = 1) -> Markup:
    """With `reduced`, 300/7776 is followed by 25/648. A full bar stands for the chance `scale`."""
    exact = Fraction(count, total)
    text = ratio(count, total)
    if reduced and 1 < exact.denominator != total:
        text += f" = {fraction(exact)}"
    return tag(
        "span.chance",
        tag("span.count", text if counted else None),
        " ",
        tag("b", percent(exact)),
        bar(exact / scale),
    )


def interval_remark(successes: int, trials: int, exact: float) -> Markup:
    estimate = Estimate.of_chance(successes, trials)
    text = say(
        "These trials alone put the probability between {low} and {high} (95% interval).",
        low=percent(estimate.low),
        high=percent(estimate.high),
    )
    if exact not in estimate:
        text += " " + say("This interval misses the exact value, as about one in twenty does.")
    return tag("p.aside", text)


def dice_count(exact: Fraction, dice: int) -> tuple[int, int]:
    """A chance as a count among the throws of `dice` dice, or of as few more as make it whole.

    >>> dice_count(Fraction(1, 3), 1), dice_count(Fraction(5, 9), 1)
    ((2, 6), (20, 36))
    """
    total = next(6**n for n in range(dice, 64) if 6**n % exact.denominator == 0)
    return int(exact * total), total


def outcome_name(outcome: object) -> str:
    if outcome is None:
        return say("none of these")
    if isinstance(outcome, bool):
        return say("yes") if outcome else say("no")
    if isinstance(outcome, int | Fraction) and not isinstance(outcome, Enum):
        return fraction(Fraction(outcome))
    return " ".join(map(outcome_name, outcome)) if isinstance(outcome, tuple) else str(outcome)


def number_line(outcomes: Iterable[Any]) -> range | None:
    """Every whole number from the least outcome to the greatest, if they suit such an axis."""
    values = list(outcomes)
    if (
        all(isinstance(x, Integral) and not isinstance(x, bool | Enum) for x in values)
        and max(values) - min(values) < _MOST_COLUMNS
    ):
        return range(min(values), max(values) + 1)
    return None


def law_chart(
    law: Distribution[Any], drawn: Sequence[Any], label: str, counts: Mapping[Any, int], marked: Any
) -> Markup:
    """The frequencies of `counts`, over the exact law, for the outcomes of `drawn`."""
    trials, total, weights = sum(counts.values()), law.total, law.weights
    title = say("Frequencies over the exact law")
    names = say("Exact probability"), say("Observed frequency")
    if line := number_line(drawn):
        exact = Series(names[0], [weights.get(x, 0) / total for x in line])
        seen = Series(names[1], [counts.get(x, 0) / trials for x in line]) if trials else None
        place = line.index(marked)
        axes = label, say("Probability")
        return columns(title, axes, [number(x) for x in line], exact, seen, short_percent, place)
    shares = {x: Fraction(counts.get(x, 0), trials) for x in drawn} if trials else {}
    scale = max([Fraction(max(weights[x] for x in drawn), total), *shares.values()])
    rows = [
        row(
            outcome_name(x),
            bar(Fraction(weights[x], total) / scale, shares[x] / scale if trials else None),
            percent(Fraction(weights[x], total)),
            percent(shares[x]) if trials else "–",
            style="marked" if x == marked else "",
        )
        for x in drawn
    ]
    heads = [label, tag("span.unseen", title), say("Exact"), say("Observed")]
    return join(table("frequencies", heads, rows, title), legend(*names))


def short_percent(share: float) -> str:
    return percent(
        share, next((places for places in range(3) if abs(round(share, places + 2) - share) < 1e-9), 2)
    )


def law_card(law: Distribution[Any]) -> str:
    total = law.total
    scale = Fraction(max(law.weights.values()), total)
    rows = [
        row(outcome_name(outcome), chance(weight, total, reduced=True, scale=scale))
        for outcome, weight in islice(law.weights.items(), _MOST_ROWS if len(law) <= _MOST_ROWS else 8)
    ]
    remarks = []
    if len(law) > len(rows):
        remarks.append(say_count("… and {n} more outcome.", "… and {n} more outcomes.", len(law) - len(rows)))
    if all(type(outcome) in (int, Fraction) for outcome in law):
        mean, spread = short_number(law.mean(), 3), short_number(law.standard_deviation(), 3)
        remarks.append(say("Mean: {mean}. Standard deviation: {spread}.", mean=mean, spread=spread))
    heads = [say("Outcome"), say("Probability")]
    return card(table("law", heads, rows), [tag("p.aside", remark) for remark in remarks])
