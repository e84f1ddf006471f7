"""A move is a verb and at most one word. In a save, each of the two is one sign."""

import string
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from ludomath.chevaliers.cards import BLACK, WHITE
from ludomath.chevaliers.rules import KNIGHTS, PLACES
from ludomath.tabletop.game import IllegalMove
from ludomath.words.reading import LONGEST_TEXT, excerpt, plain


@dataclass(frozen=True, repr=False, slots=True)
class Move:
    verb: str
    word: str = ""

    def __repr__(self) -> str:
        return f"{self.verb} {self.word}".strip()


BLACK_CARD, CATAPULT, SACRIFICE = Move("black"), Move("catapult"), Move("sacrifice")
DRAW, ROLL, END, YES, NO = map(Move, ("draw", "roll", "end", "yes", "no"))

# Saved games depend on these letters, and on the order of the words.
_BARE = {"B": BLACK_CARD, "C": CATAPULT, "S": SACRIFICE, "D": DRAW, "R": ROLL, "E": END, "Y": YES, "N": NO}
_VERBS = {"p": "play", "d": "discard", "g": "go", "h": "heal", "a": "accuse", "s": "swap"}
_VERBS |= {"c": "choose", "v": "give", "m": "pledge"}
_CHOICES = ("up", "down", "self", "others", "catapult")
_WORDS = dict(
    zip(
        string.digits + string.ascii_letters,
        dict.fromkeys(["0", *WHITE, *PLACES, *KNIGHTS, *BLACK, *_CHOICES]),
        strict=False,
    )
)
_MOVES = _BARE | {v + w: Move(verb, word) for v, verb in _VERBS.items() for w, word in _WORDS.items()}
_SIGNS = {move: signs for signs, move in _MOVES.items()}
_TYPED = {plain(str(move)): move for move in _SIGNS}


def read_move(move: object) -> Move:
    """
    >>> read_move("Go Black Knight"), read_move("play  3")
    (go black_knight, play 3)
    """
    if (
        isinstance(move, Move)
        and isinstance(move.verb, str)
        and isinstance(move.word, str)
        and move in _SIGNS
    ):
        return move
    if isinstance(move, str) and len(move) <= LONGEST_TEXT and " -" not in move and plain(move) in _TYPED:
        return _TYPED[plain(move)]
    raise IllegalMove(
        "“{move}” is not a move. Moves read like “black”, “go grail”, “play 3” or “accuse kay”.",
        move=excerpt(move),
    )


def write_moves(moves: Iterable[Move]) -> str:
    return "".join(_SIGNS[move] for move in moves)


def read_moves(text: str) -> Iterator[Move | str]:
    """Signs that mean nothing come out as they are, for `play` to refuse."""
    signs = iter(text)
    for sign in signs:
        both = sign + next(signs, "") if sign in _VERBS else sign
        yield _MOVES.get(both, both)
