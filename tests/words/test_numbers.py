from fractions import Fraction

import pytest

import ludomath
from ludomath.words.numbers import number, percent, short_number


def test_french_numbers():
    ludomath.language("fr")
    assert (number(-12345.678, 1), percent(Fraction(1, 6))) == ("−12\u202f345,7", "16,7\u202f%")


def test_rounding():
    assert [number(Fraction(5, 2)), number(Fraction(1, 8), 2), number(-0.001, 1, signed=True)] == [
        "3",
        "0.13",
        "0.0",
    ]
    assert [short_number(2.0), short_number(0.1 + 0.2)] == ["2", "0.3"]


def test_only_the_certain_reads_100():
    assert [percent(0), percent(Fraction(7775, 7776)), percent(1)] == ["0%", "99.987%", "100%"]


def test_an_unknown_language_is_refused():
    with pytest.raises(ludomath.LudomathError, match="“de”"):
        ludomath.language("de")
