import json
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest

from ludomath import Estimate, yams
from ludomath.tabletop.game import replay
from ludomath.yams import AMERICAN, FRENCH, bots
from ludomath.yams.coach import ranked_moves
from ludomath.yams.sheet import read_sheet
from tests.yams import plain

REFERENCE = json.loads(Path(__file__).with_name("reference.json").read_text(encoding="utf-8"))
HOUSE = yams.Rules(
    bonus_at=20, bonus=70, cross_mini=False, brelan=None, full="sum", carre=None, extra_yam=60, joker=True
)


@pytest.mark.parametrize("case", REFERENCE["expected_score"], ids=str)
def test_reference_scores(case):
    rules = replace(getattr(yams, case["preset"]), **case["changes"])
    assert yams.expected_score(rules=rules) == pytest.approx(case["value"], abs=1e-4)


def test_reference_advice():
    cases = [(replace(FRENCH, cross_mini=case["cross_mini"]), case) for case in REFERENCE["advice"]]
    for rules, case in cases + [(AMERICAN, case) for case in REFERENCE["american_opening"]]:
        advice = yams.advise(case["dice"], rerolls=case["rerolls"], filled=case.get("filled"), rules=rules)
        assert advice[0].value == pytest.approx(case["best_value"], abs=1e-4), case
        assert np.diff([each.value for each in advice]).max() <= 1e-4


def test_hopeless_totals_are_merged():
    assert yams.solve().table.size == 237_184


@pytest.mark.parametrize(
    ("rules", "free", "held"),
    [
        (FRENCH, ["fours", "mini", "full"], {"sixes": 30, "fives": 20}),
        (AMERICAN, ["threes", "yam", "suite"], {"sixes": 30, "fives": 25}),
        (AMERICAN, ["ones", "small_suite"], {"yam": 50}),
        (HOUSE, ["twos", "mini"], {"sixes": 12, "yam": 50}),
    ],
)
def test_endings_against_plain_recursion(rules, free, held):
    sheet = read_sheet({box: 0 for box in rules.boxes if box not in free} | held, rules)
    assert yams.solve(rules).value(sheet) == pytest.approx(plain.sheet_value(sheet), abs=1e-4)


@pytest.mark.parametrize("rules", [FRENCH, AMERICAN, HOUSE])
def test_the_batch_plays_the_very_games_of_the_optimal_bot(rules):
    batch = yams.simulate(bots.optimal, 120, 5, rules)
    assert batch == yams.simulate(lambda view: bots.optimal(view), 120, 5, rules)
    assert yams.play_bots(yams.new_game(1, batch.seeds[7], rules), [bots.optimal]).scores == (
        batch.scores[7],
    )


@pytest.mark.parametrize("rules", [FRENCH, AMERICAN, HOUSE])
def test_seeded_games_reach_the_expected_score(rules):
    mean = yams.simulate(bots.optimal, 10_000, 2, rules).mean
    assert abs(mean.value - yams.expected_score(rules)) < 1.5 * (
        mean.high - mean.value
    )  # three standard errors


@pytest.mark.parametrize("rules", [FRENCH, AMERICAN, HOUSE])
def test_the_bots_come_in_order(rules):
    random, thumb = (yams.simulate(bot, 200, 1, rules).mean for bot in (bots.random, bots.rule_of_thumb))
    assert (
        random.high < 0.75 * yams.expected_score(rules) < thumb.low < thumb.high < yams.expected_score(rules)
    )


@pytest.mark.parametrize("dice", [None, "66123"])
def test_par_luck_and_skill_add_up_to_the_score(dice):
    game = yams.play_bots(yams.new_game(3, 4, dice=dice), [bots.random, bots.rule_of_thumb, bots.optimal])
    reviews = [yams.review(game, seat) for seat in range(3)]
    assert [each.par + each.luck + each.skill for each in reviews] == pytest.approx(game.scores, abs=0.01)
    assert reviews[0].skill < reviews[1].skill < reviews[2].skill == 0


def test_luck_is_nothing_on_average_even_for_a_poor_player():
    games = (yams.play_bots(yams.new_game(1, seed), [bots.rule_of_thumb]) for seed in range(100))
    luck = Estimate.of_mean(yams.review(game).luck for game in games)
    assert abs(luck.value) < 1.5 * (luck.high - luck.value)


def test_advice_covers_exactly_the_legal_moves():
    for game, _ in replay(yams.play_bots(yams.new_game(1, 3), [bots.random])):
        assert sorted(str(each.move) for each in ranked_moves(game.view(0))) == sorted(map(str, game.moves()))
