"""Where the unseen cards may be. Every layout that fits what a seat has seen is taken as equally likely."""

from collections import Counter
from collections.abc import Iterator
from fractions import Fraction
from functools import cached_property

from ludomath.belote import masks
from ludomath.belote.deals import View
from ludomath.belote.rules import HAND, SEATS, belote_pair, in_order
from ludomath.probability.distribution import Distribution
from ludomath.tabletop.cards import SHORT_DECK, Card
from ludomath.words import LudomathError
from ludomath.words.reading import excerpt

Room = tuple[int, ...]
"""The places still to fill in each hidden hand."""


def ruled_out(view: View) -> list[int]:
    """For each seat, the mask of the cards that it cannot hold."""
    public, trump = view.public, view.public.tricks[0].trump
    bits, lacks = masks.bits_of(trump), [0] * SEATS
    pair = masks.mask(belote_pair(trump), trump)

    def placed(cards: int, holder: int | None) -> None:
        for seat in range(SEATS):
            lacks[seat] |= cards * (seat != holder)

    placed(bits[public.turned], public.taker)
    if public.belote is not None:
        placed(pair, public.belote)
    for trick, card in public.plays():
        seat, bit = trick.to_play, bits[card]
        if bit & pair and public.belote is None:
            lacks[seat] |= pair
        if not trick.cards:
            continue
        led, best, holder = masks.trick_bits(trick)
        must_ruff = len(trick.cards) - holder != 2
        if not bit & led:
            lacks[seat] |= led
        if led == masks.TRUMPS or (must_ruff and not bit & led):
            if not bit & masks.TRUMPS:
                lacks[seat] |= masks.TRUMPS
            elif bit < best:
                lacks[seat] |= masks.TRUMPS & -best
    return lacks


class Layouts:
    """The ways to share the unseen cards among the three other seats, counted card by card."""

    def __init__(self, view: View) -> None:
        if not isinstance(view, View):
            raise LudomathError("Give a seat’s view, as game.view(0), not “{value}”.", value=excerpt(view))
        if not view.public.tricks:
            raise LudomathError("Nobody has taken yet, so the hands are not complete.")
        self.trump = trump = view.public.tricks[0].trump
        self.seats = [(view.seat + step) % SEATS for step in (1, 2, 3)]
        seen, lacks, bits = {*view.hand, *view.public.played}, ruled_out(view), masks.bits_of(trump)
        self.cards = in_order([card for card in SHORT_DECK if card not in seen], trump)
        self.holders = [
            [hand for hand, seat in enumerate(self.seats) if not lacks[seat] & bits[card]]
            for card in self.cards
        ]
        played = Counter(
            trick.seat_of(place) for trick in view.public.tricks for place in range(len(trick.cards))
        )
        self.room: Room = tuple(HAND - played[seat] for seat in self.seats)

    def _steps(self, place: int, room: Room, change: int) -> Iterator[tuple[int, Room]]:
        for hand in self.holders[place]:
            if 0 <= room[hand] + change <= self.room[hand]:
                yield hand, (*room[:hand], room[hand] + change, *room[hand + 1 :])

    def _walk(self, places: range, start: Room, change: int) -> list[Counter[Room]]:
        ways = [Counter({start: 1})]
        for place in places:
            ways.append(Counter())
            for room, count in ways[-2].items():
                for _, then in self._steps(place, room, change):
                    ways[-1][then] += count
        return ways

    @cached_property
    def before(self) -> list[Counter[Room]]:
        """before[n][room] is the number of ways to deal the first n cards and leave this room."""
        return self._walk(range(len(self.cards)), self.room, -1)

    @cached_property
    def after(self) -> list[Counter[Room]]:
        """after[n][room] is the number of ways to fill this room with all but the first n cards."""
        return self._walk(range(len(self.cards))[::-1], (0, 0, 0), 1)[::-1]

    @property
    def total(self) -> int:
        return self.after[0][self.room]

    def chances(self) -> dict[Card, dict[int, Fraction]]:
        chances = {}
        for place, card in enumerate(self.cards):
            ways = [0, 0, 0]
            for room, count in self.before[place].items():
                for hand, then in self._steps(place, room, -1):
                    ways[hand] += count * self.after[place + 1][then]
            chances[card] = {seat: Fraction(ways[hand], self.total) for hand, seat in enumerate(self.seats)}
        return chances

    def trump_split(self) -> Distribution[tuple[int, ...]]:
        """The trumps of (left, partner, right). They come first among the cards."""
        trumps, weights = sum(card.suit == self.trump for card in self.cards), {}
        for room, count in self.before[trumps].items():
            split = tuple(had - has for had, has in zip(self.room, room, strict=True))
            weights[split] = count * self.after[trumps][room]
        return Distribution(weights)

    def numbered(self, ticket: int) -> list[int]:
        """The masks of (left, partner, right) in one layout, of those numbered from 0 to total − 1."""
        hands, room, bits = [0, 0, 0], self.room, masks.bits_of(self.trump)
        for place, card in enumerate(self.cards):
            for hand, then in self._steps(place, room, -1):
                if ticket < (ways := self.after[place + 1][then]):
                    hands[hand], room = hands[hand] | bits[card], then
                    break
                ticket -= ways
        return hands


def card_chances(view: View) -> dict[Card, dict[int, Fraction]]:
    """For each card that this seat has not seen, the chance that each other seat holds it."""
    return Layouts(view).chances()
