"""Which lines of a sheet are its titles, headings, names and numbering, and whether it is a tally."""

import re
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from ludomath.classroom.tables.cells import Sheet
from ludomath.classroom.tables.derived import Numbers
from ludomath.classroom.tables.headings import (
    COUNT,
    EXPECTED,
    FACE,
    OTHER,
    PUPIL,
    RANK,
    ROLL,
    SHARE,
    face_in,
    heading,
    hides_rolls,
    is_a_summary,
    says_only,
    series,
    stem,
    tells_a_roll,
    tells_of_a_die,
)
from ludomath.classroom.tables.roles import Axis, Kind, Place, Role, Side
from ludomath.tabletop.dice import FACES
from ludomath.words import Phrase

_TITLE_ROWS = 12
_MOST_HEADED = 2000  # lines whose headings are looked into
_FAR_FROM_FAIR = 30  # a fair die's chi-square passes it once in 70,000 tries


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

    @property
    def pupils_first(self) -> tuple[Side, Side]:
        return self.sides[self.pupils == "columns"]


def body(side: Side, cross: Side) -> NDArray[np.float64]:
    """The numbers that are counted so far, a line of `side` in each row."""
    return side.numbers[np.ix_(side.counted, cross.counted)]


def present(numbers: NDArray[np.float64]) -> NDArray[np.float64]:
    return numbers[~np.isnan(numbers)]


def are_faces(numbers: NDArray[np.float64]) -> bool:
    return bool(np.isin(present(numbers), FACES).all())


def lay_out(sheet: Sheet, number: int, roles: Mapping[Place, Role], kind: Kind | None) -> Layout:
    rows = Side(number, "rows", sheet.rows, sheet.numbers, sheet.texts)
    columns = Side(number, "columns", sheet.columns, sheet.numbers.T, sheet.texts.T)
    layout = Layout(rows, columns)
    for side, cross in layout.sides:
        _obey(side, cross, roles)
    _find_headings(rows, columns)
    _find_names(columns, rows)
    for side, cross in layout.sides:
        _find_numbering(side, cross, by_heading=True)
    for side, cross in sorted(
        layout.sides, key=lambda sides: len(sides[0].in_file)
    ):  # the longer lines first
        _find_numbering(side, cross, by_heading=False)
    _find_notes(rows, columns)
    for side, _ in layout.sides:
        _find_faces_in_labels(side)
    _choose_kind(layout, kind)
    return layout


def _obey(side: Side, cross: Side, roles: Mapping[Place, Role]) -> None:
    for place, role in roles.items():
        if place[:2] != side.place(0)[:2]:
            continue
        for line in np.flatnonzero(side.in_file == place.number).tolist():
            side.decide(line, role)
            side.is_chosen[line] = True
            if role in ("names", "faces"):
                _label(cross, side, line, with_numbers=role == "names")
            if role == "faces":
                cross.faces = np.array([face_in(heading(text)) for text in side.texts[line]], dtype=np.intp)
                cross.corner = "face"


def _label(cross: Side, side: Side, line: int, with_numbers: bool = False) -> None:
    """The words of that line label the lines that cross it."""
    has_label = side.is_word[line] | (with_numbers & side.is_number[line])
    cross.labels[has_label] = [heading(text) for text in side.texts[line][has_label]]
    cross.corner = side.labels[line] or cross.corner


def _set_aside_text(side: Side, line: int, role: Role, why: Phrase, within: NDArray[np.bool_]) -> None:
    texts = set(side.texts[line][within & side.is_word[line]])
    is_a_numbering = len(texts) > 1 and all(re.fullmatch(r"\d+[.)]", text) for text in texts)
    if any(map(hides_rolls, texts)) and not is_a_numbering and not texts >= set("⚀⚁⚂⚃⚄⚅"):
        side.doubt(line, "skip", Phrase("there may be rolls inside its text"))
    side.decide(line, role, why)


