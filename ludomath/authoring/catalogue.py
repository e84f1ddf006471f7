"""The French catalogues, one for each game and one for the rest, kept in step with the code."""

import ast
import io
from collections.abc import Iterator
from pathlib import Path
from string import Formatter
from typing import Any

from babel.messages import Catalog
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po
from jinja2 import Environment
from jinja2.ext import extract_from_ast

from ludomath.authoring.figures import french_spacing
from ludomath.saving import GAMES

_TEXTS_OF_CALL = {
    "say": 1,
    "say_count": 2,
    "Phrase": 1,
    "LudomathError": 1,
    "IllegalMove": 1,
    "RollsOrTally": 1,
}
_FOLDER = "ludomath/words/fr"
_Texts = tuple[str, ...]


class _Catalog(Catalog):
    """Without dates or Babel's version in its header, so that the same messages give the same bytes."""

    num_plurals = 2
    mime_headers: Any = (
        ("Content-Type", "text/plain; charset=utf-8"),
        ("Plural-Forms", "nplurals=2; plural=(n > 1);"),
        ("Language", "fr"),
    )


def catalogue(root: Path) -> tuple[dict[str, bytes], list[str]]:
    """Each part's .po and .mo with exactly its code's messages, and what is wrong with the translations."""
    earlier = {path.stem: _read(path) for path in sorted((root / _FOLDER).glob("*.po"))}
    anywhere = {keys: texts for part in earlier.values() for keys, texts in part.items()}
    parts: dict[str, dict[_Texts, _Texts]] = {}
    for part, keys in _messages(root / "ludomath"):
        known = earlier.get(part, {}).get(keys) or anywhere.get(keys, ("",) * len(keys))
        parts.setdefault(part, {})[keys] = tuple(map(french_spacing, known))
    files: dict[str, bytes] = {}
    faults = []
    first: dict[_Texts, tuple[str, _Texts]] = {}
    for part, messages in parts.items():
        files |= _written(f"{_FOLDER}/{part}", messages)
        for keys, texts in messages.items():
            other, theirs = first.setdefault(keys, (part, texts))
            if not all(texts):
                faults.append(f"{part}.po: a translation is missing for: {keys[0]}")
            elif _fields(texts[-1]) != _fields(keys[-1]) or not _fields(texts[0]) <= _fields(keys[-1]):
                faults.append(f"{part}.po: the translation has other {{fields}} than: {keys[0]}")
            elif texts != theirs:
                faults.append(f"{part}.po: {other}.po has another translation of: {keys[0]}")
    return files, faults


def _read(path: Path) -> dict[_Texts, _Texts]:
    def forms(text: Any) -> _Texts:
        return (text,) if isinstance(text, str) else tuple(text)

    with path.open("rb") as file:
        messages = read_po(file, locale="fr")
    return {forms(each.id): forms(each.string) for each in messages if each.id and all(forms(each.string))}


def _written(stem: str, messages: dict[_Texts, _Texts]) -> dict[str, bytes]:
    french = _Catalog("fr", header_comment="# The library's messages in French.", fuzzy=False)
    for keys, texts in messages.items():
        (french.add(keys, texts) if len(keys) > 1 else french.add(keys[0], texts[0])).flags.clear()
    po, mo = io.BytesIO(), io.BytesIO()
    write_po(po, french, width=0, no_location=True, sort_output=True)
    write_mo(mo, french)
    return {f"{stem}.po": po.getvalue(), f"{stem}.mo": mo.getvalue()}


def _messages(package: Path) -> Iterator[tuple[str, _Texts]]:
    """Each message, with its part: the game that its file's path names, if any."""
    # Not Babel's extractor: it sees inside f-strings on some Pythons only.
    for path in sorted(package.rglob("*.py")):
        part = next((game for game in GAMES if game in path.relative_to(package).as_posix()), "common")
        for call in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(call, ast.Call):
                texts = call.args[: _TEXTS_OF_CALL.get(getattr(call.func, "id", ""), 0)]
                if keys := tuple(str(text.value) for text in texts if isinstance(text, ast.Constant)):
                    yield part, keys
    for path in sorted(package.rglob("*.html")):
        template = Environment().parse(path.read_text(encoding="utf-8"))
        for _, _, text in extract_from_ast(template, ["say"]):
            yield "common", (str(text[0] if isinstance(text, tuple) else text),)


def _fields(text: str) -> set[str]:
    return {name for _, name, _, _ in Formatter().parse(text) if name is not None}
