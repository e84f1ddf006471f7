"""A notebook's one source: jupytext Markdown, with both languages side by side. See docs/writing.md."""

import ast
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import jupytext
import yaml

from ludomath.authoring.figures import fill_in
from ludomath.words import LANGUAGES, current


class SourceError(Exception):
    """A fault in a source, told to its author."""


@dataclass(frozen=True)
class Text:
    words: dict[str, str]
    tags: list[str]


@dataclass(frozen=True)
class Code:
    source: str
    tags: list[str]

    def edition(self, language: str) -> str:
        """With each T("…", "…") and each "# en:" or "# fr:" comment settled for one language."""
        data = self.source.encode("utf-8")  # the positions that ast gives count bytes
        starts = [0, *(line.end() for line in re.finditer(b"\n", data))]

        def span(node: Any) -> slice:
            return slice(
                starts[node.lineno - 1] + node.col_offset, starts[node.end_lineno - 1] + node.end_col_offset
            )

        for call in sorted(self._calls(), key=lambda call: -span(call).start):
            data = (
                data[: span(call).start]
                + data[span(call.args[LANGUAGES.index(language)])]
                + data[span(call).stop :]
            )
        other = "|".join(each for each in LANGUAGES if each != language)
        return re.sub(rf"(?m)^ *# ({other}): .*\n", "", data.decode("utf-8")).replace(f"# {language}: ", "# ")

    def _calls(self) -> list[ast.Call]:
        nodes = ast.walk(ast.parse(self.source))
        calls = [node for node in nodes if isinstance(node, ast.Call) and ast.unparse(node.func) == "T"]
        if any(len(call.args) != len(LANGUAGES) for call in calls):
            raise SourceError(f"a translation is missing in T(…) of: {self.source[:60]}")
        return calls

    def pairs(self) -> Iterator[dict[str, str]]:
        for call in self._calls():
            yield dict(zip(LANGUAGES, map(ast.unparse, call.args), strict=True))
        comments = [re.findall(f"# {language}: (.*)", self.source) for language in LANGUAGES]
        if len(set(map(len, comments))) > 1:
            raise SourceError(f"a translation is missing for a comment of: {self.source[:60]}")
        yield from (dict(zip(LANGUAGES, pair, strict=True)) for pair in zip(*comments, strict=True))


@dataclass(frozen=True)
class _Yaml:
    name: str
    fields: Any


class Ask(_Yaml):
    """A question, or a prediction if it has no answer."""


class Part(_Yaml):
    """The plan, the glossary's terms or the paper activity."""


class Exercise(_Yaml):
    """An exercise of the worksheet, whose numbers vary from pupil to pupil."""


_KINDS = {"ask": Ask, "pack": Part, "exercise": Exercise}


@dataclass(frozen=True)
class Source:
    name: str
    about: dict[str, Any]
    cells: list[Text | Code | _Yaml]

    def pairs(self) -> Iterator[dict[str, str]]:
        """Every text, with its translation."""
        yield from _pairs_in(self.about)
        for cell in self.cells:
            if isinstance(cell, Code):
                yield from cell.pairs()
            else:
                yield from _pairs_in(cell.words if isinstance(cell, Text) else cell.fields)


def is_pair(value: object) -> bool:
    return isinstance(value, dict) and not value.keys().isdisjoint(LANGUAGES)


def worded(value: Any, facts: dict[str, Any]) -> Any:
    """With each pair settled in the present language, and its figures filled in."""
    if is_pair(value):
        return fill_in(value[current()].strip(), facts)
    if isinstance(value, dict):
        return {name: worded(part, facts) for name, part in value.items()}
    if isinstance(value, list):
        return [worded(part, facts) for part in value]
    if re.search(r"[^\W\d]{2}", re.sub(r"<<.*?>>|\$.*?\$", "", value)):
        raise SourceError(f"a translation is missing for: {value[:80]}")
    return fill_in(value, facts)  # numbers and formulas need no translation


def _pairs_in(value: Any) -> Iterator[dict[str, str]]:
    if is_pair(value):
        if not all(
            isinstance(value.get(language), str) and value[language].strip() for language in LANGUAGES
        ):
            raise SourceError(f"a translation is missing for: {str(value)[:80]}")
        yield {language: value[language] for language in LANGUAGES}
    elif isinstance(value, dict | list):
        for part in value.values() if isinstance(value, dict) else value:
            yield from _pairs_in(part)


def read_source(path: Path) -> Source:
    notebook = jupytext.reads(path.read_text(encoding="utf-8"), "md")
    cells: list[Text | Code | _Yaml] = []
    for cell in notebook.cells:
        tags, language = list(cell.metadata.get("tags", [])), cell.metadata.get("lang")
        if cell.cell_type == "code":
            cells.append(Code(cell.source, tags))
        elif kind := next((kind for kind in _KINDS if kind in cell.metadata), None):
            cells.append(_KINDS[kind](cell.metadata[kind], yaml.load(cell.source, yaml.BaseLoader)))
        elif language == LANGUAGES[0]:
            cells.append(Text({language: cell.source}, tags))
        elif (
            language in LANGUAGES
            and cells
            and isinstance(cells[-1], Text)
            and language not in cells[-1].words
        ):
            cells[-1].words[language] = cell.source
        else:
            raise SourceError(f"a translation is missing, or the text has no language: {cell.source[:60]}")
    return Source(path.stem, notebook.metadata["ludomath"], cells)
