"""Notebooks to self-contained files, and the course to a small site.

Everything is made in memory first, so that a failure leaves an earlier export as it was.
"""

import hashlib
import os
import re
from base64 import b64decode
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from itertools import accumulate
from pathlib import Path

from markupsafe import Markup
from nbformat import NotebookNode

from ludomath import progress
from ludomath.publish import course
from ludomath.publish.body import Body
from ludomath.publish.pages import SIGNATURE, page_script, page_style, render, script_text
from ludomath.publish.running import read_notebook, run_notebook
from ludomath.publish.runtime import Kit
from ludomath.storage import write_whole
from ludomath.words import LANGUAGES, LudomathError, current, say, speaking

_MOST_KERNELS = 4
_MOST_LUGGAGE = 1_800_000  # keeps one file under 16 MB; the page computes whatever is left out
_SHARED = re.compile(r"(runtime|page)-[0-9a-f]{12}\.(js|css)")


@dataclass(frozen=True)
class Export:
    pages: list[Path]
    """What to open."""
    warnings: list[str]


def export_notebooks(
    paths: Sequence[Path], out: Path, live: bool = True, language: str | None = None
) -> Export:
    """One file for each notebook. Its frame speaks `language`, or by default that of its panels."""
    names = [f"{path.stem}.html" for path in paths]
    if twice := [name for name, count in Counter(names).items() if count > 1]:
        raise LudomathError(
            "Two notebooks would both become {name}. Export them to different folders.", name=twice[0]
        )
    notebooks = [read_notebook(path) for path in paths]
    _check_destination(out, names)
    kit = Kit.fetch(live)
    shared = {"style": Markup(page_style(kit)), "script": script_text(page_script(kit))}
    files, warnings = {}, []
    for name, path, notebook in zip(names, paths, _run_all(notebooks, paths, live), strict=True):
        with speaking(language or _language_of(notebook)):
            body = Body(notebook, path, [each.stem for each in paths])
            runtime = _runtime(kit, [body])
            licences = kit.licences(live=bool(runtime))
            files[name] = render(
                "single.html",
                body.panels,
                body=body,
                title=body.title or path.stem,
                runtime=Markup(runtime),
                licences=licences,
                **shared,
            )
        warnings += body.warnings
    _write(out, files)
    return Export([out / name for name in names], warnings)


def export_course(out: Path, live: bool = True) -> Export:
    """Both languages; the front page is in the present one."""
    contents = {language: course.chapters(language) for language in LANGUAGES}
    names = [f"{language}/{chapter.name}.html" for language in LANGUAGES for chapter in contents[language]]
    _check_destination(
        out, [*names, "index.html", "licences.html", *(f"{each}/index.html" for each in LANGUAGES)]
    )
    kit = Kit.fetch(live)
    paths = [chapter.path for chapters in contents.values() for chapter in chapters]
    notebooks = _run_all([read_notebook(path) for path in paths], paths, live)
    bodies = {}
    for path, notebook in zip(paths, notebooks, strict=True):
        with speaking(_language_of(notebook)):
            bodies[path] = Body(notebook, path, [each.stem for each in paths])
    # Named by their content and written first, so that each page has its files wherever the export stops.
    files: dict[str, bytes] = {}
    style, script = (
        _share(files, "page", "css", page_style(kit)),
        _share(files, "page", "js", page_script(kit)),
    )
    runtime = _share(files, "runtime", "js", _runtime(kit, bodies.values()))
    shared = {"style": style, "script": script, "runtime": "", "root": "../"}
    for language, chapters in contents.items():
        with speaking(language):
            for before, chapter, after in zip(
                [None, *chapters], chapters, [*chapters[1:], None], strict=False
            ):
                body = bodies[chapter.path]
                plays = {"runtime": runtime} if any("parcel" in panel for panel in body.panels) else {}
                page = {
                    "body": body,
                    "title": body.title,
                    "name": chapter.name,
                    "before": before,
                    "after": after,
                }
                files[f"{language}/{chapter.name}.html"] = render(
                    "chapter.html", body.panels, **page, **shared | plays
                )
            files[f"{language}/index.html"] = render("index.html", chapters=chapters, name="index", **shared)
    front = shared | {"root": "", "name": "index"}
    files["licences.html"] = render("licences.html", licences=kit.licences(bool(runtime)), **front)
    files["index.html"] = render("index.html", chapters=contents[current()], **front)
    _write(out, files)
    for old in (out / "assets").iterdir():
        if _SHARED.fullmatch(old.name) and f"assets/{old.name}" not in files:
            old.unlink()
    return Export([out / "index.html"], [warning for body in bodies.values() for warning in body.warnings])


def _run_all(notebooks: Sequence[NotebookNode], paths: Sequence[Path], live: bool) -> list[NotebookNode]:
    pool = ThreadPoolExecutor(min(os.cpu_count() or 1, _MOST_KERNELS))
    try:
        mode = "live" if live else "static"
        runs = [
            pool.submit(run_notebook, notebook, path, mode)
            for notebook, path in zip(notebooks, paths, strict=True)
        ]
        return [run.result() for run in progress.steps(runs, say("Running the notebooks"))]
    finally:
        pool.shutdown(cancel_futures=True)


def _language_of(notebook: NotebookNode) -> str:
    code = "\n".join(cell.source for cell in notebook.cells if cell.cell_type == "code")
    chosen = re.search(rf"\blanguage\(\s*[\"']({'|'.join(LANGUAGES)})[\"']", code)
    return chosen[1] if chosen else current()


def _runtime(kit: Kit, bodies: Iterable[Body]) -> str:
    """Empty where no panel needs Python."""
    panels = [panel for body in bodies for panel in body.panels if "parcel" in panel]
    luggage = {name: b64decode(data) for panel in panels for name, data in panel["luggage"].items()}
    sizes = accumulate(map(len, luggage.values()))
    carried = {
        name: luggage[name] for name, size in zip(luggage, sizes, strict=True) if size <= _MOST_LUGGAGE
    }
    return kit.runtime(carried) if panels else ""


def _share(files: dict[str, bytes], stem: str, suffix: str, text: str) -> str:
    if not text:
        return ""
    data = text.encode("utf-8")
    name = f"assets/{stem}-{hashlib.sha256(data).hexdigest()[:12]}.{suffix}"
    files[name] = data
    return name


def _check_destination(out: Path, names: Iterable[str]) -> None:
    for path in (out / name for name in names):
        try:
            with path.open("rb") as file:
                ours = SIGNATURE.encode("ascii") in file.read(1000)
        except FileNotFoundError:
            continue
        except OSError as error:
            raise LudomathError("Cannot write in {folder}: {why}.", folder=out, why=error.strerror) from None
        if not ours:
            raise LudomathError(
                "{path} exists and is not a ludomath export. Move it, or choose another folder.", path=path
            )


def _write(out: Path, files: Mapping[str, bytes]) -> None:
    try:
        for name, data in files.items():
            write_whole(out / name, data)
    except OSError as error:
        raise LudomathError("Cannot write in {folder}: {why}.", folder=out, why=error.strerror) from None
