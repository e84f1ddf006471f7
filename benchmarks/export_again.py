"""Exporting the course again, against a first export that already has its downloads and solved tables."""

import json
import shutil
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

from benchmarks.page_start import export, new_cache
from benchmarks.release import CHECKOUT
from benchmarks.result import Result, quicker

CHANGED = "en/05-yams-rerolls"
NEW_CELL: dict[str, object] = {
    "id": "new",
    "cell_type": "code",
    "metadata": {},
    "source": "print(111_111 * 7)",
    "outputs": [],
    "execution_count": None,
}


def add_cell(notebook: Path) -> None:
    content = json.loads(notebook.read_text(encoding="utf-8"))
    content["cells"].append(NEW_CELL)
    notebook.write_text(json.dumps(content), encoding="utf-8")


def run() -> Iterator[Result]:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        copy = folder / "copy"
        for part in ("ludomath", "notebooks"):
            shutil.copytree(CHECKOUT / part, copy / part)
        cache = new_cache(folder / "cache")
        site = folder / "site"

        def seconds(*arguments: str) -> float:
            began = time.perf_counter()
            export(copy, cache, site, *arguments)
            return time.perf_counter() - began

        export(copy, cache, folder / "warming", "play-yams")
        shutil.rmtree(cache / "exports")
        first = seconds()
        add_cell(copy / "notebooks" / f"{CHANGED}.ipynb")
        again = seconds()
        assert "777777" in (site / f"{CHANGED}.html").read_text(encoding="utf-8")
        yield quicker("The course again, with one notebook changed", again, first, "s", 5)
        yield quicker("The teacher's edition, after the pupils'", seconds("--teacher"), first, "s", 5)
