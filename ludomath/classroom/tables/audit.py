"""Among a table's numbers, the lines that were worked out from the others, and those that are unlike them."""

import re
from collections import Counter

import numpy as np
from numpy.typing import NDArray

from ludomath.classroom.tables.derived import Numbers, derivation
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
    SHARE,
    face_in,
    heading,
    is_a_summary,
    says_only,
    series,
    stem,
    tells_of_a_die,
)
from ludomath.classroom.tables.layout import Layout, are_faces, before_the_names, body, present
from ludomath.classroom.tables.roles import Side
from ludomath.tabletop.dice import FACES
from ludomath.words import Phrase

_MOST_CHECKED = 100  # lines of a side. Any more that need it are asked about.
_FEW_ROLLS = 12  # with no more, a pupil's counts often equal the others' rounded mean
_WORKED_OUT = Phrase("it may be worked out from the others")


def audit(layout: Layout) -> None:
    pupils, cross = layout.pupils_first
    is_tally = layout.kind == "tally"
    odd = {side.axis: _odd_lines(side, other, layout) for side, other in layout.sides}
    for side, other in ((cross, pupils), (pupils, cross)):
        along = other.is_counted & ~odd[other.axis]
        _check_odd_lines(side, other, odd[side.axis], along)
    if is_tally:
        _check_faces(cross)
        _check_later_headings(pupils, cross)
        before = len(pupils.counted)
        _check_tallies(pupils, cross)
        if len(pupils.counted) < before:  # other lines now stand at the ends
            _check_tallies(pupils, cross)
        _check_totals(pupils, cross)
    else:
        for side, other in layout.sides:
            _check_rolls(side, other)
        _check_blocks(layout.rows, layout.columns)
    if len(cross.counted) > 2:
        _check_copies(pupils, cross)


def _odd_lines(side: Side, cross: Side, layout: Layout) -> NDArray[np.bool_]:
    """The lines whose headings set them apart from the rest."""
    if layout.kind == "tally" and side.faces is not None and side.axis != layout.pupils:
        return np.asarray(side.is_counted & (side.faces == 0) & ~side.is_chosen)
    words = side.words
    stems = series(words)
    odd = {word for word in words if is_a_summary(word)}
    for word in words:
        if stem(word) not in stems and any(kind.search(word) for kind in (SHARE, EXPECTED, OTHER)):
            odd.add(word)
    if layout.kind == "rolls":
        odd |= {word for word in words if COUNT.search(word) or re.fullmatch(r"\D*faces( \d)+", word)}
        odd |= _unlike_the_rest(side, cross, layout, odd)
    else:
        odd |= _beside_the_counts(side)
    is_odd: NDArray[np.bool_] = side.is_counted & np.array(
        [label in odd for label in side.labels], dtype=bool
    )
    is_odd[before_the_names(side)] = True
    is_odd[_after_a_tag(side)] = True
    if layout.kind == "rolls" and side.is_numbered:
        for line, verdict in cross.verdicts.items():
            if verdict.role == "names" and verdict.why and cross.is_number[line].any():
                is_odd |= side.is_counted & ~cross.is_number[line]  # a line that the numbering leaves out
    if layout.kind == "tally" and is_odd.any() and (is_odd == side.is_counted).all():
        # Under "Total" alone stands the tally itself. So it does under "Frequency", in English.
        is_worked_out = SHARE.search(words[0]) or EXPECTED.search(words[0])
        is_odd[side.counted[0]] = bool(is_worked_out) and not COUNT.search(words[0])
    return is_odd & ~side.is_chosen


def _beside_the_counts(side: Side) -> set[str]:
    """Where a line is headed "Count", those with other headings are no pupils."""
    counts = [word for word in side.words if says_only(word, COUNT)]
    if not counts:
        return set()
    return {label for label in side.labels[side.is_counted] if not COUNT.search(label)}


def _after_a_tag(side: Side) -> list[int]:
    """The columns that follow one word repeated on every row, as in "Léa, 3, 1, 6, table, 2"."""
    tags = [
        line
        for line, verdict in side.verdicts.items()
        if side.axis == "columns" and verdict.role == "names" and side.is_counted[:line].any()
    ]
    words = {line: side.texts[line][side.is_word[line]] for line in tags}
    tags = [line for line in tags if len(words[line]) > 1 and len(set(words[line])) == 1]
    return [line + 1 for line in tags if side.is_counted[line + 1 : line + 2].any()]


