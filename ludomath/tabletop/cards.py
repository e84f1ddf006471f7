"""Playing cards, read as people type them in French or English."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import islice

from ludomath.probability.chance import bits
from ludomath.words import LudomathError
from ludomath.words.reading import LONGEST_TEXT, excerpt, plain, short_text

RANKS = "23456789TJQKA"
SUITS = "shdc"
SYMBOLS = dict(zip(SUITS, "♠♥♦♣", strict=True))


@dataclass(frozen=True, order=True, repr=False)
class Card:
    rank: int
    """From 2 to 14, the ace."""
    suit: str

    @property
    def number(self) -> int:
        """Its place in `DECK`."""
        return 4 * (self.rank - 2) + SUITS.index(self.suit)

    def __repr__(self) -> str:
        return RANKS[self.rank - 2] + self.suit


Cards = tuple[Card, ...]
TypedCards = str | Iterable[Card | str]
DECK: Cards = tuple(Card(rank, suit) for rank in range(2, 15) for suit in SUITS)
SHORT_DECK: Cards = tuple(card for card in DECK if card.rank >= 7)


def _spellings(lines: str) -> dict[str, int]:
    return {word: place for place, line in enumerate(lines.split(",")) for word in line.split()}


_RANK_OF = _spellings(
    "2 two deux, 3 three trois, 4 four quatre, 5 five cinq, 6 six, 7 seven sept, 8 eight huit, 9 nine neuf,"
    "10 t ten dix, j jack v valet, q queen d dame, k king r roi, a ace as"
)
_SUIT_OF = _spellings(
    "♠ ♤ spades spade piques pique, ♥ ♡ hearts heart coeurs coeur,"
    "♦ ♢ diamonds diamond carreaux carreau, ♣ ♧ clubs club trefles trefle"
)
_IN_FULL = re.compile(
    f"({'|'.join(sorted(_RANK_OF, key=len, reverse=True))}) ?(?:de |of )?({'|'.join(_SUIT_OF)})"
)
_IN_SHORT = re.compile("(10|[2-9tjqkavdr])([shdcpt])")


def read_cards(typed: TypedCards) -> Cards:
    """
    >>> read_cards("AsKs, 10h"), read_cards("V♠ roi de cœur")
    ((As, Ks, Th), (Js, Kh))
    """
    if isinstance(typed, Iterable) and not isinstance(typed, str):
        typed = " ".join(map(excerpt, islice(typed, LONGEST_TEXT)))
    text = plain(short_text(str(typed) if isinstance(typed, Card) else typed, 4 * LONGEST_TEXT))
    text, cards = re.sub("[\ufe0e\ufe0f]", "", text).replace("œ", "oe"), []
    while text := text.lstrip(" ,;/[]()"):
        if found := _IN_FULL.match(text):
            suit = SUITS[_SUIT_OF[found[2]]]
        elif not (found := _IN_SHORT.match(text)):
            raise LudomathError(
                "“{text}” is not a card. Write it as As, 10h, K♠ or “king of hearts”.",
                text=excerpt(text.split()[0]),
            )
        elif found[1] in "vdr" or found[2] not in SUITS:
            raise _french_initial(found[0])
        else:
            suit = found[2]
        cards.append(Card(_RANK_OF[found[1]] + 2, suit))
        text = text[found.end() :]
    check_distinct(cards)
    return tuple(cards)


def _french_initial(text: str) -> LudomathError:
    if text.endswith("c"):
        return LudomathError(
            "“{text}” could be three suits: cœur, carreau or clubs. Give the suit as a symbol or a word.",
            text=text.capitalize(),
        )
    return LudomathError(
        "“{text}” uses a French initial. Give the suit as a symbol or a word, as in R♠ or “roi de pique”.",
        text=text.capitalize(),
    )


def check_distinct(cards: Sequence[Card]) -> None:
    if len(set(cards)) < len(cards):
        twice = next(card for place, card in enumerate(cards) if card in cards[:place])
        raise LudomathError("The card {card} is given twice.", card=twice)


def write_cards(cards: Iterable[Card]) -> str:
    return "".join(map(str, cards))


def shuffled(cards: Iterable[Card], seed: int, *place: int | str) -> list[Card]:
    """Each card draws its own key, so taking some out leaves the others in the same order."""
    key = bits(seed, *place)
    return sorted(cards, key=lambda card: bits(key, card.number))
