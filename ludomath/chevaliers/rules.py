"""The two sets of rules, the quests as data, and the game's fixed numbers."""

from collections import Counter
from dataclasses import dataclass, fields

from ludomath.chevaliers.cards import FIGHT, Cards
from ludomath.tabletop.presets import check_flags, read_preset

FEWEST_KNIGHTS, MOST_KNIGHTS = 3, 7
LOYALTY_CARDS = 8  # one is the traitor's
FIRST_CARDS, FULL_HAND = 5, 12
FIRST_BRAVERY, MOST_BRAVERY = 4, 6
MOST_CATAPULTS, MOST_BLACK_SWORDS, LAST_SWORD = 12, 7, 12
MIDGAME = 6  # so many swords or catapults
TRAITORS_TOLL = 2  # the white swords that a hidden traitor turns at the end
DIE = 8
GRAIL_SLOTS, RIVER = 7, 5
MERLINS_TO_CANCEL = 3

KNIGHTS = ("arthur", "galahad", "gawain", "kay", "palamedes", "percival", "tristan")


@dataclass(frozen=True, kw_only=True)
class Rules:
    late_accusation: bool = False
    """Accusing needs 6 catapults or 6 swords; otherwise it is open on any turn."""
    one_accusation: bool = False
    """Each knight accuses once at most."""
    open_dragon: bool = False
    """All may fight the Dragon together; otherwise it is a solo quest."""

    def __post_init__(self) -> None:
        check_flags(self, [rule.name for rule in fields(self)])

    def is_solo(self, quest: str) -> bool:
        return quest in COMBATS and not (quest == "dragon" and self.open_dragon)


SUMMARY = Rules()
PUBLISHED = Rules(late_accusation=True, one_accusation=True, open_dragon=True)
PRESETS = {"SUMMARY": SUMMARY, "PUBLISHED": PUBLISHED}


def read_rules(rules: object) -> Rules:
    return read_preset(rules, PRESETS)


@dataclass(frozen=True)
class Terms:
    """What a quest asks, and what it brings. `swords` and `bravery` are gained or lost."""

    evil: int
    """The cards, invaders or steps with which evil completes it."""
    swords: int
    bravery: int
    cards: int
    groups: tuple[int, ...] = ()
    """In a combat, how many cards of each different value the knights lay."""
    relic: str = ""
    repeats: bool = False
    catapults: int = 0


QUESTS = {
    "black_knight": Terms(4, swords=1, bravery=1, cards=3, groups=(2, 2), repeats=True),
    "lancelot": Terms(5, swords=1, bravery=1, cards=4, groups=(3, 2), relic="armour"),
    "dragon": Terms(5, swords=2, bravery=2, cards=7, groups=(3, 3, 3)),
    "excalibur": Terms(RIVER, swords=2, bravery=1, cards=7, relic="excalibur"),
    "grail": Terms(GRAIL_SLOTS, swords=3, bravery=1, cards=7, relic="grail"),
    "picts": Terms(4, swords=1, bravery=1, cards=4, repeats=True, catapults=2),
    "saxons": Terms(4, swords=1, bravery=1, cards=4, repeats=True, catapults=2),
}
COMBATS, WARS = ("black_knight", "lancelot", "dragon"), ("picts", "saxons")
HOME = "round_table"
PLACES = (HOME, *QUESTS)


def straight(mordred: bool) -> Cards:
    return (*FIGHT, "5") if mordred else tuple(FIGHT)


def fits_groups(cards: Cards, groups: tuple[int, ...]) -> bool:
    """Whether these Fight cards are the combination, or could grow into it."""
    counts = sorted(Counter(cards).values(), reverse=True)
    return len(counts) <= len(groups) and all(n <= most for n, most in zip(counts, groups, strict=False))
