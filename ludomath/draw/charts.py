"""Column charts. Positions are in per cent, so that a chart narrows without shrinking its text."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from markupsafe import Markup

from ludomath.draw.markup import tag

_TOP, _BOTTOM, _HEIGHT = 28, 200, 244
_AXIS_LETTERS = 36  # what fits along the axis on a phone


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
    frame = _Frame(labels, [0, *bars.values, *(dots.values if dots else ())])
    parts = [frame.column(place, 0, height, place == marked) for place, height in enumerate(bars.values)]
    parts += [frame.dot(place, height) for place, height in enumerate(dots.values if dots else ())]
    shown = [series for series in (bars, dots) if series]
    return frame.figure(title, axes, write, parts, shown, legend(bars.name, dots.name) if dots else None)


def banded(
    title: str,
    axes: tuple[str, str],
    labels: Sequence[str],
    bands: tuple[str, Sequence[tuple[float, float]]],
    dots: Series,
    write: Callable[[float], str],
    level: float | None = None,
) -> Markup:
    """Each dot over its band, from a low to a high. A dot outside it is hollow. `level` is a dashed line."""
    name, spans = bands
    heights = [*dots.values, *(end for span in spans for end in span)]
    frame = _Frame(labels, heights if level is None else [level, *heights])
    parts = [frame.column(place, low, high) for place, (low, high) in enumerate(spans)]
    if level is not None:
        parts.append(tag("line.level", x1=0, x2="100%", y1=frame.y(level), y2=frame.y(level)))
    for place, (height, (low, high)) in enumerate(zip(dots.values, spans, strict=True)):
        parts.append(frame.dot(place, height, "" if low <= height <= high else "outside"))
    return frame.figure(title, axes, write, parts, [dots], legend(name, dots.name))


class _Frame:
    def __init__(self, labels: Sequence[str], heights: Sequence[float]) -> None:
        self.labels, self.grid = labels, ticks(min(heights), max(heights))

    def x(self, place: float) -> str:
        return f"{100 / len(self.labels) * place:.2f}%"

    def y(self, height: float) -> float:
        low, high = self.grid[0], self.grid[-1]
        return round(_BOTTOM - (height - low) / (high - low) * (_BOTTOM - _TOP), 1)

    def column(self, place: int, start: float, end: float, marked: bool = False) -> Markup:
        top, foot = sorted((self.y(start), self.y(end)))
        style = "rect.column.marked" if marked else "rect.column"
        return tag(style, x=self.x(place + 0.12), width=self.x(0.76), y=top, height=round(foot - top, 1))

    def dot(self, place: int, height: float, style: str = "") -> Markup:
        radius = 4.5 if len(self.labels) < 30 or style else 3
        return tag(f"circle.dot.{style}", cx=self.x(place + 0.5), cy=self.y(height), r=radius)

    def figure(
        self,
        title: str,
        axes: tuple[str, str],
        write: Callable[[float], str],
        marks: list[Markup],
        shown: Sequence[Series],
        key: Markup | None,
    ) -> Markup:
        labels = self.labels
        parts = [
            tag("text.axis", axes[1], x=-44, y=13),
            tag("text.axis.middle", axes[0], x="50%", y=_HEIGHT - 5),
        ]
        for tick, y in ((tick, self.y(tick)) for tick in self.grid):
            parts.append(tag("line.grid" if tick else "line.zero", x1=0, x2="100%", y1=y, y2=y))
            parts.append(tag("text.end", write(tick), x=-6, y=y + 4))
        every = math.ceil(len(labels) * (max(map(len, labels)) + 1) / _AXIS_LETTERS)
        for place in range(0, len(labels), every):
            parts.append(tag("text.middle", labels[place], x=self.x(place + 0.5), y=_BOTTOM + 17))
        spoken = [
            f"{series.name}: "
            + "; ".join(f"{label}: {write(v)}" for label, v in zip(labels, series.values, strict=True))
            for series in shown
        ]
        picture = tag(
            "svg",
            parts,
            marks,
            width="100%",
            height=_HEIGHT,
            role="img",
            aria_label=". ".join([title, *spoken]),
        )
        return tag("figure.chart", tag("figcaption", title), picture, key)


def legend(bars: str, dots: str) -> Markup:
    return tag("div.legend", tag("span", tag("i.swatch"), bars), tag("span", tag("i.marker"), dots))
