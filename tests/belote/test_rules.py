import pytest

from ludomath import LudomathError, belote
from ludomath.belote import masks, search
from ludomath.tabletop.cards import read_cards
from tests.belote.plain import REFERENCE, random_deal


@pytest.mark.parametrize("case", REFERENCE["legal"], ids=lambda case: f"{case['trick']}/{case['hand']}")
def test_the_reference_legal_cards(case):
    assert belote.legal_cards(case["hand"], case["trick"], case["trump"]) == read_cards(case["legal"])


def test_the_reference_marks():
    for case in REFERENCE["score"]:
        marks = belote.score_deal(**{name: value for name, value in case.items() if name != "marks"})
        assert [marks.takers, marks.defence, marks.held] == case["marks"], case


def test_the_masks_allow_the_same_cards_as_the_rules():
    for game in (game for seed in range(60) for game in random_deal(seed)[:-1]):
        view = game.view(game.to_move)
        trick = view.public.tricks[-1]
        if trick.cards:
            led, best, holder = masks.trick_bits(trick)
            hand = masks.mask(view.hand, trick.trump)
            allowed = search.legal(hand, led, best, len(trick.cards) - holder == 2, True)
            assert allowed == masks.mask(view.moves(), trick.trump)


def test_the_pack_is_worth_152_under_any_trump():
    assert [belote.points(belote.DECK, trump) for trump in ("s", "♥", "carreau", "Clubs")] == [152] * 4


@pytest.mark.parametrize(
    ("call", "reason"),
    [
        (lambda: belote.legal_cards("Js 6c"), "6c is not among Belote’s 32 cards"),
        (lambda: belote.legal_cards("Js 7c", trick="Js"), "Js is given twice"),
        (lambda: belote.legal_cards("Js", trick="7h 8h 9h Th"), "4 cards, and there is room for 3"),
        (lambda: belote.legal_cards("Js", trump="x"), "“x” is not a suit"),
        (lambda: belote.legal_cards("Js", trump=None), "“None” is not a suit"),
        (lambda: belote.hand_points(belote.DECK[:9]), "9 cards, and there is room for 8"),
        (lambda: belote.hand_points("Js", elsewhere="Js"), "given twice"),
        (lambda: belote.hand_points(elsewhere=belote.DECK[:25]), "fewer than 8 are left"),
        (lambda: belote.score_deal(170, 6), "from 0 to 162, not “170”"),
        (lambda: belote.score_deal(100, 8), "capot takes every point, so the takers have 162, not 100"),
        (lambda: belote.score_deal(100, 0), "the takers have 0, not 100"),
        (lambda: belote.score_deal(150, 1), "cannot have 150 points with 1 of the eight"),
        (lambda: belote.score_deal(161), "No cards add up to 161"),
        (lambda: belote.score_deal(90, 9), "tricks must be a whole number from 0 to 8"),
        (lambda: belote.score_deal(90, belote="both"), "“both” is unknown"),
        (lambda: belote.score_deal(90, held=-1), "held over must be"),
        (lambda: belote.score_deal(90, rules="coinche"), "“coinche” is unknown"),
        (lambda: belote.solve(["Js 9s", "7h", "8h", "9h"]), "have 2, 1, 1, 1 cards. They must be equal"),
        (lambda: belote.solve(["Js", "7h", "8h", "9h"], trick="As"), "must be equal"),
        (lambda: belote.solve(["Js", "Js", "8h", "9h"]), "given twice"),
        (lambda: belote.solve(["Js", "7h", "8h"]), "four hands"),
        (lambda: belote.solve(["", "", "", ""]), "nothing to solve"),
        (lambda: belote.solve(["Js", "7h", "8h", "9h"], leader=4), "seat must be"),
        (lambda: belote.prospects("Js 9s", "As"), "five cards in hand and one turned up, not 2 and 1"),
        (lambda: belote.prospects("Js 9s As 7h 8h", "As"), "given twice"),
        (lambda: belote.prospects("Js 9s As 7h 8h", "Ts", "stars"), "“stars” is not a suit"),
        (lambda: belote.prospects("Js 9s As 7h 8h", "Ts", samples=10**9), "to 100,000"),
        (lambda: belote.new_game(3), "four players, not “3”"),
        (lambda: belote.new_game(target=10**6), "from 1 to 3000"),
        (lambda: belote.new_game(games=0), "from 1 to 5"),
        (lambda: belote.deal(["Js", "", "", ""], turned="Js"), "given twice"),
        (lambda: belote.Rules(capot=100), "from 162"),
        (lambda: belote.card_chances(belote.new_game().view(0)), "Nobody has taken"),
        (lambda: belote.card_chances(belote.new_game()), "Give a seat’s view"),
    ],
)
def test_bad_input_is_refused_with_its_reason(call, reason):
    with pytest.raises(LudomathError, match=reason):
        call()
