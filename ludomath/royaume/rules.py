"""What a club may replace: the profiles, the wound table, the budget, and whom the archers shoot."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from ludomath.royaume.fighters import CHARACTERISTICS, HIGHEST_COST, MYTHIC, PROFILES, Fighter, check_fighter
from ludomath.royaume.wounds import WoundTable
from ludomath.tabletop.presets import changed_preset, check_flags, read_preset, read_value
from ludomath.words import LudomathError, Phrase
from ludomath.words.reading import excerpt, named, plain, whole_number

FEWEST_PLAYERS, MOST_PLAYERS = 4, 8
MOST_FIGURES = 12
MOST_PROFILES = 20
TURNS = 4
ARMY = ("champion", "soldier", "soldier", "scout", "levy", "levy")
_SAVED = (*CHARACTERISTICS, "cost")
_FRENCH = {"milicien": "levy", "éclaireur": "scout", "soldat": "soldier", "mythique": "mythic"}


@dataclass(frozen=True, kw_only=True)
class Rules:
    profiles: Any = PROFILES
    """Given as {name: Fighter}, to replace ours of that name or to join them. Kept as named fighters."""
    wound_table: WoundTable = field(default_factory=WoundTable)
    budget: int = 300
    loyal_archers: bool = False
    """The royal archers spare the player who asked for them."""

    def __post_init__(self) -> None:
        object.__setattr__(self, "profiles", _read_profiles(self.profiles))
        object.__setattr__(self, "budget", whole_number(self.budget, Phrase("The budget"), 1, HIGHEST_COST))
        table: Any = self.wound_table
        object.__setattr__(self, "wound_table", table if isinstance(table, WoundTable) else WoundTable(table))
        check_flags(self, ["loyal_archers"])

    def profile(self, name: str) -> Fighter:
        known = {profile.name: profile for profile in self.profiles}
        french = {word: known[ours] for word, ours in _FRENCH.items()}
        spelt = {plain(word) for word in known}
        known |= {word: profile for word, profile in french.items() if plain(word) not in spelt}
        return check_fighter(named(name, known, Phrase("The profile")))


def _read_profiles(given: object) -> tuple[Fighter, ...]:
    if isinstance(given, tuple | list):
        given = {check_fighter(profile).name: profile for profile in given}
    if not isinstance(given, Mapping):
        raise LudomathError("Give the profiles by name, as in {example}.", example='{"levy": Fighter(…)}')
    profiles = {profile.name: profile for profile in PROFILES}
    for name, profile in given.items():
        if not isinstance(name, str) or not re.fullmatch(r"[^\W_](?:[^\W_]|[ '’-]){0,29}", name):
            raise LudomathError(
                "A profile’s name has 1 to 30 letters, digits or spaces, unlike “{name}”.", name=excerpt(name)
            )
        if check_fighter(profile).wounds:
            raise LudomathError("A profile has no wounds, unlike “{name}”.", name=name)
        # The scenario knows the scout and the mythic by name, so ours keep their spelling.
        profiles[plain(name)] = replace(
            profile, name=profiles[plain(name)].name if plain(name) in profiles else name
        )
        if len(profiles) > MOST_PROFILES:
            raise LudomathError("There may be {limit} profiles at most.", limit=MOST_PROFILES)
    return tuple(profiles.values())


WRITTEN = Rules()
LOYAL = Rules(loyal_archers=True)
PRESETS = {"WRITTEN": WRITTEN, "LOYAL": LOYAL}


def read_rules(rules: object) -> Rules:
    return read_preset(rules, PRESETS)


def read_players(players: object) -> int:
    return whole_number(players, Phrase("The number of players"), FEWEST_PLAYERS, MOST_PLAYERS)


def read_fighter(fighter: Fighter | str, rules: Rules) -> Fighter:
    return rules.profile(fighter) if isinstance(fighter, str) else check_fighter(fighter)


def read_army(army: object, rules: Rules) -> tuple[Fighter, ...]:
    """From a list of profiles' names, or one text with commas."""
    names = army.split(",", MOST_FIGURES) if isinstance(army, str) else army
    if not isinstance(names, Sequence) or not 1 <= len(names) <= MOST_FIGURES:
        raise LudomathError("An army is a list of 1 to {limit} profiles.", limit=MOST_FIGURES)
    figures = tuple(rules.profile(each.name if each in rules.profiles else each) for each in names)
    if any(figure.name == MYTHIC.name for figure in figures):
        raise LudomathError("A mythic creature joins no army: only the king lends it.")
    if (cost := sum(figure.cost for figure in figures)) > rules.budget:
        raise LudomathError(
            "This army costs {cost} points, over the budget of {budget}.", cost=cost, budget=rules.budget
        )
    return figures


def write_rules(rules: Rules) -> tuple[str, dict[str, str]]:
    """A preset and the differences from it, as a save holds them."""
    table = rules.wound_table
    changes = {
        "profiles": "_".join(
            ".".join([profile.name, *(str(getattr(profile, name)) for name in _SAVED)])
            for profile in rules.profiles
            if profile not in PROFILES
        ),
        "wound_table": ".".join("".join(map(str, row)) for row in table.rows)
        if table.rows != WRITTEN.wound_table.rows
        else "",
        "double_six": "" if table.double_six else "False",
        "budget": "" if rules.budget == WRITTEN.budget else str(rules.budget),
    }
    return "LOYAL" if rules.loyal_archers else "WRITTEN", {
        rule: text for rule, text in changes.items() if text
    }


def saved_rules(preset: str, saved: Mapping[str, str]) -> Rules:
    changes, profiles = dict(saved), {}
    for text in filter(None, changes.pop("profiles", "").split("_")):
        name, *values = text.split(".")
        if len(values) != len(_SAVED):
            raise LudomathError("The saved profile “{name}” is incomplete.", name=excerpt(name))
        profiles[name] = Fighter(**dict(zip(_SAVED, map(read_value, values), strict=True)))
    rows = WRITTEN.wound_table.rows
    if "wound_table" in changes:
        rows = [list(map(read_value, row)) for row in changes.pop("wound_table").split(".")]
    table = WoundTable(rows, read_value(changes.pop("double_six", "True")))
    return replace(read_rules(changed_preset(preset, changes, PRESETS)), profiles=profiles, wound_table=table)
