"""The 169 starting hands against one unknown hand.

`python -m ludomath.authoring.starting_hands` writes their table.
"""

import json
from functools import cache
from pathlib import Path

from ludomath.poker.rules import VEGAS, Rules, read_rules
from ludomath.poker.shares import Equity, of_two
from ludomath.tabletop.cards import RANKS, Card, Cards

TABLE = Path(__file__).with_name("starting.json")
GRID = [
    [
        (Card(max(row, column), "s"), Card(min(row, column), "s" if column < row else "h"))
        for column in range(14, 1, -1)
    ]
    for row in range(14, 1, -1)
]
"""Pairs on the diagonal, suited hands above it, and the others below."""


def kind_of(hole: Cards) -> str:
    """
    >>> [kind_of(hole) for hole in (GRID[0][0], GRID[0][1], GRID[1][0])]
    ['AA', 'AKs', 'AKo']
    """
    low, high = sorted(hole)
    suits = "" if low.rank == high.rank else "s" if low.suit == high.suit else "o"
    return RANKS[high.rank - 2] + RANKS[low.rank - 2] + suits


def holdings(hole: Cards) -> int:
    """How many of the 1326 pairs of cards are of this kind."""
    return {"s": 4, "o": 12}.get(kind_of(hole)[2:], 6)


@cache
def _table() -> dict[str, dict[str, list[int]]]:
    return dict(json.loads(TABLE.read_text(encoding="utf-8")))


def starting_hands(rules: Rules = VEGAS) -> dict[str, Equity]:
    """The exact equity against one unknown hand of each kind of hand, such as "AA", "AKs" or "72o"."""
    preset = "VEGAS" if read_rules(rules).both_cards else "TEXAS"
    return {kind: of_two(*counts[preset]) for kind, counts in _table().items()}
