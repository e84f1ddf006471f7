"""The lines that a heading or a place sets apart. Their numbers must show what they are, or it is asked."""

import re

import numpy as np

from ludomath.classroom.tables.derived import MAY_BE_DERIVED, MOST_CHECKED, derivation
from ludomath.classroom.tables.headings import (
    COUNT,
    EXPECTED,
    EXTREME,
    FACE,
    MEAN,
    OTHER,
    PUPIL,
    RANK,
    ROLL,
    RUNNING,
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
    MOST_HEADED,
    Flags,
    Layout,
    Numbers,
    are_faces,
    before_the_names,
    present,
)
from ludomath.classroom.tables.roles import Side, Verdict
from ludomath.tabletop.dice import FACES
from ludomath.words import Phrase

_SEVERAL_FACES = re.compile(r"\D*faces( \d)+|\D*\d (ou|or|et|and) \d")
STANDS_APART = Phrase("it stands apart from the other numbers")


def check_lines_set_apart(layout: Layout) -> None:
    is_apart = {side.axis: _set_apart(side, cross, layout) for side, cross in layout.sides}
    pupils, other = layout.pupils_first
    for side, cross in ((other, pupils), (pupils, other)):
        along = cross.is_counted & ~is_apart[cross.axis]
        _check(side, cross, is_apart[side.axis], along, is_a_tally=layout.kind == "tally")


def _set_apart(side: Side, cross: Side, layout: Layout) -> Flags:
    if layout.kind == "tally" and side.faces is not None and side.axis != layout.pupils:
        return np.asarray(side.is_counted & (side.faces == 0) & ~side.is_chosen)
    labels = _odd_labels(side, cross, layout)
    is_apart: Flags = side.is_counted & np.array([label in labels for label in side.labels], dtype=bool)
    is_apart[before_the_names(side)] = True
    is_apart[_after_a_tag(side)] = True
    if layout.kind == "rolls":
        is_apart[_more_rolls(side, cross)] = False
        is_apart[_in_the_place_of_a_roll(side)] = False
        is_apart[_above_the_numbering(side)] = True
        is_apart[_above_the_names(side)] = True
        is_apart |= _outside_the_numbering(side, cross)
    elif is_apart.any() and (is_apart == side.is_counted).all():
        # Under "Total" alone stands the tally itself. So it does under "Frequency", in English.
        first = side.labels[side.counted[0]]
        is_worked_out = SHARE.search(first) or EXPECTED.search(first)
        is_apart[side.counted[0]] = bool(RUNNING.search(first) or (is_worked_out and not COUNT.search(first)))
    return is_apart & ~side.is_chosen


def _odd_labels(side: Side, cross: Side, layout: Layout) -> set[str]:
    words = side.words
    stems = series(words)
    labels = set(side.labels[side.is_counted].tolist())
    odd = set(filter(is_a_summary, words))
    lone = [word for word in words if stem(word) not in stems]
    odd |= {word for word in lone if SHARE.search(word) or EXPECTED.search(word) or RUNNING.search(word)}
    about_else = {word for word in lone if OTHER.search(word)}
    is_in_every_name = side.axis == layout.pupils == "rows" and len(about_else) == len(words) > 1
    if not is_in_every_name:  # as "class" may be
        odd |= about_else
    if side.axis == layout.pupils:
        odd |= _phrases_among_names([word for word in words if word not in odd], side, layout)
    if layout.kind == "tally":
        odd |= {word for word in lone if re.fullmatch("faces?|noms?|names?", word)}
        # Where a line is headed "Count", those with other headings are no pupils.
        if any(says_only(word, COUNT) for word in words):
            odd |= {label for label in labels if not COUNT.search(label)}
        return odd
    odd |= {word for word in words if COUNT.search(word) or _SEVERAL_FACES.fullmatch(word)}
    if side.axis != layout.pupils and len(labels) == 1 and len(side.counted) > len(FACES):
        # One heading over so many numbers, such as "Number of dots", is that of rolls.
        odd = {word for word in odd if face_in(word) or is_a_summary(word)}
    words = [word for word in words if word not in odd]
    if not words:
        return odd
    if side.axis != layout.pupils:
        return odd | (labels - _headings_of_rolls(words, side, cross))
    if len(labels - odd) > 1:
        return odd | _unlike_names(words, side, cross)
    return odd


