"""1000 games a bot: do the temperaments differ, does declaring war pay, and is an emissary worth sending?"""

from collections.abc import Iterator
from dataclasses import replace

from benchmarks.result import Result
from ludomath import royaume
from ludomath.royaume.bots import defender, diplomat, raider

GAMES, WIDEST = 1000, 0.2


def run() -> Iterator[Result]:
    war = royaume.compare(raider, replace(raider, declares=False), GAMES, seed=1)
    emissary = royaume.compare(diplomat, replace(diplomat, emissary=False), GAMES, seed=1)
    for name, gain in (("Declaring war", war.gain), ("Sending an emissary", emissary.gain)):
        yield Result(
            f"{name}, in points of lead",
            str(gain),
            f"an interval within {WIDEST}",
            gain.high - gain.low <= WIDEST,
        )
    raids, pleads, stays = war.first.wins, emissary.first.wins, royaume.simulate(defender, GAMES, seed=1).wins
    measured = f"raider {raids}; diplomat {pleads}; defender {stays}"
    yield Result(
        "Shares of victories",
        measured,
        "three distinct intervals",
        raids.low > pleads.high > pleads.low > stays.high,
    )
