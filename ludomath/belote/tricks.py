"""A trick: who holds it, and which cards may be played to it."""

from dataclasses import dataclass

from ludomath.belote.rules import SEATS, SUIT_NAMES, read_hand, read_trump, strength, value
from ludomath.tabletop.cards import Card, Cards, TypedCards, check_distinct
from ludomath.words import Phrase


@dataclass(frozen=True)
class Trick:
    trump: str
    leader: int
    cards: Cards = ()

    def seat_of(self, place: int) -> int:
        return (self.leader + place) % SEATS

    @property
    def is_full(self) -> bool:
        return len(self.cards) == SEATS

    @property
    def to_play(self) -> int:
        return self.seat_of(len(self.cards))

    @property
    def best(self) -> Card:
        return max(self.cards, key=self._force)

    @property
    def winner(self) -> int:
        """The seat that holds the trick so far."""
        return self.seat_of(self.cards.index(self.best))

    @property
    def points(self) -> int:
        return sum(value(card, self.trump) for card in self.cards)

    def _force(self, card: Card) -> tuple[bool, bool, int]:
        return card.suit == self.trump, card.suit == self.cards[0].suit, strength(card, self.trump)

    def plus(self, card: Card) -> "Trick":
        return Trick(self.trump, self.leader, (*self.cards, card))

    def duties(self, hand: Cards) -> list[tuple[Cards, Phrase]]:
        """Each rule that binds this hand, with the cards that it leaves. Each narrows the one before."""
        if not self.cards:
            return []
        led, best, duties = self.cards[0].suit, self.best, []
        trumps = tuple(card for card in hand if card.suit == self.trump)
        if following := tuple(card for card in hand if card.suit == led):
            duties.append((following, Phrase("You must follow suit: play {suit}.", suit=SUIT_NAMES[led])))
            if led != self.trump:
                return duties
        elif not trumps or (self.winner - self.to_play) % 2 == 0:
            return []
        else:
            ruff = Phrase("You must ruff: you cannot follow suit, and an opponent holds the trick.")
            duties.append((trumps, ruff))
        if higher := tuple(card for card in trumps if self._force(card) > self._force(best)):
            duties.append((higher, Phrase("You must go higher: you hold a trump that beats those played.")))
        return duties

    def legal(self, hand: Cards) -> Cards:
        duties = self.duties(hand)
        return duties[-1][0] if duties else hand

    def forbids(self, card: Card, hand: Cards) -> Phrase | None:
        return next((rule for allowed, rule in self.duties(hand) if card not in allowed), None)


def legal_cards(hand: TypedCards, trick: TypedCards = "", trump: str = "s") -> Cards:
    """The cards of the hand that may follow those of the trick, given in the order of play.

    >>> legal_cards("Js 7c", trick="7h Ad 8h", trump="s")
    (Js,)
    """
    held, played = read_hand(hand), read_hand(trick, SEATS - 1)
    check_distinct(held + played)
    return Trick(read_trump(trump), 0, played).legal(held)
