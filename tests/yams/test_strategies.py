"""The law of the optimal score, and tournaments."""

import sys
from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import product
from math import sqrt

import pytest
from scipy import stats

import ludomath
from ludomath import LudomathError, yams
from ludomath.yams.game import View
from ludomath.yams.moves import Keep
from ludomath.yams.sheet import read_sheet


def all_but(rules, *free, **marks):
    return {box: 0 for box in rules.boxes if box not in free} | marks


@cache
def throws(dice):
    rolls = Counter(tuple(sorted(roll)) for roll in product(range(1, 7), repeat=dice))
    return {roll: Fraction(ways, 6**dice) for roll, ways in rolls.items()}


def plain_law(start):
    """Ask the bot itself in every position, and add Fractions."""
    sheets = {start: Fraction(1)}
    for _ in start.free:
        keeping, sheets = {(sheet, ()): chance for sheet, chance in sheets.items()}, Counter()
        for rerolls in (2, 1, 0):
            rolled, keeping, before = Counter(), Counter(), keeping
            for (sheet, kept), chance in before.items():
                for roll, share in throws(5 - len(kept)).items():
                    rolled[sheet, tuple(sorted(kept + roll))] += chance * share
            for (sheet, dice), chance in rolled.items():
                move = yams.bots.optimal(View(0, (sheet,), dice, rerolls, 0))
                if isinstance(move, Keep):
                    keeping[sheet, move.dice] += chance
                else:
                    sheets[sheet.after(move, dice)] += chance
    law = Counter()
    for sheet, chance in sheets.items():
        law[sheet.total] += chance
    return law


@pytest.mark.parametrize(
    ("rules", "filled"),
    [
        (yams.FRENCH, all_but(yams.FRENCH, "sixes", "full", fives=25, fours=20)),
        (yams.AMERICAN, all_but(yams.AMERICAN, "suite", yam=50)),
    ],
)
def test_the_law_agrees_with_the_bot_asked_everywhere(rules, filled):
    plain = plain_law(read_sheet(filled, rules))
    assert yams.final_scores(rules, filled=filled) == pytest.approx(plain, rel=1e-12)


@pytest.mark.parametrize("rules", [yams.FRENCH, yams.AMERICAN])
def test_the_shipped_law_has_the_solvers_mean_and_fits_real_games(rules):
    law = yams.final_scores(rules)
    assert sum(law.values()) == pytest.approx(1, abs=1e-9)
    assert sum(score * chance for score, chance in law.items()) == pytest.approx(
        yams.expected_score(rules), abs=1e-4
    )
    expected = Counter()
    for score, chance in law.items():
        expected[min(max(score, 150), 290) // 10] += 4000 * chance
    seen = Counter(
        min(max(score, 150), 290) // 10 for score in yams.simulate(yams.bots.optimal, 4000, 1, rules).scores
    )
    assert stats.chisquare([seen[band] for band in expected], list(expected.values())).pvalue > 0.01


def test_the_american_law_has_the_published_spread_and_ends():
    law, mean = yams.final_scores(yams.AMERICAN), yams.expected_score(yams.AMERICAN)
    spread = sqrt(sum((score - mean) ** 2 * chance for score, chance in law.items()))
    assert (round(spread, 2), min(law), max(law)) == (59.61, 12, 1575)


MAXI = all_but(yams.FRENCH, "maxi")


def from_four(view):
    kept = [die for die in view.dice if die >= 4]
    return f"keep {kept}" if view.rerolls and len(kept) < 5 else "score maxi"


def test_all_play_the_same_dice_and_the_gap_is_paired():
    players = {
        "four": from_four,
        "batch": yams.bots.optimal,
        "one by one": lambda view: yams.bots.optimal(view),
    }
    result = yams.tournament(players, 400, seed=2, filled=MAXI)
    assert result.scores["batch"] == result.scores["one by one"]
    gap, mean = result.gap("batch", "four"), result.mean("batch")
    low, high = stats.ttest_rel(result.scores["batch"], result.scores["four"]).confidence_interval()
    assert (gap.low, gap.high) == pytest.approx((low, high), abs=0.002)
    assert Fraction(70, 3) in mean
    assert Fraction(70, 3) - 5 * Fraction(3 * 17 + 60, 24) in gap
    assert gap.high - gap.low < mean.high - mean.low


def endless(view):
    while True:
        try:
            pass
        except Exception:
            continue


def test_a_failing_strategy_is_named_and_the_others_go_on():
    players = {
        "<b>Léa</b>": lambda view: 1 / 0,
        "cheat": lambda view: "keep 6 6 6 6 6 6",
        "mute": lambda view: None,
        "quits": lambda view: sys.exit(),
        "endless": endless,
        "text": "score maxi",
        "fine": from_four,
    }
    result = yams.tournament(players, 30, seed=2, filled=MAXI)
    assert result.scores == yams.tournament({"fine": from_four}, 30, seed=2, filled=MAXI).scores
    causes = [
        "ZeroDivisionError",
        "five dice, not 6",
        "played “None”",
        "SystemExit",
        "no move after",
        "not callable",
    ]
    assert list(result.failures) == list(players)[:-1]
    assert all(cause in str(why) for cause, why in zip(causes, result.failures.values(), strict=True))
    with pytest.raises(LudomathError, match="cheat is out"):
        result.gap("fine", "cheat")
    ludomath.language("fr")
    assert "&lt;b&gt;Léa&lt;/b&gt;\u00a0: hors tournoi" in result._repr_html_()


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [(([from_four],), "by name"), (({},), "by name"), (({"a": from_four}, 5), "from 30")],
)
def test_a_refusal_names_its_cause(arguments, cause):
    with pytest.raises(LudomathError, match=cause):
        yams.tournament(*arguments)
