"""Which bots sit at a table."""

from collections.abc import Mapping, Sequence
from itertools import cycle, islice

from ludomath.panels.controls import Choice
from ludomath.tabletop.game import Bot, Record
from ludomath.words import LudomathError, Phrase, say
from ludomath.words.reading import named


def read_bots(
    given: object, known: Mapping[str, Bot], count: int, usual: Sequence[str] = ()
) -> tuple[str, ...]:
    """The names of `count` bots, going round those given, by name or as themselves."""
    kinds = [given] if isinstance(given, str) or callable(given) else given or usual or list(known)
    if not isinstance(kinds, Sequence):
        raise LudomathError("Give a list of bots, as in {example}.", example=str(list(known)[:2]))
    names = [next((name for name, bot in known.items() if bot == kind), kind) for kind in kinds[:20]]
    checked = [named(name, {each: each for each in known}, Phrase("The bot")) for name in names]
    return tuple(islice(cycle(checked), count))


def style_choice(names: Mapping[str, Phrase]) -> Choice:
    """For a new game: one bot of each kind, or all alike. Its value goes to `read_bots`."""
    alike = [(str(name), [kind]) for kind, name in names.items()]
    return Choice("style", say("Style"), [(say("One of each"), list(names)), *alike])


def saved_bots(record: Record) -> list[str]:
    return list(filter(None, record.notes.get("bots", "").split(".")))
