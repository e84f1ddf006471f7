"""The tokens of one hand: blinds, four rounds of betting, and the pots. Everything here is public."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, TypeVar

from ludomath.poker.moves import ALL_IN, CALL, CHECK, FOLD, Move
from ludomath.poker.rules import Rules
from ludomath.tabletop.game import IllegalMove
from ludomath.words.numbers import number

T = TypeVar("T")
SHOWN = (0, 3, 4, 5)
"""The cards on the board in each round."""


def _with(values: tuple[T, ...], seat: int, value: T) -> tuple[T, ...]:
    return (*values[:seat], value, *values[seat + 1 :])


@dataclass(frozen=True)
class Act:
    street: int
    seat: int
    move: Move
    tokens: int


@dataclass(frozen=True)
class Pot:
    tokens: int
    seats: tuple[int, ...]
    """Those who may win it, from the dealer's left."""


@dataclass(frozen=True)
class Betting:
    rules: Rules
    big_blind: int
    dealer: int
    stacks: tuple[int, ...]
    """What each seat has left to bet."""
    bets: tuple[int, ...]
    """Put in during this round."""
    paid: tuple[int, ...]
    """Put in during the whole hand."""
    live: tuple[int, ...]
    """The seats that have not folded, from the dealer's left."""
    full_raise: int
    spoken: frozenset[int] = frozenset()
    street: int = 0
    to_move: int | None = None
    acts: tuple[Act, ...] = ()

    @staticmethod
    def open(rules: Rules, stacks: tuple[int, ...], blinds: tuple[int, int], dealer: int) -> Betting:
        """A seat without tokens is dealt out."""
        live = tuple(seat for seat in _after(dealer, len(stacks)) if stacks[seat])
        small, big = live[::-1] if len(live) == 2 and rules.dealer_posts else live[:2]
        nothing = (0,) * len(stacks)
        betting = Betting(rules, blinds[1], dealer, stacks, nothing, nothing, live, blinds[1])
        return betting._put(small, blinds[0])._put(big, blinds[1])._passed_on(big)

    @property
    def pot(self) -> int:
        return sum(self.paid)

    @property
    def can_bet(self) -> list[int]:
        return [seat for seat in self.live if self.stacks[seat]]

    @property
    def level(self) -> int:
        """The bet to match. A big blind that was posted short still costs the others its full price."""
        return max(*self.bets, self.big_blind if self.street == 0 and len(self.can_bet) > 1 else 0)

    def to_call(self, seat: int) -> int:
        return min(self.level - self.bets[seat], self.stacks[seat])

    def at_stake(self, seat: int) -> int:
        """The part of the pot that a seat can win by calling."""
        return sum(min(paid, self.paid[seat] + self.to_call(seat)) for paid in self.paid)

    def _no_raise(self, seat: int) -> IllegalMove | None:
        if self.bets[seat] + self.stacks[seat] <= self.level:
            return IllegalMove("Calling takes all your tokens, so you cannot raise.")
        if all(self.bets[other] + self.stacks[other] <= self.level for other in self.live if other != seat):
            return IllegalMove("Nobody has tokens left to answer a raise.")
        if self.rules.full_raise and seat in self.spoken and self.level - self.bets[seat] < self.full_raise:
            return IllegalMove("An all-in short of a full raise does not reopen the betting: call or fold.")
        return None

    def raises(self, seat: int) -> range:
        """Every amount that the seat may raise to."""
        if self._no_raise(seat):
            return range(0)
        most = self.bets[seat] + self.stacks[seat]
        return range(min(self.level + (self.full_raise if self.rules.full_raise else 1), most), most + 1)

    def usual_raise(self, seat: int, pots: float) -> Move:
        """The legal raise nearest to so many times the pot; a call if there is none."""
        allowed, wanted = self.raises(seat), self.level + int(pots * (self.pot + self.to_call(seat)))
        return Move("raise", min(max(wanted, allowed[0]), allowed[-1])) if allowed else CALL

    def moves(self, seat: int) -> tuple[Move, ...]:
        """With a few usual raises: the least, half the pot, the pot, and all in."""
        if seat != self.to_move:
            return ()
        raises = [self.usual_raise(seat, pots) for pots in (0, 0.5, 1, self.stacks[seat])]
        return tuple(dict.fromkeys([FOLD, CALL, *raises]))

    def play(self, seat: int, move: Move) -> Betting:
        price, most = self.to_call(seat), self.bets[seat] + self.stacks[seat]
        if move == CHECK and price:
            raise IllegalMove("You cannot check: there is a bet of {tokens} to call.", tokens=number(price))
        if move in (CHECK, ALL_IN):
            move = Move("raise", most) if move == ALL_IN and price < self.stacks[seat] else CALL
        if move == FOLD:
            after = replace(self, live=tuple(other for other in self.live if other != seat))
        else:
            after = self._put(seat, price) if move == CALL else self._raised(seat, move.to)
        act = Act(self.street, seat, move, after.paid[seat] - self.paid[seat])
        return replace(after, spoken=self.spoken | {seat}, acts=(*self.acts, act))._passed_on(seat)

    def _raised(self, seat: int, to: int) -> Betting:
        if refusal := self._no_raise(seat):
            raise refusal
        allowed = self.raises(seat)
        if to < allowed[0]:
            raise IllegalMove("That raise is too small: the least is to {tokens}.", tokens=number(allowed[0]))
        if to > allowed[-1]:
            raise IllegalMove(
                "That is above your stack: the most is to {tokens}.", tokens=number(allowed[-1])
            )
        return replace(
            self._put(seat, to - self.bets[seat]), full_raise=max(self.full_raise, to - self.level)
        )

    def _put(self, seat: int, tokens: int) -> Betting:
        tokens = min(tokens, self.stacks[seat])
        return replace(
            self,
            stacks=_with(self.stacks, seat, self.stacks[seat] - tokens),
            bets=_with(self.bets, seat, self.bets[seat] + tokens),
            paid=_with(self.paid, seat, self.paid[seat] + tokens),
        )

    def _passed_on(self, last: int) -> Betting:
        """To the next seat that must speak, through as many rounds as have none."""
        if len(self.live) == 1:
            return replace(self, to_move=None)
        can_bet, level = self.can_bet, self.level
        for seat in _after(last, len(self.stacks)):
            if seat in can_bet and (
                self.bets[seat] < level or (seat not in self.spoken and len(can_bet) > 1)
            ):
                return replace(self, to_move=seat)
        if self.street == len(SHOWN) - 1:
            return replace(self, to_move=None)
        fresh = replace(
            self,
            street=self.street + 1,
            bets=(0,) * len(self.bets),
            spoken=frozenset(),
            full_raise=self.big_blind,
        )
        return fresh._passed_on(self.dealer)

    def pots(self) -> list[Pot]:
        """The main pot, then the side pots. An unmatched bet is a pot with one seat, and so goes back."""
        pots, floor = [], 0
        for level in sorted({self.paid[seat] for seat in self.live}):
            tokens = sum(min(paid, level) - min(paid, floor) for paid in self.paid)
            pots.append(Pot(tokens, tuple(seat for seat in self.live if self.paid[seat] >= level)))
            floor = level
        return pots + [Pot(paid - floor, (seat,)) for seat, paid in enumerate(self.paid) if paid > floor]

    def winnings(self, hands: Mapping[int, Any]) -> tuple[int, ...]:
        """What each seat takes from the pots. `hands` ranks the seats of any pot that is contested."""
        won = [0] * len(self.stacks)
        for pot in self.pots():
            winners = best_seats(pot.seats, hands)
            share, odd = divmod(pot.tokens, len(winners))
            for place, seat in enumerate(winners):
                won[seat] += share + (place < odd)
        return tuple(won)


def best_seats(seats: Sequence[int], hands: Mapping[int, Any]) -> Sequence[int]:
    return (
        seats
        if len(seats) == 1
        else [seat for seat in seats if hands[seat] == max(hands[each] for each in seats)]
    )


def _after(seat: int, seats: int) -> list[int]:
    """Clockwise from a seat's left, round to itself."""
    return [(seat + step) % seats for step in range(1, seats + 1)]
