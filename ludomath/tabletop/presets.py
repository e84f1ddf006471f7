"""House rules as a preset and a few changes, which is how a save names them."""

import dataclasses
import re
from collections.abc import Mapping
from typing import Any

from ludomath.words import Phrase
from ludomath.words.reading import named

_CONSTANTS = {"None": None, "True": True, "False": False}


def nearest_preset(rules: Any, presets: Mapping[str, Any]) -> tuple[str, dict[str, str]]:
    """The name of the preset that differs least from these rules, and the differences as text."""
    ours = dataclasses.asdict(rules)
    changes = {
        name: {rule: str(value) for rule, value in ours.items() if getattr(preset, rule) != value}
        for name, preset in presets.items()
    }
    return min(changes.items(), key=lambda item: len(item[1]))


def changed_preset(name: str, changes: Mapping[str, str], presets: Mapping[str, Any]) -> Any:
    preset = named(name, presets, Phrase("The set of rules"))
    rules = {rule.name: rule.name for rule in dataclasses.fields(preset)}
    values = {named(rule, rules, Phrase("The rule")): read_value(text) for rule, text in changes.items()}
    return dataclasses.replace(preset, **values)


def read_value(text: str) -> Any:
    """The inverse of `str` on whole numbers, booleans, None and words."""
    return int(text) if re.fullmatch(r"-?[0-9]{1,20}", text) else _CONSTANTS.get(text, text)