def _phrases_among_names(words: list[str], side: Side, layout: Layout) -> set[str]:
    """What is worked out from the pupils' numbers stands before them all, or after."""
    stems = series(words)
    phrases = {word for word in words if word in side.phrases and stem(word) not in stems}
    names = [at for at, word in enumerate(words) if word not in phrases]
    if names:
        is_a_habit = bool(phrases.intersection(words[names[0] : names[-1]]))
        return set() if is_a_habit else phrases
    if layout.kind == "tally" and 1 < len(words) < 4:  # as "We thought" and "We got"
        return phrases
    return set()


def _unlike_names(words: list[str], side: Side, cross: Side) -> set[str]:
    """Pupils have any names, but not a heading's, and not one outside the series that names the others."""
    stems = series(words)
    outside = {word for word in words if stem(word) not in stems}
    unlike = {word for word in outside if says_only(word, PUPIL, RANK, FACE, ROLL)}
    if side.axis == "columns":
        unlike.add("")
    if side.axis == "rows" or len(words) > len(FACES):
        unlike -= {word for word in words if _are_initials(word)}
    outside = {word for word in outside if not PUPIL.search(word)}
    # Among many names, "Emma 1" and "Emma 2" are no series. Among a few headings, "Go 1" and "Go 2" are.
    are_rolls_across = any(map(numbers_a_roll, cross.words[:1]))
    are_headings = side.axis == "columns" and len(outside) < 3 and not are_rolls_across
    is_the_rule = 2 * len(outside) < len(words) and (len(words) > 3 or any(map(PUPIL.search, stems)))
    if stems and (are_headings or is_the_rule):
        unlike |= outside
    return unlike


def _are_initials(word: str) -> bool:
    return bool(re.fullmatch(r"\w( \w)*", word))


def _headings_of_rolls(words: list[str], side: Side, cross: Side) -> set[str]:
    """A pupil's rolls have headings of one pattern. An unknown word is never taken on trust."""
    stems = series(words)
    if stems:
        first = next(stem(word) for word in words if stem(word) in stems)
        of_a_die = sorted(each for each in stems if tells_of_a_die(each.replace("#", "1")))
        chosen = min(of_a_die, key=len, default=first)  # "Roll 1", and not "Points for roll 1"
        are_bare_numbers = chosen == "#"  # they may follow "Roll 1"
        return {word for word in words if stem(word) == chosen or (are_bare_numbers and numbers_a_roll(word))}
    of_rolls = set(filter(tells_of_a_die, words))
    if len(words) > 1:  # "Big die" and "Small die" hold rolls. "Least of the rolls" does not
        short = [word for word in words if word in of_rolls and len(word.split()) < 3]
        return {word for word in short if set(word.split()) & set(short[0].split())}
    # One heading over all the numbers. With a single number each, pupils may have been asked anything.
    has_one_each = len(side.counted) == 1 and len(cross.words) == len(cross.counted) > 1
    if not of_rolls and (has_one_each or face_in(words[0]) == FACES[-1]):
        return set()
    return {words[0], ""}


def _after_a_tag(side: Side) -> list[int]:
    """The columns that follow one word repeated on every row, as in "Léa, 3, 1, 6, table, 2"."""
    after = []
    for line in side.with_role("names"):
        words = side.texts[line][side.is_word[line]]
        is_a_tag = side.axis == "columns" and len(words) > 1 and len(set(words)) == 1
        if is_a_tag and side.is_counted[:line].any() and side.is_counted[line + 1 : line + 2].any():
            after.append(line + 1)
    return after


def _more_rolls(side: Side, cross: Side) -> list[int]:
    """The columns with no heading in which some pupils went on past the last headed roll."""
    if side.axis == "rows":
        return []
    stems = series(side.words)
    if not stems:
        return []
    last_headed = max(line for line in side.counted if stem(side.labels[line]) in stems)
    more = []
    for line in range(last_headed + 1, len(side.in_file)):
        is_filled = side.is_number[line][cross.is_counted]
        is_next = side.in_file[line] - side.in_file[line - 1] <= 1
        follows_a_roll = side.is_number[line - 1][cross.is_counted][is_filled].all()
        if side.labels[line] or not is_next or not follows_a_roll or is_filled.all():
            break
        more.append(line)
    return more


def _in_the_place_of_a_roll(side: Side) -> list[int]:
    """The line between "Roll 1" and "Roll 3", however its own heading was typed."""
    lines = side.counted[:MOST_HEADED].tolist()
    if not any(map(ROLL.search, side.words[:3])):
        return []
    between = []
    for before, line, after in zip(lines, lines[1:], lines[2:], strict=False):
        two_further = re.sub(r"\d+", lambda number: str(int(number[0]) + 2), side.labels[before])
        if side.labels[after] == two_further != side.labels[before] and not is_a_summary(side.labels[line]):
            between.append(line)
    return between


