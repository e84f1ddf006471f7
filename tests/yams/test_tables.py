"""The disk cache may be in any state."""

import subprocess
import sys
from dataclasses import replace

import pytest

from ludomath import progress, yams
from ludomath.yams import tables

SMALL = yams.Rules(brelan=None, suite=None, full=None, carre=None, mini=None)


@pytest.fixture
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("LUDOMATH_CACHE", str(tmp_path / "cache"))
    tables._cached.cache_clear()
    return tmp_path / "cache"


@pytest.fixture(scope="module")
def afresh():
    return yams.solve(SMALL, cache=False)


def test_a_stored_table_is_used_and_is_keyed_by_the_rules(cache, afresh, monkeypatch):
    assert yams.expected_score(SMALL) < yams.expected_score(replace(SMALL, bonus=31))
    assert len(list(cache.iterdir())) == 2
    tables._cached.cache_clear()
    monkeypatch.setattr(tables, "future_points", None)
    assert (yams.solve(SMALL).table == afresh.table).all()


def test_without_cache_nothing_is_stored(cache):
    yams.solve(SMALL, cache=False)
    assert not cache.exists()


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: b"",
        lambda data: data[: len(data) // 2],
        lambda data: data[:900] + bytes([data[900] ^ 1]) + data[901:],
        lambda data: tables.pack(yams.solve(replace(SMALL, bonus=31), cache=False)),
    ],
    ids=["empty", "cut", "one bit", "other rules"],
)
def test_a_damaged_table_is_solved_again_and_mended(cache, afresh, damage):
    cache.mkdir()
    stored = cache / tables.file_name(SMALL)
    stored.write_bytes(damage(tables.pack(afresh)))
    assert (yams.solve(SMALL).table == afresh.table).all()
    assert stored.read_bytes() == tables.pack(afresh)


def test_a_cache_that_cannot_be_written(cache, afresh):
    cache.write_bytes(b"a file in the folder's place stops even root")
    assert yams.expected_score(SMALL) == afresh.expected_score


def test_several_writers_at_once(cache, afresh):
    code = f"from ludomath.yams import *; print(expected_score({SMALL!r}))"
    writers = [subprocess.Popen([sys.executable, "-c", code], stdout=subprocess.PIPE) for _ in range(4)]
    assert {float(writer.communicate()[0]) for writer in writers} == {afresh.expected_score}
    assert [path.read_bytes() for path in cache.iterdir()] == [tables.pack(afresh)]


def test_solving_shows_progress_and_then_clears_it(monkeypatch):
    monkeypatch.setattr(progress, "_PAUSE", -1)
    bars = []
    with progress.reported_to(bars.append):
        yams.solve(SMALL, cache=False)
    assert 'Solving Yams <progress value="1"' in bars[1]
    assert bars[-1] == ""
