"""Millions of seven-card hands at once."""

from functools import cache

import numpy as np
from numpy.typing import ArrayLike

from ludomath.poker.multisets import Array, multisets
from ludomath.poker.strengths import KEY_OF_CARD, seven_cards
from ludomath.words import LudomathError

_CHUNK = 16_384  # rows at a time: few enough to stay in the processor's cache
_SUITS_AT = 32  # above the key, four bits count each suit
_FIFTH_CARD = 0x8888  # each count starts at 3, so that a fifth card sets its top bit
_CARDS = np.arange(52, dtype=np.int64)


@cache
def _lookups() -> tuple[Array, Array]:
    """What two cards add to the key and the suits' counts, and to the set of cards, by their two bytes."""
    one = np.zeros((2, 256), dtype=np.int64)
    one[:, :52] = KEY_OF_CARD + (1 << _SUITS_AT + 4 * (_CARDS % 4)), 1 << 13 * (_CARDS % 4) + _CARDS // 4
    keys, sets = (one[:, :53, None] + one[:, None, :]).reshape(2, -1)
    return keys, sets


def strengths(hands: ArrayLike) -> Array:
    """The strength of the best five of each row of seven card numbers, from 1 to 7462. The greater wins.

    >>> from ludomath.poker import cards
    >>> strengths([[card.number for card in cards("As Ks Qs Js Ts 2d 2c")]]).tolist()
    [7462]
    """
    rows = np.asarray(hands)
    if (
        rows.ndim != 2
        or rows.shape[1] != 7
        or rows.dtype.kind not in "iu"
        or not 0 <= rows.min(initial=0) <= rows.max(initial=0) < 52
    ):
        raise LudomathError("Give rows of seven card numbers, from 0 to 51.")
    rows = np.ascontiguousarray(rows, dtype=np.uint8)
    best = np.empty(len(rows), dtype=np.uint16)
    for start in range(0, len(rows), _CHUNK):
        best[start : start + _CHUNK] = _strengths(rows[start : start + _CHUNK], start)
    return best


def _strengths(rows: Array, start: int) -> Array:
    (plain, flush), (keys, sets) = seven_cards(), _lookups()
    twos = rows[:, :6].view("<u2")
    places = [twos[:, place].astype(np.intp) for place in range(3)]
    places.append(np.add(rows[:, 6], 52 << 8, dtype=np.intp))  # the last card goes with a blank
    key, held = keys.take(places[0]), sets.take(places[0])
    for place in places[1:]:
        key += keys.take(place)
        held += sets.take(place)
    # A card given twice carries in the sum, which then has fewer bits.
    if (faulty := np.bitwise_count(held) != 7).any():
        raise LudomathError("Row {row} holds a card twice.", row=start + int(faulty.argmax()))
    suits = key.view("<u2")[2::4] + 0x3333 & _FIFTH_CARD
    best: Array = plain.take(multisets(7).number(key & 2**_SUITS_AT - 1))
    suited = np.flatnonzero(suits != 0)
    suit = np.bitwise_count(suits[suited] - 1) // 4
    best[suited] = flush.take(
        (held[suited] >> 13 * suit & 2**13 - 1).astype(np.intp)
    )  # no full house fits beside it
    return best
