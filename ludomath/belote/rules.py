"""The two sets of rules, and what each card is worth."""

from collections.abc import Sequence
from dataclasses import dataclass

from ludomath.tabletop.cards import (
    RANKS,
    SHORT_DECK,
    SUITS,
    Card,
    Cards,
    TypedCards,
    check_distinct,
    read_cards,
)
from ludomath.tabletop.presets import check_flags, read_preset
from ludomath.words import LudomathError, Phrase
from ludomath.words.reading import excerpt, plain, whole_number

SEATS, HAND, FIRST_CARDS = 4, 8, 5
LAST_TRICK, ALL_POINTS, BELOTE = 10, 162, 20


def _ranks(points: dict[str, int]) -> dict[int, int]:
    return {RANKS.index(sign) + 2: value for sign, value in points.items()}


# The points of each rank, from the weakest to the strongest.
TRUMP_POINTS = _ranks({"7": 0, "8": 0, "Q": 3, "K": 4, "T": 10, "A": 11, "9": 14, "J": 20})
PLAIN_POINTS = _ranks({"7": 0, "8": 0, "9": 0, "J": 2, "Q": 3, "K": 4, "T": 10, "A": 11})
_STRENGTHS = [{rank: place for place, rank in enumerate(ranks)} for ranks in (PLAIN_POINTS, TRUMP_POINTS)]

SUIT_NAMES = {"s": Phrase("spades"), "h": Phrase("hearts"), "d": Phrase("diamonds"), "c": Phrase("clubs")}
_SPELLINGS = {"s": "♠ ♤ spade pique", "h": "♥ ♡ heart coeur cœur", "d": "♦ ♢ diamond carreau"}
_SPELLINGS["c"] = "♣ ♧ club trefle"
_SUIT_OF = {suit: suit for suit in SUITS} | {
    word + end: suit for suit, words in _SPELLINGS.items() for word in words.split() for end in ("", "s", "x")
}


@dataclass(frozen=True, kw_only=True)
class Rules:
    capot: int = 250
    """What all eight tricks mark, in place of their 162 points."""
    defence_takes_all: bool = False
    """When the takers fail, the defence marks 162; otherwise its own points."""

    def __post_init__(self) -> None:
        object.__setattr__(self, "capot", whole_number(self.capot, Phrase("The capot"), ALL_POINTS, 1000))
        check_flags(self, ["defence_takes_all"])


FAMILY = Rules()
FFB = Rules(capot=252, defence_takes_all=True)
PRESETS = {"FAMILY": FAMILY, "FFB": FFB}


def read_rules(rules: object) -> Rules:
    return read_preset(rules, PRESETS)


def value(card: Card, trump: str) -> int:
    return (TRUMP_POINTS if card.suit == trump else PLAIN_POINTS)[card.rank]


def strength(card: Card, trump: str | None) -> int:
    """Its place in its own suit, from 0 to 7."""
    return _STRENGTHS[card.suit == trump][card.rank]


def points(cards: TypedCards, trump: str = "s") -> int:
    """
    >>> points("Js 9s Jh 9h", trump="s")
    36
    """
    suit = read_trump(trump)
    return sum(value(card, suit) for card in read_pack(cards))


def belote_pair(trump: str) -> Cards:
    return Card(13, trump), Card(12, trump)


def in_order(cards: Sequence[Card], trump: str | None) -> Cards:
    """As a player holds them: trumps first, colours by turns, and the strongest of each suit on the left."""
    first = "shcd".index(trump or "s")
    return tuple(
        sorted(cards, key=lambda card: (("shcd".index(card.suit) - first) % 4, -strength(card, trump)))
    )


def read_trump(typed: object) -> str:
    """
    >>> read_trump("s"), read_trump("♥"), read_trump("Carreau"), read_trump("clubs")
    ('s', 'h', 'd', 'c')
    """
    if suit := _SUIT_OF.get(plain(excerpt(typed)).strip("\ufe0e\ufe0f")):
        return suit
    raise LudomathError(
        "“{trump}” is not a suit. The trump is spades, hearts, diamonds or clubs.", trump=excerpt(typed)
    )


def read_pack(typed: TypedCards) -> Cards:
    cards = read_cards(typed)
    for card in cards:
        if card not in SHORT_DECK:
            raise LudomathError("{card} is not among Belote’s 32 cards, which go from 7 to ace.", card=card)
    return cards


def read_hand(typed: TypedCards, most: int = HAND) -> Cards:
    if len(cards := read_pack(typed)) > most:
        raise LudomathError(
            "That is {count} cards, and there is room for {most}.", count=len(cards), most=most
        )
    return cards


def read_hands(hands: Sequence[TypedCards], most: int = HAND) -> tuple[Cards, ...]:
    if isinstance(hands, str) or not isinstance(hands, Sequence) or len(hands) != SEATS:
        raise LudomathError("Give a list of four hands, one for each seat.")
    held = tuple(read_hand(hand, most) for hand in hands)
    check_distinct([card for hand in held for card in hand])
    return held


def read_place(seat: object) -> int:
    return whole_number(seat, Phrase("The seat"), 0, SEATS - 1)
