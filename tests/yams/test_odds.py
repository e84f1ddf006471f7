import json
from fractions import Fraction
from pathlib import Path

import pytest
from scipy import stats

from ludomath import Distribution, yams
from ludomath.yams.moves import Keep
from ludomath.yams.odds import aim_to_fill, aim_to_fit, branches
from ludomath.yams.rerolls import KEEPS
from ludomath.yams.sheet import read_sheet
from tests.yams import plain

REFERENCE = json.loads(Path(__file__).with_name("reference.json").read_text(encoding="utf-8"))


@pytest.mark.parametrize("case", REFERENCE["chance"], ids=str)
def test_reference_chances(case):
    assert yams.chance(case["box"], dice=case["dice"], rerolls=case["rerolls"]) == Fraction(case["chance"])


@pytest.mark.parametrize("box", ["fours", "brelan", "small_suite", "suite", "full", "carre", "yam"])
def test_every_keep_against_plain_recursion(box):
    of_keep = plain.turn(lambda dice: Fraction(yams.fits(box, dice)))
    for kept in KEEPS:
        for rerolls in (1, 2):
            assert yams.chance(box, keep=kept, rerolls=rerolls) == of_keep(kept, rerolls)


def test_upper_boxes_are_binomial():
    law = Distribution({1: 91, 0: 125}).sum_of(5)
    for least in range(1, 6):
        assert yams.chance("sixes", at_least=least) == law.probability(range(least, 6))
    assert yams.expected_points("sixes") == 6 * law.mean()
    assert yams.expected_points("mini") == Fraction(70, 3) - 35


def test_a_joker_counts_on_the_sheet_that_allows_it():
    sheet = read_sheet({"yam": 0, "fours": 8}, yams.AMERICAN)
    assert aim_to_fill(sheet, "suite", 3).of_keep((4, 4, 4, 4), 1) == Fraction(1, 6)


@pytest.mark.parametrize("rerolls", [1, 2])
def test_a_tree_adds_up_to_its_keep(rerolls):
    aim = aim_to_fit("full")
    for kept in KEEPS[::11]:
        parts = branches(aim, kept, rerolls)
        assert sum(part.ways for part in parts) == 6 ** (5 - len(kept))
        assert sum(Fraction(part.ways, part.throws) * part.chance for part in parts) == aim.of_keep(
            kept, rerolls
        )


@pytest.mark.parametrize("box", ["suite", "full", "yam"])
def test_seeded_play_of_the_real_game_agrees(box):
    made = 0
    for seed in range(2000):
        game = yams.new_game(1, seed)
        while game.rerolls and not yams.fits(box, game.dice):
            game = game.play(Keep(aim_to_fit(box).ranked(game.dice, game.rerolls)[0][0]))
        made += game.play(f"score {box}").scores[0] > 0
    assert stats.binomtest(made, 2000, float(yams.chance(box))).pvalue > 0.01
