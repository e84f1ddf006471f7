"""A class's rolls, pooled from a table of rolls or of tallies. Names are not kept."""

import os
from collections import Counter
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

import numpy as np
from numpy.typing import NDArray

from ludomath.classroom.cells import LARGEST_FILE, MOST_ROLLS, Cells, cells_of_file, check_size, too_many
from ludomath.classroom.layout import COUNT, FACE, PUPIL, ROLL, Layout, Side, lay_out
from ludomath.tabletop.dice import FACES
from ludomath.words import LudomathError, Phrase, say
from ludomath.words.reading import excerpt, named

Kind = Literal["rolls", "tally"]
Axis = Literal["rows", "columns"]
_OTHER: dict[Axis, Axis] = {"rows": "columns", "columns": "rows"}
_MOST_QUOTED = 5


class RollsOrTally(LudomathError):
    """The table reads both ways."""


@dataclass(frozen=True)
class Pool:
    tallies: tuple[tuple[int, ...], ...]
    """For each pupil, how many times each face came."""
    remarks: tuple[Phrase, ...] = ()
    """How the table was read."""
    kind: Kind = "tally"
    pupils: Axis = "rows"

    @property
    def counts(self) -> Counter[int]:
        return +Counter(dict(zip(FACES, map(sum, zip(*self.tallies, strict=True)), strict=False)))


def read_rolls(path: str | os.PathLike[str], kind: Kind | None = None) -> Counter[int]:
    """How many times each face came, in a CSV or xlsx file. `kind` settles a table that reads both ways."""
    if kind is not None:
        kind = named(kind, {"rolls": "rolls", "tally": "tally"}, Phrase("The kind of table"))
    try:
        with Path(path).expanduser().open("rb") as file:
            check_size(os.fstat(file.fileno()).st_size)
            data = file.read(LARGEST_FILE + 1)
    except (OSError, TypeError, ValueError) as error:
        if isinstance(error, LudomathError):
            raise
        why = getattr(error, "strerror", None) or say("that is not the name of a file")
        raise LudomathError("Cannot read {path}: {why}.", path=excerpt(path), why=why) from None
    return pooled(lay_out(cells_of_file(data)[0]), kind).counts


def pooled(layout: Layout, kind: Kind | None = None, pupils: Axis | None = None) -> Pool:
    faces = _axis_of_faces(layout)
    if kind == "tally" and faces is None:
        raise LudomathError(
            "A tally has a row or a column for each of the six faces, and this table has not."
        )
    body = layout.body
    if faces and (kind == "tally" or (kind is None and _is_tally(layout, faces))):
        _refuse_strays(body[~((body.numbers >= 0) & (body.numbers % 1 == 0))], Phrase("a count"))
        kind, pupils, counts = "tally", _OTHER[faces], body.numbers
        seen = _faces(layout, faces)
        how = (
            Phrase("Read as a tally: a row for each face.")
            if faces == "rows"
            else Phrase("Read as a tally: a column for each face.")
        )
    else:
        _refuse_strays(body[~np.isin(body.numbers, FACES)], Phrase("a face from 1 to 6"))
        kind, pupils, counts = "rolls", pupils or _axis_of_pupils(layout), np.ones(len(body))
        seen = body.numbers.astype(np.intp)
        how = (
            Phrase("Read as one roll a cell: a row for each pupil.")
            if pupils == "rows"
            else Phrase("Read as one roll a cell: a column for each pupil.")
        )
    if counts.sum() > MOST_ROLLS:
        raise too_many()
    if not counts.any():
        raise LudomathError("This tally counts no roll.")
    owners = _owners(layout, pupils)
    tallies = np.bincount(owners * len(FACES) + seen - 1, counts, (int(owners.max()) + 1) * len(FACES))
    rows = tallies.astype(np.int64).reshape(-1, len(FACES))
    return Pool(tuple(map(tuple, rows[rows.any(axis=1)].tolist())), (how, *layout.remarks), kind, pupils)


def _places(layout: Layout, axis: Axis) -> NDArray[np.intp]:
    return layout.body.rows if axis == "rows" else layout.body.columns


def _side(layout: Layout, axis: Axis) -> Side:
    return layout.rows if axis == "rows" else layout.columns


