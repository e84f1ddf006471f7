"""Each pupil's tally, from a sheet whose lines have their roles. A cell that cannot be counted is named."""

import re
from collections import Counter

import numpy as np

from ludomath.classroom.tables.cells import MOST_ROLLS, too_many
from ludomath.classroom.tables.layout import Layout, Lines, body
from ludomath.classroom.tables.roles import Place, Side
from ludomath.tabletop.dice import FACES
from ludomath.words import LudomathError, Phrase, say
from ludomath.words.reading import excerpt

Tallies = tuple[tuple[int, ...], ...]
"""For each pupil, how many times each face came."""
MOST_QUOTED = 5


class Strays(LudomathError):
    """Its `place` is the line that could be left out."""


def counts_of(tallies: Tallies) -> Counter[int]:
    """How many times each face came in the whole class. A face that never came is not listed."""
    totals = {face: sum(tally[face - 1] for tally in tallies) for face in FACES}
    return Counter({face: total for face, total in totals.items() if total})


def tallies_of(layout: Layout) -> Tallies:
    """A pupil with no roll is left out."""
    pupils, cross = layout.pupils_first
    numbers = body(pupils, cross)
    owners, along = np.nonzero(~np.isnan(numbers))
    values = numbers[owners, along]
    if layout.kind == "rolls":
        _refuse_strays(layout)
        faces = values.astype(np.intp)
        counts = np.ones(len(values))
    elif cross.faces is None or not cross.faces[cross.counted].all():
        raise LudomathError(
            "A tally has a row or a column for each of the six faces, and this table has not."
        )
    else:
        _refuse_strays(layout)
        faces = cross.faces[cross.counted][along]
        counts = values
    if counts.sum() > MOST_ROLLS:
        raise too_many()
    if not counts.any():
        raise LudomathError("This tally counts no roll.")
    # In a list of one number a line, the lines with one name are one pupil's.
    if len(cross.counted) == 1 and pupils.words:
        owners = _first_with_each_name(pupils)[owners]
    if layout.kind == "tally" and len(pupils.counted) == 1 and 0 < 2 * len(cross.words) < len(cross.counted):
        owners = _first_with_each_name(cross)[along]
    boxes = owners * len(FACES) + faces - 1  # six boxes for each pupil, end to end
    sums = np.bincount(boxes, weights=counts, minlength=(int(owners.max()) + 1) * len(FACES))
    rows = sums.astype(np.int64).reshape(-1, len(FACES))
    return tuple(map(tuple, rows[rows.any(axis=1)].tolist()))


def _first_with_each_name(side: Side) -> Lines:
    first: dict[object, int] = {}
    return np.array([first.setdefault(name or at, at) for at, name in enumerate(side.labels[side.counted])])


def strays(layout: Layout) -> list[tuple[int, int]]:
    """The row and the column of each counted cell that is no roll, or no count."""
    rows = layout.rows
    is_counted = np.outer(rows.is_counted, layout.columns.is_counted)
    is_fit = np.isin(rows.numbers, FACES)
    if layout.kind != "rolls":
        is_fit = (rows.numbers >= 0) & (rows.numbers % 1 == 0)
        # Among counts with no decimals, "1,000" may be a thousand.
        texts = set(rows.texts[is_counted & is_fit])
        unclear = [text for text in texts if re.fullmatch(r"[1-9]\d{0,2}[.,]000", text)]
        if unclear and any(text.isdigit() for text in texts):
            is_fit &= ~np.isin(rows.texts, unclear)
    down, across = np.nonzero(is_counted & (rows.is_word | rows.is_number) & ~is_fit)
    return list(zip(down.tolist(), across.tolist(), strict=True))


def _refuse_strays(layout: Layout) -> None:
    cells = strays(layout)
    if not cells:
        return
    quoted = [
        say(
            "“{value}” at row {row}, column {column}",
            value=excerpt(layout.rows.texts[row, column]),
            row=layout.rows.in_file[row],
            column=layout.columns.in_file[column],
        )
        for row, column in cells[:MOST_QUOTED]
    ]
    if len(cells) > MOST_QUOTED:
        quoted.append(say("{n} more", n=len(cells) - MOST_QUOTED))
    if layout.rows.sheet:
        quoted[0] = f"{Place(layout.rows.sheet)}, {quoted[0]}"
    wanted = {"rolls": Phrase("a face from 1 to 6"), "tally": Phrase("a count")}[layout.kind or "rolls"]
    row, column = cells[0]
    place = layout.rows.place(row)
    if len({column for _, column in cells}) < len({row for row, _ in cells}):
        place = layout.columns.place(column)
    raise Strays(
        "Each cell must be {wanted}. Mend or empty these: {cells}.",
        wanted=wanted,
        cells=" · ".join(quoted),
        place=place,
    )
