"""A position while one move is carried out: the small changes of which every rule is made."""

from typing import Any

from ludomath.chevaliers.board import Clue, Event, State, Step
from ludomath.chevaliers.cards import BLACK, Cards, in_order, shuffled, without
from ludomath.chevaliers.rules import MOST_BRAVERY, MOST_CATAPULTS


class Referee:
    def __init__(self, state: State, seed: int) -> None:
        self.seed, self.board, self.traitor = seed, state.board, state.traitor
        self.hands, self.agenda = list(state.hands), list(state.agenda)
        self.white_deck, self.black_deck, self.shuffles = state.white_deck, state.black_deck, state.shuffles
        self.covered, self.pledges, self.foreseen = state.covered, state.pledges, state.foreseen

    def state(self) -> State:
        piles = tuple(self.hands), self.white_deck, self.black_deck, tuple(self.agenda)
        return State(
            self.board, self.traitor, *piles, self.covered, self.pledges, self.foreseen, self.shuffles
        )

    def change(self, **fields: Any) -> None:
        self.board = self.board._replace(**fields)

    def change_knight(self, seat: int, **fields: Any) -> None:
        knights = self.board.knights
        self.change(knights=(*knights[:seat], knights[seat]._replace(**fields), *knights[seat + 1 :]))

    def change_quest(self, name: str, **fields: Any) -> None:
        self.change(quests=tuple(q._replace(**fields) if q.name == name else q for q in self.board.quests))

    def then(self, *steps: Step) -> None:
        """These come next, in this order, before all that was waiting."""
        self.agenda[:0] = steps

    def tell(self, kind: str, seat: int | None = None, about: str = "", *numbers: int) -> None:
        self.change(log=(*self.board.log, Event(self.board.turn, kind, seat, about, numbers)))

    def prove(self, seat: int, tell: str) -> None:
        self.change(clues=(*self.board.clues, Clue(self.board.turn, seat, tell, True)))

    def hold(self, seat: int, cards: Cards) -> None:
        self.hands[seat] = in_order(cards)
        self.change_knight(seat, cards=len(cards))

    def give(self, seat: int, cards: Cards) -> None:
        self.hold(seat, self.hands[seat] + cards)

    def take(self, seat: int, card: str) -> None:
        self.hold(seat, without(self.hands[seat], card))

    def discard(self, *cards: str) -> None:
        self.change(
            white_discards=self.board.white_discards + tuple(card for card in cards if card not in BLACK),
            black_discards=self.board.black_discards + tuple(card for card in cards if card in BLACK),
        )

    def spend(self, seat: int, *cards: str) -> None:
        for card in cards:
            self.take(seat, card)
        self.discard(*cards)

    def draw_white(self, count: int) -> Cards:
        """Fewer, if the knights hold all the rest."""
        drawn: Cards = ()
        while len(drawn) < count and (self.white_deck or self.board.white_discards):
            drawn, self.white_deck = drawn + self.white_deck[:1], self.white_deck[1:]
            if not self.white_deck:
                self._reshuffle()
        return drawn

    def deal(self, seat: int, count: int) -> None:
        self.give(seat, self.draw_white(count))

    def draw_black(self) -> str:
        card, self.black_deck, self.foreseen = self.black_deck[0], self.black_deck[1:], self.foreseen[1:]
        if not self.black_deck:
            self._reshuffle()
        return card

    def _reshuffle(self) -> None:
        self.shuffles += 1
        white, black = (
            self.white_deck + self.board.white_discards,
            self.black_deck + self.board.black_discards,
        )
        self.white_deck = shuffled(in_order(white), self.seed, "white deck", self.shuffles)
        self.black_deck = shuffled(in_order(black), self.seed, "black deck", self.shuffles)
        self.foreseen = ()
        self.change(white_discards=(), black_discards=())
        self.tell("reshuffle")

    def share(self, seat: int, cards: Cards, among: tuple[int, ...], shown: bool = False) -> None:
        """`seat` hands the cards out, one question each."""
        if len(among) == 1:
            self.give(among[0], cards)
        elif cards:
            self.then(Step("share", seat, cards=cards, shown=shown, among=among))

    def add_catapults(self, count: int) -> None:
        self.change(catapults=min(self.board.catapults + count, MOST_CATAPULTS))

    def add_bravery(self, seat: int, change: int) -> None:
        bravery = min(max(self.board.knights[seat].bravery + change, 0), MOST_BRAVERY)
        self.change_knight(seat, bravery=bravery)
        if not bravery:
            self.then(Step("dying", seat))

    def turn_swords(self, count: int) -> int:
        """White swords become black, as many as there are."""
        count = min(count, self.board.white_swords)
        self.change(
            white_swords=self.board.white_swords - count, black_swords=self.board.black_swords + count
        )
        return count

    def send(self, seat: int, place: str) -> None:
        left = self.board.knights[seat].place
        if self.board.rules.is_solo(left):
            self.discard(*self.board.quest(left).white)
            self.change_quest(left, white=())
        self.change_knight(seat, place=place)

    def remove(self, seat: int) -> None:
        """A dead or unmasked knight leaves the board, and loses all cards and relics."""
        self.spend(seat, *self.hands[seat])
        self.send(seat, "")
        self.change_knight(seat, relics=())

    def give_up(self, seat: int, relic: str) -> None:
        self.change_knight(seat, relics=without(self.board.knights[seat].relics, relic))

    def unmask(self, seat: int) -> None:
        self.remove(seat)
        self.change_knight(seat, unmasked=True)
        self.prove(seat, "unmasked")
        self.tell("unmasked", seat)
