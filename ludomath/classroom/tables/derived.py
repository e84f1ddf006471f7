"""Whether a line of numbers was worked out from other lines, and how."""

from collections.abc import Iterator

import numpy as np

from ludomath.classroom.tables.headings import EXPECTED
from ludomath.classroom.tables.layout import Flags, Numbers
from ludomath.tabletop.dice import FACES
from ludomath.words import Phrase

MAY_BE_DERIVED = Phrase("it may be worked out from the others")
MOST_CHECKED = 100  # lines of a side. Any more that need it are asked about.
_LONGEST_GROUP = 100  # lines under a subtotal


def derivation(
    numbers: Numbers, others: Numbers, before: int, label: str = "", must_add_up: bool = False
) -> Phrase | None:
    """How a line follows from the others, of which `before` precede it, to within its own rounding.

    >>> derivation(np.array([1.5, 4.0]), np.array([[1.0, 2.0], [2.0, 6.0]]), before=2)
    'the mean of the others'
    """
    is_given = ~np.isnan(numbers)
    given = numbers[is_given]
    if not len(others) or not len(given):
        return None
    decimals = next((places for places in range(6) if (abs(given - given.round(places)) < 1e-9).all()), 6)
    rounding = 0.51 * 10.0**-decimals

    def agrees(expected: Numbers, slack: float) -> bool:
        return bool((abs(expected[is_given] - given) <= slack + 1e-9).all())

    with np.errstate(all="ignore"):
        for expected, why in _sums(others, before):
            if agrees(expected, 0):
                return why
        if must_add_up:
            return None
        for expected, why in _exact(others):
            if agrees(expected, 0):
                return why
        for expected, why in _rounded(others, before, label, has_decimals=decimals > 0):
            if agrees(expected, rounding):
                return why
    return None


def _sums(others: Numbers, before: int) -> Iterator[tuple[Numbers, Phrase]]:
    filled = np.nan_to_num(others)
    yield filled.sum(axis=0), Phrase("the sum of the others")
    for length in range(2, min(before, _LONGEST_GROUP) + 1):
        yield filled[before - length : before].sum(axis=0), Phrase("the sum of those before it")
    yield np.cumsum(filled.sum(axis=0)), Phrase("a running total of the others")
    if others.shape[1] == len(FACES):
        yield filled[0] * FACES, Phrase("each face times its count")


def _exact(others: Numbers) -> Iterator[tuple[Numbers, Phrase]]:
    yield _how_many(~np.isnan(others)), Phrase("how many rolls there are")
    for face in FACES:
        yield _how_many(others == face), Phrase("how often the others show {face}", face=face)
    if len(others) > 1:
        yield np.fmax.reduce(others), Phrase("the greatest of the others")
        yield np.fmin.reduce(others), Phrase("the least of the others")
    elif others.shape[1] == len(FACES):
        yield 1 + _how_many(others < others.T), Phrase("the ranks of the counts")


def _rounded(
    others: Numbers, before: int, label: str, has_decimals: bool
) -> Iterator[tuple[Numbers, Phrase]]:
    filled = np.nan_to_num(others)
    sums = filled.sum(axis=0)
    sizes = _how_many(~np.isnan(others))
    if len(others) > 1:
        for size in (sizes, len(others)):  # an empty cell may stand for 0
            yield sums / size, Phrase("the mean of the others")
    near = [*filled[max(0, before - 1) : before + 1], *filled[: len(FACES)]]
    shares = [line / line.sum() for line in (sums, *near)]
    shares += [line / sums for line in near]
    shares += [_how_many(others == face) / sizes for face in FACES]
    shares.append(np.cumsum(sums) / sums.sum())
    wholes = [100]
    if has_decimals:  # rounded to 0 or 1, any frequency would agree
        wholes.append(1)
    for share in shares:
        for whole in wholes:
            yield whole * share, Phrase("frequencies, worked out from the others")
    if EXPECTED.search(label):
        for whole in (sums.sum(), filled[0].sum(), *wholes):
            yield np.full(len(sums), whole / len(FACES)), Phrase("what a fair die gives on average")


def _how_many(flags: Flags) -> Numbers:
    return np.asarray(flags.sum(axis=0), dtype=np.float64)
