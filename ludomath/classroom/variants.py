"""Which variant of an exercise each seat gets. Printed keys depend on this, so it must never change."""

from ludomath.probability.chance import bits
from ludomath.words import LudomathError
from ludomath.words.reading import plain, short_text

LONGEST_CODE = 30


def read_class_code(typed: str) -> str:
    """Case, accents, spaces and dashes do not count.

    >>> read_class_code(" 2nde-B ") == read_class_code("2NDE b")
    True
    """
    code = plain(short_text(typed, LONGEST_CODE)).replace(" ", "")
    if not code or not code.isprintable():
        raise LudomathError("A class code is a short name of your choice, such as 2B-2027.")
    return code


def variants_by_seat(code: str, lesson: str, exercise: str, variants: int, seats: int) -> list[int]:
    """The variants are shuffled and dealt round, so that neighbours differ and more seats change none."""
    order = sorted(range(variants), key=lambda variant: bits(0, "class", code, lesson, exercise, variant))
    return [order[seat % variants] for seat in range(seats)]
