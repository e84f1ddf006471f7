"""Prepared positions for the tests of the rules, and a count of every card."""

from collections import Counter
from dataclasses import replace
from functools import cache

from ludomath import chevaliers
from ludomath.chevaliers.board import Knight, Quest, Step
from ludomath.chevaliers.cards import BLACK, HIDDEN, WHITE, in_order, rest_of
from ludomath.chevaliers.rules import KNIGHTS


def every_card(game):
    state, board = game.state, game.board
    piles = [*state.hands, state.white_deck, state.black_deck, board.white_discards, board.black_discards]
    piles += [board.curses, [each.card for each in state.covered], *(step.cards for step in state.agenda)]
    piles += [quest.white + quest.black + quest.marks for quest in board.quests]
    return Counter(card for pile in piles for card in pile if card != HIDDEN)


def check(game):
    """What holds in every position."""
    board = game.board
    assert every_card(game) == WHITE | BLACK
    assert [knight.cards for knight in board.knights] == list(map(len, game.state.hands))
    assert all(0 <= knight.bravery <= 6 for knight in board.knights)
    assert 0 <= board.catapults <= 12
    assert sum(quest.black.count(HIDDEN) for quest in board.quests) == len(game.state.covered)
    for quest in board.quests:
        assert len(board.at(quest.name)) <= (quest.status == "open") * (
            1 if game.rules.is_solo(quest.name) else 7
        )
    return game


def knight(name, hand="", **fields):
    return Knight(name, cards=len(hand.split()), **fields), in_order(hand.split())


def quest(name, white="", black="", **fields):
    return Quest(name, white=tuple(white.split()), black=tuple(black.split()), **fields)


def position(
    *knights, quests=(), ask="act", black="", traitor=None, rules=chevaliers.SUMMARY, seed=0, **fields
):
    """Seat 0 is to `ask` "act" or "evil". Knights without cards make up four; `black` tops the deck."""
    taken = [each.name for each, _ in knights]
    knights = [*knights, *[knight(name) for name in KNIGHTS if name not in taken][: max(4 - len(knights), 0)]]
    game = chevaliers.new_game(len(knights), seed, rules)
    given = {each.name: each for each in quests}
    board = game.board._replace(
        knights=tuple(each for each, _ in knights),
        quests=tuple(given.get(each.name, each) for each in game.board.quests),
        turn=1,
        **fields,
    )
    agenda = (Step("evil", 0), Step("act", 0), Step("turn", 1))[ask == "act" :]
    state = game.state._replace(
        board=board,
        traitor=traitor,
        hands=tuple(hand for _, hand in knights),
        agenda=agenda,
        white_deck=(),
        black_deck=tuple(black.split()),
    )
    used = list(every_card(replace(game, state=state)).elements())
    white_deck, black_deck = (tuple(rest_of(deck, used).elements()) for deck in (WHITE, BLACK))
    state = state._replace(white_deck=white_deck, black_deck=state.black_deck + black_deck)
    return check(replace(game, state=state))


def after(game, moves):
    for move in moves.split(", "):
        game = check(game.play(move))
    return game


def asked(game):
    step = game.state.agenda[0]
    return step.kind, step.seat


@cache
def bot_game(seed, short=False):
    """Every position of a game between bots, at mixed sizes and under both presets."""
    rules = (chevaliers.SUMMARY, chevaliers.PUBLISHED)[seed // 5 % 2]
    games = [chevaliers.new_game(3 + seed % 5, seed, rules, short=short)]
    while (seat := games[-1].to_move) is not None:
        games.append(games[-1].play(chevaliers.bots.knight(games[-1].view(seat))))
    return games


def disguised(game, seat):
    """The same game for this seat, with all that it may not know changed."""
    state, view = game.state, game.view(seat)
    turned = {"lancelot": "lancelot_7", "dragon": "lancelot_7", "black_knight": "black_knight_7"}
    known = (state.traitor == seat and view.is_traitor) or game.board.is_unmasked
    others = [each for each in (None, *range(len(state.hands))) if each not in (seat, state.traitor)]
    state = state._replace(
        traitor=state.traitor if known else others[-1],
        hands=tuple(
            hand if each == seat else ("piety",) * len(hand) for each, hand in enumerate(state.hands)
        ),
        white_deck=state.white_deck[::-1],
        black_deck=view.foreseen + state.black_deck[len(view.foreseen) :][::-1],
        covered=tuple(
            each if each.seat == seat else each._replace(card=turned[each.quest]) for each in state.covered
        ),
        pledges=(),
        agenda=tuple(
            step if step.shown or step.seat == seat else step._replace(cards=("vivien",) * len(step.cards))
            for step in state.agenda
        ),
    )
    return replace(game, state=state)
