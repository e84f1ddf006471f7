"""A game of poker: hands, one after another. When one ends the next is dealt."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from ludomath.poker.betting import SHOWN, Betting
from ludomath.poker.moves import Move, read_move
from ludomath.poker.odds import MOST_TOKENS
from ludomath.poker.ranking import Hand, best_of
from ludomath.poker.rules import BOARD, PRESETS, VEGAS, Rules, read_players, read_rules, read_table
from ludomath.probability.chance import read_seed
from ludomath.tabletop.cards import DECK, Cards, TypedCards, shuffled, write_cards
from ludomath.tabletop.game import BaseGame, IllegalMove, Record, read_seat
from ludomath.tabletop.presets import changed_preset, nearest_preset, read_value
from ludomath.words import LudomathError, Phrase
from ludomath.words.reading import whole_number

MOST_HANDS = 100


@dataclass(frozen=True)
class View:
    """A seat's own cards, the board so far, and the betting."""

    seat: int
    hole: Cards
    board: Cards
    betting: Betting

    @property
    def rules(self) -> Rules:
        return self.betting.rules

    @property
    def to_call(self) -> int:
        return self.betting.to_call(self.seat)

    @property
    def pot(self) -> int:
        """As much of it as this seat can win."""
        return self.betting.at_stake(self.seat)

    @property
    def opponents(self) -> int:
        return sum(seat != self.seat for seat in self.betting.live)

    def moves(self) -> tuple[Move, ...]:
        return self.betting.moves(self.seat)


@dataclass(frozen=True)
class Deal:
    """One hand, with all its cards, seen or not."""

    holes: tuple[Cards, ...]
    burns: Cards
    cards: Cards
    """The five cards of the board, of which `board` have been turned."""
    opening: Betting
    betting: Betting

    @property
    def board(self) -> Cards:
        return self.cards[: SHOWN[self.betting.street]]

    def view(self, seat: int) -> View:
        return View(seat, self.holes[seat], self.board, self.betting)

    @cached_property
    def shown(self) -> dict[int, Hand]:
        """The hands at the showdown, if it came to one."""
        live = self.betting.live if self.betting.to_move is None and len(self.betting.live) > 1 else ()
        return {seat: best_of(self.holes[seat], self.cards, self.betting.rules) for seat in live}

    @cached_property
    def tokens(self) -> tuple[int, ...]:
        """Each seat's tokens: as they were at the start, until the pots are shared."""
        betting = self.betting
        back = betting.paid if betting.to_move is not None else betting.winnings(self.shown)
        return tuple(stack + tokens for stack, tokens in zip(betting.stacks, back, strict=True))


@dataclass(frozen=True)
class Opening:
    rules: Rules
    stacks: tuple[int, ...]
    blinds: tuple[int, int]
    hands: int
    holes: tuple[Cards, ...]
    """With `board`, the cards prepared for the first hand."""
    board: Cards

    def deal(self, seed: int) -> Game:
        # Seat 0 posts the first small blind.
        dealer = 0 if len(self.stacks) == 2 and self.rules.dealer_posts else len(self.stacks) - 1
        return Game(self, seed, (), (self.hand(seed, 0, self.stacks, dealer),))._dealt_on()

    def hand(self, seed: int, number: int, stacks: tuple[int, ...], dealer: int) -> Deal:
        holes, board = (self.holes, self.board) if number == 0 else (((),) * len(stacks), ())
        given = {*board, *(card for hole in holes for card in hole)}
        deck = iter(shuffled((card for card in DECK if card not in given), seed, "poker deck", number))
        dealt = [hole or (next(deck), next(deck)) for hole in holes]
        burns, cards = [], []
        for place in range(BOARD):
            if place in SHOWN:
                burns.append(next(deck))
            cards.append(board[place] if place < len(board) else next(deck))
        betting = Betting.open(self.rules, stacks, self.blinds, dealer)
        in_play = tuple(hole if stack else () for hole, stack in zip(dealt, stacks, strict=True))
        return Deal(in_play, tuple(burns), tuple(cards), betting, betting)


