"""Whether a table holds rolls or a tally, and whether its pupils are its rows or its columns."""

import re
from collections import Counter
from math import lgamma, log
from typing import Literal

import numpy as np

from ludomath.classroom.tables.headings import (
    COUNT,
    EXPECTED,
    FACE,
    PUPIL,
    ROLL,
    SHARE,
    face_in,
    is_a_summary,
    numbers_a_roll,
    says_only,
    series,
    stem,
    tells_of_a_die,
)
from ludomath.classroom.tables.layout import (
    Layout,
    Lines,
    Numbers,
    body,
    counts_up,
    counts_up_again,
    present,
)
from ludomath.classroom.tables.numbering import NUMBERING
from ludomath.classroom.tables.roles import Axis, Kind, Side
from ludomath.tabletop.dice import FACES

Opinion = Literal["tally", "either", "rolls"]
_STRONGEST_FIRST = ["tally", "either", "rolls"]
_FIRST_LABELS = 12
_FAR_FROM_FAIR = 30  # a fair die's chi-square passes it once in 70,000 tries
# Rough chances, for a tally: that a pupil rolls a given number of times, or as often as was asked of
# everyone, and that no number was asked.
_ANY_TOTAL = 0.04
_SAME_TOTAL = 0.7
_UNEVEN_CLASS = 0.2


def choose_kind(layout: Layout, kind: Kind | None) -> None:
    """`kind` is the teacher's. With none, the layout's stays None if the table reads both ways."""
    tallies = [_AsATally(side, cross) for side, cross in layout.sides[::-1] if len(_face_lines(side, cross))]
    opinions = {tally: _opinion(tally) for tally in tallies}
    if kind == "rolls" or (kind is None and set(opinions.values()) <= {"rolls"}):
        _read_as_rolls(layout)
        return
    layout.kind = kind
    if not tallies:  # the counting will say what is missing
        return
    # Six pupils may be numbered as the faces are. They are the lines whose totals agree.
    best = min(tallies, key=lambda tally: (_STRONGEST_FIRST.index(opinions[tally]), -tally.alike))
    layout.pupils = best.cross.axis
    if kind is None and opinions[best] == "either":
        return
    layout.kind = "tally"
    if best.side.faces is None:
        best.side.faces = np.zeros(len(best.side.in_file), dtype=np.intp)
        best.side.faces[best.lines] = FACES


def _read_as_rolls(layout: Layout) -> None:
    layout.kind = "rolls"
    for side, cross in layout.sides:
        cross.faces = None
        for line in side.with_role("faces"):
            if not side.is_chosen[line]:  # what seemed to list the faces numbers the rolls
                numbers = present(side.numbers[line])
                del side.verdicts[line]
                side.decide(line, "names", NUMBERING, is_sure=counts_up(numbers) or counts_up_again(numbers))
    layout.pupils = _axis_of_pupils(layout.rows, layout.columns)


def _face_lines(side: Side, cross: Side) -> Lines:
    """Those that would count the faces in a tally: lines so labelled, or six with no heading."""
    if side.faces is not None:
        return np.flatnonzero(side.faces * side.is_counted)
    lines = side.counted
    if len(lines) == len(FACES) + 1 and _ends_with_their_sum(np.nan_to_num(body(side, cross))):
        lines = lines[:-1]
    if len(lines) != len(FACES) or len(set(side.labels[lines])) > 1:
        return lines[:0]
    return lines


def _ends_with_their_sum(lines: Numbers) -> bool:
    return np.array_equal(lines[-1], lines[:-1].sum(axis=0))


class _AsATally:
    """What the numbers would be, were these lines the faces: a column for each pupil."""

    def __init__(self, side: Side, cross: Side) -> None:
        self.side = side
        self.cross = cross
        self.lines = _face_lines(side, cross)
        numbers = side.numbers[np.ix_(self.lines, _likely_pupils(cross))]
        numbers = numbers[:, ~np.isnan(numbers).all(axis=0)]
        if numbers.shape[1] > 2 and _ends_with_their_sum(numbers.T):
            numbers = numbers[:, :-1]  # rolls add up as well as counts do
        self.label: str = side.labels[self.lines[0]]
        self.counts: Numbers = np.nan_to_num(numbers)
        self.pupils: int = numbers.shape[1]
        self.alike = max(Counter(self.counts.sum(axis=0).tolist()).values(), default=0)
        """How many pupils would have rolled the same number of times."""
        self.is_even: bool = 2 * self.alike > self.pupils
        self.no_rolls = int((~np.isin(numbers, FACES)).sum())
        """The cells that are no face. An empty one may stand for 0."""
        self.cannot_be_rolls = _cannot_be_rolls(numbers)

    @property
    def could_be_counts(self) -> bool:
        """Whether numbers that pass for six rolls each are likelier as counts, by Bayes' rule."""
        if self.alike == self.pupils:
            return True
        if self.no_rolls:  # rolls with a gap or a slip
            return self.is_even
        as_rolls = -self.counts.size * log(len(FACES))
        as_counts = sum(map(_log_chance_of_counts, self.counts.T.tolist()))
        if self.is_even:
            repeats = self.alike - 1
            as_counts += repeats * log(_SAME_TOTAL) + (self.pupils - repeats) * log(_ANY_TOTAL)
        else:
            as_counts += self.pupils * log(_ANY_TOTAL) + log(_UNEVEN_CLASS)
        return as_counts > as_rolls


