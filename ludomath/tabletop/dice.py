"""Six-sided dice, read as people type them."""

import re
from collections.abc import Iterable
from itertools import islice

from ludomath.probability.distribution import Distribution
from ludomath.words import LudomathError
from ludomath.words.reading import LONGEST_TEXT, excerpt, short_text

Dice = tuple[int, ...]
TypedDice = str | int | Iterable[int]

FACES = range(1, 7)
D6 = Distribution.uniform(FACES)
_FACE_OF = {sign: face for face in FACES for sign in (str(face), "⚀⚁⚂⚃⚄⚅"[face - 1])}


def read_dice(typed: TypedDice) -> Dice:
    """
    >>> read_dice("1, 3 3-5 6") == read_dice(13356) == read_dice([1, 3, 3, 5, 6]) == (1, 3, 3, 5, 6)
    True
    """
    if isinstance(typed, str) or not isinstance(typed, Iterable):
        text = short_text(typed) if isinstance(typed, str) else excerpt(typed)
        # A dash separates two digits; anywhere else it would be a minus sign.
        words = re.split(r"(?<=\d)\s*[-–]\s+|(?<=\d)[-–](?=\d)|[\s,;/()\[\]]+", text)
        words = [word for word in words if word]
        signs = list(words[0]) if len(words) == 1 and not words[0].isalpha() else _spelt_out(words)
    else:
        signs = [excerpt(face) for face in islice(typed, LONGEST_TEXT)]
    for sign in signs:
        if sign not in _FACE_OF:
            raise LudomathError("A die shows 1 to 6, not “{face}”.", face=excerpt(sign))
    return tuple(_FACE_OF[sign] for sign in signs)


def _spelt_out(words: list[str]) -> list[str]:
    """Groups such as "333 55" are dice; a word with any other sign is kept whole, to be quoted."""
    return [sign for word in words for sign in (word if set(word) <= set(_FACE_OF) else [word])]


def write_dice(dice: Iterable[int]) -> str:
    return " ".join(map(str, dice))
