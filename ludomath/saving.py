"""A game as one short line of text, and back.

LM1:yams:FRENCH,bonus_at=63:players=2:7:3A0cX::5c1e88f0 holds the format's version, the game, the rules, the
set-up, the seed, the moves, a table's notes and a checksum. docs/formats.md describes it.
"""

import re
import zlib
from collections.abc import Mapping
from importlib import import_module
from typing import Any
from urllib.parse import quote, unquote

from ludomath.tabletop.game import Record
from ludomath.tabletop.presets import read_value
from ludomath.words import LudomathError
from ludomath.words.reading import excerpt, short_text

VERSION = 1
LONGEST_SAVE = 20_000
GAMES = ("yams", "poker", "belote", "royaume", "chevaliers")


def write(record: Record) -> str:
    rules = ",".join(filter(None, [record.preset, _write_pairs(record.changes)]))
    fields = [
        record.game,
        rules,
        _write_pairs(record.setup),
        record.seed,
        record.moves,
        _write_pairs(record.notes),
    ]
    body = ":".join(map(str, [f"LM{VERSION}", *fields]))
    return short_text(f"{body}:{_checksum(body)}", LONGEST_SAVE)  # never a save that cannot be loaded


def read(text: str) -> Record:
    # Mail, chat and editors add line breaks, quotation marks and invisible signs; a save holds none.
    text = re.sub(r"[\s\ufeff\u200b\"'`“”«»]", "", short_text(text, LONGEST_SAVE))
    start = re.match(r"LM([1-9][0-9]{0,5}):", text)
    if not start:
        raise LudomathError("This is not a saved game: those begin with “LM{version}:”.", version=VERSION)
    if int(start[1]) > VERSION:
        raise LudomathError(
            "This game was saved by a newer ludomath (format {version}). Update ludomath to open it.",
            version=start[1],
        )
    body, _, checksum = text.rpartition(":")
    if body.count(":") != 6 or checksum != _checksum(body):
        raise LudomathError("This saved game is cut short or altered. Copy the whole code again.")
    _, game, rules, setup, seed, moves, notes = body.split(":")
    preset, _, changes = rules.partition(",")
    if game not in GAMES:
        raise LudomathError(
            "This ludomath has no game “{game}”. Update ludomath to open it.", game=excerpt(game)
        )
    number = read_value(seed)
    if not isinstance(number, int):
        raise LudomathError("This saved game has no seed.")
    return Record(game, preset, _read_pairs(changes), _read_pairs(setup), number, moves, _read_pairs(notes))


def load(text: str) -> Any:
    """The game that `game.save()` wrote. Every move is played again, so it is legal or refused."""
    record = read(text)
    return import_module(f"ludomath.{record.game}.game").Game.from_record(record)


def _checksum(body: str) -> str:
    return f"{zlib.crc32(body.encode('utf-8', 'replace')):08x}"


def _write_pairs(pairs: Mapping[str, str]) -> str:
    return ",".join(f"{name}={quote(value, safe='', errors='replace')}" for name, value in pairs.items())


def _read_pairs(text: str) -> dict[str, str]:
    return {
        name: unquote(value) for name, _, value in (pair.partition("=") for pair in text.split(",") if pair)
    }
