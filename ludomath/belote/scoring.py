"""From the points of a deal to what each team marks. Every pair here is (takers, defence)."""

from dataclasses import dataclass
from functools import cache

from ludomath.belote.rules import (
    ALL_POINTS,
    BELOTE,
    FAMILY,
    HAND,
    LAST_TRICK,
    SEATS,
    Rules,
    read_rules,
    value,
)
from ludomath.probability.drawing import sum_drawn
from ludomath.tabletop.cards import SHORT_DECK
from ludomath.words import LudomathError, Phrase
from ludomath.words.reading import named, whole_number

MADE, FAILED, TIED = "made", "failed", "tied"
TAKERS, DEFENCE = "takers", "defence"
MOST_HELD = 10_000
_SIDES = {TAKERS: TAKERS, DEFENCE: DEFENCE, "defense": DEFENCE, "preneurs": TAKERS}
Pair = tuple[int, int]


@dataclass(frozen=True, repr=False)
class Marks:
    points: int
    """The takers' cards and last trick."""
    tricks: int
    belote: str | None
    waiting: int
    """Held over from earlier ties."""
    rules: Rules

    @property
    def bonus(self) -> Pair:
        return BELOTE * (self.belote == TAKERS), BELOTE * (self.belote == DEFENCE)

    @property
    def totals(self) -> Pair:
        """What decides the contract."""
        return self.points + self.bonus[0], ALL_POINTS - self.points + self.bonus[1]

    @property
    def outcome(self) -> str:
        takers, defence = self.totals
        return MADE if takers > defence else FAILED if takers < defence else TIED

    @property
    def is_capot(self) -> bool:
        return self.tricks in (0, HAND)

    @property
    def kept(self) -> Pair:
        """What the tricks mark."""
        if self.is_capot:
            return (self.rules.capot, 0) if self.tricks else (0, self.rules.capot)
        if self.outcome == FAILED and self.rules.defence_takes_all:
            return 0, ALL_POINTS
        return self.points * (self.outcome == MADE), ALL_POINTS - self.points

    @property
    def released(self) -> Pair:
        return self.waiting * (self.outcome == MADE), self.waiting * (self.outcome == FAILED)

    @property
    def takers(self) -> int:
        return self.kept[0] + self.bonus[0] + self.released[0]

    @property
    def defence(self) -> int:
        return self.kept[1] + self.bonus[1] + self.released[1]

    @property
    def held(self) -> int:
        """Held over for the team that wins the next deal."""
        return self.waiting + self.points if self.outcome == TIED else 0

    def __repr__(self) -> str:
        return f"Marks(takers={self.takers}, defence={self.defence}, held={self.held})"


@cache
def _possible_points(tricks: int) -> frozenset[int]:
    cards = sum_drawn([value(card, "s") for card in SHORT_DECK], SEATS * tricks)
    return frozenset(total + last for total in cards for last in (0, LAST_TRICK))


def score_deal(
    points: int, tricks: int | None = None, belote: str | None = None, held: int = 0, rules: Rules = FAMILY
) -> Marks:
    """`points` and `tricks` are the takers', without the belote. With no `tricks`, it is not a capot.

    >>> score_deal(points=72, tricks=4, belote="takers")
    Marks(takers=92, defence=90, held=0)
    """
    points = whole_number(points, Phrase("The takers’ total"), 0, ALL_POINTS)
    if tricks is None:
        tricks = next((count for count in range(1, HAND) if points in _possible_points(count)), None)
        if tricks is None:
            raise LudomathError("No cards add up to {points} points. Count them again.", points=points)
    tricks = whole_number(tricks, Phrase("The number of tricks"), 0, HAND)
    if tricks in (0, HAND) and points != (due := ALL_POINTS if tricks else 0):
        raise LudomathError(
            "A capot takes every point, so the takers have {due}, not {points}.", due=due, points=points
        )
    if points not in _possible_points(tricks):
        raise LudomathError(
            "The takers cannot have {points} points with {tricks} of the eight tricks.",
            points=points,
            tricks=tricks,
        )
    side = None if belote is None else named(belote, _SIDES, Phrase("The belote’s team"))
    waiting = whole_number(held, Phrase("The total held over"), 0, MOST_HELD)
    return Marks(points, tricks, side, waiting, read_rules(rules))
