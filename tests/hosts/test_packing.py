import math
import pickle
from fractions import Fraction

import sympy

from ludomath import Distribution
from ludomath.hosts.packing import MOST_FRAMES, pack
from ludomath.hosts.parcel import wrap
from ludomath.panels.exploration import Exploration
from ludomath.panels.panel import Panel


def test_a_function_travels_as_source_with_all_that_it_uses():
    d6, start = Distribution.uniform(range(1, 7)), 2

    def factorial(n: "Undefined" = start):  # noqa: F821
        return n * factorial(n - 1) if n else 1

    double, triple = (lambda x: 2 * x), (lambda x: 3 * x)

    def shown(n):
        return [Fraction(double(k), triple(math.isqrt(9))) for k in [n]], factorial(), d6.sum_of(n).mean()

    arrived = pickle.loads(wrap(Exploration(shown, {"n": (1, 9)}))).function
    assert arrived is not shown
    assert arrived(4) == shown(4) == ([Fraction(8, 9)], 2, 14)
    assert "parcel" in pack(Exploration(shown, {"n": (1, 9)}), live=True)


def test_what_the_page_cannot_run_is_drawn_beforehand(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "data.txt").write_text("abc", encoding="utf-8")

    def late(n):
        if n == 3:
            import scipy  # noqa: F401
        return n

    def reads(n):
        from pathlib import Path

        return Path("data.txt").read_text(encoding="utf-8")[:n]

    for function, last in ((lambda n: sympy.Rational(1, n), r"\frac{1}{3}"), (late, ">3<"), (reads, "abc")):
        packed = pack(Exploration(function, {"n": (1, 3)}), live=True)
        assert ("parcel" in packed, len(packed["frames"]), packed["warnings"]) == (False, 3, [])
        assert last in packed["frames"][2]


def test_too_many_frames_are_thinned_with_a_warning():
    panel = Exploration(lambda a=37, b=0, word="x": (a, b), {"a": (0, 10**9), "b": [0, 1]})
    packed = pack(panel, live=False)
    stops = packed["stops"][0]
    assert len(packed["frames"]) == MOST_FRAMES
    assert (stops[0], 37 in stops, stops[-1], stops == sorted(stops)) == (0, True, 10**9, True)
    assert "(1000000000, 1)" in packed["frames"][-1]
    assert [
        "the limit is 200" in packed["warnings"][0],
        "“word” cannot be changed" in packed["warnings"][1],
    ] == [True, True]
    assert panel.controls["a"].value == 37


def test_a_panel_of_the_authors_own_is_a_still_picture_with_a_warning():
    class Mine(Panel):
        def picture(self):
            return self.heading()

    packed = pack(Mine("Mine"), live=True)
    assert "parcel" not in packed
    assert "still picture" in packed["warnings"][0]
