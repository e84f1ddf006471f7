"""A class's rolls, pooled from tables of rolls or of tallies. Names are not kept.

Every number is counted, or set aside for a reason that was checked. What cannot be shown is asked.
"""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property

import numpy as np

from ludomath.classroom.tables.audit import audit
from ludomath.classroom.tables.cells import MOST_ROLLS, Sheet, no_number, too_many
from ludomath.classroom.tables.headings import series, stem
from ludomath.classroom.tables.layout import Layout, body, lay_out
from ludomath.classroom.tables.roles import Axis, Kind, Place, Role, Verdict
from ludomath.tabletop.dice import FACES
from ludomath.words import LudomathError, Phrase, say
from ludomath.words.reading import excerpt

Tallies = tuple[tuple[int, ...], ...]
"""For each pupil, how many times each face came."""
MOST_QUOTED = 5
_READ_AS = {
    ("tally", "columns"): Phrase("Read as a tally: a row for each face."),
    ("tally", "rows"): Phrase("Read as a tally: a column for each face."),
    ("rolls", "rows"): Phrase("Read as one roll a cell: a row for each pupil."),
    ("rolls", "columns"): Phrase("Read as one roll a cell: a column for each pupil."),
}


def counts_of(tallies: Tallies) -> Counter[int]:
    """How many times each face came in the whole class. A face that never came is not listed."""
    totals = {face: sum(tally[face - 1] for tally in tallies) for face in FACES}
    return Counter({face: total for face, total in totals.items() if total})


def explained(place: Place, verdict: Verdict) -> str:
    return say("{place}: {why}.", place=place, why=verdict.why or say("as you chose"))


@dataclass
class Survey:
    """All that was found in a file. `tallies` gives the result, once nothing is left to settle."""

    layouts: dict[int, Layout] = field(default_factory=dict)
    found: dict[int, Tallies] = field(default_factory=dict)
    faults: dict[int, LudomathError] = field(default_factory=dict)
    sheets: dict[int, Verdict] = field(default_factory=dict)
    """A sheet that has none is counted."""

    @property
    def counted(self) -> list[int]:
        return [sheet for sheet in self.layouts if self.sheets.get(sheet, Verdict("count")).role == "count"]

    @property
    def verdicts(self) -> dict[Place, Verdict]:
        verdicts = {Place(sheet): verdict for sheet, verdict in self.sheets.items()}
        for sheet in self.counted:
            for side, _ in self.layouts[sheet].sides:
                verdicts |= {side.place(line): side.verdicts[line] for line in sorted(side.verdicts)}
        return verdicts

    def role_of(self, place: Place) -> Role:
        return self.verdicts.get(place, Verdict("count")).role

    @property
    def doubts(self) -> dict[Place, Verdict]:
        return {place: verdict for place, verdict in self.verdicts.items() if not verdict.is_sure}

    @property
    def reads_both_ways(self) -> bool:
        return any(self.layouts[sheet].kind is None for sheet in self.counted)

    @property
    def fault(self) -> LudomathError | None:
        """What no choice of a role was asked for, such as a 7 among rolls."""
        if not self.counted:
            return LudomathError("Every sheet is left out.")
        if sum(sum(map(sum, self.found.get(sheet, ()))) for sheet in self.counted) > MOST_ROLLS:
            return too_many()
        return next((self.faults[sheet] for sheet in self.counted if sheet in self.faults), None)

    @cached_property
    def result(self) -> Tallies | None:
        """None while something is left to settle."""
        if self.reads_both_ways or self.doubts or self.fault:
            return None
        return self.tallies()

    def tallies(self) -> Tallies:
        if self.reads_both_ways:
            raise LudomathError(
                "This table could be rolls, or a tally of each face. Say which, with {choice}.",
                choice='kind="rolls" / kind="tally"',
            )
        if doubts := list(self.doubts.items())[:MOST_QUOTED]:
            roles = ", ".join(f'"{place.key}": "{verdict.aside}"' for place, verdict in doubts)
            raise LudomathError(
                "{doubts} Say what to do, with {choice}, or with {other} to count it.",
                doubts=" ".join(explained(*doubt) for doubt in doubts),
                choice=f"roles={{{roles}}}",
                other='"count"',
            )
        if self.fault:
            raise self.fault
        return tuple(tally for sheet in self.counted for tally in self.found[sheet])

    def remarks(self) -> list[str]:
        """How it was read, and why any numbers were set aside."""
        ways = [(self.layouts[sheet].kind or "rolls", self.layouts[sheet].pupils) for sheet in self.counted]
        remarks = [str(_READ_AS[way]) for way in dict.fromkeys(ways)]
        sizes = [sum(tally) for tally in self.tallies()]
        if min(sizes) < max(sizes):
            remarks.append(say("Pupils have from {low} to {high} rolls.", low=min(sizes), high=max(sizes)))
        if len(self.counted) > 1:
            remarks.append(say("{n} sheets were added together.", n=len(self.counted)))
        aside = [each for each in self.verdicts.items() if self._drops_numbers(*each)]
        remarks += [say("Not counted:")] * bool(aside) + [explained(*each) for each in aside[:MOST_QUOTED]]
        if len(aside) > MOST_QUOTED:
            remarks.append(say("{n} more", n=len(aside) - MOST_QUOTED) + ".")
        return remarks

    def _drops_numbers(self, place: Place, verdict: Verdict) -> bool:
        if verdict.role in ("count", "faces"):
            return False
        if not place.line:
            return True
        side, _ = self.layouts[place.sheet].sides[place.line == "column"]
        return bool(side.is_number[np.searchsorted(side.in_file, place.number)].any())


