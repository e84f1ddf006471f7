"""A match of Belote: games to a target, deal after deal. When one deal ends the next is dealt."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import islice

from ludomath.belote.deals import Deal, Public, View
from ludomath.belote.moves import SIGNS, Move, read_move
from ludomath.belote.rules import (
    FAMILY,
    FIRST_CARDS,
    PRESETS,
    SEATS,
    Rules,
    in_order,
    read_hand,
    read_hands,
    read_place,
    read_rules,
)
from ludomath.probability.chance import read_seed
from ludomath.tabletop.cards import SHORT_DECK, Cards, TypedCards, check_distinct, shuffled, write_cards
from ludomath.tabletop.game import BaseGame, IllegalMove, Record, read_seat
from ludomath.tabletop.presets import changed_preset, nearest_preset, read_value
from ludomath.words import LudomathError, Phrase
from ludomath.words.reading import excerpt, whole_number

HIGHEST_TARGET, MOST_GAMES = 3000, 5
_MOVES = {sign: move for move, sign in SIGNS.items()}


@dataclass(frozen=True)
class Standing:
    """Of teams 0 and 1: their points in the present game, and the games that they have won."""

    points: tuple[int, ...] = (0, 0)
    games: tuple[int, ...] = (0, 0)
    winner: int | None = None
    """The team that has just won this game."""

    @property
    def carried(self) -> Standing:
        return self if self.winner is None else Standing(games=self.games)

    def after(self, public: Public, target: int | None) -> Standing:
        points = tuple(before + public.marked(team) for team, before in enumerate(self.points))
        if target is None or max(points) < target or points[0] == points[1]:
            return Standing(points, self.games)
        winner = points.index(max(points))
        return Standing(points, tuple(won + (team == winner) for team, won in enumerate(self.games)), winner)


@dataclass(frozen=True)
class Opening:
    rules: Rules
    target: int | None
    """None for a single deal, which may be prepared."""
    games: int = 1
    dealer: int = SEATS - 1
    hands: tuple[Cards, ...] = ((),) * SEATS
    turned: Cards = ()

    def deal(self, seed: int) -> Game:
        return Game(self, seed, (), (self.dealt(seed, 0, 0),), (Standing(),))

    def dealt(self, seed: int, number: int, held: int) -> Deal:
        given = {*self.turned, *(card for hand in self.hands for card in hand)}
        pack = iter(shuffled((card for card in SHORT_DECK if card not in given), seed, "belote", number))
        dealer, hands = (self.dealer + number) % SEATS, list(self.hands)
        for size in (3, FIRST_CARDS):
            for seat in ((dealer + step) % SEATS for step in range(1, SEATS + 1)):
                hands[seat] += tuple(islice(pack, max(size - len(hands[seat]), 0)))
        [turned] = self.turned or [next(pack)]
        public = Public(self.rules, dealer, turned, held)
        return Deal(tuple(in_order(hand, turned.suit) for hand in hands), tuple(pack), public)


@dataclass(frozen=True, repr=False)
class Game(BaseGame):
    opening: Opening
    seed: int
    history: tuple[Move, ...]
    deals: tuple[Deal, ...]
    """Every deal so far; the last is being played, unless the match is over."""
    standings: tuple[Standing, ...]
    """One for each deal, with its marks once it has ended."""

    @property
    def rules(self) -> Rules:
        return self.opening.rules

    @property
    def to_move(self) -> int | None:
        return self.deals[-1].public.to_move

    @property
    def scores(self) -> tuple[int, ...]:
        """For each seat, its team's points in the present game."""
        return self.standings[-1].points * 2

    @property
    def games_won(self) -> tuple[int, ...]:
        return self.standings[-1].games * 2

    def view(self, seat: int) -> View:
        return self.deals[-1].view(read_seat(self, seat))

    def play(self, move: Move | str) -> Game:
        if (seat := self.to_move) is None:
            raise IllegalMove("The game is over.")
        start, move = self.opening, read_move(move, self.deals[-1].public.turned)
        deals, standings = (*self.deals[:-1], self.deals[-1].play(seat, move)), self.standings
        if (public := deals[-1].public).to_move is None:
            standing = standings[-1].after(public, start.target)
            standings = (*standings[:-1], standing)
            if start.target and max(standing.games) < start.games:
                held = marks.held if (marks := public.marks) else public.held
                deals += (start.dealt(self.seed, len(deals), held if standing.winner is None else 0),)
                standings += (standing.carried,)
        return Game(start, self.seed, (*self.history, move), deals, standings)

    def record(self) -> Record:
        start = self.opening
        setup = {"target": str(start.target), "games": str(start.games)}
        if start.target is None:
            setup = {"dealer": str(start.dealer), "hands": ".".join(map(write_cards, start.hands))}
            setup["turned"] = write_cards(start.turned)
        moves = "".join(SIGNS[move] for move in self.history)
        return Record("belote", *nearest_preset(self.rules, PRESETS), setup, self.seed, moves)

    @classmethod
    def from_record(cls, record: Record) -> Game:
        setup, rules = record.setup, changed_preset(record.preset, record.changes, PRESETS)
        target, games, dealer = (read_value(setup.get(name, "")) for name in ("target", "games", "dealer"))
        if "hands" in setup:
            game = deal(setup["hands"].split("."), setup.get("turned", ""), dealer, record.seed, rules)
        else:
            game = new_game(SEATS, record.seed, rules, target=target, games=games)
        for sign in record.moves:
            if sign not in _MOVES:
                raise LudomathError("“{letter}” stands for no move.", letter=sign)
            game = game.play(_MOVES[sign])
        return game

    def __repr__(self) -> str:
        public = self.deals[-1].public
        table = (
            f"trump={public.trump} trick={public.tricks[-1].cards}"
            if public.tricks
            else f"turned={public.turned}"
        )
        return f"<Belote: deal {len(self.deals)} scores={self.scores} to_move={self.to_move} {table}>"


def new_game(
    players: int = SEATS,
    seed: int | None = None,
    rules: Rules = FAMILY,
    *,
    target: int = 1000,
    games: int = 1,
) -> Game:
    """A game goes to `target` points, and the match to `games` games won. Seat 0 speaks first."""
    if players != SEATS:
        raise LudomathError("Belote is for four players, not “{players}”.", players=excerpt(players))
    return Opening(
        read_rules(rules),
        whole_number(target, Phrase("The target score"), 1, HIGHEST_TARGET),
        whole_number(games, Phrase("The number of games to win"), 1, MOST_GAMES),
    ).deal(read_seed(seed))


def deal(
    hands: Sequence[TypedCards] = ("",) * SEATS,
    turned: TypedCards = "",
    dealer: int = SEATS - 1,
    seed: int | None = None,
    rules: Rules = FAMILY,
) -> Game:
    """A single deal. Each seat may be given up to its first five cards; the others are dealt.

    >>> game = deal(["Js 9s As Ah 7d", "", "", ""], turned="Ts", seed=1)
    >>> game.moves(), len(game.play("take").view(0).hand)
    ((pass, take spades), 8)
    """
    given, shown = read_hands(hands, FIRST_CARDS), read_hand(turned, 1)
    check_distinct([*shown, *(card for hand in given for card in hand)])
    return Opening(read_rules(rules), None, 1, read_place(dealer), given, shown).deal(read_seed(seed))
