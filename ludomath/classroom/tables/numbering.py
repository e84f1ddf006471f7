"""The lines whose numbers label the others: 1, 2, 3…, the pupils' seats, or the six faces."""

from collections import Counter

import numpy as np

from ludomath.classroom.tables.headings import (
    COUNT,
    FACE,
    PUPIL,
    RANK,
    ROLL,
    face_in,
    is_a_summary,
    says_only,
    series,
    stem,
    tells_of_a_die,
)
from ludomath.classroom.tables.layout import (
    MOST_HEADED,
    Layout,
    are_faces,
    before_the_names,
    counts_up,
    counts_up_again,
)
from ludomath.classroom.tables.margins import label
from ludomath.classroom.tables.roles import Side, Verdict
from ludomath.tabletop.dice import FACES
from ludomath.words import Phrase

NUMBERING = Phrase("a numbering")
_MAY_BE_A_NUMBERING = Verdict("names", Phrase("1, 2… may be a numbering"), is_sure=False)


class _Line:
    """A line that may label those that cross it, and what stands beside it."""

    def __init__(self, side: Side, cross: Side, index: int, is_announced: bool) -> None:
        self.side = side
        self.cross = cross
        self.index = index
        self.is_announced = is_announced
        """Whether its heading is one that labels have, such as "No." or "Face"."""
        self.label: str = side.labels[index]
        self.along = cross.is_counted & side.is_number[index]
        self.numbers = side.numbers[index][self.along]
        others = side.counted[side.counted != index]
        self.beside = side.numbers[np.ix_(others, np.flatnonzero(self.along))]
        self.other_labels: list[str] = [word for word in side.labels[others[:MOST_HEADED]] if word]

    @property
    def is_distinct(self) -> bool:
        return len(np.unique(self.numbers)) == len(self.numbers)

    @property
    def crosses_names(self) -> bool:
        """Whether each line that it would label has a name of its own already."""
        return len(set(self.cross.labels[self.along]) - {""}) == len(self.numbers)


def find_numbering(layout: Layout) -> None:
    """Try the lines whose headings announce it, then each side's first line, the longer one first."""
    for side, cross in layout.sides:
        for index in _announced(side):
            _examine(side, cross, index, is_announced=True)
    for side, cross in sorted(layout.sides, key=lambda sides: len(sides[0].in_file)):
        for index in _with_numbers(side)[:1]:
            if not _is_under_a_numbering(side, index):
                _examine(side, cross, index, is_announced=index in _announced(side))


def _with_numbers(side: Side) -> list[int]:
    lines = side.counted[side.is_number[side.counted].any(axis=1)]
    return [int(line) for line in lines[:MOST_HEADED]]


def _announced(side: Side) -> list[int]:
    lines = _with_numbers(side)
    uses = Counter(side.labels[lines].tolist())
    labels = {each for each in uses if uses[each] == 1 and says_only(each, PUPIL, RANK, ROLL, FACE)}
    return [line for line in lines if side.labels[line] in labels]


def _is_under_a_numbering(side: Side, index: int) -> bool:
    labelling = side.with_role("names") + side.with_role("faces")
    return side.axis == "rows" and any(line < index for line in labelling)


def _examine(side: Side, cross: Side, index: int, is_announced: bool) -> None:
    if index in side.verdicts:
        return
    line = _Line(side, cross, index, is_announced)
    if _are_counts_in_words(line):
        side.doubt(index, "skip", Phrase("it lists the faces, and their counts must be in digits"))
    if np.isnan(line.beside).all() or _is_one_of_a_series(line) or _is_under_a_face(line):
        return
    verdict = _as_faces(line) or _as_faces_with_a_slip(line) or _as_labels(line)
    if verdict:
        side.give(index, verdict)
        label(cross, side, index, with_numbers=not cross.words and says_only(line.label, PUPIL, RANK))
        cross.is_numbered = True
        _set_aside_repeats(side, index)


def _are_counts_in_words(line: _Line) -> bool:
    """1 to 6, followed by strokes or words, and by no number."""
    if line.numbers.tolist() != list(FACES) or not np.isnan(line.beside).all():
        return False
    has_words = line.side.is_word[line.index + 1 :][:, line.along].sum(axis=1) > len(FACES) / 2
    return bool(has_words.any())


