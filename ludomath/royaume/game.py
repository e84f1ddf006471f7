"""A game of Le royaume: a deployment, then four turns."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field

from ludomath.probability.chance import read_seed
from ludomath.royaume.fighters import Fighter
from ludomath.royaume.kingdom import LETTERS, Event, Figure, Kingdom, zone
from ludomath.royaume.moves import Move, read_move, saved_moves, write_moves
from ludomath.royaume.referee import legal_moves, objection
from ludomath.royaume.rules import (
    ARMY,
    WRITTEN,
    Rules,
    read_army,
    read_players,
    read_rules,
    saved_rules,
    write_rules,
)
from ludomath.royaume.turns import after
from ludomath.tabletop.game import BaseGame, IllegalMove, Record, read_seat
from ludomath.tabletop.presets import read_value
from ludomath.words import LudomathError

Army = str | Sequence[str | Fighter]


@dataclass(frozen=True)
class View:
    """Everything but the dice to come."""

    seat: int
    kingdom: Kingdom

    @property
    def rules(self) -> Rules:
        return self.kingdom.rules

    def moves(self) -> tuple[Move, ...]:
        return legal_moves(self.kingdom, self.seat)


@dataclass(frozen=True)
class Opening:
    rules: Rules
    armies: tuple[tuple[Fighter, ...], ...]

    @property
    def lists(self) -> list[list[str]]:
        return [[profile.name for profile in army] for army in self.armies]

    def deal(self, seed: int) -> Game:
        figures = tuple(
            Figure(f"{LETTERS[seat]}{number}", seat, profile, zone(seat))
            for seat, army in enumerate(self.armies)
            for number, profile in enumerate(army, 1)
        )
        seats = tuple(range(len(self.armies)))
        return Game(self, seed, (), Kingdom(self.rules, figures, seats, (0,) * len(seats), seats))


@dataclass(frozen=True, repr=False)
class Game(BaseGame):
    opening: Opening
    seed: int
    history: tuple[Move, ...]
    kingdom: Kingdom
    events: tuple[Event, ...] = field(default=(), compare=False)

    @property
    def rules(self) -> Rules:
        return self.opening.rules

    @property
    def to_move(self) -> int | None:
        return self.kingdom.to_move

    @property
    def scores(self) -> tuple[int, ...]:
        return tuple(sum(self.kingdom.score(seat)) for seat in range(self.kingdom.players))

    def view(self, seat: int) -> View:
        known = type(seat) is int and 0 <= seat < self.kingdom.players  # spares a count of the scores
        return View(seat if known else read_seat(self, seat), self.kingdom)

    def play(self, move: Move | str) -> Game:
        if (seat := self.to_move) is None:
            raise IllegalMove("The game is over.")
        move = read_move(move)
        if refusal := objection(self.kingdom, seat, move):
            raise refusal
        kingdom = after(self.kingdom, seat, move, self.seed)
        return Game(self.opening, self.seed, (*self.history, move), kingdom, self.events + kingdom.news)

    def record(self) -> Record:
        setup, lists = {"players": str(self.kingdom.players)}, self.opening.lists
        if any(army != list(ARMY) for army in lists):
            setup["armies"] = "_".join(map(".".join, lists))
        return Record("royaume", *write_rules(self.rules), setup, self.seed, write_moves(self.history))

    @classmethod
    def from_record(cls, record: Record) -> Game:
        setup, rules = record.setup, saved_rules(record.preset, record.changes)
        armies = [army.split(".") for army in setup["armies"].split("_")] if "armies" in setup else None
        game = new_game(read_value(setup.get("players", "")), record.seed, rules, armies=armies)
        for move in saved_moves(record.moves):
            game = game.play(move)
        return game

    def __repr__(self) -> str:
        kingdom = self.kingdom
        return f"<Royaume: turn {kingdom.turn} {kingdom.phase} scores={self.scores} to_move={self.to_move}>"


def new_game(
    players: int = 4,
    seed: int | None = None,
    rules: Rules = WRITTEN,
    *,
    armies: Sequence[Army | None] | None = None,
) -> Game:
    """`armies` lists each seat's profiles, or None for the usual army. Figures start in their own zone.

    >>> new_game(4, seed=1).play("deploy A4 zone C").scores
    (0, 0, 1, 0)
    """
    players, rules = read_players(players), read_rules(rules)
    armies = [None] * players if armies is None else armies
    if isinstance(armies, str) or not isinstance(armies, Sequence) or len(armies) != players:
        raise LudomathError("Give an army, or None, for each of the {seats} seats.", seats=players)
    mustered = tuple(read_army(ARMY if army is None else army, rules) for army in armies)
    return Opening(rules, mustered).deal(read_seed(seed))