def _log_chance_of_counts(counts: list[float]) -> float:
    """The multinomial law, for a fair die. lgamma(n + 1) is log(n!)."""
    total = sum(counts)
    return lgamma(total + 1) - sum(lgamma(count + 1) for count in counts) - total * log(len(FACES))


def _likely_pupils(side: Side) -> Lines:
    """The counted lines, less those whose headings say that they were worked out."""
    odd = {word for word in side.words if is_a_summary(word) or SHARE.search(word) or EXPECTED.search(word)}
    if not odd:
        return side.counted
    lines = [line for line in side.counted if side.labels[line] not in odd]
    return np.array(lines or side.counted, dtype=np.intp)


def _cannot_be_rolls(numbers: Numbers) -> bool:
    """One or two slips do not make a tally of a table of rolls, nor does a last line of sums."""
    is_no_face = ~np.isin(numbers, FACES) & ~np.isnan(numbers)
    if numbers.shape[1] > 2 and not is_no_face[:, :-1].any():
        return False
    size = len(present(numbers))
    most_slips = min(max(2, size // 10), size // 3)
    return bool(is_no_face.sum() > most_slips)


def _opinion(tally: _AsATally) -> Opinion:
    """Whether its lines are the faces of a tally."""
    side = tally.side
    if side.faces is None:
        return _opinion_of_six_bare_lines(tally)
    is_named = bool(COUNT.search(tally.label) or re.fullmatch(r"(face|side) \d", tally.label))
    is_whole = set(side.faces) >= set(FACES) or (is_named and FACES[-1] in side.faces)
    by_headings = _opinion_of_headings(tally, is_named=is_named, is_whole=is_whole)
    if by_headings:
        return by_headings
    has_words = bool(re.search(r"[^\W\d]", tally.label))
    may_be_marks = has_words and not FACE.search(tally.label) and not tally.is_even  # "Test 1" to "Test 6"
    has_signs = tally.is_even and tally.no_rolls > 0 and tally.alike > 1 and tally.alike + tally.no_rolls > 4
    if is_whole and (has_signs or (tally.cannot_be_rolls and not may_be_marks)):
        return "tally"
    has_six_rolls_each = not tally.no_rolls and len(tally.counts) == len(FACES) and tally.pupils > 2
    if has_words and has_six_rolls_each and not is_named and not tally.could_be_counts:
        return "rolls"
    if is_whole or is_named:
        return "either"
    return "rolls"


def _opinion_of_headings(tally: _AsATally, is_named: bool, is_whole: bool) -> Opinion | None:
    side = tally.side
    cross = tally.cross
    if PUPIL.search(tally.label) and not COUNT.search(tally.label):
        return "rolls"
    are_rolls_across = any(map(ROLL.search, [side.corner, cross.corner, *cross.words]))
    looks_like_rolls = not tally.cannot_be_rolls and not is_named and not tally.could_be_counts
    if side.axis == "rows" and PUPIL.search(side.corner) and not FACE.search(side.corner):
        # They may be six pupils, by their numbers.
        if are_rolls_across and not tally.cannot_be_rolls and not is_named:
            return "rolls"
        if looks_like_rolls and _has_a_series(cross.words):
            return "rolls"
        if not tally.label and is_whole and tally.is_even and tally.pupils > 1 and not are_rolls_across:
            return "either"
        if not tally.label:
            return "rolls"
    if not is_named and _may_be_five_rolls_and_a_count(tally):
        return "either"
    if is_named and numbers_a_roll(tally.label) and not tally.cannot_be_rolls:  # "Number of dots, roll 1"
        return "either"
    if FACE.search(side.corner) or (is_named and (is_whole or tally.cannot_be_rolls)):
        return "tally"
    if ROLL.search(side.corner) or (numbers_a_roll(tally.label) and not is_named):
        return "rolls"
    if side.axis == "columns" and cross.is_numbered and ROLL.search(cross.corner) and looks_like_rolls:
        return "rolls"
    if any(map(_heads_counts, cross.words[:_FIRST_LABELS])):
        return "tally"
    return None


def _may_be_five_rolls_and_a_count(tally: _AsATally) -> bool:
    """As under 1, 2, 3, 4, 5, "Six"."""
    headings = tally.side.headings
    numbered = [line for line in tally.lines if headings[line].isdigit()]
    if not numbered or not any(map(str.isalpha, headings[tally.lines])):
        return False
    return not _cannot_be_rolls(tally.side.numbers[np.ix_(numbered, _likely_pupils(tally.cross))])


def _heads_counts(label: str) -> bool:
    return bool(COUNT.search(label)) and not face_in(label)


def _opinion_of_six_bare_lines(tally: _AsATally) -> Opinion:
    """With nothing to name the faces, a tally shows by pupils who have all rolled as many times."""
    if not tally.cannot_be_rolls:
        is_one_headed_list = bool(tally.label) and tally.pupils == 1 and not COUNT.search(tally.label)
        if tally.could_be_counts and not is_one_headed_list and not ROLL.search(tally.label):
            return "either"
        return "rolls"
    labels = tally.cross.words
    if labels and all(map(_heads_counts, labels)):
        return "tally"
    by_face = tally.counts.sum(axis=1)
    is_like_a_die = ((by_face - by_face.mean()) ** 2).sum() < _FAR_FROM_FAIR * by_face.mean()
    counts_one_face = tally.pupils == 1 and any(map(face_in, labels[:1]))  # six pupils' sixes
    if tally.is_even and is_like_a_die and not counts_one_face:
        return "tally"
    return "either"


def _axis_of_pupils(rows: Side, columns: Side) -> Axis:
    """The first sign decides. The panel offers the other way."""
    width = len(columns.counted)
    down = rows.words[:_FIRST_LABELS]
    across = columns.words[:_FIRST_LABELS]
    rolls_down = [word for word in down if numbers_a_roll(word) or says_only(word, ROLL)]
    are_rolls_down = bool(ROLL.search(rows.corner)) or 2 * len(rolls_down) > len(down)
    rolls_across = [word for word in across if tells_of_a_die(word)]  # one name may begin with "De"
    are_rolls_across = bool(ROLL.search(columns.corner)) or 4 * len(rolls_across) >= len(across) > 0
    is_series_down = _is_a_series_of_rolls(rows.words)
    has_a_series_across = _has_a_series(columns.words)
    is_series_across = _is_a_series_of_rolls(columns.words) or (bool(down) and has_a_series_across)
    may_be_names_across = len(across) > 1 and not are_rolls_across

    if any(map(numbers_a_roll, across)) and width > 1 and down and not rolls_down:
        return "rows"
    if may_be_names_across and down and rolls_down == down and not has_a_series_across:
        return "columns"
    # Labels that differ by a number, as "Go 1" and "Go 2" do.
    if may_be_names_across and is_series_down and (are_rolls_down or not is_series_across):
        return "columns"
    # The corner may head the first row, and not the first column, if that holds numbers alone.
    has_no_name = rows.is_numbered and all(map(str.isdigit, down))
    if may_be_names_across and has_no_name and not has_a_series_across:
        return "columns"
    if PUPIL.search(rows.corner) or (width > 1 and are_rolls_across and not are_rolls_down):
        return "rows"
    names_down = [word for word in down if not word.isdigit() and not ROLL.search(word)]
    if width == 1 and len(names_down) > 1:
        return "rows"
    if are_rolls_down or (width > 1 and across and not down and not columns.is_numbered):
        return "columns"
    if len(across) > 1 and rows.is_numbered and not series(columns.words):
        return "columns"
    if down or len(rows.counted) <= width:
        return "rows"
    return "columns"


def _has_a_series(labels: list[str]) -> bool:
    return any(not PUPIL.search(each) for each in series(labels))


def _is_a_series_of_rolls(labels: list[str]) -> bool:
    """Two pupils may be "Emma 1" and "Emma 2", so it takes in half the labels at least."""
    stems = {each for each in series(labels) if each != "#" and not PUPIL.search(each)}
    return bool(stems) and 2 * sum(stem(label) in stems for label in labels) >= len(labels)
