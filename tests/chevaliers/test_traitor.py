"""What a seat may know, what bots do with it, and the posterior."""

from collections import Counter
from dataclasses import replace
from fractions import Fraction
from math import prod, sqrt

import pytest

from ludomath import Distribution, LudomathError, chevaliers
from ludomath.chevaliers import TELLS, bots, suspicion
from ludomath.chevaliers.board import Clue
from ludomath.chevaliers.clues import case_against, clues_from, posterior, temptations
from tests.chevaliers.positions import after, bot_game, disguised, knight, position, quest


def sampled(seeds=range(10), every=7):
    return [game for seed in seeds for game in bot_game(seed)[:-1:every]]


def test_a_view_is_the_same_whatever_is_hidden():
    games = sampled()
    assert any(game.state.covered for game in games)
    for game in games:
        for seat in range(len(game.scores)):
            other = disguised(game, seat)
            assert other.state != game.state
            assert other.view(seat) == game.view(seat)


def test_a_card_laid_face_down_is_never_named_to_the_others():
    table = knight("kay"), knight("arthur", relics=("excalibur",))
    low, high = (position(*table, ask="evil", black=card) for card in ("lancelot_1", "lancelot_7"))
    for move in ("black", "choose down", "no"):
        low, high = low.play(move), high.play(move)
        assert low.view(1) == high.view(1)
    assert high.view(0).covered[0].card == "lancelot_7"


def test_loyalty_changes_nothing_but_the_tells():
    """This is what makes the posterior exact."""
    differ = Counter()
    for game in sampled(range(15), every=2):
        view = game.view(game.to_move)
        if view.is_traitor is not None and not view.knight.unmasked:
            honest = bots.knight(replace(view, is_traitor=False, whim=999_999))
            assert bots.knight(replace(view, is_traitor=True, whim=999_999)) == honest
            assert not any(clue.taken for clue in clues_from(view.board, view.question, honest))
            tempting = {move: tell for tell, move in temptations(view.board, view.question)}
            for traitor in (False, True):
                move = bots.knight(replace(view, is_traitor=traitor))
                assert move == honest or move in tempting
                differ[tempting.get(move)] += 1
    assert differ.keys() >= {"catapult", "face_down", "hoard", "rash", "worse_war"}


