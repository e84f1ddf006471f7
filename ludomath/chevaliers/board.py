"""A position. The `Board` is what everyone sees; the `State` adds what is hidden."""

from typing import NamedTuple

from ludomath.chevaliers.cards import COMBAT, FIGHT, Cards
from ludomath.chevaliers.rules import (
    COMBATS,
    FIRST_BRAVERY,
    HOME,
    MIDGAME,
    QUESTS,
    WARS,
    Rules,
    fits_groups,
    straight,
)

_QUEST_INDEX = {name: index for index, name in enumerate(QUESTS)}


class Knight(NamedTuple):
    name: str
    place: str = HOME
    """Empty once the knight is dead or unmasked."""
    bravery: int = FIRST_BRAVERY
    cards: int = 0
    relics: tuple[str, ...] = ()
    has_accused: bool = False
    unmasked: bool = False


class Quest(NamedTuple):
    name: str
    status: str = "open"
    """Or "waiting", "won", "lost"."""
    white: Cards = ()
    black: Cards = ()
    track: int = 0
    """A war's invaders, or Excalibur's steps towards the knights."""
    marks: Cards = ()
    """Heroism and Mordred stay here until the quest ends."""

    @property
    def size(self) -> int:
        """The Fight cards that complete a combat or a war."""
        return sum(QUESTS[self.name].groups) or len(straight("mordred" in self.marks))

    def takes(self, card: str) -> bool:
        if self.name in COMBATS:
            return card in FIGHT and fits_groups((*self.white, card), QUESTS[self.name].groups)
        if self.name in WARS:
            return card == straight("mordred" in self.marks)[len(self.white)]
        return self.name == card == "grail"


class Event(NamedTuple):
    """A line of the public log."""

    turn: int
    kind: str
    seat: int | None
    about: str = ""
    numbers: tuple[int, ...] = ()


class Clue(NamedTuple):
    """A knight had the occasion of a tell, and took it or not."""

    turn: int
    seat: int
    tell: str
    taken: bool


class Step(NamedTuple):
    """Something still to do: a question to `seat`, or a chore that needs no answer."""

    kind: str
    seat: int
    about: str = ""
    cards: Cards = ()
    """The cards that wait on this step. Only `seat` sees them, unless they are `shown`."""
    shown: bool = False
    among: tuple[int, ...] = ()
    number: int = 0


class Board(NamedTuple):
    rules: Rules
    knights: tuple[Knight, ...]
    quests: tuple[Quest, ...]
    loyalty_known: bool
    """With three knights, nobody sees their own card before the midgame."""
    catapults: int = 0
    white_swords: int = 0
    black_swords: int = 0
    curses: Cards = ()
    white_discards: Cards = ()
    black_discards: Cards = ()
    turn: int = 0
    acts: tuple[str, ...] = ()
    """The kinds of heroic act made this turn."""
    power_used: bool = False
    log: tuple[Event, ...] = ()
    clues: tuple[Clue, ...] = ()
    ending: str = ""
    """At last "victory", or why the loyal lost: "catapults", "black_swords", "deaths" or "outnumbered"."""

    def quest(self, name: str) -> Quest:
        return self.quests[_QUEST_INDEX[name]]

    @property
    def open_quests(self) -> list[Quest]:
        return [quest for quest in self.quests if quest.status == "open"]

    @property
    def swords(self) -> int:
        return self.white_swords + self.black_swords

    @property
    def is_midgame(self) -> bool:
        return max(self.swords, self.catapults) >= MIDGAME

    @property
    def is_unmasked(self) -> bool:
        return any(knight.unmasked for knight in self.knights)

    def company(self, first: int = 0) -> list[int]:
        """The seats still on the board, clockwise from `first`."""
        seats = len(self.knights)
        return [seat % seats for seat in range(first, first + seats) if self.knights[seat % seats].place]

    def others(self, seat: int) -> list[int]:
        return [other for other in self.company(seat) if other != seat]

    def at(self, place: str) -> list[int]:
        return [seat for seat, knight in enumerate(self.knights) if knight.place == place]

    def holder(self, relic: str) -> int | None:
        return next((seat for seat, knight in enumerate(self.knights) if relic in knight.relics), None)

    def seat_of(self, name: str) -> int:
        return [knight.name for knight in self.knights].index(name)

    def threatened(self, card: str) -> Quest | None:
        """The quest that a black card names, open or not."""
        if card in COMBAT:
            quest = self.quest(card[:-2])
            return quest if quest.status == "open" else self.quest("dragon")
        name = "grail" if card in ("despair", "desolation") else card
        return self.quest(name) if name in QUESTS else None


class Covered(NamedTuple):
    """A black card that `seat` laid face down."""

    quest: str
    place: int
    seat: int
    card: str


class State(NamedTuple):
    board: Board
    traitor: int | None
    hands: tuple[Cards, ...]
    white_deck: Cards
    black_deck: Cards
    agenda: tuple[Step, ...]
    """Its first step is the present question."""
    covered: tuple[Covered, ...] = ()
    pledges: tuple[int, ...] = ()
    """A seat for each Merlin promised against the present black card."""
    foreseen: tuple[int, ...] = ()
    """For each card from the top of the black deck, the seat that put it there."""
    shuffles: int = 0