def _find_headings(rows: Side, columns: Side) -> None:
    """What stands above the numbers. A title may hold one, as "Class", 2 does, if headings follow it."""
    lines = rows.counted[:1000]
    is_number = rows.is_number[lines] & columns.is_counted
    if not is_number.any():
        return
    top = int(is_number.any(axis=1).argmax())
    for at in range(top + 1, min(top + _TITLE_ROWS, len(lines) - 1)):
        above = is_number[:at].sum(axis=1)
        if above.max() > 2 or not rows.is_word[lines[:at]].any(axis=1).all():
            break
        under = is_number[at + 1 :].any(axis=0)
        numbers = rows.numbers[lines[at]][is_number[at]]
        is_in_words = not len(numbers) and (rows.is_word[lines[at]] & under).sum() > above.max()
        if is_in_words and is_number[at + 1].any():
            top = at + 1
        elif len(numbers) >= len(FACES) and _counts_up(numbers):
            top = at
    if is_number[top].sum() == 1 and top + 1 < len(lines) and is_number[top + 1].sum() > 2:
        words = " ".join(rows.texts[lines[top]][rows.is_word[lines[top]]])
        if says_only(heading(words), OTHER):
            top += 1
    for line in lines[:top].tolist():
        if rows.is_number[line].any():
            rows.decide(line, "skip", Phrase("a title, above the table"))
        _set_aside_text(rows, line, "skip", Phrase("a title or headings"), columns.is_counted)
    filled = (rows.texts[lines[:top]] != "").sum(axis=1)
    is_one_column = len(set(columns.in_file[is_number[top:].any(axis=0)])) == 1
    for line, width in zip(lines[:top].tolist(), filled, strict=True):
        if not rows.is_number[line].any() and (width > 1 or (is_one_column and line == lines[top - 1])):
            _label(columns, rows, line)
    # The items of a list stand under one heading.
    columns.labels = columns.labels[np.searchsorted(columns.in_file, columns.in_file)]


def _find_names(columns: Side, rows: Side) -> None:
    """The columns that hold words and no number."""
    with_numbers = rows.is_counted & (rows.is_number & columns.is_counted).any(axis=1)
    has_numbers = np.asarray((columns.is_number & with_numbers).any(axis=1))
    stems = series(columns.labels[has_numbers].tolist())
    for line in np.flatnonzero(columns.is_counted & ~has_numbers).tolist():
        label = columns.labels[line]
        words = columns.texts[line][with_numbers & columns.is_word[line]]
        is_a_slip = not label and has_numbers[:line].any() and 0 < 2 * len(words) < with_numbers.sum()
        if line in columns.verdicts or is_a_slip or (len(words) and stem(label) in stems):
            continue  # its words will be reported
        names = [heading(word) for word in words[:_MOST_HEADED]]
        if not label and names and _may_hold_a_roll(words[:_MOST_HEADED].tolist(), names):
            columns.doubt(line, "names", Phrase("there may be rolls inside its text"))
        _set_aside_text(columns, line, "names", Phrase("names or notes, which are not kept"), with_numbers)
        is_lettered = any(name[:1].isalpha() or "⚀" <= name[:1] <= "⚅" for name in words[:_TITLE_ROWS])
        if (is_lettered or any(map(face_in, names))) and (not rows.words or says_only(label, PUPIL)):
            _label(rows, columns, line)


def _may_hold_a_roll(texts: list[str], labels: list[str]) -> bool:
    """As "Léa 3" and "6 (total 10)" may, and not "Élève 3"."""
    if any(re.match(r"[1-6] (\W|(et|and|puis|then)\b)", text) for text in texts):
        return True
    ends_on_a_face = all(re.search(r"\D [1-6]$", text) for text in texts)
    return ends_on_a_face and not series(labels) and not PUPIL.search(labels[0])


def _counts_up(numbers: NDArray[np.float64]) -> bool:
    return len(numbers) > 1 and numbers[0] in (0, 1) and bool((np.diff(numbers) == 1).all())


