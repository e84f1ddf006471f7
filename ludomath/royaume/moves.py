"""Moves, as text and as a save's signs."""

import re
from dataclasses import dataclass

from ludomath.royaume.kingdom import CASTLE, LETTERS, Place
from ludomath.tabletop.game import IllegalMove
from ludomath.words.reading import LONGEST_TEXT, excerpt, plain


@dataclass(frozen=True, repr=False)
class Move:
    verb: str
    figure: str = ""
    foe: str = ""
    place: Place = CASTLE
    number: int = 0
    """The seat of a war, or the attack dice of a split."""

    def __repr__(self) -> str:
        if self.verb in ("deploy", "move"):
            return f"{self.verb} {self.figure} {self.place}"
        if self.verb in ("duel", "attack"):
            return f"{self.verb} {self.figure} {self.foe}"
        if self.verb in ("declare", "propose"):
            return f"{self.verb} {dict(enumerate(LETTERS)).get(self.number, self.number)}"
        return f"split {self.number}" if self.verb == "split" else self.verb


DONE, ACCEPT, REFUSE, ASK_MYTHIC, ASK_ARCHERS = _PLAIN = tuple(
    map(Move, ("done", "accept", "refuse", "plead mythic", "plead archers"))
)
_FIGURE = r"([a-h](?:m|[0-9]{1,2}))"
# Each word's sign in a save, and its French.
_WORDS = {
    "deploy": ("d", "deployer"),
    "move": ("m", "deplacer"),
    "duel": ("u", "defier"),
    "attack": ("a", "attaquer"),
    "split": ("s", "repartir"),
    "declare": ("w", "declarer"),
    "propose": ("o", "proposer"),
    "accept": ("y", "accepter"),
    "refuse": ("n", "refuser"),
    "plead": ("p", "demander"),
    "mythic": ("t", "mythique"),
    "archers": ("r", "archers"),
    "done": ("e", "fini"),
    "castle": ("k", "chateau"),
    "zone": ("z", "zone"),
    "camp": ("c", "campement"),
}
_FROM_SIGN = {sign: word for word, (sign, _) in _WORDS.items()}
_FROM_FRENCH = {french: word for word, (_, french) in _WORDS.items()}


def read_move(move: object) -> Move:
    """
    >>> read_move("Move a1 to zone b"), read_move("déplacer A4 château"), read_move("declare war on C")
    (move A1 zone B, move A4 castle, declare C)
    """
    typed = str(move) if isinstance(move, Move) else move
    readable = isinstance(typed, str) and len(typed) <= LONGEST_TEXT and not re.search(r"-\s*\d", typed)
    words = plain(str(typed)).split() if readable else []
    text = " ".join(_FROM_FRENCH.get(word, word) for word in words if word not in ("to", "war", "on"))
    if Move(text) in _PLAIN:
        return Move(text)
    if found := re.fullmatch(rf"(deploy|move) {_FIGURE} (?:castle|(zone|camp) ([a-h]))", text):
        place = Place(found[3], LETTERS.index(found[4].upper())) if found[3] else CASTLE
        return Move(found[1], found[2].upper(), place=place)
    if found := re.fullmatch(rf"(duel|attack) {_FIGURE} {_FIGURE}", text):
        return Move(found[1], found[2].upper(), found[3].upper())
    if found := re.fullmatch(r"(declare|propose) ([a-h])", text):
        return Move(found[1], number=LETTERS.index(found[2].upper()))
    if found := re.fullmatch(r"split ([0-9]{1,3})", text):
        return Move("split", number=int(found[1]))
    raise IllegalMove(
        "“{move}” is not a move. Moves read “move A1 zone B”, “attack A1 B2”, “declare B” or “done”.",
        move=excerpt(move),
    )


def write_moves(moves: tuple[Move, ...]) -> str:
    """
    >>> write_moves((read_move("move A1 zone B"), DONE))
    'mA1zB.e'
    """
    return ".".join("".join(_WORDS.get(word, (word,))[0] for word in str(move).split()) for move in moves)


def saved_moves(text: str) -> list[str]:
    return [
        " ".join(_FROM_SIGN.get(sign, sign) for sign in re.findall(r"[A-H](?:M|[0-9]+)?|.", code))
        for code in (text.split(".") if text else ())
    ]
