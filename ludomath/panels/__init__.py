"""What a learner plays with. `ludomath.show` puts a panel on the screen."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ludomath.panels.experiment import Experiment
    from ludomath.panels.poker.challenge import CallChallenge
    from ludomath.panels.poker.explorer import PokerOdds
    from ludomath.panels.poker.ladder import CategoryLadder
    from ludomath.panels.poker.starting import StartingHands
    from ludomath.panels.poker.table import PokerTable
    from ludomath.panels.prediction import Prediction
    from ludomath.panels.question import Question
    from ludomath.panels.two_dice import TwoDice
    from ludomath.panels.yams.challenge import RerollChallenge
    from ludomath.panels.yams.explorer import RerollExplorer
    from ludomath.panels.yams.table import YamsTable

__all__ = [
    "CallChallenge",
    "CategoryLadder",
    "Experiment",
    "PokerOdds",
    "PokerTable",
    "Prediction",
    "Question",
    "RerollChallenge",
    "RerollExplorer",
    "StartingHands",
    "TwoDice",
    "YamsTable",
]

_HOMES = {
    "CallChallenge": "poker.challenge",
    "CategoryLadder": "poker.ladder",
    "Experiment": "experiment",
    "PokerOdds": "poker.explorer",
    "PokerTable": "poker.table",
    "Prediction": "prediction",
    "Question": "question",
    "RerollChallenge": "yams.challenge",
    "RerollExplorer": "yams.explorer",
    "StartingHands": "poker.starting",
    "TwoDice": "two_dice",
    "YamsTable": "yams.table",
}


def __getattr__(name: str) -> object:
    # An exported page then starts only the games that it shows.
    if name not in _HOMES:
        raise AttributeError(f"module 'ludomath.panels' has no attribute {name!r}")
    return getattr(import_module(f"ludomath.panels.{_HOMES[name]}"), name)


def __dir__() -> list[str]:
    return __all__
