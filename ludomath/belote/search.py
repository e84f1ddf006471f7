"""The open-hand search, on the masks of `masks`. It runs as it stands, and `compiled` gives it to numba.

So it keeps to whole numbers below 2⁶³ and tables of them, without `:=`. Hands and results are those
of the player to move: `left` plays next, and `right` has just played.
"""

from typing import Any

from ludomath.belote.masks import FIRST_SUIT, PLAIN, POINTS, SUIT, TRUMPS

length = int.bit_length
TRUMP_SUMS = tuple(sum(POINTS[25 + bit] for bit in range(8) if held >> bit & 1) for held in range(256))
_EIGHTS, _NINES, _TRUMP_EIGHT = 0o70, 0o700, 1 << 25


def highest(cards: int) -> int:
    return 1 << length(cards) >> 1


def legal(hand: int, led: int, best: int, partner_holds: bool, underruff: bool) -> int:
    """Without `underruff`, as in Contrée, a player who cannot overruff may discard."""
    cards = hand & led
    if cards and led != TRUMPS:
        return cards
    if not cards and (partner_holds or not hand & TRUMPS):
        return hand
    higher = hand & TRUMPS & -best
    return higher if higher else hand & TRUMPS if cards or underruff else hand


def distinct(cards: int, others: int) -> int:
    """Of cards worth nothing, with no card of `others` between them, the lowest stands for all."""
    twins = cards << 3 & (_EIGHTS | _NINES) | cards << 6 & _NINES & ~(others << 3) | cards << 1 & _TRUMP_EIGHT
    return cards & ~twins


def force(hand: int, led: int) -> int:
    """The strongest card that this hand can put on a trick."""
    return highest(hand & led if hand & led else hand & TRUMPS)


def winning_leads(hand: int, left: int, partner: int, right: int) -> int:
    """The leads on which this side can take the trick, trumps as a last resort. It only orders the search."""
    leads = 0
    for place in range(4):
        suit = FIRST_SUIT << place if place < 3 else TRUMPS
        if hand & suit:
            threat = max(force(left, suit), force(right, suit))
            if force(partner, suit) > threat:
                leads |= hand & suit
            else:
                leads |= highest(hand & suit) & (-threat if threat else -1)
    return leads & PLAIN if leads & PLAIN else leads


def search(
    table: Any,
    underruff: bool,
    hand: int,
    left: int,
    partner: int,
    right: int,
    place: int,
    led: int,
    best: int,
    holder: int,
    pot: int,
    stake: int,
    need: int,
) -> int:
    """Can this side win `need` of the `stake`, which is all the points not yet gathered?

    A result of `need` or more is a lower bound of what it wins; any other is an upper bound. So far `place`
    cards worth `pot` lie in the trick, where the one at place `holder` is the `best`.
    """
    if need <= 0:
        return 0
    if need > stake:
        return stake
    key = slot = low = high = first = eager = 0
    if place == 0:
        if not hand & hand - 1:  # the last trick, or only its ten points
            counting = SUIT[length(hand)] | TRUMPS
            return stake if (hand | partner) & counting >= (left | right) & counting else 0
        # A trump above all those of the other side ends in its own side's tricks.
        own, theirs = (hand | partner) >> 24, (left | right) >> 24
        low = TRUMP_SUMS[own >> length(theirs) << length(theirs)]
        high = stake - TRUMP_SUMS[theirs >> length(own) << length(own)]
        # An entry holds, from its low end, two bounds, the best lead's length, and its key.
        key = (hand | left | partner | right) << 6 | length(hand)
        slot = key * 0x1E35A7B >> 24 & len(table) - 1
        entry = table[slot]
        if entry >> 22 == key:
            low, high, first = entry & 255, entry >> 8 & 255, 1 << (entry >> 16 & 63) >> 1
        if low >= need:
            return low
        if high < need:
            return high
        cards = distinct(hand, left | partner | right)
        eager = winning_leads(hand, left, partner, right)
    else:
        partner_holds = place - holder == 2
        cards = distinct(legal(hand, led, best, partner_holds, underruff), left | partner | right | best)
        if cards & cards - 1:
            threat = max(0 if partner_holds else best, force(left, led) if place < 3 else 0)
            if (best if partner_holds else force(partner, led) if place == 1 else 0) > threat:
                eager = cards & PLAIN
            else:
                eager = cards & (led | TRUMPS) & -max(threat, best)
                if eager & TRUMPS:
                    eager &= -eager

    most = -1
    while cards:
        # The table's lead first; then the cards that win or feed a trick, dearest first; then the cheapest.
        card = first if first & cards else highest(eager & cards) if eager & cards else cards & -cards
        cards ^= card
        rest, points = hand ^ card, pot + POINTS[length(card)]
        suit = led if place else SUIT[length(card)]
        top, at = (card, place) if card > best and card & (suit | TRUMPS) else (best, holder)
        a, b, c, d = left, partner, right, rest
        turn, later, ours = place + 1, stake, False
        if turn == 4:  # the trick is gathered, and its winner leads
            if at >= 2:
                a, b, c, d = c, d, a, b
            ours = at % 2 == 1
            if ours:
                a, b, c, d = b, c, d, a
            later -= points
            turn = top = points = 0
        # One call, with no constant: numba would compile the function again for each.
        goal = need - stake + later if ours else later - need + 1
        won = search(table, underruff, a, b, c, d, turn, suit, top, at, points, later, goal)
        won = stake - later + won if ours else later - won
        if won > most:
            most = won
            if won >= need:
                first = card
                break
    if place == 0:
        low, high = (most, high) if most >= need else (low, most)
        table[slot] = key << 22 | length(first) << 16 | high << 8 | low
    return most
