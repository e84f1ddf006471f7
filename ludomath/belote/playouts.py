"""A club player's rules of thumb, on masks, for many deals at once. Each choice reads only its own hand."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from ludomath.belote import masks
from ludomath.belote.deals import View
from ludomath.belote.masks import PACK, PLAIN, TRUMPS
from ludomath.belote.rules import HAND, LAST_TRICK, SEATS

Masks = NDArray[np.int64]
_POINTS, _SUIT = (np.array(table, dtype=np.int64) for table in (masks.POINTS, masks.SUIT))
_SMALL_TRUMPS = 0x0F000000
_ONE = np.int64(1)


def _length(cards: Masks) -> NDArray[np.int32]:
    return np.frexp(cards)[1]


def _highest(cards: Masks) -> Masks:
    return _ONE << _length(cards) >> 1


def _lowest(cards: Masks) -> Masks:
    return cards & -cards


def _first(*choices: Masks) -> Masks:
    """In each deal, the first of these that is not empty."""
    chosen = choices[-1]
    for choice in choices[-2::-1]:
        chosen = np.where(choice, choice, chosen)
    return chosen


def _masters(unseen: Masks) -> Masks:
    """The cards that no unseen card of their suit can beat."""
    plain, trumps = unseen & PLAIN, unseen & TRUMPS
    for step in (1, 2, 4):
        plain |= plain >> 3 * step
        trumps |= trumps >> step
    return ~(plain | trumps & TRUMPS)


@dataclass
class Cloth:
    """What the players of each deal can see. All the deals are at the same card of the same trick."""

    taker: int
    count: int
    """The cards played so far."""
    seat: Masks
    gone: Masks
    bare: Masks
    """A bit for each seat that has failed to follow a trump lead."""
    led: Masks
    best: Masks
    holder: Masks
    pot: Masks
    points: Masks
    """The takers', like `tricks`."""
    tricks: Masks

    @staticmethod
    def dealt(taker: int, leader: int, deals: int) -> "Cloth":
        return Cloth(taker, 0, *(np.full(deals, start, dtype=np.int64) for start in (leader, *[0] * 8)))

    @staticmethod
    def seen(view: View, deals: int) -> "Cloth":
        public, trick, taker = view.public, view.public.tricks[-1], view.public.taker or 0
        trumps_led = (each for each in public.tricks if each.cards and each.cards[0].suit == each.trump)
        bare = {
            1 << each.seat_of(place)
            for each in trumps_led
            for place, card in enumerate(each.cards)
            if card.suit != each.trump
        }
        led, best, place = masks.trick_bits(trick)
        gone, won = masks.mask(public.played, trick.trump), public.won(taker % 2)
        starts = [view.seat, gone, sum(bare), led, best, trick.seat_of(place), trick.points]
        starts += [public.points(taker % 2), len(won)]
        return Cloth(taker, len(public.played), *(np.full(deals, start, dtype=np.int64) for start in starts))

    def choice(self, hand: Masks) -> Masks:
        unseen = PACK & ~(hand | self.gone)
        masters = _masters(unseen)
        return self._follow(hand, masters) if self.count % SEATS else self._lead(hand, unseen, masters)

    def _lead(self, hand: Masks, unseen: Masks, masters: Masks) -> Masks:
        """The takers draw trumps. Then anyone cashes a master, or gets out cheaply."""
        opponents = np.int64(0b1010) >> (self.seat & 1)
        out = (unseen & TRUMPS != 0) & (self.bare & opponents != opponents)
        trumps = np.where(out & ((self.seat ^ self.taker) & 1 == 0), hand & TRUMPS, 0)
        # With no master, the taker gives up a small trump, but not the last; the partner leads any.
        small = np.where(trumps & trumps - 1, trumps & _SMALL_TRUMPS, 0)
        spare = np.where(self.seat == self.taker, small, trumps)
        return _first(
            _highest(trumps & masters), _lowest(spare), _highest(hand & PLAIN & masters), _lowest(hand)
        )

    def _follow(self, hand: Masks, masters: Masks) -> Masks:
        """Feed a partner's sure trick; take with a sure card or the lowest trump; else play the cheapest."""
        partner_holds, last = self.holder == self.seat ^ 2, self.count % SEATS == SEATS - 1
        following, trumps = hand & self.led, hand & TRUMPS
        ruffing = _first(trumps & -self.best, trumps, hand)
        free = np.where(partner_holds & (self.led != TRUMPS), hand, ruffing)
        cards = _first(following & PLAIN, free)
        ruffed = (self.best & TRUMPS != 0) & (self.led != TRUMPS)
        safe = partner_holds & (last | ruffed | (self.best & masters != 0))
        fed = _first(_highest(cards & PLAIN & ~masters), _lowest(cards))
        winners = cards & following & -self.best
        sure = _first(_highest(winners & ~masters), _lowest(winners)) if last else _lowest(winners & masters)
        return np.where(safe, fed, _first(sure, _lowest(cards)))

    def play(self, card: Masks) -> None:
        length = _length(card)
        if self.count % SEATS == 0:
            self.led, self.best, self.pot = _SUIT[length], np.zeros_like(card), np.zeros_like(card)
        takes = card & (self.led | TRUMPS) > self.best
        self.best, self.holder = np.where(takes, card, self.best), np.where(takes, self.seat, self.holder)
        self.bare |= (self.led == TRUMPS) * (card & PLAIN != 0) * (_ONE << self.seat)
        self.gone |= card
        self.pot += _POINTS[length]
        self.count += 1
        self.seat = (self.seat + 1) % SEATS
        if self.count % SEATS == 0:
            ours, self.seat = (self.holder ^ self.taker) & 1 == 0, self.holder
            self.points += ours * (self.pot + LAST_TRICK * (self.count == SEATS * HAND))
            self.tricks += ours

    def play_out(self, hands: Masks) -> None:
        """`hands` has a row for each seat, and a column for each deal."""
        deals = np.arange(hands.shape[1])
        while self.count < SEATS * HAND:
            self.play(self.choice(hands[self.seat.astype(np.intp), deals] & ~self.gone))
