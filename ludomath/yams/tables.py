"""Solved tables, kept in memory and on disk. Any fault on the disk only means solving again."""

import dataclasses
import json
import zlib
from contextlib import suppress
from dataclasses import dataclass, field
from functools import lru_cache

import numpy as np

from ludomath.storage import cache_folder, write_whole
from ludomath.yams.rerolls import Array
from ludomath.yams.rules import FRENCH, Rules, read_rules
from ludomath.yams.sheet import Sheet
from ludomath.yams.solver import future_points
from ludomath.yams.states import states_of

_LAYOUT = 1  # raise it when the states, the solver or the file change


@dataclass(frozen=True, eq=False)
class Solution:
    """The best play of one set of rules."""

    rules: Rules
    table: Array = field(repr=False)

    def __post_init__(self) -> None:
        self.table.flags.writeable = False

    @property
    def expected_score(self) -> float:
        return float(self.table[0, 0])

    def value(self, sheet: Sheet) -> float:
        """The expected final total of a sheet, between two turns."""
        return sheet.total + float(self.table[states_of(self.rules).of(sheet)])


def solve(rules: Rules = FRENCH, cache: bool = True) -> Solution:
    """Solve the whole game. With `cache=False` it is computed afresh, and nothing is read or stored."""
    rules = read_rules(rules)
    return _cached(rules) if cache else Solution(rules, future_points(states_of(rules)))


def expected_score(rules: Rules = FRENCH) -> float:
    """The mean final total of the best play.

    >>> round(expected_score(), 3)
    212.131
    """
    return solve(rules).expected_score


@lru_cache(maxsize=8)
def _cached(rules: Rules) -> Solution:
    with suppress(OSError, ValueError, zlib.error):
        return _unpack(rules, (cache_folder() / file_name(rules)).read_bytes())
    solution = solve(rules, cache=False)
    with suppress(OSError):
        write_whole(cache_folder() / file_name(rules), pack(solution))
    return solution


def _header(rules: Rules) -> bytes:
    return json.dumps([_LAYOUT, dataclasses.asdict(rules)]).encode("ascii")


def file_name(rules: Rules) -> str:
    return f"yams-{zlib.crc32(_header(rules)):08x}.table"


def luggage(rules: Rules) -> dict[str, bytes]:
    """The cache's file for these rules, which an exported page carries."""
    return {file_name(rules): pack(solve(rules))}


def pack(solution: Solution) -> bytes:
    """The rules, then the floats' first bytes, their second bytes and so on, which compress better apart."""
    planes = solution.table.astype("<f4").reshape(-1).view(np.uint8).reshape(-1, 4).T
    return zlib.compress(_header(solution.rules) + planes.tobytes())


def _unpack(rules: Rules, packed: bytes) -> Solution:
    data, header = zlib.decompress(packed), _header(rules)  # zlib verifies its own checksum
    if not data.startswith(header):
        raise ValueError("a table for other rules")
    planes = np.frombuffer(data, np.uint8, offset=len(header)).reshape(4, -1)
    return Solution(rules, planes.T.copy().view("<f4").reshape(states_of(rules).shape))
