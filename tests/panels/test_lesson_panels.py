from fractions import Fraction

import pytest

import ludomath
from ludomath import Distribution, LudomathError, panels
from tests.panels.playing import play, text

d6 = Distribution.uniform(range(1, 7))


def verdict(question, typed):
    return text(play(question, "check", answer=typed), ".lu-note:is(.lu-right, .lu-wrong, .lu-refusal)")


@pytest.mark.parametrize(
    ("typed", "heard"),
    [
        *[(typed, "✓") for typed in ("1/6", "0,167", "16,7 %", "1-5/6", "0.16667")],
        ("0.17", "check your rounding"),
        ("0.166", "check your rounding"),
        ("16.7", "Did you mean 16.7%?"),
        ("1/3", "doubled"),
        ("0,33", "doubled"),
        ("1/5", "comes to 0.2."),
        ("0.2", "not it. Try"),
        ("<b>x</b>", "“<” is not understood"),
    ],
)
def test_marking(typed, heard):
    assert heard in verdict(panels.Question("?", Fraction(1, 6), wrong={"1/3": "doubled"}), typed)


def test_precision_is_stated_and_fits_the_answer():
    rare, whole = panels.Question("?", "1/1296"), panels.Question("?", 7776)
    assert "6 decimal places" in rare.heading()
    assert [verdict(rare, typed)[0] for typed in ("0.001", "0.000772")] == ["✗", "✓"]
    assert "whole number" in whole.heading()
    assert [verdict(whole, typed)[0] for typed in ("7776.2", "7,776", "6^5")] == ["✗", "✓", "✓"]


def test_hints_come_in_steps_and_the_solution_after_a_try():
    question = panels.Question("?", 3, hints=["first", "second"], solution="worked")
    assert text(play(question, "hint"), ".lu-info") == "› first"
    assert "worked" not in play(question, "solution").text
    assert "worked" not in play(question, "check", answer="2").text
    assert "worked" in play(question, "solution").text


def test_a_question_with_options():
    question = panels.Question("?", 1, options=["a", "b"], wrong={0: "not a"})
    assert "Choose an answer" in play(question, "check").text
    assert "not a" in text(play(question, "choose:0", "check"), ".lu-wrong")
    assert play(question, "choose:1", "check").select(".lu-right")


def test_a_prediction_locks_before_it_tells():
    prediction = panels.Prediction("?", ["a", "b"], "the truth")
    assert "the truth" not in play(prediction, "choose:1", "reveal").text
    picture = play(prediction, "lock", "choose:0")
    assert (text(picture, "[aria-pressed=true]"), "the truth" in picture.text) == ("b", False)
    assert "the truth" in play(prediction, "reveal").text


def test_a_typed_prediction_locks_too():
    prediction = panels.Prediction("?")
    assert play(prediction, "lock", guess="many").select(".lu-refusal")
    assert prediction.respond({"guess": "5"}, "lock")["controls"] == {"guess": {"disabled": True}}
    assert prediction.respond({"guess": "6"})["controls"] == {"guess": {"setting": "5"}}


def test_an_experiment_goes_from_1_to_100_000_trials():
    experiment = panels.Experiment(d6.repeat(2), sum, seed=1)
    assert text(play(experiment, "add:1"), ".lu-big") == "1 trial"
    picture = play(experiment, "add:100000")
    sevens = sum(sum(roll) == 7 for roll in d6.repeat(2).sample(100_000, seed=1))
    assert text(picture, ".lu-count") == f"6/36 = 1/6 {sevens:,}/100,000"
    assert (len(picture.select(".lu-column")), len(picture.select(".lu-dot"))) == (11, 11)
    assert "95% interval" in picture.text
    play(experiment, "again", "add:100000")
    assert experiment.counts[7] != sevens


def test_an_experiment_counts_what_it_does_not_draw():
    picture = play(panels.Experiment(d6, {6: "six"}.get, counts=False, seed=1), "add:100")
    assert text(picture, ".lu-frequencies tbody th") == "six"
    assert "1/6" not in picture.text
    assert "16.7%" in picture.text


def test_two_dice_roll_only_once_the_squares_are_right():
    panel = panels.TwoDice(seed=1)
    assert "Red 6 with white 5 is another outcome" in play(panel, "square:29", "check", event=1).text
    assert play(panel, "roll:36").select(".lu-refusal")
    picture = play(panel, "square:34", "check", "roll:3600")
    counts = [int(cell.text) for cell in picture.select(".lu-pair")]
    assert text(picture, ".lu-count") == f"2/36 = 1/18 {counts[29] + counts[34]}/3600"


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: panels.Experiment([1, 2]), "needs a Distribution"),
        (lambda: panels.Experiment(d6.repeat(3)), "60 results"),
        (lambda: panels.Experiment(d6, follow=7), "not a result"),
        (lambda: panels.Experiment(d6, trials=100_001), "100,000"),
        (lambda: panels.Question("?", 2, options=["a", "b"]), "from 0 to 1"),
        (lambda: panels.Question("?", "1/6", wrong={0.167: "x"}), "marked right"),
        (lambda: ludomath.show(d6), "needs a panel"),
        (lambda: ludomath.ask("00-start", "one-dice"), "Did you mean “one-die”"),
    ],
)
def test_bad_arguments(make, cause):
    with pytest.raises(LudomathError, match=cause):
        make()
