"""1,000 games between bots: do they end legally, who wins, and is the traitor's posterior calibrated?"""

import math
import time
from collections import defaultdict
from collections.abc import Iterator
from importlib import import_module

from benchmarks.result import Result
from ludomath import chevaliers, load
from ludomath.chevaliers.game import Game
from ludomath.probability.estimate import Estimate

GAMES = 1000
RATED_TURNS = (10, 20, 30, 40, 50, 60)
BANDS = ((0, 0.05), (0.05, 0.15), (0.15, 0.25), (0.25, 0.35), (0.35, 0.6), (0.6, 1))
Rating = tuple[int, float, bool]
"""The game, a loyal knight's belief about another, and whether that one was the traitor."""


def ends_by_the_rules(game: Game) -> bool:
    board = game.board
    reasons = {
        "catapults": board.catapults == 12,
        "black_swords": board.black_swords >= 7,
        "deaths": set(board.company()) <= {game.traitor},
        "victory": board.swords >= 12 and board.white_swords > board.black_swords,
        "outnumbered": board.swords >= 12 and board.white_swords <= board.black_swords,
    }
    return reasons[board.ending] and load(game.save()) == game


def play(seed: int, ratings: list[Rating]) -> tuple[Game, bool]:
    """Seat 0 rates the others every ten turns, when it knows itself loyal and the matter is still open."""
    game = chevaliers.new_game(3 + seed % 5, seed, (chevaliers.SUMMARY, chevaliers.PUBLISHED)[seed // 5 % 2])
    check = import_module("tests.chevaliers.samples").check
    while (seat := game.to_move) is not None:
        turn, game = game.board.turn, game.play(chevaliers.bots.knight(game.view(seat)))
        check(game)
        if turn != game.board.turn in RATED_TURNS and game.view(0).is_traitor is False:
            law = chevaliers.suspicion(game.view(0))
            beliefs = {other: law.probability(other) for other in range(1, len(game.scores))}
            ratings += [(seed, float(p), other == game.traitor) for other, p in beliefs.items() if 0 < p < 1]
    return game, ends_by_the_rules(game)


def calibration(ratings: list[Rating], low: float, high: float) -> Result:
    """Ratings within one game depend on each other, so the interval is taken over games."""
    band = [each for each in ratings if low <= each[1] < high]
    excess: dict[int, float] = defaultdict(float)
    for seed, belief, guilty in band:
        excess[seed] += guilty - belief
    rated, found = (sum(each[place] for each in band) / len(band) for place in (1, 2))
    error = math.sqrt(sum(each**2 for each in excess.values())) / len(band)
    measured = f"rated {rated:.1%}, traitors {found:.1%} ± {1.96 * error:.1%}"
    return Result(
        f"Knights rated from {low:.0%} to {high:.0%}",
        f"{measured} ({len(band)} ratings in {len(excess)} games)",
        "within 3 standard errors",
        abs(found - rated) < 3 * error,
    )


def wins(name: str, games: list[Game]) -> Result:
    rate = Estimate.of_chance(sum(game.board.ending == "victory" for game in games), len(games))
    return Result(f"The loyal bots win, {name}", str(rate), "20% to 80%", 0.2 <= rate.value <= 0.8)


def run() -> Iterator[Result]:
    ratings: list[Rating] = []
    start = time.process_time()
    played = [play(seed, ratings) for seed in range(GAMES)]
    games, legal = [game for game, _ in played], sum(legal for _, legal in played)
    longest = max(len(game.save()) for game in games)
    measured = (
        f"{legal}, in {time.process_time() - start:.0f} s with all checks; longest save {longest} characters"
    )
    yield Result("Games of Les Chevaliers that end legally", measured, str(GAMES), legal == GAMES)
    yield wins("in all", games)
    yield wins("against a traitor", [game for game in games if game.traitor is not None])
    yield wins("with no traitor", [game for game in games if game.traitor is None])
    for name in ("SUMMARY", "PUBLISHED"):
        yield wins(f"under {name}", [game for game in games if game.rules == getattr(chevaliers, name)])
    for players in range(3, 8):
        yield wins(f"{players} knights", [game for game in games if len(game.scores) == players])
    for band in BANDS:
        yield calibration(ratings, *band)
