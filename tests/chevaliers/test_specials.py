"""Each special card, white then black."""

import pytest

from ludomath import IllegalMove
from tests.chevaliers.positions import after, asked, knight, position, quest


def cards(game):
    return [each.cards for each in game.board.knights]


def bravery(game):
    return [each.bravery for each in game.board.knights]


def test_merlin_removes_a_catapult_an_invader_or_the_last_standard_card():
    quests = [
        quest("picts", track=2),
        quest("grail", black="despair desolation"),
        quest("excalibur", black="excalibur", track=-1),
    ]
    game = after(position(knight("kay", "merlin"), quests=quests, catapults=2), "play merlin")
    assert [move.word for move in game.moves()] == ["catapult", "excalibur", "grail", "picts"]
    assert after(game, "choose catapult").board.catapults == 1
    assert after(game, "choose picts").board.quest("picts").track == 1
    assert after(game, "choose grail").board.quest("grail").black == ("desolation",)
    assert after(game, "choose excalibur").board.quest("excalibur") == quest("excalibur")


def test_merlin_removes_a_face_down_card():
    game = position(knight("kay", "merlin"), ask="evil", black="lancelot_7")
    board = after(game, "black, choose down, play merlin, choose lancelot").board
    assert (board.quest("lancelot").black, board.black_discards) == ((), ("lancelot_7",))


def test_three_merlins_cancel_a_special_and_fewer_cost_nothing():
    table = knight("kay", "merlin merlin"), knight("arthur", "1"), knight("gawain", "merlin merlin")
    game = after(position(*table, ask="evil", black="morgan_catapults"), "black")
    cancelled = after(game, "pledge 2, pledge 0, pledge 2")
    assert (cancelled.board.catapults, cards(cancelled)) == (0, [0, 1, 1, 0])
    failed, silent = after(game, "pledge 2, pledge 0, pledge 0"), after(game, "pledge 0, pledge 0, pledge 0")
    assert (failed.board.catapults, failed.board) == (2, silent.board)
    assert after(game, "pledge 2").view(1).board == after(game, "pledge 0").view(1).board


def test_clairvoyance_reorders_five_cards_that_only_its_player_knows():
    game = position(knight("kay", "clairvoyance"), black="picts saxons despair mists picts vivien")
    game = after(
        game, "play clairvoyance, choose saxons, choose picts, choose picts, choose despair, choose mists"
    )
    assert game.state.black_deck[:6] == ("saxons", "picts", "picts", "despair", "mists", "vivien")
    game = after(game, "end, black")
    assert (game.view(0).foreseen, game.view(1).foreseen) == (("picts", "picts", "despair", "mists"), ())


def test_convocation_calls_knights_home_to_share_a_card_each():
    table = knight("kay", "convocation"), knight("arthur", place="grail"), knight("gawain", place="picts")
    game = after(position(*table), "play convocation, yes, no, choose arthur, choose arthur, choose kay")
    assert (game.board.at("round_table"), cards(game)) == ([0, 1, 3], [1, 2, 0, 0])


def test_fate_shows_its_players_loyalty():
    table = knight("kay", "fate"), knight("arthur", "1 2 3"), knight("gawain", "4")
    assert cards(after(position(*table), "play fate")) == [1, 4, 2, 1]
    game = after(position(*table, traitor=0), "play fate, discard 1, discard 2, discard 4")
    assert (game.board.knights[0].unmasked, cards(game), game.board.swords) == (True, [0, 1, 0, 0], 0)
    assert asked(game) == ("evil", 1)


def test_heroism_adds_a_sword_won_or_lost():
    first, war = knight("kay", "heroism 5", place="picts"), quest("picts", "1 2 3 4", track=3)
    game = after(position(first, quests=[war], black="picts"), "play heroism, choose picts")
    assert after(game, "play 5").board.white_swords == 2
    assert after(game, "end, black").board.black_swords == 2


def test_the_lady_of_the_lake():
    assert after(position(knight("kay", "lady")), "play lady").board.quest("excalibur").track == 1
    over = [quest("excalibur", status="lost")]
    assert bravery(after(position(knight("kay", "lady"), quests=over), "play lady"))[0] == 6


def test_the_messenger_gives_up_to_three_cards():
    game = after(position(knight("kay", "messenger 1 2 3 4")), "play messenger, choose galahad, give 1")
    assert cards(after(game, "end")) == [3, 0, 1, 0]
    full = after(game, "give 2, give 3")
    assert (cards(full), asked(full)) == ([1, 0, 3, 0], ("act", 0))


