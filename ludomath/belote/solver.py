"""Best play with all four hands face up. It counts cards and the last trick, not the belote or a capot."""

import sys
from collections.abc import Callable, Sequence
from functools import cache, partial
from importlib import import_module
from importlib.util import find_spec
from typing import Any

from ludomath.belote import search
from ludomath.belote.masks import POINTS, bits_of, mask, trick_bits
from ludomath.belote.rules import LAST_TRICK, SEATS, read_hand, read_hands, read_place, read_trump
from ludomath.belote.tricks import Trick
from ludomath.tabletop.cards import Card, Cards, TypedCards, check_distinct
from ludomath.words import LudomathError

PLAIN_TRICKS = 6
"""Up to here plain Python answers sooner than numba is imported."""
_COMPILED = "ludomath.belote.compiled"


@cache
def can_compile() -> bool:
    try:
        return find_spec("numba") is not None and bool(import_module(_COMPILED))
    except ImportError:  # as when numba is too old for the NumPy beside it
        return False


class Solver:
    """The positions of one deal, which share a table of bounds. `hands` are masks, and so is `gone`."""

    def __init__(self, hands: Sequence[int], compiled: bool | None = None, underruff: bool = True) -> None:
        self.hands, self.underruff = hands, underruff
        tricks = max(hand.bit_count() for hand in hands)
        if compiled is None:
            compiled = (tricks > PLAIN_TRICKS or _COMPILED in sys.modules) and can_compile()
        size = 4 ** (tricks + 1)
        self.search: Callable[..., int] = search.search
        self.table: Any = None if compiled else [0] * size
        if compiled:
            import numpy as np

            self.search, self.table = import_module(_COMPILED).search, np.zeros(size, dtype=np.int64)

    def _probe(self, trick: Trick, gone: int) -> tuple[Callable[[int], int], int]:
        """A test, and all the points at stake. From a number of points for seats 0 and 2, the test gives a
        lower bound of their points that is no less, or else an upper bound that is less.
        """
        seat = trick.winner if trick.is_full else trick.to_play
        hands = [self.hands[(seat + step) % SEATS] & ~gone for step in range(SEATS)]
        cards, pot = sum(hands), trick.points
        stake = pot + LAST_TRICK + sum(POINTS[bit + 1] for bit in range(32) if cards >> bit & 1)
        gathered = pot if trick.is_full else 0
        begun = (0, 0, 0, 0, 0) if trick.is_full else (len(trick.cards), *trick_bits(trick), pot)
        ask = partial(self.search, self.table, self.underruff, *hands, *begun, stake - gathered)

        def won(need: int) -> int:
            return gathered + ask(need - gathered)

        return (lambda need: stake - won(stake - need + 1)) if seat % 2 else won, stake

    def value(self, trick: Trick, gone: int = 0, guess: int | None = None) -> int:
        """The points of seats 0 and 2 from this trick on. `gone` are the cards that have left the hands."""
        probe, high = self._probe(trick, gone)
        low, tries = 0, [] if guess is None else [guess + 1, guess]
        while low < high:
            need = min(max(tries.pop(), low + 1), high) if tries else (low + high + 1) // 2
            bound = probe(need)
            low, high = (bound, high) if bound >= need else (low, bound)
        return low

    def keeps(self, trick: Trick, gone: int, value: int) -> bool:
        """Whether the trick's last card was a best one, in a position that had this value."""
        probe, _ = self._probe(trick, gone)
        return probe(value + 1) <= value if trick.seat_of(len(trick.cards) - 1) % 2 else probe(value) >= value

    def values(self, trick: Trick, cards: Cards, gone: int = 0) -> list[int]:
        """The value after each of these cards. Neighbours often tie, so each is the next one's guess."""
        bits, values = bits_of(trick.trump), list[int]()
        for card in cards:
            values.append(self.value(trick.plus(card), gone | bits[card], values[-1] if values else None))
        return values


def _read(
    hands: Sequence[TypedCards], trump: str, leader: int, trick: TypedCards
) -> tuple[Solver, Trick, Cards]:
    held = read_hands(hands)
    begun = Trick(read_trump(trump), read_place(leader), read_hand(trick, SEATS - 1))
    check_distinct([*begun.cards, *(card for hand in held for card in hand)])
    sizes = {len(held[begun.seat_of(place)]) + (place < len(begun.cards)) for place in range(SEATS)}
    if len(sizes) > 1:
        raise LudomathError(
            "The hands have {sizes} cards. They must be equal, counting the cards already in the trick.",
            sizes=", ".join(str(len(hand)) for hand in held),
        )
    if sizes == {0}:
        raise LudomathError("The hands are empty: there is nothing to solve.")
    return Solver([mask(hand, begun.trump) for hand in held]), begun, held[begun.to_play]


def solve(hands: Sequence[TypedCards], trump: str = "s", leader: int = 0, trick: TypedCards = "") -> int:
    """The points that seats 0 and 2 win from here. `trick` holds the cards played since `leader` led.

    >>> solve(["Jh Ad", "8c Qh", "Th As", "7d Qs"], trump="s", leader=0)
    50
    """
    solver, begun, _ = _read(hands, trump, leader, trick)
    return solver.value(begun)


def card_values(
    hands: Sequence[TypedCards], trump: str = "s", leader: int = 0, trick: TypedCards = ""
) -> dict[Card, int]:
    """What `solve` gives after each legal card, the best for its player first."""
    solver, begun, hand = _read(hands, trump, leader, trick)
    cards, sign = begun.legal(hand), 1 if begun.to_play % 2 else -1
    return dict(sorted(zip(cards, solver.values(begun, cards), strict=True), key=lambda each: sign * each[1]))
