"""A class's rolls, pooled from tables of rolls or of tallies. Names are not kept.

Every number is counted, or set aside for a reason that was checked. What cannot be shown is asked.
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property

import numpy as np

from ludomath.classroom.tables.anonymous import shown
from ludomath.classroom.tables.cells import MOST_ROLLS, Sheet, no_number, too_many
from ludomath.classroom.tables.counting import MOST_QUOTED, Tallies, counts_of, strays, tallies_of
from ludomath.classroom.tables.headings import series, stem
from ludomath.classroom.tables.layout import Layout, body, present
from ludomath.classroom.tables.margins import NO_NUMBER
from ludomath.classroom.tables.reading import read_sheet
from ludomath.classroom.tables.roles import Axis, Kind, Place, Role, Side, Verdict
from ludomath.classroom.tables.runs import Run, runs_of
from ludomath.words import LudomathError, Phrase, say

_READ_AS = {
    ("tally", "columns"): Phrase("Read as a tally: a row for each face."),
    ("tally", "rows"): Phrase("Read as a tally: a column for each face."),
    ("rolls", "rows"): Phrase("Read as one roll a cell: a row for each pupil."),
    ("rolls", "columns"): Phrase("Read as one roll a cell: a column for each pupil."),
}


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
    def questions(self) -> list[Run]:
        """Each quotes its line's heading, which may be a name: they are for the screen, and never stored."""
        doubts = self.doubts
        headings = {}
        for place in doubts:
            if place.line:
                side, line = self._line_at(place)
                headings[place] = shown(side.headings[line])
        return runs_of(doubts, headings)

    def _line_at(self, place: Place) -> tuple[Side, int]:
        side, _ = self.layouts[place.sheet].sides[place.line == "column"]
        return side, int(np.searchsorted(side.in_file, place.number))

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
        questions = self.questions[:MOST_QUOTED]
        if questions:
            roles = ", ".join(f'"{run.key}": "{run.verdict.aside}"' for run in questions)
            raise LudomathError(
                "{doubts} Say what to do, with {choice}, or with {other} to count it.",
                doubts=" ".join(map(str, questions)),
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
        dropped = {place: verdict for place, verdict in self.verdicts.items() if self._drops(place, verdict)}
        aside = runs_of(dropped, headings={})
        if aside:
            remarks += [say("Not counted:"), *map(str, aside[:MOST_QUOTED])]
        if len(aside) > MOST_QUOTED:
            remarks.append(say("The table below shows the rest."))
        return remarks

    def _drops(self, place: Place, verdict: Verdict) -> bool:
        """Whether it leaves out numbers that no other verdict does."""
        if verdict.role in ("count", "faces"):
            return False
        if not place.line or verdict.is_for_a_block:
            return True
        side, line = self._line_at(place)
        is_number = side.is_number[line]
        if place.line == "column":
            is_number = is_number & self.layouts[place.sheet].rows.is_counted
        return bool(is_number.any())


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
        layout = result.layouts[number] = read_sheet(sheet, number, roles, kind)
        if layout.kind is None:
            continue
        if pupils and layout.kind == "rolls":  # it changes no count of the class
            layout.pupils = pupils
        try:
            result.found[number] = tallies_of(layout)
        except LudomathError as fault:
            result.faults[number] = fault.with_traceback(None)
    _compare_sheets(result)
    for number, sheet in enumerate(sheets, start=1):
        if len(sheets) > 1 and sheet.texts.size and number not in numbered:
            result.sheets[number] = Verdict("skip", NO_NUMBER)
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
        if not readable or is_asked_already or _are_alike(result, sheet, readable[0]):
            continue
        if sheet > readable[0] and _is_mostly_strays(result.layouts[sheet]):
            result.sheets[sheet] = Verdict("skip", Phrase("its numbers are neither rolls nor a tally"))
        else:
            why = Phrase("it is not laid out like the others")
            result.sheets[sheet] = Verdict("skip", why, is_sure=False)


def _is_mostly_strays(layout: Layout) -> bool:
    return 2 * len(strays(layout)) > len(present(body(layout.rows, layout.columns)))


def _are_alike(result: Survey, sheet: int, model: int) -> bool:
    """One that has a slip may be, so that the slip is named."""
    patterns = []
    for each in (sheet, model):
        layout = result.layouts[each]
        words = layout.pupils_first[1].words
        patterns.append((layout.kind, series(words) or set(map(stem, words))))
    if patterns[0] != patterns[1]:
        return False
    if sheet not in result.found:
        return not _is_mostly_strays(result.layouts[sheet])
    fewer, more = sorted(max(map(sum, result.found[each])) for each in (sheet, model))
    return more <= 1.5 * fewer
