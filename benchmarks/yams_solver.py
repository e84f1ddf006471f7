"""Solving the American rules, against yatzy-solver. Each run is a fresh process."""

import subprocess
import sys
from collections.abc import Iterator
from statistics import median

from benchmarks.result import Result, quicker

OURS = "from ludomath import yams; value = yams.solve(yams.AMERICAN, cache=False).expected_score"
PEER = """
import yatzy_solver
solver = yatzy_solver.Solver.build(yatzy_solver.Variant("american"))
value = solver.state_value("upper 0 | filled -")
"""
REPORT = """
import resource, sys, time
unit = 1 if sys.platform == "darwin" else 1024
print(value, time.process_time(), resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * unit / 1e6)
"""


def measure(code: str) -> list[float]:
    """The expected score, the CPU seconds of all threads, imports included, and the peak megabytes."""
    return [float(word) for word in subprocess.check_output([sys.executable, "-c", code + REPORT]).split()]


def run() -> Iterator[Result]:
    ours, peer = zip(*((measure(OURS), measure(PEER)) for _ in range(3)), strict=True)
    gap, memory = abs(ours[0][0] - peer[0][0]), max(each[2] for each in ours)
    yield Result(
        "Solving AMERICAN, agreement", f"{ours[0][0]:.5f} against {peer[0][0]:.5f}", "0.001", gap < 0.001
    )
    yield quicker(
        "Solving AMERICAN, CPU", median(each[1] for each in ours), median(each[1] for each in peer), "s", 3
    )
    yield Result("Solving AMERICAN, memory", f"{memory:.0f} MB", "500 MB", memory <= 500)
