"""Whatever their headings say, whether a die could have given the lines of a table of rolls."""

import re
from collections import Counter
from collections.abc import Iterator
from math import comb, floor, prod
from statistics import fmean, median, multimode

import numpy as np

from ludomath.classroom.tables.derived import MAY_BE_DERIVED, MOST_CHECKED, derivation
from ludomath.classroom.tables.headings import (
    EXTREME,
    PUPIL,
    counts_one_face,
    heading,
    numbers_a_roll,
    series,
    stem,
    tells_of_a_die,
)
from ludomath.classroom.tables.layout import MOST_HEADED, Layout, Numbers, are_faces, body, present
from ludomath.classroom.tables.roles import Side, Verdict
from ludomath.classroom.tables.set_apart import STANDS_APART
from ludomath.tabletop.dice import FACES
from ludomath.words import Phrase

# A line is asked about if a die is this unlikely to be so regular. The bar is lower at the two ends of
# a pupil's rolls, where a class's number or a group's would stand.
_RARE = 1 / 40_000
_RARE_AT_AN_END = 1 / 200
_RARE_FOR_THE_LAST = 1 / 1000  # which may sum up the others in any of seven ways
_LONGEST_TESTED = 200  # numbers of a line
_LONGEST_PERIOD = 12


def check_rolls(layout: Layout) -> None:
    for side, cross in layout.sides:
        _check_derived(side, cross)
    for side, cross in layout.sides:
        _check_regular(side, cross, are_pupils=side.axis == layout.pupils)
    _check_totals(*layout.pupils_first)
    _check_title(layout.rows, layout.pupils_first[1])
    _check_tags(layout.rows, layout.columns)
    _check_stubs(layout.rows, layout.columns)
    _check_numbered_names(layout.rows, layout.columns)
    _check_later_tally(layout.rows, layout.columns)


def _outside_any_series(side: Side, places: list[int]) -> list[int]:
    """Of these places among the counted lines, those that are not headed as "Roll 3" is."""
    lines = side.counted
    stems = series(side.words)
    return [at for at in places if 0 <= at < len(lines) and stem(side.labels[lines[at]]) not in stems]


def _check_derived(side: Side, cross: Side) -> None:
    """A sum, a mean or a greatest roll, at an edge of the table or under its name."""
    lines = side.counted
    numbers = body(side, cross)
    last = len(lines) - 1
    extremes = [at for at, label in enumerate(side.labels[lines[:MOST_HEADED]]) if EXTREME.fullmatch(label)]
    for at in _outside_any_series(side, sorted({0, 1, last - 1, last, *extremes}, reverse=True)):
        line = numbers[at]
        found = present(line)
        others = numbers[side.is_counted[lines] & (lines != lines[at])]
        if len(found) < 2 or not len(others):
            continue
        if not are_faces(line):
            rolls = others[(np.isin(others, FACES) | np.isnan(others)).all(axis=1)]
            why = derivation(line, rolls, before=0)
            if why and len(rolls) > 1 and (len(found) > 2 or not np.isin(found, FACES).any()):
                side.decide(lines[at], "skip", why)
            continue
        bar = _RARE
        if at == last or lines[last] in side.verdicts:
            bar = _RARE_FOR_THE_LAST
        if at in extremes:  # a pupil may be called Max
            bar = 1
        if _chance_of_summing_up(line, others) < bar:
            side.doubt(lines[at], "count", MAY_BE_DERIVED)


def _chance_of_summing_up(line: Numbers, others: Numbers) -> float:
    """How often rolls would agree so well with something that is worked out from the others."""
    line = line[:_LONGEST_TESTED]
    others = others[:, :_LONGEST_TESTED]
    if (others == line).all() or (others == others[:, :1]).all():  # made-up rows, all alike
        return 1
    chances = [1.0]
    for allowed in _summaries(others):
        if all(value in faces for value, faces in zip(line.tolist(), allowed, strict=True)):
            chances.append(prod(len(faces) / len(FACES) for faces in allowed))
    # Small sums look like rolls, and a pupil's rolls are seldom small enough for that.
    if len(others) > 1 and np.array_equal(line, others.sum(axis=0)):
        return 0
    return min(chances)


