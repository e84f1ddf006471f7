"""The quests, the siege, and the relics."""

import pytest

from ludomath import IllegalMove
from ludomath.chevaliers import PUBLISHED
from tests.chevaliers.positions import after, asked, knight, position, quest

LANCELOT_LOST = quest("lancelot", status="lost")


def outcome(game):
    board, first = game.board, game.board.knights[0]
    assert first.place == "round_table"
    return (
        board.white_swords - board.black_swords,
        first.bravery - 4,
        first.cards,
        first.relics,
        board.catapults,
    )


@pytest.mark.parametrize(
    ("ready", "move", "reward", "status"),
    [
        (quest("black_knight", "1 1 2", "black_knight_5"), "play 2", (1, 1, 3, (), 0), "open"),
        (quest("lancelot", "1 1 2 2"), "play 2", (1, 1, 4, ("armour",), 0), "won"),
        (quest("dragon", "1 1 1 2 2 3 3 3"), "play 2", (2, 2, 7, (), 0), "won"),
        (quest("excalibur", track=4), "discard 2", (2, 1, 7, ("excalibur",), 0), "won"),
        (quest("grail", "grail " * 6), "play grail", (3, 1, 7, ("grail",), 0), "won"),
        (quest("picts", "1 2 3 4", track=3), "play 5", (1, 1, 4, (), 0), "open"),
        (quest("saxons", "1 2 3 4"), "play 5", (1, 1, 4, (), 0), "open"),
    ],
)
def test_a_quest_won(ready, move, reward, status):
    game = after(position(knight("arthur", move.split()[1], place=ready.name), quests=[ready]), move)
    assert outcome(game) == reward
    assert game.board.quest(ready.name) == quest(ready.name, status=status)


@pytest.mark.parametrize(
    ("ready", "card", "penalty"),
    [
        (quest("black_knight", "2 2", "black_knight_1 " * 3), "black_knight_1", (-1, -1, 0, (), 0)),
        (quest("lancelot", "", "lancelot_1 " * 4), "lancelot_3", (-1, -1, 0, (), 0)),
        (quest("dragon", "5 5 5 4 4 4", "lancelot_1 " * 4), "lancelot_3", (-2, -2, 0, (), 0)),
        (quest("excalibur", track=-4), "excalibur", (-2, -1, 0, (), 0)),
        (quest("grail", "", "despair " * 6), "despair", (-3, -1, 0, (), 0)),
        (quest("picts", "1 2", track=3), "picts", (-1, -1, 0, (), 2)),
        (quest("saxons", track=3), "saxons", (-1, -1, 0, (), 2)),
    ],
)
def test_a_quest_lost(ready, card, penalty):
    quests = [LANCELOT_LOST, ready] if ready.name == "dragon" else [ready]
    game = position(knight("arthur", place=ready.name), quests=quests, ask="evil", black=card)
    assert outcome(after(game, "black, choose up" if card[-1].isdigit() else "black")) == penalty


def test_the_knight_may_win_a_combat_that_evil_completes():
    ready = quest("lancelot", "5 4", "lancelot_1 " * 4)
    game = position(knight("arthur", place="lancelot"), quests=[ready], ask="evil", black="lancelot_3")
    game = after(game, "black, choose up")
    assert outcome(game) == (1, 1, 4, ("armour",), 0)
    assert game.board.quest("dragon").status == "open"


@pytest.mark.parametrize(
    ("place", "laid", "card"),
    [
        ("black_knight", "1 1", "1"),
        ("black_knight", "1 2", "3"),
        ("black_knight", "", "grail"),
        ("lancelot", "1 1 1", "1"),
        ("dragon", "1 2 3", "4"),
        ("picts", "", "2"),
        ("saxons", "1 2", "2"),
        ("grail", "", "5"),
    ],
)
def test_a_card_must_fit_the_quest(place, laid, card):
    with pytest.raises(IllegalMove, match="does not fit this quest, which takes"):
        position(knight("kay", card, place=place), quests=[quest(place, laid)]).play(f"play {card}")


@pytest.mark.parametrize("place", ["black_knight", "lancelot", "dragon"])
def test_a_solo_quest_takes_one_knight_who_loses_his_cards_on_leaving(place):
    quests = [quest(place, "2 2")]
    with pytest.raises(IllegalMove, match="solo quest, and Arthur is on it"):
        position(knight("kay"), knight("arthur", place=place), quests=quests).play(f"go {place}")
    assert (
        after(position(knight("kay", place=place), quests=quests), "go grail").board.quest(place).white == ()
    )


def test_the_published_dragon_is_open_to_all():
    game = position(
        knight("kay"), knight("arthur", place="dragon"), quests=[quest("dragon", "2")], rules=PUBLISHED
    )
    assert after(game, "go dragon").board.at("dragon") == [0, 1]
    game = position(knight("kay", place="dragon"), quests=[quest("dragon", "2")], rules=PUBLISHED)
    assert after(game, "go grail").board.quest("dragon").white == ("2",)


