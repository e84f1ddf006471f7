"""Equity: each hand's share of the pot on average, if nobody folds."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from math import comb

import numpy as np

from ludomath.poker.boards import strengths_by_board
from ludomath.poker.multisets import Array
from ludomath.poker.rules import BOARD, VEGAS, Rules, read_players, read_rules, read_table
from ludomath.poker.strengths import of_deals
from ludomath.poker.unknown import wins_and_ties
from ludomath.probability.chance import below, read_seed
from ludomath.probability.estimate import Estimate
from ludomath.tabletop.cards import DECK, Cards, TypedCards
from ludomath.words import LudomathError, Phrase
from ludomath.words.reading import whole_number

MOST_SAMPLES = 1_000_000
_BATCH = 20_000


@dataclass(frozen=True)
class Equity:
    wins: int
    ties: int
    losses: int
    share: Fraction | Estimate
    """A Fraction where every case was counted, and an Estimate where a sample was."""

    @property
    def total(self) -> int:
        return self.wins + self.ties + self.losses


def equity(
    hands: Sequence[TypedCards | None],
    board: TypedCards = "",
    rules: Rules = VEGAS,
    *,
    samples: int = 10_000,
    seed: int = 0,
) -> tuple[Equity, ...]:
    """Exact for known hands, and for one hand against one "?". Otherwise estimated from `samples` deals.

    >>> equity(["As Ks", "Qh Qd"], board="Qs 7s 2d")[0]
    Equity(wins=253, ties=0, losses=737, share=Fraction(23, 90))
    """
    holes, shown = read_table(hands, board)
    read_players(len(holes))
    samples, seed = whole_number(samples, Phrase("The number of trials"), 100, MOST_SAMPLES), read_seed(seed)
    both_cards, known = read_rules(rules).both_cards, [hole for hole in holes if hole]
    if not known:
        raise LudomathError("At least one hand must be known.")
    if len(known) == len(holes):
        return _of_known_hands(holes, shown, both_cards)
    if len(holes) > 2:
        return _of_a_sample(holes, shown, both_cards, samples, seed)
    wins, ties = wins_and_ties(known[0], shown, both_cards)
    losses = comb(50 - len(shown), BOARD - len(shown)) * comb(45, 2) - wins - ties
    return tuple(of_two(wins, ties, losses) if hole else of_two(losses, ties, wins) for hole in holes)


def of_two(wins: int, ties: int, losses: int) -> Equity:
    return Equity(wins, ties, losses, Fraction(2 * wins + ties, 2 * (wins + ties + losses)))


def _winners(strengths: Array) -> tuple[Array, Array]:
    """By [hand, case], whether the hand is best; and in each case, how many are."""
    best = strengths == strengths.max(axis=0)
    return best, best.sum(axis=0, dtype=np.int8)


def _of_known_hands(holes: Sequence[Cards], board: Cards, both_cards: bool) -> tuple[Equity, ...]:
    strengths, ways = strengths_by_board(
        holes, board, [*board, *(card for hole in holes for card in hole)], both_cards
    )
    (best, winners), total = _winners(strengths), int(ways.sum())
    results = []
    for is_best in best:
        # Boards by the number of hands that share the pot with this one, itself included; 0 is a loss.
        lost, won, *tied = map(int, np.bincount(is_best * winners, ways, 2))
        share = sum((Fraction(count, sharing) for sharing, count in enumerate(tied, 2)), Fraction(won))
        results.append(Equity(won, sum(tied), lost, share / total))
    return tuple(results)


def _of_a_sample(
    holes: Sequence[Cards], board: Cards, both_cards: bool, samples: int, seed: int
) -> tuple[Equity, ...]:
    parts = []
    for start in range(0, samples, _BATCH):
        cards = _deals(holes, board, np.arange(start, min(start + _BATCH, samples), dtype=np.uint64), seed)
        best, winners = _winners(
            of_deals(cards[:, BOARD:].reshape(-1, len(holes), 2), cards[:, :BOARD], both_cards).T
        )
        parts.append(best * winners)
    results = []
    for sharing in np.concatenate(parts, axis=1):
        lost, won, *tied = np.bincount(sharing, minlength=2).tolist()
        share = won + sum(count / among for among, count in enumerate(tied, 2))
        results.append(Equity(won, sum(tied), lost, Estimate.of_share(share, samples)))
    return tuple(results)


def _deals(holes: Sequence[Cards], board: Cards, trials: Array, seed: int) -> Array:
    """For each trial, the numbers of the board's cards and then of each hole's, the unknown ones drawn."""
    slots = [
        *board,
        *[None] * (BOARD - len(board)),
        *(card for hole in holes for card in hole or (None, None)),
    ]
    deck = np.tile(
        np.array([card.number for card in DECK if card not in slots], dtype=np.int8), (len(trials), 1)
    )
    cards, rows, left = (
        np.empty((len(trials), len(slots)), dtype=np.intp),
        np.arange(len(trials)),
        deck.shape[1],
    )
    for slot, card in enumerate(slots):
        if card is None:
            picks = below(left, seed, "poker sample", slot, trials).astype(np.intp)
            left -= 1
            cards[:, slot], deck[rows, picks] = deck[rows, picks], deck[:, left]
        else:
            cards[:, slot] = card.number
    return cards