def _above_the_numbering(side: Side) -> list[int]:
    """Rows of numbers above the one that numbers the rolls are headings too."""
    numbering = [line for line in side.with_role("names") if side.is_number[line].any()]
    if side.axis == "columns" or not numbering or not side.is_counted[min(numbering) :].any():
        return []
    return [int(line) for line in side.counted if line < min(numbering)]


def _above_the_names(side: Side) -> list[int]:
    """A first row with no name, where all the others have one, may be 1, 2, 3… with a slip."""
    labels = side.labels[side.counted]
    if side.axis == "columns" or len(labels) < 2 or labels[0] or not all(labels[1:]):
        return []
    first = int(side.counted[0])
    numbers = present(side.numbers[first])
    if len(numbers) > 3 and np.count_nonzero(numbers != np.arange(1, len(numbers) + 1)) == 1:
        return [first]
    return []


def _outside_the_numbering(side: Side, cross: Side) -> Flags:
    """The lines that have no number, unless it is given once for each group, as in merged cells."""
    is_outside = np.zeros_like(side.is_counted)
    for line in cross.with_role("names"):
        has_number = cross.is_number[line][side.counted]
        numbered = np.flatnonzero(has_number)
        if side.is_numbered and not cross.is_chosen[line] and len(numbered):
            is_for_groups = 2 * len(numbered) <= len(has_number) and has_number[0] and not has_number[1]
            is_outside[side.counted] |= ~has_number & (not is_for_groups)
    if is_outside.any():  # "Roll 1", 2, 3…
        is_outside &= [not numbers_a_roll(label) for label in side.labels]
    return is_outside


def _check(side: Side, cross: Side, is_apart: Flags, along: Flags, is_a_tally: bool) -> None:
    is_plain = side.is_counted & ~is_apart
    others = side.numbers[np.ix_(is_plain, along)]
    for rank, line in enumerate(np.flatnonzero(is_apart).tolist()):
        label = side.labels[line]
        numbers = side.numbers[line][along]
        if np.isnan(numbers).all():
            if side.is_number[line][cross.is_counted].any():
                side.doubt(line, "skip", STANDS_APART)
            continue
        # A wrong total of 100 must not pass for 100 %.
        is_a_total = is_a_summary(label) and not MEAN.search(label) and not SHARE.search(label)
        why = None
        if rank < MOST_CHECKED:
            before = int(is_plain[:line].sum())
            why = derivation(numbers, others, before, label, must_add_up=is_a_total and is_a_tally)
        if why and _is_no_coincidence(label, numbers):
            side.decide(line, "skip", why)
        elif why and len(present(numbers)) > 2:
            side.doubt(line, "skip", MAY_BE_DERIVED)
        elif not why and is_a_total and len(others):
            side.doubt(line, "skip", _disagreement(cross, along, numbers, others))
        else:
            side.give(line, _unexplained(label, is_alone=not len(others)))


def _is_no_coincidence(label: str, numbers: Numbers) -> bool:
    """A few small numbers may agree by chance, so a heading must then say what they are."""
    if is_a_summary(label) or any(kind.search(label) for kind in (SHARE, EXPECTED, COUNT, EXTREME)):
        return True
    return not are_faces(numbers) and len(present(numbers)) > 1


def _disagreement(cross: Side, along: Flags, numbers: Numbers, others: Numbers) -> Phrase:
    sums = np.nansum(others, axis=0)
    at = int((~np.isnan(numbers) & (numbers != sums)).argmax())
    return Phrase(
        "it has {stated} where the others add up to {total} ({place})",
        stated=f"{numbers[at]:g}",
        total=f"{sums[at]:g}",
        place=cross.place(np.flatnonzero(along)[at])._replace(sheet=0),
    )


def _unexplained(label: str, is_alone: bool) -> Verdict:
    if not is_alone:
        why = Phrase("it is set apart from the others, and nothing shows what it holds")
        return Verdict("skip", why, is_sure=False)
    if COUNT.search(label) and face_in(label):
        why = Phrase("it counts one face, and the counts of all six are needed")
        return Verdict("skip", why, is_sure=False)
    return Verdict("count", Phrase("its heading does not say that it holds rolls"), is_sure=False)