def _find_numbering(side: Side, cross: Side, by_heading: bool) -> None:
    """The lines that number the others, or list the faces: those whose heading says so, or else the first."""
    lines = side.counted[side.is_number[side.counted].any(axis=1)][:_MOST_HEADED]
    uses = Counter(side.labels[lines].tolist())
    for line in lines.tolist():
        label = side.labels[line]
        is_announced = uses[label] == 1 and says_only(label, PUPIL, RANK, ROLL, FACE)
        is_first = line == lines[0] and not is_announced and not _is_headed(side, line)
        if line in side.verdicts or len(side.counted) < 2 or not (is_announced if by_heading else is_first):
            continue
        if _is_numbering(side, cross, line, is_announced):
            _label(cross, side, line, with_numbers=not cross.words and says_only(label, PUPIL, RANK))
            cross.is_numbered = True
            _set_aside_repeats(side, line)


def _is_headed(side: Side, line: int) -> bool:
    """Whether it is a row under the one that numbers the columns."""
    above = [verdict.role for each, verdict in side.verdicts.items() if each < line]
    return side.axis == "rows" and ("names" in above or "faces" in above)


def _lists_faces(side: Side, cross: Side, line: int, is_announced: bool) -> bool:
    """It notes the face that each crossing line would count, even where the table may yet be one of rolls."""
    label = side.labels[line]
    along, numbers, rest, words = _beside(side, cross, line)
    is_face = np.isin(numbers, FACES)
    is_for_pupils = PUPIL.search(label) and side.axis == "columns"
    if cross.faces is not None or is_for_pupils or COUNT.search(label) or is_a_summary(label):
        return False
    named_faces = {face_in(word) for word in words if COUNT.search(word)}
    if named_faces >= set(FACES):  # the other lines are the faces, so this one numbers six pupils
        return False
    is_distinct = len(np.unique(numbers)) == len(numbers)
    has_counts = any(COUNT.search(word) and not face_in(word) for word in words)
    is_named = bool(FACE.search(label)) and (has_counts or (is_distinct and not are_faces(rest)))
    if not is_face.all() and not (is_named and has_counts and is_face.mean() > 0.5):
        return False
    is_in_order = len(numbers) == len(FACES) and _counts_up(numbers)
    is_shuffled = len(numbers) == len(FACES) and is_distinct and (is_announced or not are_faces(rest))
    is_partial = is_distinct and has_counts and not ROLL.search(label)
    if not (is_named or is_in_order or is_shuffled or is_partial):
        return False
    cross.faces = np.zeros(len(along), dtype=np.intp)
    cross.faces[along] = np.where(is_face, numbers, 0)
    if is_named or has_counts or is_announced or not label or not are_faces(rest):
        if is_named or is_in_order or (is_shuffled and (is_announced or has_counts)):
            side.decide(line, "faces", Phrase("the faces"))
        side.doubt(line, "faces", Phrase("it may list the faces"))
    return not side.is_counted[line]


def _beside(side: Side, cross: Side, line: int) -> tuple[NDArray[np.bool_], Numbers, Numbers, list[str]]:
    """Where a line has numbers, those numbers, the other lines' beside them, and the other lines' labels."""
    along = cross.is_counted & side.is_number[line]
    others = side.counted[side.counted != line]
    rest = side.numbers[np.ix_(others, np.flatnonzero(along))]
    words = [word for word in side.labels[others[:_MOST_HEADED]] if word]
    return along, side.numbers[line][along], rest, words


