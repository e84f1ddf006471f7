"""Whatever their headings say, whether a tally's lines are each one pupil's counts."""

from collections import Counter

import numpy as np

from ludomath.classroom.tables.derived import MAY_BE_DERIVED, MOST_CHECKED, derivation
from ludomath.classroom.tables.headings import PUPIL, RUNNING, face_in, heading, is_usual, series, stem
from ludomath.classroom.tables.layout import Numbers, body
from ludomath.classroom.tables.roles import Side
from ludomath.tabletop.dice import FACES
from ludomath.words import Phrase

_FEW_ROLLS = 12  # with no more, a pupil's counts often equal the others' rounded mean
_ALL_FACES_COME = 60  # in so many rolls, a fair die misses a face once in 9,000 tries


def check_tally(pupils: Side, faces: Side) -> None:
    _check_faces(faces, rolls=float(np.nansum(body(faces, pupils))))
    _check_later_headings(pupils, faces)
    before = len(pupils.counted)
    _check_derived(pupils, faces)
    if len(pupils.counted) < before:  # other lines now stand at the ends
        _check_derived(pupils, faces)
    _check_wrong_sum(pupils, faces)
    _check_totals(pupils, faces)
    _check_running_total(pupils, faces)


def _check_faces(side: Side, rolls: float) -> None:
    if side.faces is None or not len(side.counted):
        return
    faces = side.faces[side.counted].tolist()
    uses = Counter(faces)
    # A face that is listed more often than the others may be a slip, unless names tell the lines apart.
    are_named = len(side.words) > len(series(side.words)) * len(FACES)
    if not are_named and len(faces) <= len(FACES) + 1:
        for line, face in zip(side.counted.tolist(), faces, strict=True):
            if face and uses[face] > min(uses.values()):
                side.doubt(line, "count", Phrase("face {face} is listed twice", face=face))
    if rolls >= _ALL_FACES_COME and set(side.faces.tolist()) - {0} == set(FACES[:-1]):
        side.doubt(side.counted[-1], "count", Phrase("face 6 should follow it: the table may be cut short"))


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


def _check_derived(pupils: Side, faces: Side) -> None:
    """A sum, a mean, frequencies or what theory expects: each stands at an end, or is unlike the rest."""
    lines = pupils.counted
    counts = np.nan_to_num(body(pupils, faces))
    totals = counts.sum(axis=1)
    if len(lines) < 2 or len(faces.counted) < 2 or not totals.any():
        return
    is_fraction = (counts % 1 != 0).any(axis=1)
    is_at_an_end = np.isin(lines, [lines[0], *lines[-3:]])
    # A line of theory would have a heading.
    is_flat = (counts == counts[:, :1]).all(axis=1) & (totals > 0) & bool(pupils.words)
    usual = _usual(totals[(totals > 0) & ~is_fraction & ~is_flat])
    is_unusual = (abs(totals - usual) > 0.25 * usual) & (totals > 0)
    is_odd = is_unusual | is_flat | is_fraction
    left_out = [is_odd]
    if (is_odd & ~is_fraction).any():  # such a line may yet be a pupil's
        left_out.append(is_fraction)
    for at in np.flatnonzero(is_odd | is_at_an_end)[-MOST_CHECKED:].tolist():
        why = None
        for is_left_out in left_out:
            is_other = ~is_left_out & (lines != lines[at])
            why = why or derivation(counts[at], counts[is_other], before=int(is_other[:at].sum()))
        is_a_twin = len(lines) > 2 and (counts[at] == counts[0]).all()
        # A class has one tally, and a few lines follow from it.
        if not why and at > 0 and len(lines) < 5 and not is_a_twin:
            why = derivation(counts[at], counts[:1], before=1)
        is_among_pupils = at not in (0, len(lines) - 1) and not _is_apart(pupils, lines[at])
        if is_flat[at] and not is_flat.all() and not (why and is_fraction[at]):
            # A pupil too may get every face as often, but hardly more than six times each.
            if not is_among_pupils or counts[at, 0] > len(FACES):
                pupils.doubt(lines[at], "count", Phrase("every face has the same count, as in theory"))
        elif why and (is_fraction[at] or (is_unusual[at] and totals[at] > usual)):
            pupils.decide(lines[at], "skip", why)
        elif why and totals[at] and not (is_among_pupils and totals[at] == usual <= _FEW_ROLLS):
            # A mean in whole numbers, or the per cents of about 100 rolls.
            pupils.doubt(lines[at], "count", MAY_BE_DERIVED)


