"""A deal that has been played, against best play with all hands face up."""

from dataclasses import dataclass

from ludomath import progress
from ludomath.belote import masks
from ludomath.belote.deals import Public
from ludomath.belote.rules import HAND, SEATS, in_order
from ludomath.belote.solver import PLAIN_TRICKS, Solver, can_compile
from ludomath.tabletop.cards import Card, Cards
from ludomath.words import say


@dataclass(frozen=True)
class Slip:
    trick: int
    """From 1."""
    seat: int
    card: Card
    better: Cards
    cost: int


@dataclass(frozen=True)
class Review:
    due: int
    """The final points of seats 0 and 2, under best play from the first trick reviewed."""
    slips: tuple[Slip, ...]


def quick_start() -> int:
    """The earliest trick that this Python reviews at once."""
    return 1 if can_compile() else HAND - PLAIN_TRICKS + 1


def review(public: Public, start: int = 1) -> Review:
    """From the trick `start` on. Each slip moves the result by its cost, so they add up to the real one."""
    trump, plays = public.tricks[0].trump, list(public.plays())[SEATS * (start - 1) :]
    bits = masks.bits_of(trump)
    hands = [
        in_order([card for trick, card in plays if trick.to_play == seat], trump) for seat in range(SEATS)
    ]
    solver = Solver([masks.mask(hand, trump) for hand in hands])
    gone, slips = sum(solver.hands), []
    # From the end, where each position's value is a good guess at the one before it.
    after = solver.value(public.tricks[-1], gone)
    for place, (trick, card) in progress.steps(list(enumerate(plays))[::-1], say("Reviewing the deal")):
        gone ^= bits[card]
        if (before := solver.value(trick, gone, after)) != after:
            cards = trick.legal(tuple(each for each in hands[trick.to_play] if not gone & bits[each]))
            better = tuple(
                each for each in cards if solver.keeps(trick.plus(each), gone | bits[each], before)
            )
            slips.append(Slip(start + place // SEATS, trick.to_play, card, better, abs(before - after)))
        after = before
        if place and place % SEATS == 0:
            previous = public.tricks[start - 2 + place // SEATS]
            after += previous.points * (previous.winner % 2 == 0)
    earlier = sum(trick.points for trick in public.tricks[: start - 1] if trick.winner % 2 == 0)
    return Review(earlier + after, tuple(slips[::-1]))