def _is_numbering(side: Side, cross: Side, line: int, is_announced: bool) -> bool:
    label = side.labels[line]
    _, numbers, rest, words = _beside(side, cross, line)
    if np.isnan(rest).all() or stem(label) in series([label, *words]):
        return False
    if _lists_faces(side, cross, line, is_announced):
        return True

    steps = np.diff(numbers)
    rises = len(numbers) > 1 and bool((steps > 0).all())
    restarts = len(numbers) > 3 and numbers[0] == 1 and bool(((steps == 1) | (numbers[1:] == 1)).all())
    names_pupils = is_announced and not ROLL.search(label) and not FACE.search(label)
    is_set_apart = (
        is_announced
        or (not label and len(words) == min(len(rest), _MOST_HEADED))  # under an empty corner
        or (bool(series(words)) and not ROLL.search(label))
        or line in before_the_names(side)
        or (0 in numbers[:1] and (rest == 0).sum() < 2 and len(rest) != len(FACES) - 1)
    )
    is_long_column = side.axis == "columns" and len(numbers) > 4
    # Four real rolls are 1, 2, 3, 4 once in 1,296 tries. Rolls never rise seven times running.
    if (
        (_counts_up(numbers) and (is_set_apart or (len(numbers) > 3 and not label) or is_long_column))
        or (rises and (names_pupils or (len(numbers) > len(FACES) and (numbers[0] <= 2 or is_announced))))
        or (restarts and is_announced and numbers.max() > 1)
    ):
        side.decide(line, "names", Phrase("a numbering"))
    elif names_pupils and side.axis == "columns" and (side.is_numbered or _holds_seats(numbers, words)):
        side.decide(line, "names", Phrase("the pupils’ seats or groups"))
    elif _counts_up(numbers):
        # Nobody numbers three lone rolls, nor two lines that have names.
        are_lone = rest.size < 4 and len(rest) == 1 and not words and not label
        have_names = bool(cross.words) and (len(numbers) == 2 or (len(numbers) == 3 and bool(label)))
        if not are_lone and not have_names:
            side.doubt(line, "names", Phrase("1, 2… may be a numbering"))
    return not side.is_counted[line]


def before_the_names(side: Side) -> list[int]:
    """The counted columns that the names part from the rest."""
    names = [
        line
        for line, verdict in side.verdicts.items()
        if side.axis == "columns" and verdict.role == "names" and side.is_word[line].sum() > 1
    ]
    if not names or not side.is_counted[min(names) :].any():
        return []
    return [int(line) for line in side.counted if line < min(names)]


def _holds_seats(numbers: NDArray[np.float64], other_labels: list[str]) -> bool:
    """Under "Player" there may be rolls. Not so if they are no faces, or rolls have their own headings."""
    has_own = bool(series(other_labels)) or any(map(FACE.search, other_labels))
    has_own = has_own or any(ROLL.search(label) or label in ("de", "die") for label in other_labels)
    return has_own or not are_faces(numbers)


def _set_aside_repeats(side: Side, line: int) -> None:
    """With no label, 1, 2, 3 further down could also be a pupil's rolls."""
    is_sure = bool(side.labels[line]) or not are_faces(side.numbers[line])
    along = side.is_number[line]
    has_same_numbers = (side.texts[:, along] == side.texts[line][along]).all(axis=1)
    has_same_label = side.labels == side.labels[line]
    for again in np.flatnonzero(has_same_numbers & has_same_label & side.is_counted).tolist():
        side.decide(again, "skip", Phrase("the headings again"), is_sure)


def _find_notes(rows: Side, columns: Side) -> None:
    """The rows with no number: a note, a subtitle, an absent pupil, the headings again."""
    has_numbers = rows.is_counted & (rows.is_number & columns.is_counted).any(axis=1)
    last = np.flatnonzero(has_numbers).max(initial=0)
    first = int(has_numbers.argmax())
    headings = {tuple(rows.texts[line]) for line in rows.verdicts}
    for line in np.flatnonzero(rows.is_counted & ~has_numbers).tolist():
        is_empty = not rows.is_word[line][columns.is_counted].any()
        is_subtitle = rows.is_word[line].sum() == 1 and rows.is_word[line][0] and len(columns.counted) > 1
        words = rows.texts[line][rows.is_word[line] & columns.is_counted]
        is_note = line > last and (
            len(words) < 2 or all(word.isalpha() and not face_in(heading(word)) for word in words)
        )
        if line < first and not is_empty:  # under a row of numbers that was set aside
            _set_aside_text(rows, line, "skip", Phrase("a title or headings"), columns.is_counted)
            _label(columns, rows, line)
        text = " ".join(rows.texts[line])
        if (is_subtitle or is_note) and tells_a_roll(text, is_among_rolls=first < line < last):
            rows.doubt(line, "skip", Phrase("there may be rolls inside its text"))
        if is_empty or is_subtitle or is_note or tuple(rows.texts[line]) in headings:
            _set_aside_text(rows, line, "skip", Phrase("no number"), np.ones_like(columns.is_counted))