def _check_wrong_sum(pupils: Side, faces: Side) -> None:
    """A first or last line that is the sum of the others, but for a slip."""
    lines = pupils.counted
    counts = np.nan_to_num(body(pupils, faces))
    if len(counts) < 3 or len(faces.counted) != len(FACES):
        return
    for at in (0, len(counts) - 1):
        sums = counts.sum(axis=0) - counts[at]
        agreeing = (counts[at] == sums) & (sums > 0)
        if agreeing.sum() >= len(FACES) - 2:
            pupils.doubt(lines[at], "skip", Phrase("it is nearly the sum of the others"))


def _is_apart(pupils: Side, line: int) -> bool:
    """Whether it lacks a name like the others', or follows numbers that were set aside, as a sum is."""
    label = pupils.labels[line]
    stems = series(pupils.words)
    if pupils.words and not label:
        return True
    if (stems or PUPIL.search(label)) and stem(label) not in stems:
        return True
    return any(pupils.counted[0] < each < line and pupils.is_number[each].any() for each in pupils.verdicts)


def _check_totals(pupils: Side, faces: Side) -> None:
    """Pupils may roll a different number of times. A line is asked about if that does not explain it."""
    lines = pupils.counted
    numbers = body(pupils, faces)
    counts = np.nan_to_num(numbers)
    totals = counts.sum(axis=1)
    if len(lines) < 2 or len(faces.counted) < 2 or not totals.any() or (counts % 1).any():
        return
    always_grows = (np.diff(counts, axis=0) >= 0).all() and (np.diff(totals) > 0).all()
    if always_grows and (len(lines) > 2 or RUNNING.search(pupils.corner) or pupils.phrases):
        for line in lines[:-1].tolist():
            pupils.doubt(line, "skip", Phrase("the next one may include it"))
        return
    usual = _usual(totals[totals > 0])
    are_alike = 2 * (abs(totals - usual) <= usual / 10).sum() > np.count_nonzero(totals)
    has_a_gap = np.isnan(numbers).any(axis=1)
    is_short = are_alike & ((totals < usual / 2) | (has_a_gap & (totals < usual)))
    is_like_a_sum = (len(lines) > 2) & (totals > 0.45 * totals.sum())
    has_a_peak = counts.max(axis=1) > totals / 2
    # Two or three lines may be anything, unless their labels show that they are pupils.
    may_be_anything = len(lines) < 4 and bool(pupils.words) and not _are_named_as_pupils(pupils, faces)
    is_suspect = are_alike | is_like_a_sum | has_a_peak | may_be_anything
    is_long = (totals > 3 * usual) | ((totals > 1.5 * usual) & is_suspect)
    if may_be_anything and len(faces.counted) <= len(FACES):
        for at in np.flatnonzero(totals != totals[0]).tolist():
            if _moves_with(counts[at], counts[0]):
                pupils.doubt(lines[at], "skip", MAY_BE_DERIVED)
    for at in np.flatnonzero((is_short | is_long) & (totals > 0)).tolist():
        why = Phrase("it counts {n} rolls, against {usual}", n=f"{totals[at]:g}", usual=f"{usual:g}")
        pupils.doubt(lines[at], "count", why)


def _are_named_as_pupils(pupils: Side, faces: Side) -> bool:
    return bool(PUPIL.search(f"{pupils.corner} {faces.corner}") or series(pupils.words))


def _moves_with(line: Numbers, other: Numbers) -> bool:
    """Whether it rises wherever the other does, as an angle would, or falls there, as a rank would.

    >>> counts = np.array([12, 8, 9, 8, 15, 7])
    >>> _moves_with(np.array([2, 4, 3, 4, 1, 6]), counts), _moves_with(counts[::-1], counts)
    (True, False)
    """
    ours = np.sign(np.subtract.outer(line, line))
    theirs = np.sign(np.subtract.outer(other, other))
    steps = min(len(set(line)), len(set(other)))
    has_same_ties = np.array_equal(ours == 0, theirs == 0)
    # With few different values, two pupils' counts would often agree.
    return len(set((ours * theirs).flat) - {0}) == 1 and (steps > 3 or (steps == 3 and has_same_ties))


def _check_running_total(pupils: Side, faces: Side) -> None:
    """Counts that never fall, under a heading that says more than "Face", may be added up as they go."""
    numbers = body(pupils, faces)
    if numbers.shape != (1, len(FACES)):
        return
    steps = np.diff(numbers)
    if not (steps >= 0).all() or not steps.any():
        return
    for label in (faces.corner, pupils.corner, *pupils.words):
        if len(label.split()) > 2 and not all(map(is_usual, label.split())):
            pupils.doubt(pupils.counted[0], "count", Phrase("it never falls, like a running total"))


def _usual(totals: Numbers) -> float:
    """The median, or of two the lesser: a sum is greater than what it adds."""
    if not len(totals):
        return 0
    return float(np.quantile(totals, 0.5, method="lower"))