@dataclass(frozen=True, repr=False)
class Game(BaseGame):
    opening: Opening
    seed: int
    history: tuple[Move, ...]
    deals: tuple[Deal, ...]
    """Every hand so far; the last is being played, unless the game is over."""

    @property
    def rules(self) -> Rules:
        return self.opening.rules

    @property
    def to_move(self) -> int | None:
        return self.deals[-1].betting.to_move

    @property
    def scores(self) -> tuple[int, ...]:
        return self.deals[-1].tokens

    def view(self, seat: int) -> View:
        return self.deals[-1].view(read_seat(self, seat))

    def play(self, move: Move | str) -> Game:
        if self.to_move is None:
            raise IllegalMove("The game is over.")
        betting = self.deals[-1].betting.play(self.to_move, read_move(move))
        deals = (*self.deals[:-1], replace(self.deals[-1], betting=betting))
        return replace(self, history=(*self.history, betting.acts[-1].move), deals=deals)._dealt_on()

    def _dealt_on(self) -> Game:
        game = self
        while game.to_move is None and len(game.deals) < self.opening.hands:
            seats, dealer = (
                [seat for seat, tokens in enumerate(game.scores) if tokens],
                game.deals[-1].betting.dealer,
            )
            if len(seats) == 1:
                break
            dealer = next((seat for seat in seats if seat > dealer), seats[0])
            game = replace(
                game, deals=(*game.deals, self.opening.hand(self.seed, len(game.deals), game.scores, dealer))
            )
        return game

    def record(self) -> Record:
        start = self.opening
        setup = {"stacks": _dotted(start.stacks), "blinds": _dotted(start.blinds), "hands": str(start.hands)}
        if any(start.holes) or start.board:
            setup |= {
                "holes": _dotted(list(map(write_cards, start.holes))),
                "board": write_cards(start.board),
            }
        moves = "".join(f"{move.verb[0]}{move.to or ''}" for move in self.history)
        return Record("poker", *nearest_preset(self.rules, PRESETS), setup, self.seed, moves)

    @classmethod
    def from_record(cls, record: Record) -> Game:
        setup = record.setup
        stacks, blinds = (
            [read_value(each) for each in setup.get(name, "").split(".")] for name in ("stacks", "blinds")
        )
        holes = setup["holes"].split(".") if "holes" in setup else None
        rules = changed_preset(record.preset, record.changes, PRESETS)
        game = _opening(
            rules, stacks, blinds, read_value(setup.get("hands", "")), holes, setup.get("board", "")
        ).deal(read_seed(record.seed))
        for letter, amount in re.findall(r"(.)([0-9]*)", record.moves):
            game = game.play({"f": "fold", "c": "call", "r": "raise"}.get(letter, letter) + amount)
        return game

    def __repr__(self) -> str:
        deal = self.deals[-1]
        table = f"board={deal.board} pot={deal.betting.pot}"
        return f"<Poker: hand {len(self.deals)} scores={self.scores} to_move={self.to_move} {table}>"


def _dotted(values: Sequence[object]) -> str:
    return ".".join(map(str, values))


def _opening(
    rules: Rules,
    stacks: Sequence[int],
    blinds: Sequence[int],
    hands: int,
    holes: Sequence[TypedCards | None] | None,
    board: TypedCards,
) -> Opening:
    if not isinstance(stacks, Sequence) or not isinstance(blinds, Sequence) or len(blinds) != 2:
        raise LudomathError(
            "Give a list of stacks, and two blinds, as in {example}.",
            example="stacks=[50, 80], blinds=(1, 2)",
        )
    players = read_players(len(stacks))
    small = whole_number(blinds[0], Phrase("The small blind"), 1, MOST_TOKENS)
    big = whole_number(blinds[1], Phrase("The big blind"), small, MOST_TOKENS)
    given, shown = read_table([None] * players if holes is None else holes, board)
    if len(given) != players:
        raise LudomathError("Give a hand, or “?”, for each of the {seats} seats.", seats=players)
    return Opening(
        read_rules(rules),
        tuple(whole_number(stack, Phrase("A stack"), 1, MOST_TOKENS // 8) for stack in stacks),
        (small, big),
        whole_number(hands, Phrase("The number of hands"), 1, MOST_HANDS),
        given,
        shown,
    )


def new_game(
    players: int = 2,
    seed: int | None = None,
    rules: Rules = VEGAS,
    *,
    stack: int = 100,
    blinds: tuple[int, int] = (1, 2),
    hands: int = 10,
) -> Game:
    """So many hands, or fewer if one player wins every token."""
    return _opening(rules, [stack] * read_players(players), blinds, hands, None, "").deal(read_seed(seed))


def deal(
    stacks: Sequence[int],
    blinds: tuple[int, int] = (1, 2),
    hands: Sequence[TypedCards | None] | None = None,
    board: TypedCards = "",
    seed: int | None = None,
    rules: Rules = VEGAS,
) -> Game:
    """One prepared hand. Seat 0 posts the small blind, and the cards that are not given are dealt.

    >>> deal([100, 300], hands=["As Ah", "7c 2d"], board="Ks 9h 4d 3c Jd").play("all in").play("call").scores
    (200, 200)
    """
    return _opening(rules, stacks, blinds, 1, hands, board).deal(read_seed(seed))
