"""Yams: five dice, three rolls a turn, thirteen boxes."""

from ludomath.tabletop.game import play_bots
from ludomath.yams import bots
from ludomath.yams.coach import advise, review
from ludomath.yams.game import new_game
from ludomath.yams.odds import chance, expected_points, reroll
from ludomath.yams.rules import AMERICAN, FRENCH, Rules, fits
from ludomath.yams.score_law import final_scores
from ludomath.yams.simulation import simulate
from ludomath.yams.tables import expected_score, solve
from ludomath.yams.tournaments import tournament

__all__ = [
    "AMERICAN",
    "FRENCH",
    "Rules",
    "advise",
    "bots",
    "chance",
    "expected_points",
    "expected_score",
    "final_scores",
    "fits",
    "new_game",
    "play_bots",
    "reroll",
    "review",
    "simulate",
    "solve",
    "tournament",
]
