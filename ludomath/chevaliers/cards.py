"""The two decks, as how many there are of each card. A card is its name; Fight cards are "1" to "5"."""

from collections import Counter
from collections.abc import Iterable

from ludomath.probability.chance import bits

Cards = tuple[str, ...]

FIGHT = {"1": 14, "2": 12, "3": 10, "4": 8, "5": 7}
SINGLES = ("clairvoyance", "convocation", "fate", "heroism", "lady", "messenger", "piety", "reinforcements")
SPECIAL_WHITE = ("merlin", *SINGLES)
WHITE = FIGHT | {"grail": 18, "merlin": 7} | dict.fromkeys(SINGLES, 1)

COMBAT = {"black_knight_1": 5, "black_knight_3": 3, "black_knight_5": 2, "black_knight_7": 1}
COMBAT |= {"lancelot_1": 4, "lancelot_3": 3, "lancelot_5": 3, "lancelot_7": 1}
DRAGON_BONUS = 4  # Lancelot's cards serve the Dragon after him, and are that much stronger
MORGAN = ("morgan_cards", "morgan_draws", "morgan_catapults", "morgan_wounds", "morgan_bravery")
SPECIAL_BLACK = dict.fromkeys(MORGAN, 1) | {"desolation": 2}
SPECIAL_BLACK |= dict.fromkeys(("dark_forest", "vivien", "guinevere", "mists", "mordred"), 1)
BLACK = COMBAT | {"excalibur": 15, "despair": 15, "picts": 4, "saxons": 4, "mercenaries": 4} | SPECIAL_BLACK

HIDDEN = "hidden"
"""What the table sees of a card that lies face down."""

_RANK = {card: rank for rank, card in enumerate(WHITE | BLACK)}


def in_order(cards: Iterable[str]) -> Cards:
    return tuple(sorted(cards, key=_RANK.__getitem__))


def without(cards: Cards, card: str) -> Cards:
    place = cards.index(card)
    return cards[:place] + cards[place + 1 :]


def rest_of(deck: dict[str, int], gone: Iterable[str]) -> Counter[str]:
    return Counter(deck) - Counter(gone)


def shuffled(cards: Iterable[str], seed: int, *place: int | str) -> Cards:
    key = bits(seed, *place)
    return tuple(card for _, card in sorted(enumerate(cards), key=lambda each: bits(key, each[0])))


def points(cards: Iterable[str]) -> int:
    """The sum of Fight cards."""
    return sum(map(int, cards))


def strength(card: str, quest: str) -> int:
    """That of a black combat card."""
    return int(card[-1]) + (DRAGON_BONUS if quest == "dragon" else 0)


def combat_cards(quest: str) -> dict[str, int]:
    family = "lancelot" if quest == "dragon" else quest
    return {card: count for card, count in COMBAT.items() if card.startswith(family)}


def family(card: str) -> str:
    """Black cards by what they threaten."""
    return card[:-2] if card in COMBAT else "special" if card in SPECIAL_BLACK else card