def _face_places(layout: Layout, axis: Axis) -> dict[int, int] | None:
    """The face that each row or column would count, if the table's own labels name the faces."""
    side = _side(layout, axis)
    if (line := side.numbered) is not None:
        places, names = (line.rows if axis == "rows" else line.columns).tolist(), line.numbers.tolist()
    elif side.says(FACE):
        places = list(side.labels)
        names = [next((face for face in FACES if str(face) in word), 0) for word in side.labels.values()]
    else:
        return None
    if not set(names) <= set(FACES) or not set(_places(layout, axis).tolist()) <= set(places):
        return None
    is_whole = len(set(names)) == len(names) and (len(names) == len(FACES) or side.says(FACE))
    return dict(zip(places, map(int, names), strict=True)) if is_whole else None


def _axis_of_faces(layout: Layout) -> Axis | None:
    """Along which the six faces would lie, were this a tally."""
    axes: list[Axis] = ["columns", "rows"]
    labelled = sorted(
        (axis for axis in axes if _face_places(layout, axis)),
        key=lambda axis: not _side(layout, axis).says(FACE),
    )
    bare = [
        axis
        for axis in axes
        if len(np.unique(_places(layout, axis))) == len(FACES) and not _side(layout, axis).labels
    ]
    return next(iter(labelled + bare), None)


def _faces(layout: Layout, axis: Axis) -> NDArray[np.intp]:
    places = _places(layout, axis)
    faces = _face_places(layout, axis) or dict(zip(np.unique(places).tolist(), FACES, strict=True))
    return np.array([faces[place] for place in places.tolist()], dtype=np.intp)


def _is_tally(layout: Layout, faces: Axis) -> bool:
    side, other = _side(layout, faces), _side(layout, _OTHER[faces])
    is_labelled = bool(_face_places(layout, faces))
    if (is_labelled and side.says(FACE)) or other.says(COUNT):
        return True
    if side.says(ROLL) or (faces == "rows" and side.says(PUPIL)):
        return False
    numbers = layout.body.numbers
    # One or two slips do not make a tally of a table of rolls.
    if (~np.isin(numbers, FACES) & ~np.isnan(numbers)).sum() > max(2, len(numbers) // 10):
        return True
    totals = np.unique(np.bincount(_owners(layout, _OTHER[faces]), np.nan_to_num(numbers)))
    if is_labelled or len(totals) == 1:
        raise RollsOrTally(
            "This table could be rolls, or a tally of each face. Say which, with {choice}.",
            choice='kind="rolls" / kind="tally"',
        )
    return False


def _axis_of_pupils(layout: Layout) -> Axis:
    rows, columns = layout.rows, layout.columns
    height, width = (len(np.unique(places)) for places in (layout.body.rows, layout.body.columns))
    if PUPIL.search(rows.corner) or (width > 1 and columns.says(ROLL) and not rows.says(ROLL)):
        return "rows"
    if rows.says(ROLL) or (width > 1 and columns.labels and not columns.numbered):
        return "columns"
    return "rows" if rows.labels or height <= width else "columns"


def _owners(layout: Layout, pupils: Axis) -> NDArray[np.intp]:
    """Each number's pupil, from 0. In a list of one roll a row, rows with one name are one pupil's."""
    places, labels = _places(layout, pupils), _side(layout, pupils).labels
    if labels and len(np.unique(_places(layout, _OTHER[pupils]))) == 1:
        first = {word: place for place, word in reversed(labels.items())}
        places = np.array([first.get(labels.get(place, ""), place) for place in places.tolist()])
    return np.unique(places, return_inverse=True)[1].astype(np.intp)


def _refuse_strays(strays: Cells, wanted: Phrase) -> None:
    if not len(strays):
        return
    first = strays[:_MOST_QUOTED]
    quoted = [
        say("“{value}” at row {row}, column {column}", value=excerpt(text), row=row, column=column)
        for text, row, column in zip(first.texts, first.rows.tolist(), first.columns.tolist(), strict=True)
    ]
    if len(strays) > len(first):
        quoted.append(say("{n} more", n=len(strays) - len(first)))
    raise LudomathError(
        "Each cell must be {wanted}. Mend or empty these: {cells}.", wanted=wanted, cells="; ".join(quoted)
    )
