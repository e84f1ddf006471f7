"""A game of Les Chevaliers de la Table Ronde, as a value."""

from __future__ import annotations

from dataclasses import dataclass

from ludomath.chevaliers import legal
from ludomath.chevaliers.board import Board, State
from ludomath.chevaliers.moves import Move, read_move, read_moves, write_moves
from ludomath.chevaliers.opening import deal_loyalty, first_state, seating
from ludomath.chevaliers.rules import (
    FEWEST_KNIGHTS,
    KNIGHTS,
    MOST_KNIGHTS,
    PRESETS,
    SUMMARY,
    Rules,
    read_rules,
)
from ludomath.chevaliers.turns import answered
from ludomath.chevaliers.view import View
from ludomath.probability.chance import below, read_seed
from ludomath.tabletop.game import BaseGame, IllegalMove, Record, read_seat
from ludomath.tabletop.presets import changed_preset, nearest_preset, read_value
from ludomath.words import LudomathError, Phrase
from ludomath.words.reading import excerpt, named, whole_number

_KNIGHTS = {name: name for name in KNIGHTS}
_KNIGHTS |= {"galaad": "galahad", "gauvain": "gawain", "keu": "kay"}
_KNIGHTS |= {"palamède": "palamedes", "perceval": "percival"}
_LOYALTIES = {"loyal": "loyal", "traitor": "traitor", "félon": "traitor"}


@dataclass(frozen=True)
class Opening:
    rules: Rules
    players: int
    knight: str | None
    """With `loyalty`, what seat 0 has chosen; None leaves it to the deal."""
    loyalty: str | None
    short: bool

    @staticmethod
    def read(rules: object, players: object, knight: object, loyalty: object, short: object) -> Opening:
        if not isinstance(short, bool):
            raise LudomathError("{rule} is True or False, not “{value}”.", rule="short", value=excerpt(short))
        return Opening(
            read_rules(rules),
            whole_number(players, Phrase("The number of knights"), FEWEST_KNIGHTS, MOST_KNIGHTS),
            None if knight is None else named(knight, _KNIGHTS, Phrase("The knight")),
            None if loyalty is None else named(loyalty, _LOYALTIES, Phrase("The loyalty")),
            short,
        )

    def deal(self, seed: int) -> Game:
        traitor = deal_loyalty(
            self.players, seed, None if self.loyalty is None else self.loyalty == "traitor"
        )
        names = seating(self.players, seed, self.knight)
        return Game(self, seed, (), first_state(self.rules, names, traitor, seed, self.short))


@dataclass(frozen=True, repr=False)
class Game(BaseGame):
    opening: Opening
    seed: int
    history: tuple[Move, ...]
    state: State

    @property
    def rules(self) -> Rules:
        return self.opening.rules

    @property
    def board(self) -> Board:
        """What everyone sees."""
        return self.state.board

    @property
    def traitor(self) -> int | None:
        """The traitor's seat, if there is one. No view holds it."""
        return self.state.traitor

    @property
    def to_move(self) -> int | None:
        """Whoever must answer now, which may be out of turn."""
        return None if self.board.ending else self.state.agenda[0].seat

    @property
    def scores(self) -> tuple[int, ...]:
        ending = self.board.ending
        return tuple(
            int(bool(ending) and (ending == "victory") != (seat == self.traitor))
            for seat in range(self.opening.players)
        )

    @property
    def winners(self) -> tuple[int, ...]:
        """Nobody, when the knights lose without a traitor."""
        return tuple(seat for seat, score in enumerate(self.scores) if score)

    def view(self, seat: int) -> View:
        seat = read_seat(self, seat)
        return View.of(self.state, seat, below(10**6, self.seed, "whim", seat, len(self.history)))

    def play(self, move: Move | str) -> Game:
        if (seat := self.to_move) is None:
            raise IllegalMove("The game is over.")
        move, state = read_move(move), self.state
        if refusal := legal.refusal(state.board, state.agenda[0], state.hands[seat], move):
            raise refusal
        return Game(self.opening, self.seed, (*self.history, move), answered(state, move, self.seed))

    def record(self) -> Record:
        start = self.opening
        chosen = {"players": start.players, "knight": start.knight, "loyalty": start.loyalty}
        setup = {name: str(value) for name, value in (chosen | {"short": start.short}).items() if value}
        moves = write_moves(self.history)
        return Record("chevaliers", *nearest_preset(self.rules, PRESETS), setup, self.seed, moves)

    @classmethod
    def from_record(cls, record: Record) -> Game:
        setup = record.setup
        game = Opening.read(
            changed_preset(record.preset, record.changes, PRESETS),
            read_value(setup.get("players", "")),
            setup.get("knight"),
            setup.get("loyalty"),
            read_value(setup.get("short", "False")),
        ).deal(read_seed(record.seed))
        for move in read_moves(record.moves):
            game = game.play(move)
        return game

    def __repr__(self) -> str:
        board = self.board
        swords = f"white={board.white_swords} black={board.black_swords} catapults={board.catapults}"
        now = f"ending={board.ending}" if board.ending else f"to_move={self.to_move}"
        return f"<Chevaliers: turn {board.turn} {swords} {now}>"


def new_game(
    players: int = 4,
    seed: int | None = None,
    rules: Rules = SUMMARY,
    *,
    knight: str | None = None,
    loyalty: str | None = None,
    short: bool = False,
) -> Game:
    """Seat 0 may choose its `knight` and its `loyalty`, "loyal" or "traitor". `short` is an ending."""
    return Opening.read(rules, players, knight, loyalty, short).deal(read_seed(seed))
