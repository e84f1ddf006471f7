"""How one sheet is read: each step gives a role to some rows and columns, and the first verdict stands."""

from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import replace

import numpy as np

from ludomath.classroom.tables.cells import Sheet
from ludomath.classroom.tables.check_rolls import check_rolls
from ludomath.classroom.tables.check_tally import check_tally
from ludomath.classroom.tables.counting import counts_of, tallies_of
from ludomath.classroom.tables.headings import FACE, face_in, heading
from ludomath.classroom.tables.kind import choose_kind
from ludomath.classroom.tables.layout import Layout, Lines
from ludomath.classroom.tables.margins import find_headings, find_names, find_notes, label
from ludomath.classroom.tables.numbering import find_faces_in_labels, find_numbering
from ludomath.classroom.tables.roles import Kind, Place, Role, Side, Verdict
from ludomath.classroom.tables.set_apart import STANDS_APART, check_lines_set_apart
from ludomath.tabletop.dice import FACES
from ludomath.words import LudomathError, Phrase

_LARGEST_WITH_A_SUMMARY = 100_000  # cells
_LONGEST_SUMMARY = 12  # lines


def read_sheet(sheet: Sheet, number: int, roles: Mapping[Place, Role], kind: Kind | None) -> Layout:
    """`roles` and `kind` are what the teacher has settled."""
    whole = _one_table(sheet, number, roles, kind)
    if kind == "tally" or sheet.numbers.size > _LARGEST_WITH_A_SUMMARY:
        return whole
    # The sheet may hold a table of rolls, and a small one that sums it up.
    fewest_doubts = whole
    for side, lines in _end_blocks(whole):
        lines = lines[~side.is_chosen[lines]]
        if not len(lines):
            continue
        cut_out = _cut_out(sheet, side, lines)
        summary = _sure_counts(_one_table(cut_out, number, {}, "tally"))
        spares_questions = len(lines) < fewest_doubts.doubts
        if not summary and not spares_questions:
            continue
        block: dict[Place, Role] = {side.place(line): "skip" for line in lines}
        rest = _one_table(sheet, number, {**roles, **block}, kind)
        counts = _sure_counts(rest)
        if rest.kind != "rolls" or not counts:
            continue
        if counts == summary:
            return _with_verdict(rest, side, lines, Verdict("skip", Phrase("the tally of the rolls")))
        if summary and _is_one_tally(_one_table(cut_out, number, {}, None)):
            why = Phrase(
                "a tally of {stated} rolls, which does not agree with the {found} that are written out",
                stated=summary.total(),
                found=counts.total(),
            )
            return _with_verdict(rest, side, lines, Verdict("skip", why, is_sure=False))
        if spares_questions:
            fewest_doubts = _with_verdict(rest, side, lines, Verdict("skip", STANDS_APART, is_sure=False))
    return fewest_doubts


def _one_table(sheet: Sheet, number: int, roles: Mapping[Place, Role], kind: Kind | None) -> Layout:
    rows = Side(number, "rows", sheet.rows, sheet.numbers, sheet.texts)
    columns = Side(number, "columns", sheet.columns, sheet.numbers.T, sheet.texts.T)
    layout = Layout(rows, columns)
    for side, cross in layout.sides:
        _obey(side, cross, roles)

    find_headings(rows, columns)
    find_names(columns, rows)
    find_numbering(layout)
    find_notes(rows, columns)
    find_faces_in_labels(rows)
    find_faces_in_labels(columns)
    choose_kind(layout, kind)
    if layout.kind is None:
        return layout

    check_lines_set_apart(layout)
    if layout.kind == "tally":
        check_tally(*layout.pupils_first)
    else:
        check_rolls(layout)
    _check_copies(*layout.pupils_first)
    return layout


def _obey(side: Side, cross: Side, roles: Mapping[Place, Role]) -> None:
    for place, role in roles.items():
        if not side.has(place):
            continue
        for line in np.flatnonzero(side.in_file == place.number).tolist():
            side.decide(line, role)
            side.is_chosen[line] = True
            if role in ("names", "faces"):
                label(cross, side, line, with_numbers=role == "names")
            if role == "faces":
                cross.faces = np.array([face_in(heading(text)) for text in side.texts[line]], dtype=np.intp)
                cross.corner = "face"


def _check_copies(pupils: Side, cross: Side) -> None:
    """A form that was sent twice."""
    uses = Counter(pupils.labels[pupils.is_counted].tolist())
    if len(uses) < 2 or len(cross.counted) < 3:
        return
    seen: dict[tuple[str, bytes], int] = {}
    for line in pupils.counted.tolist():
        name = pupils.labels[line]
        if name and uses[name] > 1:
            first = seen.setdefault((name, pupils.numbers[line][cross.is_counted].tobytes()), line)
            if first != line:
                same = Phrase("the same name and numbers again ({place})", place=pupils.place(first))
                pupils.doubt(line, "skip", same)


def _end_blocks(layout: Layout) -> Iterator[tuple[Side, Lines]]:
    """A few first or last lines that an empty one parts from the rest, or that may be a tally."""
    for side, _ in layout.sides:
        lines = np.arange(len(side.in_file))
        gaps = (np.flatnonzero(np.diff(side.in_file) > 1) + 1).tolist()
        blocks = [lines[:gap] for gap in gaps[:2]] + [lines[gap:] for gap in gaps[-2:]]
        if tuple(map(face_in, side.labels[-len(FACES) :])) == tuple(FACES):
            blocks.append(lines[-len(FACES) :])
        blocks += [lines[line:] for line in lines[-3:-1] if FACE.fullmatch(side.labels[line])]
        numbers = side.is_number.sum()
        for block in blocks:
            held = side.is_number[block].sum()
            if len(block) <= _LONGEST_SUMMARY and len(FACES) <= held < numbers:
                yield side, block


def _cut_out(sheet: Sheet, side: Side, lines: Lines) -> Sheet:
    """Those lines, as a sheet of their own."""
    crossing = np.flatnonzero((side.texts[lines] != "").any(axis=0))
    if side.axis == "rows":
        rows, columns = lines, crossing
    else:
        rows, columns = crossing, lines
    cells = np.ix_(rows, columns)
    return Sheet(sheet.rows[rows], sheet.columns[columns], sheet.numbers[cells], sheet.texts[cells])


def _is_one_tally(layout: Layout) -> bool:
    return layout.kind == "tally" and len(layout.pupils_first[0].counted) == 1


def _sure_counts(layout: Layout) -> Counter[int] | None:
    with suppress(LudomathError):
        if layout.kind and not layout.doubts:
            return counts_of(tallies_of(layout))
    return None


def _with_verdict(layout: Layout, like: Side, lines: Lines, verdict: Verdict) -> Layout:
    """The lines were left out as if by the teacher. This is the true reason."""
    side = layout.side(like.axis)
    for line in lines.tolist():
        side.verdicts[line] = replace(verdict, is_for_a_block=True)
    return layout
