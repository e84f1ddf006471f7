"""The slowest click of each panel, in JupyterLab and in the exported page."""

import tempfile
from collections.abc import Iterator
from importlib import import_module
from pathlib import Path
from statistics import median
from typing import Any

from playwright.sync_api import Page

from benchmarks.result import Result
from benchmarks.stress import ACTION
from ludomath.probability.chance import below
from ludomath.publish.export import export_notebooks
from tests import driving
from tests.notebook_files import write_notebook

CLICKS = 100
SLOWEST = 1000  # ms
PATIENCE = 20_000
SAMPLES = "tests.panels.every_panel"
TIMED = """async ([place, action, redraws, subtree, patience]) => {
    const board = document.querySelectorAll(".ludomath-panel .lu-board")[place];
    const target = board.querySelector(`[data-action="${CSS.escape(action)}"]`);
    if (!target) return null;
    const change = { childList: true, subtree, attributes: subtree, characterData: subtree };
    const drawn = new Promise((done) => new MutationObserver(done).observe(board, change));
    const began = performance.now();
    target.dispatchEvent(new MouseEvent("click", { bubbles: true }));
    await Promise.race([drawn, new Promise((done) => setTimeout(done, redraws ? patience : 100))]);
    board.getBoundingClientRect();
    return redraws ? performance.now() - began : 0;
}"""


def clicked(page: Page, place: int, twin: Any) -> list[tuple[float, str]]:
    """A twin in this Python tells which clicks change the picture. No click undoes or leaves a game."""
    picture, times = twin.respond()["picture"], []
    for step in range(CLICKS):
        actions = [
            each for each in ACTION.findall(picture) if not each.startswith(("undo", "drawer", "review"))
        ]
        if not actions:
            break
        before, action = picture, actions[below(len(actions), step, "click")]
        picture = twin.respond(action=action)["picture"]
        is_patched = " data-patched" in picture  # any other picture is replaced whole
        took = page.evaluate(TIMED, [place, action, picture != before, is_patched, PATIENCE])
        assert took is not None, f"{action} is missing from the page"
        assert took < PATIENCE, f"{action} drew nothing in {type(twin).__name__}"
        times += [(took, action)] * bool(took)
    return times


def run() -> Iterator[Result]:
    panels = import_module(SAMPLES).PANELS
    path = f"import sys\nsys.path.insert(0, {str(Path(__file__).parents[1])!r})"
    cells = [f"{path}\nimport ludomath\nfrom {SAMPLES} import PANELS"]
    cells += [f"ludomath.show(PANELS[{name!r}]())" for name in panels]
    times: dict[str, dict[str, list[tuple[float, str]]]] = {name: {} for name in panels}
    with tempfile.TemporaryDirectory() as temporary:
        folder = Path(temporary)
        notebook = write_notebook(folder / "panels.ipynb", *cells)
        [file] = export_notebooks([notebook], folder).pages
        with driving.jupyterlab(folder, folder) as address, driving.chromium() as browser:
            for host in ("JupyterLab", "the page"):
                if host == "JupyterLab":
                    page, _ = driving.watched_page(browser)
                    driving.open_notebook(page, address, notebook.name)
                    driving.command(page, "notebook:run-all-cells")
                else:
                    page, _ = driving.open_offline(browser, file)
                driving.wait_for_panels(page, len(panels))
                for place, (name, make) in enumerate(panels.items()):
                    times[name][host] = clicked(page, place, make())
                page.context.close()
    for name, hosts in sorted(times.items()):
        if all(hosts.values()):
            measured = "; ".join(
                f"in {host}, median {median(took for took, _ in each):.0f} ms, "
                f"slowest {max(each)[0]:.0f} ms ({max(each)[1]})"
                for host, each in hosts.items()
            )
            yield Result(
                name, measured, f"{SLOWEST} ms", max(max(each)[0] for each in hosts.values()) < SLOWEST
            )
