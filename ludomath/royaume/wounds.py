"""What a hit does: the wound table, and how wounds add up."""

from collections.abc import Sequence
from dataclasses import dataclass

from ludomath.royaume.fighters import DEAD
from ludomath.tabletop.dice import FACES
from ludomath.tabletop.presets import check_flags
from ludomath.words import LudomathError, Phrase
from ludomath.words.reading import whole_number

LIGHT = 1
MOST_COLUMNS = 20
_OUR_ROWS = tuple(tuple(min(DEAD, (column + low - 1) // 2) for column in range(9)) for low in FACES)


def worsen(level: int, wound: int) -> int:
    """A worse wound replaces the level; any other raises it by one. A wound of 0 is none.

    >>> worsen(1, 3), worsen(2, 1), worsen(2, 0)
    (3, 3, 2)
    """
    return min(DEAD, max(wound, level + 1)) if wound else level


def _is_list(value: object) -> bool:
    return isinstance(value, Sequence) and not isinstance(value, str | bytes)


@dataclass(frozen=True)
class WoundTable:
    """A row for each lower die, and a column for each half of higher die + strength − resilience."""

    rows: Sequence[Sequence[int]] = _OUR_ROWS
    double_six: bool = True
    """A double 6 kills, whatever the table says."""

    def __post_init__(self) -> None:
        rows = self.rows.tolist() if hasattr(self.rows, "tolist") else self.rows
        if not _is_list(rows) or len(rows) != len(FACES) or not all(map(_is_list, rows)):
            raise LudomathError("A wound table is a list of six rows, one for each face of the lower die.")
        if len(set(map(len, rows))) != 1 or not 1 <= len(rows[0]) <= MOST_COLUMNS:
            raise LudomathError(
                "The rows of a wound table have the same length, from 1 to {limit}.", limit=MOST_COLUMNS
            )
        clean = tuple(
            tuple(whole_number(wound, Phrase("A wound in row {row}", row=low), 0, DEAD) for wound in row)
            for low, row in zip(FACES, rows, strict=True)
        )
        object.__setattr__(self, "rows", clean)
        check_flags(self, ["double_six"])

    def column(self, high: int, margin: int) -> int | None:
        """`margin` is strength − resilience. None is a blow too weak for the table."""
        return min((high + margin) // 2, len(self.rows[0]) - 1) if high + margin >= 0 else None

    def wound(self, dice: Sequence[int], margin: int) -> int:
        low, high = sorted(dice)
        if self.double_six and low == 6:
            return DEAD
        column = self.column(high, margin)
        return 0 if column is None else self.rows[low - 1][column]
