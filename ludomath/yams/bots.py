"""Three players. A bot is a function from its view of the table to a move."""

from collections import Counter

from ludomath.probability.chance import below
from ludomath.tabletop.dice import Dice
from ludomath.yams.coach import ranked_moves
from ludomath.yams.game import View
from ludomath.yams.moves import Fill, Keep, Move
from ludomath.yams.rules import UPPER
from ludomath.yams.sheet import Sheet

# Roughly what a box brings when it is left for later; for the others, a share of a good score in it.
_USUAL_SHARE = {"brelan": 0.7, "small_suite": 0.8, "suite": 0.5, "full": 0.6, "carre": 0.5, "yam": 0.2}


def random(view: View, seed: int = 0) -> Move:
    """Any legal move, drawn from the seed and the position."""
    moves = view.moves()
    position = f"{view.seat} {view.dice} {view.rerolls} {view.sheet.marks}"
    return moves[int(below(len(moves), seed, "random bot", position))]


def rule_of_thumb(view: View) -> Move:
    """Take a made straight, full or Yam. Else draw to a run of four, or keep the commonest useful face.

    With no roll left, fill the box that beats its usual score by most.
    """
    sheet, dice = view.sheet, view.dice
    fill = max(sheet.fills(dice), key=lambda move: _above_usual(sheet, move, dice))
    made = not fill.crossed and fill.box in ("suite", "full", "yam")
    kept = _promising(sheet, dice)
    return fill if made or not view.rerolls or len(kept) == len(dice) else Keep(tuple(sorted(kept)))


def optimal(view: View) -> Move:
    """The move with the highest expected final total. It plays for points, not against the others."""
    return ranked_moves(view)[0].move


def _above_usual(sheet: Sheet, move: Fill, dice: Dice) -> float:
    points = 0 if move.crossed else sheet.points(move.box, dice)
    if move.box in UPPER:
        face = UPPER.index(move.box) + 1
        return 1.5 * (points - 2.6 * face)  # these points also count toward the bonus
    if move.box == "mini":
        return points + (-6 if sheet.rules.cross_mini else 11)
    good = sheet.rules.points(move.box, (3, 4, 5, 5, 5), joker=True)
    return points - _USUAL_SHARE.get(move.box, 1) * good


def _promising(sheet: Sheet, dice: Dice) -> Dice:
    free, counts = set(sheet.free), Counter(dice)
    useful = [face for face in counts if UPPER[face - 1] in free]
    wants_alike = free & {"brelan", "carre", "yam"}
    if free & {"suite", "small_suite"}:
        runs = [tuple(face for face in range(low, low + 5) if face in counts) for low in (2, 1)]
        run = max(runs, key=len)
        if len(run) >= 4 or not (useful or wants_alike):
            return run
    pairs = tuple(face for face in counts for _ in range(min(counts[face], 3)) if counts[face] >= 2)
    if "full" in free and (len(set(pairs)) == 2 or not (useful or wants_alike)):
        return pairs
    if candidates := (list(counts) if wants_alike else useful):
        face = max(candidates, key=lambda face: (counts[face] + 1.1 * (face in useful), face))
        return (face,) * counts[face]
    if free & {"maxi", "chance"}:
        return tuple(face for face in dice if face >= 5)
    return tuple(face for face in dice if face <= 2) if free == {"mini"} else ()