def _unlike_the_rest(side: Side, cross: Side, layout: Layout, odd: set[str]) -> set[str]:
    """Pupils have any names, but a pupil's rolls have headings of one pattern."""
    words = [word for word in side.words if word not in odd]
    labels = set(side.labels[side.is_counted].tolist()) - odd
    stems = series(words)
    if not words:
        return set()
    if side.axis == layout.pupils:
        if len(labels) < 2:
            return set()
        unlike = {word for word in words if says_only(word, PUPIL, RANK, FACE, ROLL)}
        if side.axis == "columns":
            unlike.add("")
        outside = {word for word in words if stem(word) not in stems and not PUPIL.search(word)}
        if stems and (side.axis == "columns" or 2 * len(outside) < len(words)):
            unlike |= outside
        return unlike
    if stems:
        first = next(stem(word) for word in words if stem(word) in stems)
        rolls = {each for each in stems if ROLL.search(each.replace("#", "1"))} or {first}
        return {label for label in labels if stem(label) not in rolls}
    rolls = set(filter(tells_of_a_die, words))
    if rolls and len(words) > 1:
        return labels - rolls
    if len(words) > 1:
        return labels
    # One heading over all the numbers. With a single number each, pupils may have been asked anything.
    has_one_each = len(side.counted) == 1 and len(cross.words) == len(cross.counted) > 1
    if not rolls and (has_one_each or face_in(words[0]) == FACES[-1]):
        return labels
    return set()


def _check_odd_lines(side: Side, cross: Side, is_odd: NDArray[np.bool_], along: NDArray[np.bool_]) -> None:
    is_plain = side.is_counted & ~is_odd
    others = side.numbers[np.ix_(is_plain, along)]
    for rank, line in enumerate(np.flatnonzero(is_odd).tolist()):
        label = side.labels[line]
        numbers = side.numbers[line][along]
        if np.isnan(numbers).all():
            if side.is_number[line][cross.is_counted].any():
                side.doubt(line, "skip", Phrase("it stands apart from the other numbers"))
            continue
        why = None
        if rank < _MOST_CHECKED:
            why = derivation(numbers, others, int(is_plain[:line].sum()), label)
        is_announced = is_a_summary(label) or any(
            kind.search(label) for kind in (SHARE, EXPECTED, COUNT, EXTREME)
        )
        # A few small numbers may agree by chance, so a heading must then say what they are.
        if why and (is_announced or (not are_faces(numbers) and len(present(numbers)) > 1)):
            side.decide(line, "skip", why)
        elif why and len(present(numbers)) > 2:
            side.doubt(line, "skip", _WORKED_OUT)
        elif is_a_summary(label) and not MEAN.search(label) and len(others) and not why:
            side.doubt(line, "skip", _disagreement(cross, along, numbers, others))
        elif COUNT.search(label) and face_in(label) and not is_plain.any():
            side.doubt(line, "skip", Phrase("it counts one face, and the counts of all six are needed"))
        elif is_plain.any():
            side.doubt(
                line, "skip", Phrase("it is set apart from the others, and nothing shows what it holds")
            )
        else:
            side.doubt(line, "count", Phrase("its heading does not say that it holds rolls"))


def _disagreement(cross: Side, along: NDArray[np.bool_], numbers: Numbers, others: Numbers) -> Phrase:
    sums = np.nansum(others, axis=0)
    at = int((~np.isnan(numbers) & (numbers != sums)).argmax())
    return Phrase(
        "it has {stated} where the others add up to {total} ({place})",
        stated=f"{numbers[at]:g}",
        total=f"{sums[at]:g}",
        place=cross.place(np.flatnonzero(along)[at])._replace(sheet=0),
    )


