"""The language in use, and messages in it. English text is the key of a gettext catalogue."""

import gettext
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from pathlib import Path

LANGUAGES = ("en", "fr")
THIN = "\N{NARROW NO-BREAK SPACE}"

_chosen = "en"
_spoken: ContextVar[str | None] = ContextVar("spoken", default=None)


def language(code: str) -> None:
    """Set the language of panels and messages: "en" or "fr"."""
    global _chosen
    if code not in LANGUAGES:
        raise LudomathError("The language is “en” or “fr”, not “{code}”.", code=code)
    _chosen = code


def current() -> str:
    return _spoken.get() or _chosen


@contextmanager
def speaking(code: str) -> Iterator[None]:
    """Use a language for a while, as a panel does while it answers."""
    token = _spoken.set(code)
    try:
        yield
    finally:
        _spoken.reset(token)


@cache
def _catalogue(code: str) -> gettext.NullTranslations:
    catalogue = gettext.NullTranslations()
    for path in sorted(Path(__file__).with_name(code).glob("*.mo")):
        with path.open("rb") as file:
            catalogue.add_fallback(gettext.GNUTranslations(file))
    return catalogue


def say(key: str, /, **values: object) -> str:
    return _catalogue(current()).gettext(key).format(**values)


def say_count(one: str, many: str, count: int, /, **values: object) -> str:
    """A message that agrees with `count`, which it may quote as {n}."""
    return _catalogue(current()).ngettext(one, many, count).format(n=grouped(count), **values)


def grouped(whole: int) -> str:
    """Digits in groups of three, from five digits on."""
    return f"{whole:,}".replace(",", THIN if current() == "fr" else ",") if whole >= 10_000 else str(whole)


class Phrase:
    """A message that is translated when it is shown, not when it is made."""

    def __init__(self, key: str, /, **values: object) -> None:
        self.key, self.values = key, values

    def __str__(self) -> str:
        return say(self.key, **self.values)


class LudomathError(ValueError):
    """A refusal. It keeps its message's key and values, so that it can be shown in any language."""

    def __init__(self, key: str, /, **values: object) -> None:
        super().__init__(key)
        self.key, self.values = key, values

    def __str__(self) -> str:
        return say(self.key, **self.values)
