"""Column charts. Positions are in per cent, so that a chart narrows without shrinking its text."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from markupsafe import Markup

from ludomath.draw.markup import tag

_TOP, _BOTTOM, _HEIGHT = 28, 200, 244
_AXIS_LETTERS = 42  # what fits along the axis on a phone


@dataclass(frozen=True)
class Series:
    name: str
    values: Sequence[float]


def ticks(low: float, high: float) -> list[float]:
    """Round values from below `low` to above `high`.

    >>> ticks(-3, 17)
    [-5, 0, 5, 10, 15, 20]
    """
    span = high - low or 1
    unit = 10 ** math.floor(math.log10(span / 5))
    step = next(unit * times for times in (1, 2, 5, 10) if span / (unit * times) <= 5)
    first = math.floor(low / step)
    return [step * n for n in range(first, max(math.ceil(high / step), first + 1) + 1)]


def columns(
    title: str,
    axes: tuple[str, str],
    labels: Sequence[str],
    bars: Series,
    dots: Series | None,
    write: Callable[[float], str],
    marked: int | None = None,
) -> Markup:
    """Bars, with dots drawn over them. `axes` names x and y, and `write` turns a height into text."""
    heights = [0, *bars.values, *(dots.values if dots else ())]
    grid = ticks(min(heights), max(heights))
    slot = 100 / len(labels)

    def y(height: float) -> float:
        return round(_BOTTOM - (height - grid[0]) / (grid[-1] - grid[0]) * (_BOTTOM - _TOP), 1)

    def x(place: float) -> str:
        return f"{slot * place:.2f}%"

    parts = [tag("text.axis", axes[1], x=-44, y=13), tag("text.axis.middle", axes[0], x="50%", y=_HEIGHT - 5)]
    for tick in grid:
        parts.append(tag("line.grid" if tick else "line.zero", x1=0, x2="100%", y1=y(tick), y2=y(tick)))
        parts.append(tag("text.end", write(tick), x=-6, y=y(tick) + 4))
    every = math.ceil(len(labels) * (max(map(len, labels)) + 1) / _AXIS_LETTERS)
    for place, (label, height) in enumerate(zip(labels, bars.values, strict=True)):
        top, foot = sorted((y(height), y(0)))
        style = "rect.column.marked" if place == marked else "rect.column"
        parts.append(tag(style, x=x(place + 0.12), width=x(0.76), y=top, height=round(foot - top, 1)))
        if place % every == 0:
            parts.append(tag("text.middle", label, x=x(place + 0.5), y=_BOTTOM + 17))
    for place, height in enumerate(dots.values if dots else ()):
        parts.append(tag("circle.dot", cx=x(place + 0.5), cy=y(height), r=4.5 if len(labels) < 30 else 2.5))
    spoken = [
        f"{series.name}: "
        + "; ".join(f"{label}: {write(v)}" for label, v in zip(labels, series.values, strict=True))
        for series in (bars, dots)
        if series
    ]
    picture = tag(
        "svg", parts, width="100%", height=_HEIGHT, role="img", aria_label=". ".join([title, *spoken])
    )
    return tag("figure.chart", tag("figcaption", title), picture, dots and legend(bars.name, dots.name))


def legend(bars: str, dots: str) -> Markup:
    return tag("div.legend", tag("span", tag("i.swatch"), bars), tag("span", tag("i.marker"), dots))
