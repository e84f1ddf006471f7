"""Belote's bots, two against two. Each deal is played from both sides, so that the cards' luck cancels."""

from collections.abc import Iterator

from benchmarks.result import Result
from ludomath import Estimate, belote
from ludomath.belote import bots
from ludomath.belote.solver import can_compile
from ludomath.tabletop.game import Bot

SEEDS = range(10_000, 11_000)  # none of those on which the bots' thresholds were chosen


def lead(bot: Bot, other: Bot, seed: int) -> float:
    game = belote.deal(dealer=seed % 4, seed=seed)
    there, back = (belote.play_bots(game, seats * 2).scores for seats in ([bot, other], [other, bot]))
    return (there[0] - there[1] + back[1] - back[0]) / 2


def run() -> Iterator[Result]:
    can_compile()  # the same games, sooner
    for bot, other in (bots.rule_of_thumb, bots.random), (bots.sampler, bots.rule_of_thumb):
        estimate = Estimate.of_mean(lead(bot, other, seed) for seed in SEEDS)
        name = f"Belote, {bot.__name__} against {other.__name__}, marks ahead a deal"
        yield Result(name, str(estimate), "an interval above 0", estimate.low > 0)
