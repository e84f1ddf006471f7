"""The French catalogue of the library's messages, kept in step with the code."""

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

_TEXTS_OF_CALL = {"say": 1, "say_count": 2, "Phrase": 1, "LudomathError": 1, "IllegalMove": 1}
_FILE = "ludomath/words/fr"


class _Catalog(Catalog):
    """Without dates or Babel's version in its header, so that the same messages give the same bytes."""

    num_plurals = 2
    mime_headers: Any = (
        ("Content-Type", "text/plain; charset=utf-8"),
        ("Plural-Forms", "nplurals=2; plural=(n > 1);"),
        ("Language", "fr"),
    )


def catalogue(root: Path) -> tuple[dict[str, bytes], list[str]]:
    """fr.po and fr.mo with exactly the code's messages, and what is wrong with the translations."""
    with (root / f"{_FILE}.po").open("rb") as file:
        earlier = read_po(file, locale="fr")
    french = _Catalog("fr", header_comment="# The library's messages in French.", fuzzy=False)
    faults = []
    for keys in _messages(root / "ludomath"):
        key = keys[0] if len(keys) == 1 else keys
        known = earlier.get(keys[0])
        words = known.string if known and known.id == key else None
        texts = [words] if isinstance(words, str) else list(words or [""] * len(keys))
        texts = list(map(french_spacing, texts))
        french.add(key, texts[0] if isinstance(key, str) else tuple(texts)).flags.clear()
        if not all(texts):
            faults.append(f"{_FILE}.po: a translation is missing for: {keys[0]}")
        elif _fields(texts[-1]) != _fields(keys[-1]) or not _fields(texts[0]) <= _fields(keys[-1]):
            faults.append(f"{_FILE}.po: the translation has other {{fields}} than: {keys[0]}")
    po, mo = io.BytesIO(), io.BytesIO()
    write_po(po, french, width=0, no_location=True, sort_output=True)
    write_mo(mo, french)
    return {f"{_FILE}.po": po.getvalue(), f"{_FILE}.mo": mo.getvalue()}, list(dict.fromkeys(faults))


def _messages(package: Path) -> Iterator[tuple[str, ...]]:
    # Not Babel's extractor: it sees inside f-strings on some Pythons only.
    for path in sorted(package.rglob("*.py")):
        for call in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(call, ast.Call):
                texts = call.args[: _TEXTS_OF_CALL.get(getattr(call.func, "id", ""), 0)]
                if keys := tuple(str(text.value) for text in texts if isinstance(text, ast.Constant)):
                    yield keys
    for path in sorted(package.rglob("*.html")):
        for _, _, text in extract_from_ast(Environment().parse(path.read_text(encoding="utf-8")), ["say"]):
            yield (str(text),)


def _fields(text: str) -> set[str]:
    return {name for _, name, _, _ in Formatter().parse(text) if name is not None}