def test_the_finisher_takes_the_relic_and_shares_the_cards():
    table = knight("kay", "1", place="excalibur"), knight("arthur", place="excalibur")
    game = after(position(*table, quests=[quest("excalibur", track=4)]), "discard 1")
    assert list(map(str, game.moves())) == ["choose kay", "choose arthur"]
    assert (len(game.view(0).question.cards), game.view(1).question.cards) == (7, ())
    game = after(game, ", ".join(["choose kay"] * 2 + ["choose arthur"] * 5))
    assert [each[1:5] for each in game.board.knights[:2]] == [
        ("round_table", 5, 2, ("excalibur",)),
        ("round_table", 5, 5, ()),
    ]
    with pytest.raises(IllegalMove, match="quest is over"):
        game.play("go excalibur")


def test_a_card_face_down_earns_a_white_card_and_counts_at_the_end():
    ready = quest("black_knight", "1 1 2")
    game = position(
        knight("arthur", "2", place="black_knight"), quests=[ready], ask="evil", black="black_knight_7"
    )
    game = after(game, "black, choose down")
    assert (game.board.quest("black_knight").black, game.board.knights[0].cards) == (("hidden",), 2)
    board = after(game, "play 2").board
    assert (board.black_swords, board.black_discards) == (1, ("black_knight_7",))


def test_on_a_full_grail_track_a_card_removes_an_opposing_one():
    full = quest("grail", "grail " * 6, "despair")
    game = position(knight("kay", "grail", place="grail"), quests=[full], ask="evil", black="despair")
    assert after(game, "catapult, play grail").board.quest("grail") == quest("grail", "grail " * 6)
    assert after(game, "black").board.quest("grail") == quest("grail", "grail " * 5, "despair")


@pytest.mark.parametrize("card", ["excalibur", "despair", "lancelot_3"])
def test_a_black_card_for_a_finished_quest_adds_a_catapult(card):
    over = [quest(name, status="won") for name in ("excalibur", "grail", "lancelot", "dragon")]
    assert after(position(quests=over, ask="evil", black=card), "black").board.catapults == 1


def test_the_die_must_fall_below_the_sum():
    dice = set()
    for seed in range(40):
        board = after(
            position(knight("arthur", "2 3 4"), catapults=3, seed=seed), "play 2, play 3, roll"
        ).board
        total, die = next(event.numbers for event in board.log if event.kind == "roll")
        assert (total, board.knights[0].cards) == (5, 1)
        assert (board.catapults, board.knights[0].bravery) == ((2, 4) if die < 5 else (3, 3))
        dice.add(die)
    assert dice == set(range(1, 9))


def test_kay_adds_a_card_after_the_die_and_is_asked_whatever_he_holds():
    rolled = [
        after(position(knight("kay", "1 5"), catapults=1, seed=seed), "play 1, roll") for seed in range(20)
    ]
    assert {after(game, "play 5").board.catapults for game in rolled} == {0, 1}
    for game in rolled:
        assert after(game, "play 5").board.catapults == (game.board.log[-1].numbers[1] >= 6)
        assert after(game, "no").board.knights[0].bravery == 3
    assert asked(after(position(knight("kay", "1 grail"), catapults=1), "play 1, roll")) == ("kay", 0)


def test_kay_or_excalibur_breaks_a_tie_in_combat():
    tie = [quest("black_knight", "1 1 2", "black_knight_5 black_knight_1")]
    for first, moves, swords in [
        (knight("arthur", "2 1", place="black_knight"), "play 2", 0),
        (knight("kay", "2 1", place="black_knight"), "play 2, play 1", 1),
        (knight("arthur", "2", place="black_knight", relics=("excalibur",)), "play 2", 1),
    ]:
        assert after(position(first, quests=tie), moves).board.white_swords == swords


def test_excalibur_adds_one_against_a_catapult():
    game = after(
        position(knight("arthur", "5 3", relics=("excalibur",)), catapults=1), "play 5, play 3, roll"
    )
    assert (game.board.log[0].numbers[0], game.board.catapults) == (9, 0)


def test_excalibur_is_given_up_to_cancel_a_black_card():
    game = position(knight("kay"), knight("arthur", relics=("excalibur",)), ask="evil", black="picts")
    kept, used = after(game, "black, no").board, after(game, "black, yes").board
    assert (kept.quest("picts").track, kept.holder("excalibur")) == (1, 1)
    assert (used.quest("picts").track, used.holder("excalibur")) == (0, None)


def test_the_grail_brings_a_dying_knight_back_once():
    game = after(
        position(knight("kay", bravery=1), knight("arthur", relics=("grail",)), ask="evil"), "sacrifice"
    )
    assert asked(game) == ("revive", 1)
    saved = after(game, "yes")
    assert (saved.board.knights[0].bravery, saved.board.holder("grail"), asked(saved)) == (
        4,
        None,
        ("act", 0),
    )
    assert after(game, "no").board.company() == [1, 2, 3]


def test_the_armour_draws_two_and_puts_one_under_the_deck():
    game = after(position(knight("kay", relics=("armour",)), ask="evil", black="mordred picts"), "black")
    assert game.view(1).question.cards == ()
    game = after(game, "choose picts")
    assert (game.board.quest("picts").track, game.state.black_deck[-1]) == (1, "mordred")