def test_piety_and_reinforcements():
    game = position(knight("kay", "piety reinforcements", bravery=2))
    assert bravery(after(game, "play piety, choose self")) == [5, 4, 4, 4]
    assert bravery(after(game, "play piety, choose others")) == [2, 5, 5, 5]
    assert cards(after(game, "play reinforcements, choose self")) == [5, 0, 0, 0]
    assert cards(after(game, "play reinforcements, choose others")) == [1, 1, 1, 1]
    assert bravery(after(position(knight("kay", "piety")), "play piety, choose self"))[0] == 6


def test_morgan_calls_for_a_volunteer_or_all_discard():
    table = knight("kay", "1", bravery=1), knight("arthur", "1 2 3 4")
    game = after(position(*table, ask="evil", black="morgan_cards"), "black, pledge 0, pledge 0")
    assert cards(after(game, "yes, discard 1, discard 2, discard 3")) == [1, 1, 0, 0]
    assert cards(after(game, "no, discard 1, discard 4")) == [0, 3, 0, 0]
    game = after(position(*table, ask="evil", black="morgan_bravery"), "black, pledge 0, pledge 0")
    assert bravery(after(game, "no, yes")) == [1, 4, 2, 4]
    assert cards(after(game, "no, no, no, discard 1, discard 4")) == [0, 3, 0, 0]


def test_morgans_other_spells():
    game = after(position(ask="evil", black="morgan_draws picts picts saxons picts"), "black")
    assert [game.board.quest(war).track for war in ("picts", "saxons")] == [2, 1]
    assert after(position(ask="evil", black="morgan_catapults"), "black").board.catapults == 2
    assert bravery(after(position(ask="evil", black="morgan_wounds"), "black")) == [3] * 4


def test_if_morgan_kills_the_drawer_the_next_knight_draws_the_rest():
    first, war = knight("kay", place="picts", bravery=1), quest("picts", track=3)
    game = after(position(first, quests=[war], ask="evil", black="morgan_draws picts lancelot_1"), "black")
    assert asked(game) == ("face", 1)


def test_desolation_removes_a_grail_card_then_plays_as_despair():
    game = position(quests=[quest("grail", "grail " * 4, "despair " * 3)], ask="evil", black="desolation")
    assert after(game, "black").board.quest("grail") == quest(
        "grail", "grail " * 3, "despair " * 3 + "desolation"
    )


@pytest.mark.parametrize(("curse", "card"), [("dark_forest", "grail"), ("vivien", "merlin")])
def test_the_dark_forest_and_vivien_last_until_a_quest_is_won(curse, card):
    first, river = knight("kay", f"{card} lady", place="grail"), quest("excalibur", track=4)
    game = after(position(first, quests=[river], ask="evil", black=curse, catapults=1), "black, pledge 0")
    with pytest.raises(IllegalMove, match="until a quest is won"):
        game.play(f"play {card}")
    assert after(game, "play lady").board.curses == ()


def test_vivien_bars_the_three_merlins_too():
    game = position(knight("kay", "merlin " * 3), ask="evil", black="morgan_catapults", curses=("vivien",))
    assert after(game, "black").board.catapults == 2


def test_guinevere_calls_all_home_and_ends_the_turn():
    table = knight("kay", place="lancelot"), knight("arthur", place="picts")
    game = position(
        *table, quests=[quest("lancelot", "1"), quest("picts", "1")], ask="evil", black="guinevere"
    )
    game = after(game, "black")
    assert (game.board.at("round_table"), asked(game)) == ([0, 1, 2, 3], ("evil", 1))
    assert (game.board.quest("lancelot").white, game.board.quest("picts").white) == ((), ("1",))


def test_the_mists_add_a_black_sword_for_good():
    table, quests = [knight("kay", "lady")], [quest("picts", track=3), quest("excalibur", track=4)]
    game = position(*table, quests=quests, ask="evil", black="mists picts")
    board = after(game, "black, pledge 0, play lady, end, black, no").board
    assert (board.white_swords, board.black_swords, board.curses) == (2, 2, ("mists",))


def test_mordreds_war_needs_a_second_five():
    game = position(
        knight("kay", "5 5", place="picts"), quests=[quest("picts", "1 2 3 4")], ask="evil", black="mordred"
    )
    game = after(game, "black, pledge 0, choose picts, play 5, end")
    assert game.board.white_swords == 0
    game = after(game, ", ".join(["sacrifice, draw, end"] * 3 + ["sacrifice, play 5"]))
    assert (game.board.white_swords, game.board.quest("picts").marks) == (1, ())


def test_whoever_draws_the_mercenaries_picks_the_war():
    board = after(position(ask="evil", black="mercenaries"), "black, choose saxons").board
    assert (board.quest("picts").track, board.quest("saxons").track) == (0, 1)