def _check_tallies(pupils: Side, faces: Side) -> None:
    """Whatever its heading, a line that sums up others is no pupil, and one unlike them is asked about."""
    lines = pupils.counted
    counts = np.nan_to_num(body(pupils, faces))
    totals = counts.sum(axis=1)
    if len(lines) < 2 or len(faces.counted) < 2 or not totals.any():
        return
    is_fraction = (counts % 1 != 0).any(axis=1)
    is_at_an_end = (lines <= lines[0]) | (lines >= lines[-3:][0])
    # With six or twelve rolls, a pupil may well get every face as often.
    is_flat = (counts == counts[:, :1]).all(axis=1) & (totals > 0) & (is_at_an_end | (counts[:, 0] > 2))
    if not pupils.words:  # a line of theory would have a heading
        is_flat[:] = False
    usual = _usual(totals[(totals > 0) & ~is_fraction & ~is_flat])
    is_unusual = (abs(totals - usual) > 0.25 * usual) & (totals > 0)
    is_odd = is_unusual | is_flat | is_fraction
    for at in np.flatnonzero(is_odd | is_at_an_end)[-_MOST_CHECKED:].tolist():
        is_other = ~is_odd & (lines != lines[at])
        if not is_other.any():  # it may be the one that set the others apart
            is_other = ~is_fraction & (lines != lines[at])
        why = derivation(counts[at], counts[is_other], int(is_other[:at].sum()))
        if not why and at > 0 and len(lines) < 5:  # a class's one tally, and what follows from it
            why = derivation(counts[at], counts[:1], before=1)
        is_outermost = at in (0, len(lines) - 1)
        may_be_chance = totals[at] == usual <= _FEW_ROLLS and not is_outermost
        if is_flat[at] and not is_flat.all() and not (why and is_fraction[at]):
            pupils.doubt(lines[at], "count", Phrase("every face has the same count, as in theory"))
        elif why and (is_fraction[at] or (is_unusual[at] and totals[at] > usual)):
            pupils.decide(lines[at], "skip", why)
        elif why and totals[at] and (not may_be_chance or _is_apart(pupils, lines[at])):
            # A mean in whole numbers, or the per cents of about 100 rolls.
            pupils.doubt(lines[at], "count", _WORKED_OUT)


def _is_apart(pupils: Side, line: int) -> bool:
    """Whether it lacks a name like the others', or follows numbers that were set aside, as a sum is."""
    label = pupils.labels[line]
    stems = series(pupils.words)
    lacks_a_name = bool(pupils.words) and (
        not label or (bool(stems or PUPIL.search(label)) and stem(label) not in stems)
    )
    above = [
        each for each in pupils.verdicts if pupils.counted[0] < each < line and pupils.is_number[each].any()
    ]
    return lacks_a_name or bool(above)


def _check_totals(pupils: Side, faces: Side) -> None:
    """Pupils may roll a different number of times. A line is asked about if that does not explain it."""
    lines = pupils.counted
    numbers = body(pupils, faces)
    counts = np.nan_to_num(numbers)
    totals = counts.sum(axis=1)
    if len(lines) < 2 or len(faces.counted) < 2 or not totals.any() or (counts % 1).any():
        return
    if len(lines) > 2 and (np.diff(counts, axis=0) >= 0).all() and (np.diff(totals) > 0).all():
        for line in lines[:-1].tolist():
            pupils.doubt(line, "skip", Phrase("the next one may include it"))
        return
    usual = _usual(totals[totals > 0])
    are_alike = 2 * (abs(totals - usual) <= usual / 10).sum() > np.count_nonzero(totals)
    has_a_gap = np.isnan(numbers).any(axis=1)
    is_short = are_alike & ((totals < usual / 2) | (has_a_gap & (totals < usual)))
    is_like_a_sum = (len(lines) > 2) & (totals > 0.45 * totals.sum())
    has_a_peak = counts.max(axis=1) > totals / 2
    is_long = (totals > 3 * usual) | ((totals > 1.5 * usual) & (are_alike | is_like_a_sum | has_a_peak))
    for at in np.flatnonzero((is_short | is_long) & (totals > 0)).tolist():
        why = Phrase("it counts {n} rolls, against {usual}", n=f"{totals[at]:g}", usual=f"{usual:g}")
        pupils.doubt(lines[at], "count", why)


def _check_faces(side: Side) -> None:
    """A face that is listed more often than the others may be a slip, unless names tell the lines apart."""
    if side.faces is None or len(side.words) > len(series(side.words)) * len(FACES):
        return
    faces = side.faces[side.counted].tolist()
    uses = Counter(faces)
    for line, face in zip(side.counted.tolist(), faces, strict=True):
        if face and uses[face] > min(uses.values()) and len(faces) <= len(FACES) + 1:
            side.doubt(line, "count", Phrase("face {face} is listed twice", face=face))


def _check_later_headings(pupils: Side, faces: Side) -> None:
    """A second group may list the faces in another order."""
    if faces.faces is None or len(faces.counted) != len(FACES):
        return
    usual = faces.faces[faces.counted].tolist()
    is_reordered = False
    for line in range(len(pupils.in_file)):
        if not pupils.is_counted[line]:
            named = [face_in(heading(text)) for text in pupils.texts[line][faces.counted]]
            if sorted(named) == list(FACES):
                is_reordered = named != usual
        elif is_reordered:
            pupils.doubt(line, "skip", Phrase("its headings list the faces in another order"))


