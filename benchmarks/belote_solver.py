"""Whole deals of Belote with open hands, on one thread: the compiled solver against colver.

colver plays Contrée, so ours is told that underruffing is optional. It also looks for the capot, which it
counts 252.
"""

import json
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from statistics import median
from typing import Any

import colver

from benchmarks.result import Result, quicker
from ludomath.belote.masks import mask
from ludomath.belote.rules import ALL_POINTS, strength
from ludomath.belote.solver import Solver, can_compile
from ludomath.belote.tricks import Trick
from ludomath.tabletop.cards import SHORT_DECK, SUITS, Card, Cards, read_cards, shuffled

DEALS = 100
MEMORY = """
import re
from ludomath import belote
from ludomath.tabletop.cards import shuffled
for seed in range(100):
    cards = shuffled(belote.DECK, seed)
    belote.card_values([cards[seat::4] for seat in range(4)])
print(re.search(r"VmHWM:\\s*(\\d+)", open("/proc/self/status", encoding="ascii").read())[1])
"""


def timed(call: Callable[..., Any], *arguments: object) -> tuple[Any, float]:
    began = time.process_time()
    return call(*arguments), 1000 * (time.process_time() - began)


def their_number(card: Card) -> int:
    return 8 * SUITS.index(card.suit) + strength(card, None)


def their_table(hands: list[Cards]) -> Any:
    return colver.Env.deal_with_hands(3, [list(map(their_number, hand)) for hand in hands])


def solver(hands: list[Cards], trump: str, compiled: bool = True, underruff: bool = False) -> Solver:
    return Solver([mask(hand, trump) for hand in hands], compiled, underruff)


def our_trumps(hands: list[Cards]) -> list[int]:
    return [solver(hands, trump).value(Trick(trump, 0)) for trump in SUITS]


def their_trumps(hands: list[Cards]) -> list[int]:
    return [min(points, ALL_POINTS) for points, _ in their_table(hands).solve_all_suits()["suits"]]


def our_leads(hands: list[Cards]) -> list[int]:
    return solver(hands, "s").values(Trick("s", 0), hands[0])


def their_leads(hands: list[Cards]) -> list[int]:
    table = their_table(hands)
    table.set_contract(0, 80, 0, 0)
    table.set_phase_playing()
    scores = dict(table.solve_scores()["scores"])
    return [min(scores[their_number(card)], ALL_POINTS) for card in hands[0]]


def race(name: str, ours: Callable[..., Any], theirs: Callable[..., Any], solves: int) -> Result:
    taken = peer_taken = 0.0
    for seed in range(DEALS):
        cards = shuffled(SHORT_DECK, seed)
        hands = [tuple(cards[seat::4]) for seat in range(4)]
        (values, spent), (peer_values, peer_spent) = timed(ours, hands), timed(theirs, hands)
        assert values == peer_values, hands
        taken, peer_taken = taken + spent, peer_taken + peer_spent
    return quicker(name, taken / DEALS / solves, peer_taken / DEALS / solves, "ms", 2)


def plain_python() -> Result:
    reference = Path(__file__).parents[1] / "tests/belote/reference.json"
    cases, right, times = json.loads(reference.read_text(encoding="utf-8"))["solve"], 0, []
    for case in cases:
        hands, trump = list(map(read_cards, case["hands"])), case["trump"]
        value, spent = timed(solver(hands, trump, False, True).value, Trick(trump, case["leader"]))
        right += value == case["team0_points"]
        times += [spent] * (len(hands[0]) == 8)
    measured = f"{right} of {len(cases)} reference values; a median {median(times):.0f} ms a whole deal"
    return Result("The Belote solver in plain Python", measured, "all values", right == len(cases))


def run() -> Iterator[Result]:
    assert can_compile(), "this benchmark needs numba"
    yield race("A whole deal of Belote", our_trumps, their_trumps, len(SUITS))
    yield race("Each lead of a whole deal", our_leads, their_leads, 1)
    peak = int(subprocess.check_output([sys.executable, "-c", MEMORY])) * 1024 / 1e6
    yield Result("The Belote solver’s process", f"{peak:.0f} MB at the peak", "200 MB", peak <= 200)
    yield plain_python()
