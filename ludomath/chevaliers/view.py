"""What one seat knows, and so which moves it has."""

from dataclasses import dataclass

from ludomath.chevaliers import legal
from ludomath.chevaliers.board import Board, Covered, Knight, State, Step
from ludomath.chevaliers.cards import BLACK, HIDDEN, WHITE, Cards
from ludomath.chevaliers.moves import Move
from ludomath.chevaliers.rules import Rules


@dataclass(frozen=True, repr=False)
class View:
    seat: int
    board: Board
    hand: Cards
    is_traitor: bool | None
    """None while this seat may not look at its loyalty."""
    question: Step | None
    """What is being asked, of this seat or of another."""
    covered: tuple[Covered, ...]
    """The face-down cards that this seat laid."""
    foreseen: Cards
    """The next black cards, as far as this seat knows them."""
    whim: int
    """A private random number below a million, new at each move, for a bot to choose with."""

    @staticmethod
    def of(state: State, seat: int, whim: int) -> "View":
        board = state.board
        question = None if board.ending else state.agenda[0]
        known = state.foreseen.count(seat)
        if question and question.seat != seat and not question.shown:
            question = question._replace(cards=())
        if question and (question.kind, question.seat, board.knights[seat].name) == (
            "evil",
            seat,
            "percival",
        ):
            known = max(known, not board.knights[seat].unmasked)
        return View(
            seat,
            board,
            state.hands[seat],
            state.traitor == seat if board.loyalty_known or board.knights[seat].unmasked else None,
            question,
            tuple(each for each in state.covered if each.seat == seat),
            state.black_deck[:known],
            whim,
        )

    @property
    def rules(self) -> Rules:
        return self.board.rules

    @property
    def knight(self) -> Knight:
        return self.board.knights[self.seat]

    @property
    def seen(self) -> Cards:
        """The cards of both decks that this seat can tell are not about to be drawn."""
        board = self.board
        laid = (card for quest in board.quests for card in quest.white + quest.black + quest.marks)
        waiting = self.question.cards if self.question else ()
        own = (*self.hand, *waiting, *(each.card for each in self.covered))
        public = (*board.white_discards, *board.black_discards, *board.curses, *laid)
        return tuple(card for card in own + public if card != HIDDEN)

    @property
    def seen_white(self) -> Cards:
        return tuple(card for card in self.seen if card in WHITE)

    @property
    def seen_black(self) -> Cards:
        return tuple(card for card in self.seen if card in BLACK)

    def moves(self) -> tuple[Move, ...]:
        if self.question is None or self.question.seat != self.seat:
            return ()
        return legal.moves(self.board, self.question, self.hand)

    def allows(self, move: Move) -> bool:
        question = self.question
        if question is None or question.seat != self.seat:
            return False
        return legal.refusal(self.board, question, self.hand, move) is None

    def __repr__(self) -> str:
        asked = self.question and self.question.kind
        return f"<View of {self.knight.name}: hand={self.hand} is_traitor={self.is_traitor} question={asked}>"
