"""Three players. A bot is a function from its view to a move, and the same view gives the same move."""

import zlib
from collections import Counter
from functools import lru_cache

import numpy as np

from ludomath.belote import masks
from ludomath.belote.bidding import Prospect, prospects, results
from ludomath.belote.deals import View
from ludomath.belote.hidden import Layouts
from ludomath.belote.moves import PASS, Bid, Move
from ludomath.belote.playouts import Cloth
from ludomath.belote.rules import ALL_POINTS, HAND, SEATS, Rules, belote_pair, value
from ludomath.belote.scoring import Marks
from ludomath.belote.solver import Solver
from ludomath.probability.chance import below
from ludomath.tabletop.cards import Card, Cards, write_cards
from ludomath.words import LudomathError

TAKING_STRENGTH = 35
TAKING_LEAD = 10
"""Passing is not worth nothing: with fair cards, one may do well on another's contract."""
BIDDING_DEALS, PLAYOUT_LAYOUTS, SOLVED_LAYOUTS, SOLVED_TRICKS = 300, 64, 16, 4


def _seed(view: View) -> int:
    public = view.public
    return zlib.crc32(
        f"{write_cards((*view.hand, public.turned, *public.played))}{len(public.bids)}".encode()
    )


def _moves(view: View) -> tuple[Move, ...]:
    if moves := view.moves():
        return moves
    raise LudomathError("It is not this seat’s turn.")


def random(view: View) -> Move:
    """Any legal move."""
    moves = _moves(view)
    return moves[int(below(len(moves), _seed(view), "random"))]


def hand_strength(cards: Cards, trump: str) -> int:
    """The trumps' points and 4 for each, 7 for another ace, and 10 for the belote."""
    trumps = sum(value(card, trump) + 4 for card in cards if card.suit == trump)
    aces = sum(card.rank == 14 and card.suit != trump for card in cards)
    return trumps + 7 * aces + 10 * set(belote_pair(trump)).issubset(cards)


def rule_of_thumb(view: View) -> Move:
    """Takes with strong trumps, draws trumps, cashes its masters, and feeds its partner's tricks."""
    public = view.public
    if len(moves := _moves(view)) == 1:
        return moves[0]
    if public.trump is None:
        strengths = {suit: hand_strength((*view.hand, public.turned), suit) for suit in public.offered}
        best = max(strengths, key=strengths.__getitem__)
        return Bid(best) if strengths[best] >= TAKING_STRENGTH else PASS
    hand = np.array([masks.mask(view.hand, public.trump)], dtype=np.int64)
    return masks.cards_of(public.trump)[int(Cloth.seen(view, 1).choice(hand)[0])]


def offers(view: View, samples: int) -> dict[str, Prospect]:
    """The prospects of each trump that this seat may name."""
    public = view.public
    leader = (public.bidder(0) - view.seat) % SEATS
    return prospects(
        view.hand,
        [public.turned],
        public.offered,
        leader=leader,
        samples=samples,
        seed=_seed(view),
        rules=public.rules,
    )


def sampler(view: View) -> Move:
    """Imagines hidden hands that fit what it has seen, and chooses what marks the most on average."""
    if len(moves := _moves(view)) == 1:
        return moves[0]
    if view.public.trump is None:
        leads = {suit: prospect.lead.value for suit, prospect in offers(view, BIDDING_DEALS).items()}
        best = max(leads, key=leads.__getitem__)
        return Bid(best) if leads[best] >= TAKING_LEAD else PASS
    cards = view.public.tricks[-1].legal(view.hand)
    judge = _solved if len(view.hand) <= SOLVED_TRICKS else _played_out
    sums = dict(zip(cards, judge(view, cards), strict=True))
    sign, habit = -1 if (view.seat - (view.public.taker or 0)) % 2 else 1, rule_of_thumb(view)
    return max(cards, key=lambda card: (sign * sums[card], card == habit))


def _imagined(view: View, count: int) -> list[list[int]]:
    """Four hands, for layouts spread evenly over all those that fit. They keep the cards already played."""
    layouts, played = Layouts(view), [0] * SEATS
    for trick in view.public.tricks:
        for place, card in enumerate(trick.cards):
            played[trick.seat_of(place)] |= masks.bits_of(trick.trump)[card]
    total, seed, own = layouts.total, _seed(view), masks.mask(view.hand, layouts.trump)
    count, deals = min(count, total), []
    for part in range(count):
        first, end = part * total // count, (part + 1) * total // count
        hands = [own, *layouts.numbered(first + below(end - first, seed, "layout", part))]
        deals.append([hands[(seat - view.seat) % SEATS] | played[seat] for seat in range(SEATS)])
    return deals


@lru_cache(maxsize=8192)
def _lead(points: int, tricks: int, belote: str | None, held: int, rules: Rules) -> int:
    marks = Marks(points, tricks, belote, held, rules)
    return marks.takers - marks.defence


def _played_out(view: View, cards: Cards) -> list[int]:
    """For each card, the takers' lead summed over the layouts."""
    public, trump = view.public, view.public.tricks[-1].trump
    deals = _imagined(view, PLAYOUT_LAYOUTS)
    cloth = Cloth.seen(view, len(deals) * len(cards))
    cloth.play(np.array([masks.bits_of(trump)[card] for card in cards] * len(deals), dtype=np.int64))
    ends = results(cloth, np.array(deals, dtype=np.int64).T.repeat(len(cards), axis=1), trump)
    leads = [_lead(*end, public.held, public.rules) for end in ends]
    return [sum(leads[place :: len(cards)]) for place in range(len(cards))]


def _solved(view: View, cards: Cards) -> list[int]:
    public, trick, team = view.public, view.public.tricks[-1], (view.public.taker or 0) % 2
    gone, pair = masks.mask(public.played, trick.trump), masks.mask(belote_pair(trick.trump), trick.trump)
    so_far, clean = public.points(0), [not public.won(side) for side in (team, 1 - team)]
    leads: Counter[Card] = Counter()
    for hands in _imagined(view, SOLVED_LAYOUTS):
        belote = public.side(next((seat for seat in range(SEATS) if hands[seat] & pair == pair), None))
        values = Solver([hand & ~gone for hand in hands]).values(trick, cards)
        for card, later in zip(cards, values, strict=True):
            points = ALL_POINTS - so_far - later if team else so_far + later
            # The solver counts no tricks: a side left with no points is taken to have none.
            tricks = 0 if points == 0 and clean[0] else HAND if points == ALL_POINTS and clean[1] else 1
            leads[card] += _lead(points, tricks, belote, public.held, public.rules)
    return [leads[card] for card in cards]
