"""Sets of cards as the bits of an integer, laid out so that a higher bit is a better card.

Bits 0 to 23 are the plain suits, three bits to a rank, from the sevens to the aces. Bits 24 to 31 are the
trumps, from the seven to the jack. So the lowest bit of a hand is its cheapest card, and a card takes a trick
when it is the greatest number among the trumps and the suit led.
"""

from collections.abc import Iterable
from functools import cache

from ludomath.belote.rules import strength, value
from ludomath.belote.tricks import Trick
from ludomath.tabletop.cards import SHORT_DECK, SUITS, Card

PLAIN, TRUMPS = 0xFFFFFF, 0xFF000000
PACK = PLAIN | TRUMPS
FIRST_SUIT = 0o11111111


@cache
def bits_of(trump: str) -> dict[Card, int]:
    plain = SUITS.replace(trump, "")

    def place(card: Card) -> int:
        rank = strength(card, trump)
        return 24 + rank if card.suit == trump else 3 * rank + plain.index(card.suit)

    return {card: 1 << place(card) for card in sorted(SHORT_DECK, key=place)}


@cache
def cards_of(trump: str) -> dict[int, Card]:
    return {bit: card for card, bit in bits_of(trump).items()}


def mask(cards: Iterable[Card], trump: str) -> int:
    return sum(map(bits_of(trump).__getitem__, cards))


# By a card's bit length; 0 stands for no card.
POINTS = (0, *(value(card, "s") for card in bits_of("s")))
SUIT = (0, *(FIRST_SUIT << place % 3 for place in range(24)), *[TRUMPS] * 8)


def trick_bits(trick: Trick) -> tuple[int, int, int]:
    """The suit led, the best card, and that card's place in the trick."""
    if not trick.cards:
        return 0, 0, 0
    bits, best = bits_of(trick.trump), trick.best
    return SUIT[bits[trick.cards[0]].bit_length()], bits[best], trick.cards.index(best)
