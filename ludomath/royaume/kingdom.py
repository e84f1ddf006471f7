"""The kingdom as it stands: figures, wars, camps and the score. Nothing in it is hidden."""

from __future__ import annotations

from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from ludomath.royaume.combat import Combat
from ludomath.royaume.fighters import MYTHIC, Fighter
from ludomath.royaume.rules import Rules

LETTERS = "ABCDEFGH"
DEPLOYMENT, MOVES, DUELS, COMBATS, PLEAS, OVER = "deployment", "moves", "duels", "combats", "pleas", "over"
CAMP_POINTS, HOME_LOST, KILLS_PER_POINT, PLAYERS_PER_MYTHIC = 3, -2, 100, 4


class Place(NamedTuple):
    kind: str
    """One of castle, zone and camp."""
    seat: int = -1
    """Whose land it is."""

    def __repr__(self) -> str:
        return self.kind if self.seat < 0 else f"{self.kind} {LETTERS[self.seat]}"


CASTLE = Place("castle")


def zone(seat: int) -> Place:
    return Place("zone", seat)


def camp(seat: int) -> Place:
    return Place("camp", seat)


class Figure(NamedTuple):
    name: str
    """Its player's letter and its number, or M for a mythic: A1, BM."""
    seat: int
    profile: Fighter
    place: Place
    wounds: int = 0

    @property
    def fighter(self) -> Fighter:
        return self.profile.wounded(self.wounds)

    @property
    def is_mythic(self) -> bool:
        return self.profile.name == MYTHIC.name


class War(NamedTuple):
    by: int
    on: int
    agreed: bool


class Fight(NamedTuple):
    """A combat that waits for a split."""

    figures: tuple[Figure, Figure]
    combat: Combat


class Event(NamedTuple):
    """Something to tell. Its figures are as it left them."""

    kind: str
    turn: int
    seats: tuple[int, ...]
    figures: tuple[Figure, ...] = ()
    combat: Combat | None = None


class Score(NamedTuple):
    """The five lines, in points."""

    camps: int
    footholds: int
    kills: int
    home: int
    declarations: int


@dataclass(frozen=True)
class Kingdom:
    rules: Rules
    figures: tuple[Figure, ...]
    """The living."""
    holders: tuple[int | None, ...]
    """Who controls each camp."""
    killed: tuple[int, ...]
    """The army points that each seat has killed."""
    order: tuple[int, ...]
    turn: int = 0
    phase: str = DEPLOYMENT
    step: int = 0
    """The place in `order` of the player whose go it is."""
    spent: tuple[str, ...] = ()
    """The figures that have acted in this phase."""
    wars: tuple[War, ...] = ()
    offers: tuple[tuple[int, int], ...] = ()
    """The wars proposed this turn, by whom and to whom."""
    awaits_answer: bool = False
    archers: tuple[int, ...] = ()
    fight: Fight | None = None
    news: tuple[Event, ...] = field(default=(), compare=False)
    """What the last move brought about."""

    @property
    def players(self) -> int:
        return len(self.holders)

    @property
    def to_move(self) -> int | None:
        if self.awaits_answer:
            return self.offers[-1][1]
        if self.fight:
            return self.fight.figures[self.fight.combat.to_split or 0].seat
        return None if self.phase == OVER else self.order[self.step]

    @cached_property
    def named(self) -> dict[str, Figure]:
        return {figure.name: figure for figure in self.figures}

    @property
    def free_mythics(self) -> int:
        return self.players // PLAYERS_PER_MYTHIC - sum(figure.is_mythic for figure in self.figures)

    def army(self, seat: int) -> list[Figure]:
        return [figure for figure in self.figures if figure.seat == seat]

    def ready(self, seat: int) -> list[Figure]:
        return [figure for figure in self.figures if figure.seat == seat and figure.name not in self.spent]

    def at_war(self, seat: int, other: int) -> bool:
        return any(war[:2] in ((seat, other), (other, seat)) for war in self.wars)

    def has_offered(self, seat: int, other: int) -> bool:
        return (seat, other) in self.offers or (other, seat) in self.offers

    def neighbours(self, seat: int) -> tuple[int, int]:
        return (seat + 1) % self.players, (seat - 1) % self.players

    def next_to(self, place: Place) -> list[Place]:
        if place == CASTLE:
            return [zone(seat) for seat in range(self.players)]
        if place.kind == "camp":
            return [zone(place.seat)]
        return [camp(place.seat), CASTLE, *map(zone, self.neighbours(place.seat))]

    def volleys(self, figure: Figure, place: Place) -> int:
        """The guarded borders that a step crosses: that of the zone left, and that of the zone entered."""
        crossed = () if figure.place.seat == place.seat else (figure.place.seat, place.seat)
        spared = figure.seat if self.rules.loyal_archers else None
        return sum(seat in self.archers and seat != spared for seat in crossed)

    def opponents(self, figure: Figure) -> list[Figure]:
        """Those whom it could fight in this phase, were their players at war."""
        if self.phase != (DUELS if figure.place == CASTLE else COMBATS):
            return []
        return [
            other
            for other in self.figures
            if other.place.seat == figure.place.seat
            and other.seat != figure.seat
            and (self.phase == COMBATS or other.name not in self.spent)
        ]

    def campers(self, seat: int) -> set[int]:
        """The players with a fighter in this seat's camp. A mythic counts for nothing."""
        place = camp(seat)
        return {figure.seat for figure in self.figures if figure.place == place and not figure.is_mythic}

    def score(self, seat: int) -> Score:
        """As it would be if the game stopped here."""
        others = [other for other in range(self.players) if other != seat]
        return Score(
            CAMP_POINTS * sum(self.holders[other] == seat for other in others),
            sum(self.holders[other] != seat and seat in self.campers(other) for other in others),
            self.killed[seat] // KILLS_PER_POINT,
            0 if self.holders[seat] == seat else HOME_LOST,
            sum(war.on == seat and not war.agreed for war in self.wars),
        )