def _find_faces_in_labels(side: Side) -> None:
    """As in "Face 1", "Face 2"… With two such series, the first is taken, and the other must be checked."""
    if side.faces is not None or len(side.labels) > _MOST_HEADED:
        return
    words = [
        label for label in dict.fromkeys(side.labels) if label
    ]  # a face that never came may have no number
    for label in side.words:
        members = [each for each in words if stem(each) == stem(label)]
        if len(members) > 1 and all(map(face_in, members)):
            side.faces = np.array([face_in(each) * (each in members) for each in side.labels], dtype=np.intp)
            return


def _choose_kind(layout: Layout, kind: Kind | None) -> None:
    opinions = [(_opinion(side, cross), side, cross) for side, cross in layout.sides[::-1]]
    candidates = [each for each in opinions if each[0] != "no"]
    candidates.sort(key=lambda each: ["tally", "either", "rolls"].index(each[0]))
    if kind is None:
        kind = "rolls"
        if candidates and candidates[0][0] == "either":
            layout.pupils = candidates[0][2].axis
            return
        if candidates and candidates[0][0] == "tally":
            kind = "tally"
    layout.kind = kind
    if kind == "rolls":
        for side, cross in layout.sides:
            cross.faces = None
            for line, verdict in list(side.verdicts.items()):
                if verdict.role == "faces" and verdict.why:
                    del side.verdicts[line]
                    is_sure = _counts_up(present(side.numbers[line]))
                    side.decide(line, "names", Phrase("a numbering"), is_sure)
        layout.pupils = _axis_of_pupils(layout)
    elif candidates:
        _, faces, others = candidates[0]
        layout.pupils = others.axis
        if faces.faces is None:
            faces.faces = np.zeros(len(faces.in_file), dtype=np.intp)
            faces.faces[_bare_six(faces, others)] = FACES


def _bare_six(side: Side, cross: Side) -> NDArray[np.intp]:
    """Six lines with no heading, but for a seventh that is their sum. Otherwise none."""
    lines = side.counted
    if len(lines) == len(FACES) + 1:
        numbers = np.nan_to_num(body(side, cross))
        if (numbers[:-1].sum(axis=0) == numbers[-1]).all():
            lines = lines[:-1]
    if len(lines) != len(FACES) or len(set(side.labels[lines])) > 1:
        return lines[:0]
    return lines


