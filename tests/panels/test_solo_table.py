import pickle
from collections import Counter
from fractions import Fraction as F

import pytest

import ludomath
from ludomath import Estimate, LudomathError, SoloGame
from ludomath.classroom.work import Entry
from ludomath.hosts.keeper import Keeper
from ludomath.hosts.parcel import wrap
from ludomath.panels import SoloTable
from ludomath.panels.solo.play import Play
from tests.panels.playing import play, text
from tests.solo_games import d6, first, pig, pig_choices, ruin

PIG = pig(limit=30)
ROLL = "play:0"
STOP = "play:1"
REROLL = SoloGame(
    d6.map(lambda face: (face, 1)),
    lambda state: {"keep": (state[0], 0), "roll": d6.map(lambda face: (face, 0))} if state[1] else {},
    first,
)


def played_out(script, seed, choose):
    game = Play(script, seed)
    while game.score is None:
        game = game.after(choose(game))
    return game


@pytest.mark.parametrize("game", [PIG, REROLL, ruin(7, start=3)])
def test_following_the_star_earns_the_law_of_the_best_play(game):
    script = SoloTable(game).script
    plays = [played_out(script, seed, lambda now: now.best.ranked(now.state)[0]) for seed in range(1500)]
    scores = Counter(each.score for each in plays)
    assert float(game.value()) in Estimate.of_mean(scores)
    assert all(abs(F(scores[score], 1500) - game.law().probability(score)) < 0.04 for score in game.law())


@pytest.mark.parametrize("game", [PIG, REROLL, ruin(7, start=3)])
def test_any_score_is_the_value_plus_luck_less_costs(game):
    script = SoloTable(game).script
    for seed in range(100):
        done = played_out(script, seed, lambda now: now.seed % len(script.moves[now.state]))
        luck = done.first_luck + sum(deed.luck for deed in done.deeds)
        assert done.score == game.value() + luck - sum(deed.cost for deed in done.deeds)


def test_the_review_blames_a_bad_choice_on_skill():
    table = SoloTable(PIG, seed=1)
    picture = play(table, STOP)
    assert text(picture, ".lu-review td") == "8.14 0.00 −8.14 0"
    assert "✗ stop ✓ roll 8.14" in text(picture, ".lu-mistakes")
    assert table.is_done
    assert "The game is over" in text(play(table, ROLL), ".lu-refusal")
    assert "over 2 games" in text(play(table, "again", STOP), ".lu-all-games")


def test_a_game_that_is_won_or_lost_says_which():
    endings = {}
    for seed in range(10):
        table = SoloTable(ruin(2), seed=seed)
        assert "40.0% chance of winning" in play(table).text
        picture = play(table, "play:0")
        endings[table.play.score] = "is won" in picture.text, "is lost" in picture.text
    assert endings == {1: (True, False), 0: (False, True)}


@pytest.mark.parametrize(
    ("coach", "before", "after"), [("on", True, True), ("after", False, True), ("off", False, False)]
)
def test_the_coach_speaks_only_when_it_is_asked_to(coach, before, after):
    table = SoloTable(ruin(30, start=11), seed=1, coach=coach)
    assert bool(play(table).select(".lu-star, .lu-advice")) == before
    assert bool(play(table, "play:1").select(".lu-costly, .lu-advice")) == after


def test_undo_gives_the_same_roll_again_and_a_click_on_an_old_picture_is_dropped():
    table = SoloTable(PIG, seed=2)
    click = f"at:{table.stamp()}:{ROLL}"
    once = play(table, click)
    assert table.play.score is None
    assert play(table, click) == once
    assert play(table, "undo", ROLL) == once


def test_the_key_follows_the_rules_and_not_their_words():
    def in_french(state):
        return dict(zip(["lancer", "arrêter"], pig_choices(state, 30).values(), strict=False))

    key = SoloTable(PIG).key
    assert SoloTable(SoloGame((0, False), in_french, first), describe=str, title="Cochon").key == key
    others = [pig(limit=31), SoloGame((0, False), in_french, lambda state: 2 * state[0])]
    assert key not in [SoloTable(game).key for game in others]


def test_work_stored_in_version_1_opens_whole():
    memory = {"version": 1, "seed": "2", "controls": {"coach": 1}, "chronicle": False}
    memory |= {"moves": [0, 0], "ends": [1]}
    keeper = Keeper(SoloTable(PIG))
    keeper.open(Entry(1, "done", memory))
    assert keeper.panel.key == "SoloTable~da3449b0"
    assert keeper.panel.remember() == memory
    assert text(play(keeper.panel), ".lu-solo-board") == "(5, no)"


def test_it_travels_with_none_of_its_authors_code_or_classes():
    class Total(int):
        pass

    game = SoloGame(Total(0), lambda total: {} if total else {"roll": d6.map(Total)}, abs)
    table = SoloTable(game, seed=1, picture=lambda total: pytest.__name__ * (total + 1))
    assert play(pickle.loads(wrap(table)), ROLL) == play(table, ROLL)


def test_an_authors_words_stay_text():
    game = SoloGame("<img>", {"<img>": {"<img>": "<img src>"}, "<img src>": {}}.get, len)
    table = SoloTable(game, title="<img>")
    assert not play(table).select("img") + play(table, ROLL, "drawer:chronicle").select("img")


@pytest.mark.parametrize(
    ("game", "options", "reason"),
    [
        (pig_choices, {}, "A SoloGame is needed"),
        (PIG, {"describe": "total"}, "A function is needed"),
        (PIG, {"describe": lambda state: None}, "must return a text"),
        (PIG, {"picture": lambda state: 1 / state[0]}, r"In the state \(0, False\): ZeroDivisionError"),
        (PIG, {"describe": lambda state: ludomath.panels.dice(state[0])}, "A die shows 1 to 6"),
        (PIG, {"coach": "loud"}, "coach’s mode"),
        (SoloGame(0, lambda n: {} if n else dict.fromkeys(range(101), 1), abs), {}, "100 moves at most"),
    ],
)
def test_what_cannot_be_shown_is_refused(game, options, reason):
    with pytest.raises(LudomathError, match=reason):
        SoloTable(game, **options)
