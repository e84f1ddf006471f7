"""A sheet as it is read: its rows and columns with their roles, and whether it holds rolls or a tally."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from ludomath.classroom.tables.roles import Axis, Kind, Side
from ludomath.tabletop.dice import FACES

Numbers = NDArray[np.float64]
"""NaN stands for an empty cell."""
Flags = NDArray[np.bool_]
Lines = NDArray[np.intp]
MOST_HEADED = 2000  # lines whose headings are looked into


@dataclass
class Layout:
    rows: Side
    columns: Side
    kind: Kind | None = None
    """None while the table reads both ways."""
    pupils: Axis = "rows"

    @property
    def sides(self) -> list[tuple[Side, Side]]:
        """Each side, with the one that crosses it."""
        return [(self.rows, self.columns), (self.columns, self.rows)]

    def side(self, axis: Axis) -> Side:
        return {"rows": self.rows, "columns": self.columns}[axis]

    @property
    def pupils_first(self) -> tuple[Side, Side]:
        if self.pupils == "rows":
            return self.rows, self.columns
        return self.columns, self.rows

    @property
    def doubts(self) -> int:
        return sum(not verdict.is_sure for side, _ in self.sides for verdict in side.verdicts.values())


def body(side: Side, cross: Side) -> Numbers:
    """The numbers that are counted so far, a line of `side` in each row."""
    return side.numbers[np.ix_(side.counted, cross.counted)]


def present(numbers: Numbers) -> Numbers:
    return numbers[~np.isnan(numbers)]


def are_faces(numbers: Numbers) -> bool:
    return bool(np.isin(present(numbers), FACES).all())


def counts_up(numbers: Numbers) -> bool:
    """As 1, 2, 3 and 0, 1, 2 do."""
    return len(numbers) > 1 and numbers[0] in (0, 1) and bool((np.diff(numbers) == 1).all())


def counts_up_again(numbers: Numbers) -> bool:
    """As 1, 2, 3, 1, 2 does."""
    if len(numbers) < 4 or numbers[0] != 1 or numbers.max() == 1:
        return False
    return bool(((np.diff(numbers) == 1) | (numbers[1:] == 1)).all())


def before_the_names(side: Side) -> list[int]:
    """The counted columns that the names part from the rest."""
    names = [line for line in side.with_role("names") if side.is_word[line].sum() > 1]
    if side.axis == "rows" or not names or not side.is_counted[min(names) :].any():
        return []
    return [int(line) for line in side.counted if line < min(names)]
