"""A move is a bid or a card."""

import re
from dataclasses import dataclass

from ludomath.belote.rules import SUIT_NAMES, read_pack, read_trump
from ludomath.tabletop.cards import SHORT_DECK, SUITS, Card
from ludomath.tabletop.game import IllegalMove
from ludomath.words import LudomathError
from ludomath.words.reading import LONGEST_TEXT, excerpt, plain


@dataclass(frozen=True, repr=False)
class Bid:
    trump: str | None

    def __repr__(self) -> str:
        return f"take {SUIT_NAMES[self.trump].key}" if self.trump else "pass"


Move = Bid | Card
PASS = Bid(None)
SIGNS: dict[Move, str] = dict(zip(SHORT_DECK, "0123456789abcdefghijklmnopqrstuv", strict=True))
SIGNS |= {Bid(suit): (suit or "p").upper() for suit in (None, *SUITS)}


def read_move(move: object, turned: Card) -> Move:
    """A bare "take" names the suit of the turned card.

    >>> [read_move(text, Card(11, "h")) for text in ("Je passe", "take", "prendre à pique", "V♣")]
    [pass, take hearts, take spades, Jc]
    """
    if isinstance(move, Bid | Card) and move in SIGNS:
        return move
    text = plain(move) if isinstance(move, str) and len(move) <= LONGEST_TEXT else ""
    if re.fullmatch("pass|(je )?passer?", text):
        return PASS
    try:
        if taken := re.fullmatch("(?:take|prendre|(?:je )?prends)(?: (?:a |in |with )?(.+))?", text):
            return Bid(read_trump(taken[1] or turned.suit))
        cards = read_pack(text)
    except LudomathError as refusal:
        raise IllegalMove(refusal.key, **refusal.values) from None
    if len(cards) != 1:
        raise IllegalMove(
            "“{move}” is not a move. Moves read “pass”, “take hearts”, or one card such as “Js”.",
            move=excerpt(move),
        )
    return cards[0]
