"""What each game's folder of tests offers to the suites that run over all games."""

from importlib import import_module
from pathlib import Path


def modules(name):
    games = sorted(path.parent.name for path in Path(__file__).parent.glob(f"*/{name}.py"))
    return {game: import_module(f"tests.{game}.{name}") for game in games}


def gathered(name):
    return {
        key: make for samples in modules("samples").values() for key, make in getattr(samples, name).items()
    }