def _is_one_of_a_series(line: _Line) -> bool:
    """As "Roll 1" is. Not so "Group A", where it lists the faces above a few names."""
    labels = [line.label, *line.other_labels]
    if stem(line.label) not in series(labels):
        return False
    members = sum(stem(each) == stem(line.label) for each in labels)
    return 2 * members > len(labels) or line.numbers.tolist() != list(FACES)


def _is_under_a_face(line: _Line) -> bool:
    """Under the 1 of 1 to 6, the numbers 0, 1, 2, 3 are counts."""
    faces = line.side.faces
    return faces is not None and bool(faces[line.index]) and not line.is_announced


def _as_faces(line: _Line) -> Verdict | None:
    """It notes the face that each crossing line would count, even where the table may yet be one of rolls."""
    if not _could_list_faces(line):
        return None
    numbers = line.numbers
    is_face = np.isin(numbers, FACES)
    has_counts = any(COUNT.search(word) and not face_in(word) for word in line.other_labels)
    is_beside_no_rolls = not are_faces(line.beside)
    is_named = bool(FACE.search(line.label)) and (has_counts or (line.is_distinct and is_beside_no_rolls))
    has_a_slip = is_named and has_counts and is_face.mean() > 0.5  # it will be reported
    if not is_face.all() and not has_a_slip:
        return None
    is_in_order = numbers.tolist() == list(FACES) * (len(numbers) // len(FACES))  # once, or for each pupil
    is_shuffled = sorted(numbers.tolist()) == list(FACES) and (line.is_announced or is_beside_no_rolls)
    is_partial = line.is_distinct and has_counts and not ROLL.search(line.label)
    is_ranked = _is_ranked_by_count(line)
    if not (is_named or is_in_order or is_shuffled or is_partial or is_ranked):
        return None
    line.cross.faces = np.zeros(len(line.along), dtype=np.intp)
    line.cross.faces[line.along] = np.where(is_face, numbers, 0)
    if line.label and not (is_named or has_counts or line.is_announced or is_beside_no_rolls or is_ranked):
        return None
    # Six rolls are all different once in 65 tries.
    is_beside_counts = has_counts or (line.is_announced and is_beside_no_rolls)
    if is_named or is_in_order or (is_shuffled and is_beside_counts):
        return Verdict("faces", Phrase("the faces"))
    return Verdict("faces", Phrase("it may list the faces"), is_sure=False)


def _as_faces_with_a_slip(line: _Line) -> Verdict | None:
    """Beside headed rolls, 1, 2, 3, 4, 5, 7 are pupils, of whom one was away."""
    if len(line.numbers) != len(FACES) or np.count_nonzero(line.numbers != FACES) != 1:
        return None
    if (
        any(map(tells_of_a_die, line.other_labels))
        or COUNT.search(line.label)
        or line.cross.faces is not None
    ):
        return None
    if line.side.axis == "rows" and all(line.cross.labels[line.along]):  # the columns have headings already
        return None
    return Verdict("skip", Phrase("it may list the six faces, with a slip"), is_sure=False)


def _is_ranked_by_count(line: _Line) -> bool:
    """Five or six different faces, beside numbers that never rise: so pandas prints a tally."""
    if len(line.beside) != 1 or len(line.numbers) < len(FACES) - 1 or not line.is_distinct:
        return False
    return bool((np.diff(line.beside[0]) <= 0).all())


def _could_list_faces(line: _Line) -> bool:
    is_for_pupils = PUPIL.search(line.label) and not FACE.search(line.label) and line.side.axis == "columns"
    if line.cross.faces is not None or is_for_pupils or COUNT.search(line.label) or is_a_summary(line.label):
        return False
    # Where the other lines count the faces, this one numbers six pupils.
    return not {face_in(word) for word in line.other_labels if COUNT.search(word)} >= set(FACES)


def _as_labels(line: _Line) -> Verdict | None:
    numbers = line.numbers
    rises = len(numbers) > 1 and bool((np.diff(numbers) > 0).all())
    is_for_pupils = line.is_announced and not ROLL.search(line.label) and not FACE.search(line.label)
    if rises and is_for_pupils:
        return Verdict("names", NUMBERING)
    # Rolls never rise seven times running. Six counts and their total may.
    if rises and len(numbers) > len(FACES):
        has_a_total = numbers[len(FACES)] == numbers[: len(FACES)].sum()
        if line.is_announced or (numbers[0] <= 2 and not has_a_total):
            return Verdict("names", NUMBERING)
    if line.is_announced and counts_up_again(numbers):
        return Verdict("names", NUMBERING)
    if counts_up(numbers):
        return _as_a_short_run(line)
    if is_for_pupils and line.side.axis == "columns" and _holds_seats(line):
        return Verdict("names", Phrase("the pupils’ seats or groups"))
    return None


def _as_a_short_run(line: _Line) -> Verdict | None:
    """Real rolls may be 1, 2, 3: three once in 216 tries, four once in 1,296, five once in 7,776."""
    length = len(line.numbers)
    if _is_set_apart(line):
        return Verdict("names", NUMBERING)
    if length > 3 and line.side.axis == "columns" and not line.label and line.crosses_names:
        return _MAY_BE_A_NUMBERING  # "Tom;1;3;4" needs no number
    if length > 4 and (line.side.axis == "columns" or not line.label):
        return Verdict("names", NUMBERING)
    would_spoil_a_round_number = len(line.side.counted) % 10 == 0
    if length == 4 and not line.label and not would_spoil_a_round_number:
        return Verdict("names", Phrase("1, 2, 3, 4 is taken for a numbering"), needs_a_warning=True)
    if _is_plainly_rolls(line):
        return None
    return _MAY_BE_A_NUMBERING


def _is_set_apart(line: _Line) -> bool:
    """Whether something other than its numbers tells it from a line of rolls."""
    others = len(line.beside)
    is_in_an_empty_corner = not line.label and len(line.other_labels) == min(others, MOST_HEADED)
    is_outside_a_series = bool(series(line.other_labels)) and not ROLL.search(line.label)
    # A 0 could be a count, in a tally.
    starts_at_zero = line.numbers[0] == 0 and (line.beside == 0).sum() < 2 and others != len(FACES) - 1
    return (
        line.is_announced
        or is_in_an_empty_corner
        or is_outside_a_series
        or starts_at_zero
        or line.index in before_the_names(line.side)
    )


def _is_plainly_rolls(line: _Line) -> bool:
    """Nobody numbers three lone rolls, nor two or three lines that have a name each."""
    length = len(line.numbers)
    if length > 3:
        return False
    if len(line.beside) == 1 and not line.label and not line.other_labels:
        return True
    may_be_seats = length == 3 and line.side.axis == "columns" and not line.label
    return line.crosses_names and not may_be_seats


def _holds_seats(line: _Line) -> bool:
    """Under "Player" there may be rolls, and under "N" counts."""
    if not PUPIL.search(line.label) and not line.is_distinct:
        return False
    labels = line.other_labels
    are_rolls_headed = any(ROLL.search(each) or FACE.search(each) or each in ("de", "die") for each in labels)
    return line.side.is_numbered or are_rolls_headed or bool(series(labels)) or not are_faces(line.numbers)


def _set_aside_repeats(side: Side, index: int) -> None:
    """With no label, 1, 2, 3 further down could also be a pupil's rolls."""
    is_sure = bool(side.labels[index]) or not are_faces(side.numbers[index])
    along = side.is_number[index]
    has_same_numbers = (side.texts[:, along] == side.texts[index][along]).all(axis=1)
    why = Phrase("the headings again")
    for again in np.flatnonzero(has_same_numbers & side.is_counted).tolist():
        name = side.labels[again]
        shares_a_word = bool(set(name.split()) & set(side.labels[index].split()))
        follows_a_gap = side.in_file[again] - side.in_file[again - 1] > 1
        if name == side.labels[index]:
            side.decide(again, "skip", why, is_sure)
        elif shares_a_word or follows_a_gap or name in side.phrases or says_only(name, PUPIL, FACE):
            side.doubt(again, "skip", why)


def find_faces_in_labels(side: Side) -> None:
    """As in "Face 1", "Face 2"… With two such series, the first is taken, and the other must be checked."""
    if side.faces is not None or len(side.labels) > MOST_HEADED:
        return
    # A face that never came may have a heading and no number.
    labels = [each for each in dict.fromkeys(side.labels) if each]
    for wanted in dict.fromkeys(map(stem, side.words)):
        members = [each for each in labels if stem(each) == wanted]
        if len(members) > 1 and all(map(face_in, members)):
            side.faces = np.array([face_in(each) * (each in members) for each in side.labels], dtype=np.intp)
            return