def _check_blocks(rows: Side, columns: Side) -> None:
    """Under a table of rolls, 1 to 6 across or down may begin their tally."""
    lines = rows.counted
    numbers = body(rows, columns)
    starts = np.flatnonzero(np.diff(rows.in_file[lines]) > 1) + 1
    for at in starts[:_MOST_CHECKED].tolist():
        length = 0
        if np.array_equal(present(numbers[at]), FACES):
            length = 2
        elif any(np.array_equal(column, FACES) for column in numbers[at : at + len(FACES)].T):
            length = len(FACES)
        for line in lines[at : at + length].tolist():
            rows.doubt(line, "skip", Phrase("it may belong to a tally of the rolls above"))


def _usual(totals: Numbers) -> float:
    """The median, or of two the lesser: a sum is greater than what it adds."""
    if not len(totals):
        return 0
    return float(np.quantile(totals, 0.5, method="lower"))


def _check_rolls(side: Side, cross: Side) -> None:
    """At the table's edges stand what is not rolls: a class's number, a group's, a sum with no heading."""
    lines = side.counted
    numbers = body(side, cross)
    if len(lines) < 2 or not numbers.size:
        return
    stems = series(side.words)
    extremes = [at for at, label in enumerate(side.labels[lines[:2000]]) if EXTREME.fullmatch(label)]
    edges = {0, 1, len(lines) - 2, len(lines) - 1}
    for at in sorted({*edges, *extremes}, reverse=True):
        line = numbers[at]
        found = present(line)
        is_other = side.is_counted[lines] & (lines != lines[at])
        others = numbers[is_other]
        if stem(side.labels[lines[at]]) in stems or not len(found) or not len(others):
            continue
        sizes = (~np.isnan(others)).sum(axis=1)
        is_stub = len(found) < 3 and len(others) > 1 and np.median(sizes) > 2 * len(found)
        if is_stub and side.axis == "rows" and are_faces(line):
            side.doubt(lines[at], "count", Phrase("it stands apart from the other numbers"))
        elif len(found) == 1:
            continue
        elif not are_faces(line):
            rolls = others[np.isin(np.nan_to_num(others, nan=1), FACES).all(axis=1)]
            why = derivation(line, rolls, before=0)
            if why and len(rolls) > 1 and (len(found) > 2 or not np.isin(found, FACES).any()):
                side.decide(lines[at], "skip", why)
        elif _may_sum_up(line, others, is_extreme=at in extremes):
            side.doubt(lines[at], "count", _WORKED_OUT)
        elif _is_too_regular(found) and not all(_is_too_regular(present(each)) for each in others[:10]):
            side.doubt(lines[at], "count", Phrase("its numbers are too regular for rolls"))


def _may_sum_up(line: Numbers, others: Numbers, is_extreme: bool) -> bool:
    """A pupil may be called Max, and small sums look like rolls."""
    if (others == line).all() or (others == others[:, :1]).all():  # made-up rows, all alike
        return False
    summaries = []
    if is_extreme or (len(others) > 1 and len(line) > 3):
        summaries += [np.fmax.reduce(others), np.fmin.reduce(others)]
    if len(others) > 1:
        summaries.append(others.sum(axis=0))
    if len(others) > 1 and len(line) > 2:
        summaries.append(others.mean(axis=0))
    return any(np.array_equal(line, summary) for summary in summaries)


def _is_too_regular(rolls: Numbers) -> bool:
    """A die does any of these less than once in 200 tries."""
    different = len(np.unique(rolls))
    is_sorted = bool((np.diff(rolls) >= 0).all())
    return (
        (different == 1 and len(rolls) > 3)
        or (is_sorted and len(rolls) > 6)
        or (different == 2 and len(rolls) > 7)
        or (different < 5 and len(rolls) > 20)
    )


def _check_copies(pupils: Side, cross: Side) -> None:
    """A form that was sent twice."""
    uses = Counter(pupils.labels[pupils.is_counted].tolist())
    if len(uses) < 2:
        return
    seen: dict[tuple[str, bytes], int] = {}
    for line in pupils.counted.tolist():
        label = pupils.labels[line]
        if label and uses[label] > 1:
            first = seen.setdefault((label, pupils.numbers[line][cross.is_counted].tobytes()), line)
            if first != line:
                same = Phrase("the same name and numbers again ({place})", place=pupils.place(first))
                pupils.doubt(line, "skip", same)
