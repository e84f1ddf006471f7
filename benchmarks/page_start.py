"""From opening an exported file until every panel answers, against the page of the first release."""

import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from statistics import median

from playwright.sync_api import Browser

from benchmarks.release import CHECKOUT, unpack_release
from benchmarks.result import Result
from ludomath.publish.runtime import Kit
from ludomath.storage import cache_folder
from tests import driving

OPENINGS = 5
TARGETS = [
    # The notebook, its share of the release's time, and its size in MB.
    ("play-yams", 0.6, 17),
    ("04-chevaliers-bayes", 0.5, 12),  # it needs no NumPy
]
UNTIL_ALL_ANSWER = """async () => {
    while (document.querySelector(".ludomath-panel:not([data-ready])")) {
        await new Promise((resolve) => setTimeout(resolve, 10));
    }
    if (document.querySelector(".lu-refusal")) throw new Error("a panel failed");
    return performance.now() / 1000;
}"""


def new_cache(folder: Path) -> Path:
    """It holds the downloads, and nothing that an export computes."""
    Kit.fetch(live=True)
    shutil.copytree(cache_folder() / "assets", folder / "assets")
    return folder


def export(checkout: Path, cache: Path, out: Path, *arguments: str) -> None:
    """The command, as this copy of the project has it."""
    subprocess.run(
        [sys.executable, "-m", "ludomath", "export", *arguments, "--lang", "en", "--out", str(out)],
        cwd=checkout,
        env=os.environ | {"PYTHONPATH": str(checkout), "LUDOMATH_CACHE": str(cache)},
        stdout=subprocess.DEVNULL,
        check=True,
    )


def seconds(browser: Browser, path: Path) -> float:
    page, _ = driving.watched_page(browser, offline=True)
    page.goto(path.as_uri())
    taken = float(page.evaluate(UNTIL_ALL_ANSWER))
    page.context.close()
    return taken


def compare(browser: Browser, ours: Path, released: Path, share: float) -> Result:
    our_times = []
    released_times = []
    for _ in range(OPENINGS):
        our_times.append(seconds(browser, ours))
        released_times.append(seconds(browser, released))
    now = median(our_times)
    before = median(released_times)
    measured = f"{now:.2f} s against {before:.2f} s, {now / before:.2f} of the time"
    return Result(f"Every panel of {ours.stem} answers", measured, str(share), now <= share * before)


def run() -> Iterator[Result]:
    notebooks = [notebook for notebook, _, _ in TARGETS]
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        release = unpack_release(folder / "release")
        export(CHECKOUT, new_cache(folder / "our cache"), folder / "ours", *notebooks)
        export(release, new_cache(folder / "its cache"), folder / "released", *notebooks)
        with driving.chromium() as browser:
            for notebook, share, largest in TARGETS:
                page = folder / "ours" / f"{notebook}.html"
                yield compare(browser, page, folder / "released" / page.name, share)
                size = page.stat().st_size / 1e6
                yield Result(f"Size of {page.name}", f"{size:.1f} MB", f"{largest} MB", size < largest)
