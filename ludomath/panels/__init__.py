"""What a learner plays with. `ludomath.show` puts a panel on the screen."""

from importlib import import_module
from pkgutil import iter_modules
from typing import Any

_HOMES = {
    "Experiment": "experiment",
    "InventedRolls": "invented",
    "PooledRolls": "pool",
    "Prediction": "prediction",
    "Question": "question",
    "TwoDice": "two_dice",
}
for _game in (module.name for module in iter_modules(__path__) if module.ispkg):
    _HOMES |= {name: f"{_game}.{home}" for name, home in import_module(f"{__name__}.{_game}").HOMES.items()}
__all__ = sorted(_HOMES)


def __getattr__(name: str) -> Any:
    # An exported page then starts only the games that it shows.
    if name not in _HOMES:
        raise AttributeError(f"module 'ludomath.panels' has no attribute {name!r}")
    return getattr(import_module(f"ludomath.panels.{_HOMES[name]}"), name)


def __dir__() -> list[str]:
    return __all__
