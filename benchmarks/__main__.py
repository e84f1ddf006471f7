import argparse
import os
import platform
import sys

from benchmarks import click_to_picture, page_start, poker_odds, yams_solver

BENCHMARKS = {
    "solver": yams_solver.run,
    "click": click_to_picture.run,
    "page": page_start.run,
    "poker": poker_odds.run,
}


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m benchmarks")
    parser.add_argument("--only", nargs="+", choices=BENCHMARKS, default=list(BENCHMARKS))
    names = parser.parse_args().only
    print(f"{platform.machine()}, {os.cpu_count()} cores, Python {platform.python_version()}")
    missed = False
    for name in names:
        for result in BENCHMARKS[name]():
            print(result, flush=True)
            missed |= not result.met
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
