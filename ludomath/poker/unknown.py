"""One hand against any two other cards, exactly: by kinds of board, and by kinds of opposing hand."""

from functools import cache

import numpy as np

from ludomath.poker.boards import Boards, all_boards, left_by_rank, mask_of, suited_boards
from ludomath.poker.multisets import KEY_OF_RANK, RANKS, Array, multisets
from ludomath.poker.rules import BOARD
from ludomath.poker.strengths import HOLE_ROW, with_board
from ludomath.tabletop.cards import Cards

_RANKS = np.arange(RANKS)


@cache
def _kinds(suited: int) -> tuple[Array, Array, Array, Array]:
    """Hands whose first `suited` cards are of the board's suit: two ranks, their pair, their flush row."""
    first, second = np.indices((RANKS, RANKS)).reshape(2, -1)
    wanted = [first <= second, first >= 0, first < second][suited]
    first, second = first[wanted], second[wanted]
    masks = (1 << first) * (suited >= 1) | (1 << second) * (suited == 2)
    return first, second, multisets(2).number(KEY_OF_RANK[first] + KEY_OF_RANK[second]), HOLE_ROW[masks]


def _pairs_from(left: Array) -> Array:
    """How many hands of each pair of ranks can be made from so many cards of each rank."""
    first, second, _, _ = _kinds(0)
    alike = (first == second).astype(np.int8).reshape(-1, *[1] * (left.ndim - 1))
    ways: Array = left[first] * (left[second] - alike) >> alike
    return ways


def _tally(ours: Array, theirs: Array, hands: Array, boards: Array) -> Array:
    """Wins and ties. The first axis of `theirs` and `hands` is the kind of opposing hand."""
    counts = [
        ((hands * happens).sum(axis=0, dtype=np.int16) * boards).sum()
        for happens in (theirs < ours, theirs == ours)
    ]
    return np.array(counts, dtype=np.int64)


def wins_and_ties(hole: Cards, board: Cards, both_cards: bool) -> tuple[int, int]:
    """Count as if nobody made a flush, then correct the boards on which somebody may."""
    plain, flush = with_board(both_cards)
    left_after = left_by_rank(hole).astype(np.int8)[:, None] - multisets(BOARD).counts

    def opposing(pairs: Array, ranks: Array) -> Array:
        return plain.take(ranks, axis=1).take(pairs, axis=0)

    def without_their_flush(ours: Array, ranks: Array, ways: Array) -> Array:
        return _tally(ours, opposing(_kinds(0)[2], ranks), _pairs_from(left_after.take(ranks, axis=1)), ways)

    def correction(boards: Boards) -> Array:
        assert boards.masks is not None
        before = boards.without_flush(hole, both_cards)
        ours, change = boards.with_flush(hole, both_cards, before), np.zeros(2, dtype=np.int64)
        if (ours != before).any():
            change += without_their_flush(ours, boards.ranks, boards.ways)
            change -= without_their_flush(before, boards.ranks, boards.ways)
        in_suit = (~(boards.masks | mask_of(hole, boards.suit)) >> _RANKS[:, None, None] & 1).astype(np.int8)
        off_suit = left_after.take(boards.ranks, axis=1) - in_suit
        for suited in range(2 if both_cards else 5 - boards.suited, 3):
            first, second, pairs, rows = _kinds(suited)
            hands = (
                in_suit[first] * (in_suit if suited == 2 else off_suit)[second]
                if suited
                else _pairs_from(off_suit)
            )
            theirs = opposing(pairs, boards.ranks)
            change += _tally(
                ours, np.maximum(theirs, flush[rows[:, None, None], boards.masks]), hands, boards.ways
            )
            change -= _tally(ours, theirs, hands, boards.ways)
        return change

    every = all_boards(board, hole + board)
    counts = without_their_flush(every.without_flush(hole, both_cards), every.ranks, every.ways)
    # Two suits in which the same ranks are seen give the same correction.
    known: dict[tuple[int, int, int], Array] = {}
    for boards in suited_boards(board, hole + board, [()], both_cards):
        kind = mask_of(hole, boards.suit), mask_of(board, boards.suit), boards.suited
        if kind not in known:
            known[kind] = correction(boards)
        counts += known[kind]
    return int(counts[0]), int(counts[1])