def survey(
    sheets: Sequence[Sheet],
    kind: Kind | None = None,
    roles: Mapping[Place, Role] | None = None,
    pupils: Axis | None = None,
) -> Survey:
    """`kind`, `roles` and `pupils` are what the teacher has settled."""
    numbered = dict(enumerate(sheets, start=int(len(sheets) > 1)))
    numbered = {number: sheet for number, sheet in numbered.items() if sheet.has_numbers}
    if not numbered:
        raise no_number()
    roles = dict(_located(place, role, numbered) for place, role in (roles or {}).items())
    result = Survey(sheets={place.sheet: Verdict(role) for place, role in roles.items() if not place.line})
    for number, sheet in numbered.items():
        layout = result.layouts[number] = lay_out(sheet, number, roles, kind)
        if layout.kind is None:
            continue
        try:
            audit(layout)
            if pupils and layout.kind == "rolls":  # it changes no count of the class
                layout.pupils = pupils
            result.found[number] = _tallies(layout)
        except LudomathError as fault:
            result.faults[number] = fault.with_traceback(None)
    _compare_sheets(result)
    for number, sheet in enumerate(sheets, start=1):
        if len(sheets) > 1 and sheet.texts.size and number not in numbered:
            result.sheets[number] = Verdict("skip", Phrase("no number"))
    return result


def _located(place: Place, role: Role, sheets: Mapping[int, Sheet]) -> tuple[Place, Role]:
    if len(sheets) == 1 and place.line and place.sheet in (0, 1):
        place = place._replace(sheet=next(iter(sheets)))
    sheet = sheets.get(place.sheet)
    if sheet is None or (place.line and place.number not in getattr(sheet, f"{place.line}s").tolist()):
        raise LudomathError("{place} is empty, or is not in this table.", place=place)
    return place, role


def _compare_sheets(result: Survey) -> None:
    """A sheet may sum up the others, copy one, or be about something else."""
    counts = {sheet: counts_of(tallies) for sheet, tallies in result.found.items()}
    for sheet in reversed(result.counted):
        others = [other for other in result.counted if other != sheet and other in counts]
        if sheet in result.sheets or not others:
            continue
        in_all = sum((counts[other] for other in others), Counter[int]())
        if sheet in counts and counts[sheet] in (in_all, *map(counts.get, others)):
            is_sure = counts[sheet].total() >= 30  # a few rolls may agree by chance
            result.sheets[sheet] = Verdict("skip", Phrase("the same rolls as on other sheets"), is_sure)
    readable = [sheet for sheet in result.counted if sheet in counts]
    for sheet in result.counted:
        is_asked_already = result.layouts[sheet].kind is None or sheet in result.sheets
        if readable and not is_asked_already and not _are_alike(result, sheet, readable[0]):
            result.sheets[sheet] = Verdict("skip", Phrase("it is not laid out like the others"), False)


def _are_alike(result: Survey, sheet: int, model: int) -> bool:
    if sheet not in result.found:
        return False
    patterns = []
    for each in (sheet, model):
        layout = result.layouts[each]
        words = layout.pupils_first[1].words
        patterns.append((layout.kind, series(words) or set(map(stem, words))))
    fewer, more = sorted(max(map(sum, result.found[each])) for each in (sheet, model))
    return patterns[0] == patterns[1] and more <= 1.5 * fewer


def _tallies(layout: Layout) -> Tallies:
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
    for side, other, lines in ((pupils, cross, owners), (cross, pupils, along)):
        is_list = len(other.counted) == 1 and (side is pupils or len(side.words) * 2 < len(side.counted))
        if is_list and side.words and (side is pupils or layout.kind == "tally"):
            first: dict[object, int] = {}
            names = side.labels[side.counted]
            owners = np.array([first.setdefault(name or at, at) for at, name in enumerate(names)])[lines]
    boxes = owners * len(FACES) + faces - 1  # six boxes for each pupil, end to end
    sums = np.bincount(boxes, weights=counts, minlength=(int(owners.max()) + 1) * len(FACES))
    rows = sums.astype(np.int64).reshape(-1, len(FACES))
    return tuple(map(tuple, rows[rows.any(axis=1)].tolist()))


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
        cells="; ".join(quoted),
        place=place,
    )


class Strays(LudomathError):
    """Its `place` is the line that could be left out."""
