"""Slow and obvious methods, against which the quick ones are checked."""

import json
from functools import cache
from pathlib import Path

from ludomath import belote
from ludomath.belote.moves import Bid
from ludomath.belote.tricks import Trick
from ludomath.probability.chance import below

REFERENCE = json.loads(Path(__file__).with_name("reference.json").read_text(encoding="utf-8"))


@cache
def minimax(hands, trick):
    """The points of seats 0 and 2, by trying every legal card."""
    if trick.is_full:
        won = (trick.points + 10 * (not hands[0])) * (trick.winner % 2 == 0)
        return won + (minimax(hands, Trick(trick.trump, trick.winner)) if hands[0] else 0)
    return (min if trick.to_play % 2 else max)(card_values(hands, trick).values())


def card_values(hands, trick):
    def without(card):
        return tuple(tuple(each for each in hand if each != card) for hand in hands)

    return {card: minimax(without(card), trick.plus(card)) for card in trick.legal(hands[trick.to_play])}


@cache
def random_deal(seed):
    """The positions of a deal that someone takes, before each of its 32 cards and after the last."""
    game = belote.deal(dealer=seed % 4, seed=seed)
    for _ in range(below(8, seed, "passes")):
        game = game.play("pass")
    positions = [game.play(next(move for move in game.moves()[::-1] if move != Bid(None)))]
    while moves := positions[-1].moves():
        positions.append(positions[-1].play(moves[below(len(moves), seed, len(positions))]))
    return positions
