import ipywidgets
import matplotlib.pyplot as plt
import pytest
from matplotlib.figure import Figure

import ludomath
from ludomath import LudomathError
from ludomath.panels.exploration import Exploration
from tests.panels.playing import play, text


@pytest.mark.parametrize(
    "shorthand",
    [
        (1, 10),
        (0, 100, 5),
        (0.0, 1.0),
        (0.0, 1.0, 0.25),
        4,
        1.5,
        0,
        True,
        "word",
        ["a", "b"],
        [("one", 1), ("two", 2)],
        range(3, 9),
        ipywidgets.IntSlider(7, 2, 9),
        ipywidgets.Dropdown(options=[("x", 5), ("y", 6)], value=6),
    ],
    ids=lambda shorthand: str(shorthand)[:20],
)
def test_the_shorthand_is_that_of_interact(shorthand):
    [theirs] = ipywidgets.interactive(lambda n: n, n=shorthand).kwargs_widgets
    [ours] = Exploration(lambda n: n, {"n": shorthand}).controls.values()
    assert ours.value == pytest.approx(theirs.value)
    if hasattr(theirs, "max"):
        assert (ours.low, ours.at(ours.steps), ours.step) == pytest.approx(
            (theirs.min, theirs.max, theirs.step)
        )


def test_defaults_fixed_arguments_and_the_title():
    def power(base, n=3, loud=False):
        """Powers

        And more."""
        return base**n

    panel = Exploration(power, {"base": ipywidgets.fixed(2), "n": (0, 10)})
    assert (panel.title, list(panel.controls), play(panel).text, play(panel, n=10).text) == (
        "Powers",
        ["n", "loud"],
        "8",
        "1024",
    )


@pytest.mark.parametrize(
    "draw",
    [
        lambda n: plt.plot([0, n]),
        lambda n: (plt.hist([n]), plt.show())[0],
        lambda n: Figure().subplots().plot([n]),
        lambda n: ludomath.Distribution({n: 1}).plot(),
    ],
)
def test_a_figure_shows_once_and_the_callers_own_are_left_alone(draw):
    own = plt.figure()
    open_figures = plt.get_fignums()
    picture = play(Exploration(draw, {"n": (1, 3)}))
    assert (len(picture.select(".lu-plot > svg")), picture.select(".lu-text, .lu-refusal, style")) == (1, [])
    assert (plt.get_fignums(), plt.gcf(), own.axes) == (open_figures, own, [])


def test_french_figures_take_the_decimal_comma():
    ludomath.language("fr")
    assert "0,4" in play(Exploration(lambda n: plt.plot([0, 1]), {"n": 1})).text


def test_prints_and_errors_stay_in_the_panel(capsys):
    panel = Exploration(lambda n: print("<b>", 6 // n), {"n": (0, 4)})
    assert text(play(panel), ".lu-text") == "<b> 3"
    assert "ZeroDivisionError" in text(play(panel, n=0), ".lu-refusal")
    assert capsys.readouterr() == ("", "")


def test_as_a_decorator_it_returns_the_function():
    assert ludomath.explore(n=(1, 3))(lambda n: 2 * n)(4) == 8


@pytest.mark.parametrize(
    ("controls", "cause"),
    [
        ({}, "missing a required argument: 'n'"),
        ({"n": 1, "m": 1}, "'m'"),
        ({"n": (5, 1)}, "low below high"),
        ({"n": None}, "No control"),
        ({"n": range(10**12)}, "1000 options"),
    ],
)
def test_bad_controls(controls, cause):
    with pytest.raises(LudomathError, match=cause):
        ludomath.explore(lambda n: n, **controls)
