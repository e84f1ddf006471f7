"""House rules as a preset and a few changes, which is how a save names them."""

import dataclasses
import re
from collections.abc import Iterable, Mapping
from typing import Any, TypeVar

from ludomath.words import LudomathError, Phrase
from ludomath.words.reading import excerpt, named

R = TypeVar("R")
_CONSTANTS = {"None": None, "True": True, "False": False}


def read_preset(rules: object, presets: Mapping[str, R]) -> R:
    """Rules of the presets' own type, or a preset by its name."""
    kind = type(next(iter(presets.values())))
    return rules if isinstance(rules, kind) else named(excerpt(rules), presets, Phrase("The set of rules"))


def check_flags(rules: object, names: Iterable[str]) -> None:
    for rule in names:
        if not isinstance(value := getattr(rules, rule), bool):
            raise LudomathError("{rule} is True or False, not “{value}”.", rule=rule, value=excerpt(value))


def nearest_preset(rules: Any, presets: Mapping[str, Any]) -> tuple[str, dict[str, str]]:
    """The name of the preset that differs least from these rules, and the differences as text."""
    ours = dataclasses.asdict(rules)
    changes = {
        name: {rule: str(value) for rule, value in ours.items() if getattr(preset, rule) != value}
        for name, preset in presets.items()
    }
    return min(changes.items(), key=lambda item: len(item[1]))


def changed_preset(name: str, changes: Mapping[str, str], presets: Mapping[str, Any]) -> Any:
    preset = read_preset(name, presets)
    rules = {rule.name: rule.name for rule in dataclasses.fields(preset)}
    values = {named(rule, rules, Phrase("The rule")): read_value(text) for rule, text in changes.items()}
    return dataclasses.replace(preset, **values)


def read_value(text: str) -> Any:
    """The inverse of `str` on whole numbers, booleans, None and words."""
    return int(text) if re.fullmatch(r"-?[0-9]{1,20}", text) else _CONSTANTS.get(text, text)