@pytest.mark.parametrize(
    ("tell", "game"),
    [
        ("catapult", position(ask="evil")),
        ("last_catapult", position(ask="evil", catapults=11)),
        (
            "face_down",
            after(
                position(knight("kay"), knight("arthur", place="lancelot"), ask="evil", black="lancelot_1"),
                "black",
            ),
        ),
        (
            "worse_war",
            after(position(ask="evil", black="mercenaries", quests=[quest("picts", track=1)]), "black"),
        ),
        ("hoard", position(knight("kay", "1 " * 9))),
        ("rash", position(white_swords=1)),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bot_gives_each_tell_with_its_stated_chance(tell, game):
    view = game.view(0)
    for traitor, chance in enumerate(TELLS[tell]):
        moves = Counter(
            bots.knight(replace(view, is_traitor=bool(traitor), whim=whim)) for whim in range(1000)
        )
        taken = sum(
            n for move, n in moves.items() if game.play(move).board.clues.count(Clue(1, 0, tell, True))
        )
        assert Fraction(taken, 1000) == chance


def test_to_a_loyal_knight_each_other_starts_at_one_in_seven():
    law = suspicion(chevaliers.new_game(5, 1, loyalty="loyal").view(0))
    assert law == Distribution({1: 1, 2: 1, 3: 1, 4: 1, None: 3})
    assert suspicion(chevaliers.new_game(3, 1).view(0)).probability(0) == Fraction(1, 8)
    assert suspicion(chevaliers.new_game(4, 1, loyalty="traitor").view(0)).probability(0) == Fraction(1, 8)


def test_one_card_face_down_makes_it_one_in_three():
    assert posterior(5, [Clue(1, 2, "face_down", True)], trusted=0).probability(2) == Fraction(1, 3)


def plain_posterior(seats, clues, trusted):
    def chance(clue, traitor):
        if clue.tell in ("cleared", "unmasked"):
            return int(traitor == (clue.tell == "unmasked"))
        taken = TELLS[clue.tell].traitor if traitor else TELLS[clue.tell].loyal
        return taken if clue.taken else 1 - taken

    weights = Counter()
    for card in set(range(8)) - {trusted}:
        weights[card if card < seats else None] += prod(chance(clue, clue.seat == card) for clue in clues)
    return Distribution(weights)


def test_the_posterior_against_the_plain_product_and_each_knights_table():
    for game in sampled(every=60):
        seats, clues = len(game.scores), game.board.clues
        for trusted in (None, next(seat for seat in range(seats) if seat != game.traitor)):
            law = posterior(seats, clues, trusted)
            assert law == plain_posterior(seats, clues, trusted)
            assert law.probability(game.traitor) > 0
            for seat in set(range(seats)) - {trusted}:
                assert case_against(seat, seats, clues, trusted).posterior[True] == law.probability(seat)


def test_evidence_that_the_model_holds_impossible_is_refused():
    with pytest.raises(LudomathError, match="holds this evidence impossible"):
        posterior(4, [Clue(1, 1, "unmasked", True), Clue(2, 2, "last_catapult", True)])


def test_a_person_who_accuses_without_grounds_is_suspected_even_as_a_second_act():
    game = after(position(knight("kay"), white_swords=2), "draw, accuse gawain")
    law = suspicion(game.view(1))
    assert (law.probability(3), law.probability(0) > Fraction(1, 2)) == (0, True)


def test_the_posterior_is_calibrated():
    """A quick share of the benchmark: short endings are rated as they open, whole games at turn 25."""
    starts = [chevaliers.new_game(7, seed, short=True) for seed in range(700)]
    middles = [
        next(game for game in bot_game(seed) if game.board.turn == 25 or game.board.ending)
        for seed in range(30)
    ]
    rated = [
        (float(law.probability(seat)), seat == game.traitor)
        for game in starts + middles
        for law in [posterior(len(game.scores), game.board.clues)]
        for seat in range(len(game.scores))
    ]
    for low, high in [(0, 0.05), (0.05, 0.2), (0.2, 0.4), (0.4, 1.01)]:
        band = [(belief, guilty) for belief, guilty in rated if low <= belief < high]
        assert len(band) > 200
        excess = sum(guilty - belief for belief, guilty in band)
        assert abs(excess) < 3 * sqrt(sum(belief * (1 - belief) for belief, _ in band))


def test_the_gain_of_accusing_is_that_of_the_real_game():
    def lead(traitor, moves):
        first, war = knight("kay", "5", place="picts"), quest("picts", "1 2 3 4")
        board = after(
            position(first, quests=[war], traitor=traitor, white_swords=7, black_swords=4), moves
        ).board
        return board.white_swords - board.black_swords

    # A right accusation is itself the twelfth sword, so the war's sword is counted apart.
    right = lead(1, "accuse arthur") + 1 - lead(1, "play 5")
    wrong = lead(None, "accuse arthur, play 5") - lead(None, "play 5")
    assert (right, wrong) == (chevaliers.accusation_gain(1), chevaliers.accusation_gain(0)) == (5, -2)
    for toll in (True, False):
        assert chevaliers.accusation_gain(chevaliers.accusation_threshold(toll=toll), toll=toll) == 0


def test_a_bot_accuses_at_two_sevenths_only_near_the_end():
    clues = (Clue(1, 1, "face_down", True),)
    moves = [
        str(
            bots.knight(
                replace(position(knight("kay"), clues=clues, white_swords=swords).view(0), whim=999_999)
            )
        )
        for swords in (5, 10)
    ]
    assert [move == "accuse arthur" for move in moves] == [False, True]


def test_a_bot_out_of_turn_is_refused():
    with pytest.raises(LudomathError, match="no move to make"):
        bots.knight(position().view(1))