def _opinion(side: Side, cross: Side) -> str:
    """Whether these lines are the faces of a tally: "tally", "either", "rolls" unless told so, or "no"."""
    lines = _bare_six(side, cross)
    if side.faces is not None:
        lines = np.flatnonzero(side.faces * side.is_counted)
    if not len(lines):
        return "no"
    numbers = side.numbers[np.ix_(lines, _likely_pupils(cross))]
    numbers = numbers[:, ~np.isnan(numbers).all(axis=0)]
    found = present(numbers)
    # One or two slips do not make a tally of a table of rolls, nor does a last line of sums.
    is_no_face = ~np.isin(numbers, FACES) & ~np.isnan(numbers)
    has_counts = is_no_face.sum() > min(max(2, len(found) // 10), len(found) // 3)
    if numbers.shape[1] > 2 and not is_no_face[:, :-1].any():
        has_counts = False
    label = side.labels[lines[0]]
    if side.faces is None:
        return _opinion_of_bare(np.nan_to_num(numbers), has_counts, label, cross)
    is_named = bool(COUNT.search(label) or re.fullmatch(r"(face|side) \d", label))
    is_whole = set(side.faces) >= set(FACES) or (is_named and FACES[-1] in side.faces)
    alike = _most_alike(np.nan_to_num(numbers))
    is_even = 2 * alike > numbers.shape[1]
    no_rolls = int((~np.isin(numbers, FACES)).sum())  # an empty cell may stand for 0
    if PUPIL.search(label) and not COUNT.search(label):
        return "rolls"
    if side.axis == "rows" and PUPIL.search(side.corner) and not label:  # six pupils, by their numbers
        if is_whole and is_even and numbers.shape[1] > 1 and not any(map(ROLL.search, cross.words)):
            return "either"
        return "rolls"
    if FACE.search(side.corner) or (is_named and (is_whole or has_counts)):
        return "tally"
    if ROLL.search(side.corner) or (ROLL.search(label) and not is_named):
        return "rolls"
    if any(COUNT.search(word) and not face_in(word) for word in cross.words[:_TITLE_ROWS]):
        return "tally"
    is_in_words = bool(re.search(r"[^\W\d]", label)) and not FACE.search(label)
    has_counts = has_counts and (is_even or not is_in_words)  # "Test 1" to "Test 6" may head marks
    if is_whole and (has_counts or (is_even and no_rolls and alike > 1 and alike + no_rolls > 4)):
        return "tally"
    is_full = not no_rolls and len(lines) == len(FACES)
    if is_in_words and not is_named and not is_even and is_full and numbers.shape[1] > 2:
        return "rolls"
    if is_whole or is_named:
        return "either"
    return "rolls"


def _likely_pupils(side: Side) -> NDArray[np.intp]:
    """The counted lines, less those whose headings say that they were worked out."""
    kinds = (SHARE, EXPECTED)
    odd = {word for word in side.words if is_a_summary(word) or any(kind.search(word) for kind in kinds)}
    if not odd:
        return side.counted
    lines = [line for line in side.counted if side.labels[line] not in odd]
    return np.array(lines or side.counted, dtype=np.intp)


def _most_alike(counts: NDArray[np.float64]) -> int:
    """How many pupils, who are the columns here, would have rolled the same number of times."""
    return max(Counter(counts.sum(axis=0).tolist()).values(), default=0)


def _opinion_of_bare(counts: NDArray[np.float64], has_counts: bool, label: str, cross: Side) -> str:
    """With nothing to name the faces, a tally shows by pupils who have all rolled as many times."""
    totals = counts.sum(axis=0)
    is_even = 2 * _most_alike(counts) > len(totals)
    if not has_counts:
        is_headed = ROLL.search(label) or (label and len(totals) == 1 and not COUNT.search(label))
        if is_even and not is_headed:
            return "either"
        return "rolls"
    by_face = counts.sum(axis=1)
    is_like_a_die = ((by_face - by_face.mean()) ** 2).sum() < _FAR_FROM_FAIR * by_face.mean()
    is_told = all(COUNT.search(word) and not face_in(word) for word in cross.words) and bool(cross.words)
    if is_told or (is_even and is_like_a_die and not any(map(face_in, cross.words[:1] * (len(totals) == 1)))):
        return "tally"
    return "either"


def _axis_of_pupils(layout: Layout) -> Axis:
    """The panel offers the other."""
    rows = layout.rows
    columns = layout.columns
    width = len(columns.counted)
    rolls_down = any(map(ROLL.search, [rows.corner, *rows.words[:_TITLE_ROWS]]))
    rolls_across = bool(ROLL.search(columns.corner)) or any(map(tells_of_a_die, columns.words[:_TITLE_ROWS]))
    # The corner may head the first column or the first row. Numbered labels tell more.
    numbered_down = [each for each in series(rows.words) if each != "#" and not PUPIL.search(each)]
    numbered_across = [each for each in series(columns.words) if not PUPIL.search(each)]
    if numbered_down and (rolls_down or not numbered_across) and len(columns.words) > 1 and not rolls_across:
        return "columns"
    has_no_name = rows.is_numbered and all(map(str.isdigit, rows.words[:_TITLE_ROWS]))
    are_names_across = width > 1 and columns.words and not numbered_across and not rolls_across
    if has_no_name and are_names_across and rows.corner in ("nom", "prenom", "name"):
        return "columns"
    if PUPIL.search(rows.corner) or (width > 1 and rolls_across and not rolls_down):
        return "rows"
    names = [word for word in rows.words[:_TITLE_ROWS] if not word.isdigit() and not ROLL.search(word)]
    if width == 1 and len(names) > 1:
        return "rows"
    if rolls_down or (width > 1 and columns.words and not columns.is_numbered and not rows.words):
        return "columns"
    if width > 1 and len(columns.words) > 1 and not series(columns.words) and rows.is_numbered:
        return "columns"
    if rows.words or len(rows.counted) <= width:
        return "rows"
    return "columns"
