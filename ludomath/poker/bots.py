"""Three players. A bot is a function from its view of the table to a move."""

from ludomath.poker.coach import equity_of, is_strong
from ludomath.poker.game import View
from ludomath.poker.moves import CALL, FOLD, Move
from ludomath.poker.odds import pot_odds
from ludomath.poker.ranking import Category, best_of

_SAMPLES = 400


def caller(view: View) -> Move:
    """Always checks or calls."""
    return CALL


def tight(view: View) -> Move:
    """Plays pairs and two high cards; after the flop, goes on only with a pair of its own or better."""
    low, high = sorted(card.rank for card in view.hole)
    if view.board:
        hand = best_of(view.hole, view.board, view.rules)
        own_pairs = len({rank for rank in (low, high) if sum(card.rank == rank for card in hand.cards) > 1})
        strong = (
            hand.category >= Category.STRAIGHT
            or own_pairs == 2
            or (own_pairs and hand.category == Category.THREE_OF_A_KIND)
        )
        playable = strong or own_pairs
    else:
        strong, playable = low >= 13 or low == high >= 10, low >= 10 or low == high
    if strong:
        return _raise_once(view, 0.75)
    return CALL if playable or not view.to_call else FOLD


def calculator(view: View) -> Move:
    """Raises well above an even share of the pot, and calls when its equity beats the pot odds."""
    share = float(equity_of(view, _SAMPLES).share)
    if is_strong(view, share):
        return _raise_once(view, share)
    return CALL if share >= pot_odds(view.pot, view.to_call) else FOLD


def _raise_once(view: View, pots: float) -> Move:
    """Two bots that both like their cards would otherwise raise each other all in."""
    betting = view.betting
    raised = any(
        (act.seat, act.street, act.move.verb) == (view.seat, betting.street, "raise") for act in betting.acts
    )
    return CALL if raised else betting.usual_raise(view.seat, pots)
