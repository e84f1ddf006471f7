"""The words around a table's numbers: titles and headings above, names beside, notes between and below."""

import re

import numpy as np

from ludomath.classroom.tables.headings import (
    EXPECTED,
    OTHER,
    PUPIL,
    SHARE,
    TIMES,
    face_in,
    heading,
    hides_rolls,
    is_a_phrase,
    lists_rolls,
    says_only,
    series,
    stem,
    tells_a_roll,
)
from ludomath.classroom.tables.layout import MOST_HEADED, Flags, Lines, counts_up
from ludomath.classroom.tables.roles import Role, Side
from ludomath.tabletop.dice import FACES
from ludomath.words import Phrase

_TITLE_ROWS = 12
NO_NUMBER = Phrase("no number")
_TITLE = Phrase("a title or headings")
_HIDDEN_ROLLS = Phrase("there may be rolls inside its text")


def label(cross: Side, side: Side, line: int, with_numbers: bool = False) -> None:
    """The words of that line label the lines that cross it."""
    has_label = side.is_word[line] | (with_numbers & side.is_number[line])
    cross.labels[has_label] = [heading(text) for text in side.texts[line][has_label]]
    cross.headings[has_label] = side.texts[line][has_label]
    cross.phrases |= {heading(text) for text in set(side.texts[line][has_label]) if is_a_phrase(text)}
    cross.corner = side.labels[line] or cross.corner


def find_headings(rows: Side, columns: Side) -> None:
    """Set aside what stands above the numbers, and label the columns with it."""
    lines = rows.counted[:1000]
    is_number = rows.is_number[lines] & columns.is_counted
    if not is_number.any():
        return
    top = _top_of_the_table(rows, lines, is_number)
    above = lines[:top].tolist()
    headings = [line for line in above if _holds_headings(rows, line)]
    has_numbers = is_number[top:].any(axis=0)
    is_one_column = len(set(columns.in_file[has_numbers])) == 1
    if is_one_column and above and not rows.is_number[above[-1]].any():
        headings.append(above[-1])
    for line in above:
        if rows.is_number[line].any():
            # Between two rows of headings there may be a first, short table.
            is_headed = any(
                each < line and rows.is_word[each][rows.is_number[line]].all() for each in headings
            )
            rows.decide(line, "skip", Phrase("a title, above the table"), is_sure=not is_headed)
        is_over_headings = bool(headings) and line < headings[-1]
        if is_over_headings and not any(map(lists_rolls, rows.texts[line])):
            rows.decide(line, "skip", _TITLE)
        _set_aside_text(rows, line, "skip", _TITLE, within=columns.is_counted)
    for line in headings:
        over_numbers = rows.texts[line][rows.is_word[line] & has_numbers].tolist()
        if not columns.words or _can_label(over_numbers):
            label(columns, rows, line)
    # "12 times" says itself that it is a count.
    for column in np.flatnonzero(has_numbers)[:MOST_HEADED]:
        if not columns.labels[column] and TIMES.search(rows.texts[lines[top], column]):
            columns.labels[column] = "times"
    # The items of a list stand under one heading.
    columns.labels = columns.labels[np.searchsorted(columns.in_file, columns.in_file)]


def _holds_headings(rows: Side, line: int) -> bool:
    words = rows.texts[line][rows.is_word[line]]
    if rows.is_number[line].any():  # the number of its row, as pandas prints it
        return rows.is_number[line].sum() == 1 and bool(series([heading(word) for word in words]))
    return len(words) > 1


def _top_of_the_table(rows: Side, lines: Lines, is_number: Flags) -> int:
    """The first row of numbers that is no title. A title may hold one or two, if headings follow it."""
    top = int(is_number.any(axis=1).argmax())
    for at in range(top + 1, min(top + _TITLE_ROWS, len(lines) - 1)):
        most_above = is_number[:at].sum(axis=1).max()
        if most_above > 2 or not rows.is_word[lines[:at]].any(axis=1).all():
            break
        numbers = rows.numbers[lines[at]][is_number[at]]
        words_over_numbers = rows.is_word[lines[at]] & is_number[at + 1 :].any(axis=0)
        if any((rows.texts[lines[:at]] == rows.texts[lines[at]]).all(axis=1)):
            break  # the headings again: what is above them is a table
        if not len(numbers) and words_over_numbers.sum() > most_above and is_number[at + 1].any():
            top = at + 1  # under headings in words
        elif len(numbers) >= len(FACES) and counts_up(numbers):
            top = at  # at headings in numbers
    # With no headings under it, a lone number is in a title only if its words say so: "Class", 2.
    if is_number[top].sum() == 1 and top + 1 < len(lines) and is_number[top + 1].sum() > 2:
        words = " ".join(rows.texts[lines[top]][rows.is_word[lines[top]]])
        if says_only(heading(words), OTHER) or _holds_headings(rows, lines[top]):
            top += 1
    return top


