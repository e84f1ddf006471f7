"""Fold, call or raise. A call of nothing is a check."""

import re
from dataclasses import dataclass

from ludomath.tabletop.game import IllegalMove
from ludomath.words.reading import LONGEST_TEXT, excerpt, plain


@dataclass(frozen=True, repr=False)
class Move:
    verb: str
    to: int = 0
    """What a raise brings this round's bet to."""

    def __repr__(self) -> str:
        return f"raise {self.to}" if self.verb == "raise" else self.verb


FOLD, CALL, CHECK, ALL_IN = map(Move, ("fold", "call", "check", "all in"))
_WORDS = {"fold": FOLD, "call": CALL, "check": CHECK, "all in": ALL_IN}
_WORDS |= {"se coucher": FOLD, "suivre": CALL, "parole": CHECK, "tapis": ALL_IN}


def read_move(move: object) -> Move:
    """
    >>> read_move("Raise to 20"), read_move("relancer à 6"), read_move("All-in")
    (raise 20, raise 6, all in)
    """
    typed = str(move) if isinstance(move, Move) else move
    text = (
        plain(typed)
        if isinstance(typed, str) and len(typed) <= LONGEST_TEXT and not re.search(r"-\s*\d", typed)
        else ""
    )
    if text in _WORDS:
        return _WORDS[text]
    if raised := re.fullmatch(r"(?:raise|bet|relancer|miser)(?: to| a)? ?([0-9]{1,20})", text):
        return Move("raise", int(raised[1]))
    raise IllegalMove(
        "“{move}” is not a move. Moves read “fold”, “call”, “check” or “raise 20”.", move=excerpt(move)
    )
