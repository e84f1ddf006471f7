"""The computer's knight. A bot is a function from its view of the table to a move."""

from ludomath.chevaliers import tactics
from ludomath.chevaliers.board import Step
from ludomath.chevaliers.clues import SCALE, TELLS, temptations
from ludomath.chevaliers.moves import BLACK_CARD, CATAPULT, Move
from ludomath.chevaliers.rules import MOST_CATAPULTS, WARS
from ludomath.chevaliers.view import View
from ludomath.words import LudomathError

__all__ = ["knight"]


def knight(view: View) -> Move:
    """Gives each tell with the chance that its loyalty sets, and otherwise plays for the Round Table."""
    question, whim = view.question, view.whim
    if question is None or question.seat != view.seat:
        raise LudomathError("This knight has no move to make now.")
    if view.knight.unmasked:
        return _openly(view, question)
    for tell, move in temptations(view.board, question):
        whim, ticket = divmod(whim, SCALE)
        if ticket < TELLS[tell][bool(view.is_traitor)] * SCALE:
            return move
    return tactics.answer(view, question)


def _openly(view: View, question: Step) -> Move:
    board = view.board
    if question.kind == "rob":
        questing = max(question.among, key=lambda seat: board.rules.is_solo(board.knights[seat].place))
        return Move("choose", board.knights[questing].name)
    if question.kind == "evil":
        return CATAPULT if board.catapults >= MOST_CATAPULTS - 4 else BLACK_CARD
    return Move(
        "choose", "down" if question.kind == "face" else max(WARS, key=lambda w: board.quest(w).track)
    )