def _set_aside_text(side: Side, line: int, role: Role, why: Phrase, within: Flags) -> None:
    texts = set(side.texts[line][within & side.is_word[line]])
    is_a_numbering = len(texts) > 1 and all(re.fullmatch(r"\d+[.)]", text) for text in texts)
    lists_the_faces = texts >= set("⚀⚁⚂⚃⚄⚅")
    if any(map(hides_rolls, texts)) and not is_a_numbering and not lists_the_faces:
        side.doubt(line, "skip", _HIDDEN_ROLLS)
    side.decide(line, role, why)


def find_names(columns: Side, rows: Side) -> None:
    """Set aside the columns that hold words and no number, and label the rows with them."""
    with_numbers = _have_numbers(rows, columns)
    has_numbers = np.asarray((columns.is_number & with_numbers).any(axis=1))
    stems = series(columns.labels[has_numbers].tolist())
    for line in np.flatnonzero(columns.is_counted & ~has_numbers).tolist():
        head = columns.labels[line]
        words = columns.texts[line][with_numbers & columns.is_word[line]].tolist()
        is_a_slip = not head and has_numbers[:line].any() and 0 < 2 * len(words) < with_numbers.sum()
        is_headed_like_numbers = bool(words) and stem(head) in stems
        if line in columns.verdicts or is_a_slip or is_headed_like_numbers:
            continue  # its words will be reported as strays
        if not words and columns.is_number[line].any():  # they are all in rows that are left out
            columns.decide(line, "skip", NO_NUMBER)
        words = words[:MOST_HEADED]
        if not head and words and _may_hold_a_roll(words):
            columns.doubt(line, "names", _HIDDEN_ROLLS)
        _set_aside_text(columns, line, "names", Phrase("names or notes, which are not kept"), with_numbers)
        if _can_label(words) and (not rows.words or says_only(head, PUPIL)):
            label(rows, columns, line)


def _have_numbers(rows: Side, columns: Side) -> Flags:
    return np.asarray(rows.is_counted & (rows.is_number & columns.is_counted).any(axis=1))


def _may_hold_a_roll(names: list[str]) -> bool:
    """As "Léa 3" and "6 (total 10)" may, and not "Élève 3"."""
    if any(re.match(r"[1-6] (\W|(et|and|puis|then)\b)", name) for name in names):
        return True
    if not all(re.search(r"\D [1-6]$", name) for name in names):
        return False
    labels = [heading(name) for name in names]
    return not series(labels) and not PUPIL.search(labels[0])


def _can_label(words: list[str]) -> bool:
    """Names and faces can. Dates and times cannot."""
    initials = [word[0] for word in words[:_TITLE_ROWS]]
    if any(initial.isalpha() or initial in "⚀⚁⚂⚃⚄⚅" for initial in initials):
        return True
    return any(face_in(heading(word)) for word in words)


def find_notes(rows: Side, columns: Side) -> None:
    """Set aside the rows with no number: a note, a subtitle, an absent pupil, the headings again."""
    has_numbers = _have_numbers(rows, columns)
    first = int(has_numbers.argmax())
    last = np.flatnonzero(has_numbers).max(initial=0)
    headings = {tuple(rows.texts[line]) for line in rows.verdicts}
    everywhere = np.ones_like(columns.is_counted)
    for line in np.flatnonzero(rows.is_counted & ~has_numbers).tolist():
        words = rows.texts[line][rows.is_word[line] & columns.is_counted].tolist()
        if line < first and words:  # under a row of numbers that was set aside
            _set_aside_text(rows, line, "skip", _TITLE, within=columns.is_counted)
            label(columns, rows, line)
        is_subtitle = rows.is_word[line].sum() == 1 and rows.is_word[line][0] and len(columns.counted) > 1
        is_footnote = line > last and (len(words) < 2 or all(map(_is_no_face, words)))
        is_note = is_subtitle or is_footnote or _is_no_pupils_line(rows.labels[line], words)
        if is_note and tells_a_roll(" ".join(rows.texts[line]), is_among_rolls=first < line < last):
            rows.doubt(line, "skip", _HIDDEN_ROLLS)
        if is_note or not words or tuple(rows.texts[line]) in headings:
            _set_aside_text(rows, line, "skip", NO_NUMBER, within=everywhere)


def _is_no_pupils_line(name: str, words: list[str]) -> bool:
    """Frequencies in fractions, or a name with "away" in every cell."""
    if not name or len(words) < 2:
        return False
    if SHARE.search(name) or EXPECTED.search(name):
        return True
    return len(set(words)) == 1 and words[0][:3].isalpha() and not face_in(heading(words[0]))


def _is_no_face(word: str) -> bool:
    return word.isalpha() and not face_in(heading(word))
