"""Should I take? The rest of the deal is dealt many times, and played by the rules of thumb."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from ludomath.belote import masks
from ludomath.belote.playouts import Cloth, Masks
from ludomath.belote.rules import (
    FAMILY,
    FIRST_CARDS,
    HAND,
    SEATS,
    Rules,
    belote_pair,
    read_pack,
    read_place,
    read_rules,
    read_trump,
)
from ludomath.belote.scoring import DEFENCE, MADE, TAKERS, Marks
from ludomath.probability.chance import bits, read_seed
from ludomath.probability.distribution import Distribution
from ludomath.probability.estimate import Estimate
from ludomath.tabletop.cards import SHORT_DECK, SUITS, Cards, TypedCards, check_distinct
from ludomath.words import LudomathError, Phrase
from ludomath.words.reading import whole_number

MOST_SAMPLES = 100_000


@dataclass(frozen=True)
class Prospect:
    """What taking with one trump brings, in simulated deals."""

    points: Distribution[int]
    """The takers' cards and last trick. A weight is a number of simulated deals."""
    contract: Estimate
    takers: Estimate
    """Their mean marks, as `defence` is the defence's."""
    defence: Estimate
    lead: Estimate
    """The mean of the takers' marks less the defence's."""

    def __repr__(self) -> str:
        return f"Prospect(contract={self.contract}, lead={self.lead})"


def completed(known: Cards, trump: str, samples: int, seed: int) -> Masks:
    """A row for each seat, and a column for each deal. Seat 0 holds the known cards."""
    unseen = [card for card in SHORT_DECK if card not in known]
    numbers = np.array([card.number for card in unseen], dtype=np.uint64)
    keys = bits(seed, "completion", np.arange(samples, dtype=np.uint64)[:, None], numbers)
    cards = np.array([masks.bits_of(trump)[card] for card in unseen], dtype=np.int64)
    shuffled = cards[np.argsort(keys, axis=1, kind="stable")]
    ends = range(HAND - len(known), len(unseen), HAND)
    hands = np.array([part.sum(axis=1) for part in np.split(shuffled, ends, axis=1)])
    hands[0] |= masks.mask(known, trump)
    return hands


def results(cloth: Cloth, hands: Masks, trump: str) -> list[tuple[int, int, str | None]]:
    """Play the deals out. Each gives the takers' points, their tricks, and the side that has the belote."""
    pair, team = masks.mask(belote_pair(trump), trump), cloth.taker % 2
    holds = hands & pair == pair
    sides = holds[team::2].any(axis=0) + 2 * holds[1 - team :: 2].any(axis=0)
    cloth.play_out(hands)
    belotes = [(None, TAKERS, DEFENCE)[side] for side in sides.tolist()]
    return list(zip(cloth.points.tolist(), cloth.tricks.tolist(), belotes, strict=True))


def _prospect(known: Cards, trump: str, leader: int, samples: int, seed: int, rules: Rules) -> Prospect:
    ends = Counter(results(Cloth.dealt(0, leader, samples), completed(known, trump, samples, seed), trump))
    points, made, takers, defence = Counter[int](), 0, list[int](), list[int]()
    for end, count in ends.items():
        marks = Marks(*end, 0, rules)
        points[marks.points] += count
        made += count * (marks.outcome == MADE)
        takers += [marks.takers] * count
        defence += [marks.defence] * count
    lead = [ours - theirs for ours, theirs in zip(takers, defence, strict=True)]
    means = map(Estimate.of_mean, (takers, defence, lead))
    return Prospect(Distribution(points), Estimate.of_chance(made, samples), *means)


def prospects(
    hand: TypedCards,
    turned: TypedCards,
    trumps: Sequence[str] = SUITS,
    *,
    leader: int = 0,
    samples: int = 2000,
    seed: int | None = None,
    rules: Rules = FAMILY,
) -> dict[str, Prospect]:
    """For each trump, on the same deals, what seat 0 may expect if it takes. `leader` plays first.

    >>> prospects("Js 9s As Ah 7d", turned="Ts", seed=1)["s"].contract.low > 0.99
    True
    """
    held, shown = read_pack(hand), read_pack(turned)
    if (len(held), len(shown)) != (FIRST_CARDS, 1):
        raise LudomathError(
            "Bidding needs five cards in hand and one turned up, not {held} and {shown}.",
            held=len(held),
            shown=len(shown),
        )
    check_distinct(held + shown)
    one = not isinstance(trumps, Sequence) or (isinstance(trumps, str) and not set(trumps) <= set(SUITS))
    suits = dict.fromkeys(map(read_trump, [trumps] if one else trumps[: 2 * SEATS]))
    samples = whole_number(samples, Phrase("The number of deals"), 30, MOST_SAMPLES)
    settings = read_place(leader), samples, read_seed(seed), read_rules(rules)
    return {suit: _prospect(held + shown, suit, *settings) for suit in suits}