def _summaries(others: Numbers) -> Iterator[list[set[float]]]:
    """For each way to sum up those lines, the values that it allows in each cell."""
    cells = [present(column).tolist() for column in others[:MOST_HEADED].T]
    if not all(cells):
        return
    yield [{max(rolls)} for rolls in cells]
    yield [{min(rolls)} for rolls in cells]
    if len(others) == 1:
        yield [{face} for face in np.sort(others[0]).tolist()]
        return
    yield [{len(rolls)} for rolls in cells]
    yield [{max(rolls) - min(rolls)} for rolls in cells]
    yield [set(multimode(rolls)) for rolls in cells]
    for middle in (median, fmean):
        yield [{floor(middle(rolls) + 0.5), round(middle(rolls))} for rolls in cells]


def chance_of_a_pattern(rolls: list[float]) -> float:
    """At most this often, a fair die gives rolls in order, or in cycles, or with so few faces.

    >>> chance_of_a_pattern([2, 2, 2, 2]) == 1 / 216, chance_of_a_pattern([3, 1, 6, 2])
    (True, 1.0)
    """
    size = len(rolls)
    sides = len(FACES)
    faces = len(set(rolls))
    chances = [1.0, comb(sides, faces) * faces**size / sides**size]
    if rolls == list(FACES):
        chances.append(1 / sides**size)
    if rolls == sorted(rolls):
        chances.append(comb(size + sides - 1, size) / sides**size)
    for period in range(2, min(size // 2, _LONGEST_PERIOD) + 1):
        if rolls[period:] == rolls[:-period]:
            chances.append(1 / sides ** (size - period))
    return min(chances)


def _check_regular(side: Side, cross: Side, are_pupils: bool) -> None:
    """A class's number is the same all down its column, and groups come in order or by turns."""
    lines = side.counted
    if len(lines) < 2 or (are_pupils and side.axis == "rows" and side.words):
        return  # what a named pupil typed is theirs
    places = sorted({*range(min(len(lines), MOST_CHECKED)), len(lines) - 1})
    ends = {0, len(lines) - 1}
    if len(lines) % 10 == 0:  # so round a number of rolls has nothing added to it
        ends = set()
    along = cross.counted[:_LONGEST_TESTED]
    rolls = {at: side.numbers[lines[at]][along] for at in places}
    chances = {at: chance_of_a_pattern(present(rolls[at]).tolist()) for at in places if are_faces(rolls[at])}
    stems = series(side.words)
    are_headed_alike = are_pupils or all(stem(word) in stems for word in side.words) or len(side.words) == 1
    if are_headed_alike and all(chance < _RARE_AT_AN_END for chance in chances.values()):
        return  # made-up rolls, or a loaded die
    for at, chance in chances.items():
        label = side.labels[lines[at]]
        is_in_a_series = stem(label) in stems or side.is_numbered
        if is_in_a_series and (tells_of_a_die(label) or PUPIL.search(label)):
            continue
        is_whole = not np.isnan(rolls[at]).any()
        is_in_order = bool((np.diff(rolls[at]) >= 0).all())
        is_suspect = at in ends and side.axis == "columns" and is_whole and is_in_order
        if chance < _RARE or (is_suspect and not is_in_a_series and chance < _RARE_AT_AN_END):
            side.doubt(lines[at], "count", Phrase("its numbers are too regular for rolls"))


def _check_totals(pupils: Side, cross: Side) -> None:
    """Counts add up to the same total for everyone. Four pupils' rolls do that once in 500 tries."""
    numbers = body(pupils, cross)
    if len(numbers) < 4 or not 1 < len(cross.counted) < len(FACES) or any(map(numbers_a_roll, cross.words)):
        return
    totals = numbers.sum(axis=1)
    are_made_up = (np.sort(numbers) == np.sort(numbers[0])).all()
    if (totals == totals[0]).all() and not are_made_up and not cross.is_chosen[cross.counted].any():
        why = Phrase("each pupil’s numbers add up to {total}, as counts would", total=f"{totals[0]:g}")
        cross.doubt(cross.counted[0], "count", why)


def _check_title(rows: Side, cross: Side) -> None:
    if any(map(numbers_a_roll, cross.words)) or not len(rows.counted):
        return
    for line in range(min(rows.counted[0], MOST_CHECKED)):
        is_a_title = rows.is_word[line].sum() == 1 and not rows.is_chosen[line]
        if is_a_title and counts_one_face(heading(" ".join(rows.texts[line]))):
            why = Phrase("this title speaks of counts, but the numbers below would be read as rolls")
            rows.verdicts[line] = Verdict("skip", why, is_sure=False)


def _check_tags(rows: Side, columns: Side) -> None:
    """Each pupil may have two rows, told apart by a word: "guess", then "actual"."""
    lines = rows.counted[:MOST_HEADED]
    cells = [columns.texts[column][lines].tolist() for column in columns.with_role("names")]
    has_two_rows_each = any(
        all(second in ("", first) for first, second in zip(names[::2], names[1::2], strict=False))
        and len(set(names)) > 1
        for names in cells
    )
    if len(lines) < 4 or not has_two_rows_each:
        return
    for tags in cells:
        takes_turns = tags[2:] == tags[:-2] and tags[0] != tags[1] and all(tags)
        if takes_turns and not series([heading(tag) for tag in tags]):
            for line in lines[::2].tolist():
                rows.doubt(line, "count", Phrase("each pupil has two rows, which are not described alike"))


def _check_stubs(rows: Side, columns: Side) -> None:
    """One or two numbers, above or below much longer rows, may be a room's number or a count of pupils."""
    lines = rows.counted
    numbers = body(rows, columns)
    sizes = (~np.isnan(numbers)).sum(axis=1)
    if len(lines) < 2:
        return
    usual = np.median(sizes[sizes >= np.median(sizes)])
    are_even = len(lines) > 2 and bool(np.isin(sizes, [1, 2, usual]).all())
    for at in _outside_any_series(rows, [0, 1, len(lines) - 2, len(lines) - 1]):
        if not 0 < sizes[at] < min(3, usual / 2) or not are_faces(numbers[at]):
            continue
        follows_a_gap = rows.in_file[lines[at]] - rows.in_file[lines[max(0, at - 2)]] > min(at, 2)
        # With no name, the last row may be the end of a long list.
        breaks_the_rule = are_even and (bool(rows.labels[lines[at]]) or at < 2)
        if follows_a_gap or breaks_the_rule or (at == 0 and sizes[at] == 1):
            rows.doubt(lines[at], "count", STANDS_APART)


def _check_numbered_names(rows: Side, columns: Side) -> None:
    """In typed lines, a name may lose its number to the rolls, or take the first of them."""
    lines = rows.counted
    names = rows.labels[lines].tolist()
    uses = Counter(names)
    numbers = body(rows, columns)
    sizes = (~np.isnan(numbers)).sum(axis=1)
    if len(uses) < 2 or not numbers.size or sizes.min() == sizes.max():
        return
    stems = series(rows.words)
    for at, name in enumerate(names[:MOST_HEADED]):
        # "Lucas 2 3 1 6" has a namesake, and a roll more than the others.
        has_a_namesake = bool(name) and uses[name] > 1
        if has_a_namesake and numbers[at, 0] <= uses[name] and sizes[at] == sizes.max() == sizes.min() + 1:
            rows.doubt(lines[at], "count", Phrase("its first number may be part of the name"))
        # "Zoé 2, 3, 1" has none.
        found = re.fullmatch(r"(\D+) [1-6]", name)
        if found and found[1] not in uses and stem(name) not in stems and not columns.words:
            rows.doubt(lines[at], "count", Phrase("the number in its name may be a roll"))


def _check_later_tally(rows: Side, columns: Side) -> None:
    """After an empty row, 1 to 6 across or down may begin a tally."""
    lines = rows.counted
    numbers = body(rows, columns)
    starts = np.flatnonzero(np.diff(rows.in_file[lines]) > 1) + 1
    for at in starts[:MOST_CHECKED].tolist():
        length = 0
        if np.array_equal(present(numbers[at]), FACES):
            length = 2
        elif any(np.array_equal(column, FACES) for column in numbers[at : at + len(FACES)].T):
            length = len(FACES)
        for line in lines[at : at + length].tolist():
            rows.doubt(line, "skip", Phrase("it may belong to a tally of the rolls above"))
