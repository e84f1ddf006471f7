"""Random rolls under random layouts: how many tables are read, asked about or misread, beside the release."""

import json
import os
import subprocess
import sys
import tempfile
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from benchmarks.release import unpack_release
from benchmarks.result import Result
from tests.classroom.layouts import Case, random_case

TABLES = 10_000
READ_THEM_ALL = """
import json, pathlib, sys
from ludomath import LudomathError
from ludomath.classroom import read_rolls

path = pathlib.Path("table.csv")
for text in json.load(sys.stdin):
    path.write_text(text, encoding="utf-8")
    try:
        print(json.dumps(sorted(read_rolls(path).items())))
    except LudomathError:
        print("null")
"""


def released_outcomes(cases: list[Case]) -> list[str]:
    with tempfile.TemporaryDirectory() as name:
        release = unpack_release(Path(name))
        printed = subprocess.run(
            [sys.executable, "-c", READ_THEM_ALL],
            input=json.dumps([case.text for case in cases]),
            cwd=release,
            env=os.environ | {"PYTHONPATH": str(release)},
            stdout=subprocess.PIPE,
            text=True,
            check=True,
        ).stdout
    outcomes = []
    for case, line in zip(cases, printed.splitlines(), strict=True):
        counts = json.loads(line)
        outcomes.append(case.judge(counts and Counter(dict(counts))))
    return outcomes


def summary(outcomes: list[str]) -> str:
    return ", ".join(f"{outcomes.count(each)} {each}" for each in ("right", "asked", "misread"))


def run() -> Iterator[Result]:
    seeds = range(700_000, 700_000 + TABLES)  # not those of the tests
    cases = [random_case(seed) for seed in seeds]
    ours = [case.outcome() for case in cases]
    released = released_outcomes(cases)
    measured = f"{summary(ours)}, against {summary(released)}"
    yield Result(f"{TABLES} pooled tables", measured, "none misread", "misread" not in ours)
    kept = [now for now, before in zip(ours, released, strict=True) if before == "right"]
    yield Result("Those that the release read", summary(kept), "all right", set(kept) == {"right"})
