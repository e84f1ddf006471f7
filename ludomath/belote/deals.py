"""One deal: what all can see of it, what one seat can see, and all its cards."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace

from ludomath.belote.moves import PASS, Bid, Move
from ludomath.belote.rules import HAND, LAST_TRICK, SEATS, SUIT_NAMES, Rules, belote_pair, in_order
from ludomath.belote.scoring import DEFENCE, TAKERS, Marks
from ludomath.belote.tricks import Trick
from ludomath.tabletop.cards import SUITS, Card, Cards
from ludomath.tabletop.game import IllegalMove


@dataclass(frozen=True)
class Public:
    """What everyone at the table knows. Team 0 is seats 0 and 2."""

    rules: Rules
    dealer: int
    turned: Card
    held: int = 0
    bids: tuple[Bid, ...] = ()
    tricks: tuple[Trick, ...] = ()
    """Once someone has taken, the last of them is the one being played."""
    belote: int | None = None
    """The seat that has announced it."""

    def bidder(self, place: int) -> int:
        return (self.dealer + 1 + place) % SEATS

    @property
    def trump(self) -> str | None:
        return self.bids[-1].trump if self.bids else None

    @property
    def taker(self) -> int | None:
        return self.bidder(len(self.bids) - 1) if self.trump else None

    @property
    def to_move(self) -> int | None:
        if self.tricks:
            return None if self.tricks[-1].is_full else self.tricks[-1].to_play
        return self.bidder(len(self.bids)) if len(self.bids) < 2 * SEATS else None

    @property
    def offered(self) -> tuple[str, ...]:
        """The trumps that may be named in this round of bidding."""
        return tuple(suit for suit in SUITS if (suit == self.turned.suit) == (len(self.bids) < SEATS))

    def legal_bids(self) -> tuple[Bid, ...]:
        return () if self.tricks else (PASS, *map(Bid, self.offered))

    def plays(self) -> Iterator[tuple[Trick, Card]]:
        """Each card played, with the trick as its player found it."""
        for trick in self.tricks:
            for place, card in enumerate(trick.cards):
                yield Trick(trick.trump, trick.leader, trick.cards[:place]), card

    @property
    def played(self) -> Cards:
        return tuple(card for trick in self.tricks for card in trick.cards)

    def won(self, team: int) -> list[Trick]:
        return [trick for trick in self.tricks if trick.is_full and trick.winner % 2 == team]

    def last_trick(self, team: int) -> int:
        last = self.tricks[HAND - 1 :]
        return LAST_TRICK if last and last[0].is_full and last[0].winner % 2 == team else 0

    def points(self, team: int) -> int:
        """Its cards and last trick so far."""
        return sum(trick.points for trick in self.won(team)) + self.last_trick(team)

    def side(self, seat: int | None) -> str | None:
        if seat is None or self.taker is None:
            return None
        return DEFENCE if (seat - self.taker) % 2 else TAKERS

    @property
    def marks(self) -> Marks | None:
        """None until the last card, and when nobody takes."""
        if self.taker is None or self.to_move is not None:
            return None
        team = self.taker % 2
        return Marks(self.points(team), len(self.won(team)), self.side(self.belote), self.held, self.rules)

    def marked(self, team: int) -> int:
        if (marks := self.marks) is None:
            return 0
        return marks.takers if self.side(team) == TAKERS else marks.defence


@dataclass(frozen=True)
class View:
    seat: int
    hand: Cards
    public: Public

    def moves(self) -> tuple[Move, ...]:
        public = self.public
        if public.to_move != self.seat:
            return ()
        return public.tricks[-1].legal(self.hand) if public.tricks else public.legal_bids()


@dataclass(frozen=True)
class Deal:
    hands: tuple[Cards, ...]
    """What each seat holds now."""
    stock: Cards
    """The eleven cards under the turned one, until someone takes."""
    public: Public

    def view(self, seat: int) -> View:
        return View(seat, self.hands[seat], self.public)

    def play(self, seat: int, move: Move) -> Deal:
        if isinstance(move, Bid):
            return self._bid(seat, move)
        if not self.public.tricks:
            raise IllegalMove("No card is played before someone has taken: take or pass.")
        return self._card(seat, move)

    def _bid(self, seat: int, bid: Bid) -> Deal:
        public = self.public
        if public.tricks:
            raise IllegalMove("The bidding is over: play a card.")
        if bid.trump is None:
            return replace(self, public=replace(public, bids=(*public.bids, bid)))
        if bid.trump not in public.offered:
            suit = SUIT_NAMES[public.turned.suit]
            if len(public.bids) < SEATS:
                raise IllegalMove("In the first round, the trump is the turned card’s: {suit}.", suit=suit)
            raise IllegalMove("In the second round, name another suit than {suit}.", suit=suit)
        hands, stock = list(self.hands), iter(self.stock)
        for each in map(public.bidder, range(SEATS)):
            more = public.turned if each == seat else next(stock), next(stock), next(stock)
            hands[each] = in_order(hands[each] + more, bid.trump)
        first = Trick(bid.trump, public.bidder(0))
        return Deal(tuple(hands), (), replace(public, bids=(*public.bids, bid), tricks=(first,)))

    def _card(self, seat: int, card: Card) -> Deal:
        public, hand = self.public, self.hands[seat]
        *tricks, trick = public.tricks
        if card not in hand:
            raise IllegalMove("{card} is not in your hand.", card=card)
        if rule := trick.forbids(card, hand):
            raise IllegalMove(rule.key, **rule.values)
        pair = belote_pair(trick.trump)
        belote = seat if card in pair and all(each in hand for each in pair) else public.belote
        tricks.append(trick := trick.plus(card))
        if trick.is_full and len(tricks) < HAND:
            tricks.append(Trick(trick.trump, trick.winner))
        hands = (*self.hands[:seat], tuple(each for each in hand if each != card), *self.hands[seat + 1 :])
        return Deal(hands, (), replace(public, tricks=tuple(tricks), belote=belote))
