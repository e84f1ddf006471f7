"""Numbers for all that matters on a sheet between two turns, and the moves between them.

A state is a pair. The upper state says which of the six upper boxes are filled and their total, where totals
that can no longer reach the bonus are one, and so are those that have. The lower state says which other boxes
are filled, and whether the Yam box has scored if that earns extra Yams.
"""

from functools import lru_cache

import numpy as np

from ludomath.tabletop.dice import FACES
from ludomath.yams.moves import Fill
from ludomath.yams.rerolls import ROLLS, Array
from ludomath.yams.rules import DICE, UPPER, Rules
from ludomath.yams.sheet import Sheet

_YAM_FACE = np.array([roll[0] if len(set(roll)) == 1 else 0 for roll in ROLLS], dtype=np.intp)
_COUNTS = np.array([[roll.count(face) for roll in ROLLS] for face in FACES], dtype=np.intp)
_ALL_UPPER = 2 ** len(UPPER) - 1


class States:
    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.points = np.array([[rules.points(box, roll) for roll in ROLLS] for box in rules.boxes])
        self._joker_points = np.array(
            [
                [rules.points(box, roll, joker=True) if len(set(roll)) == 1 else 0 for roll in ROLLS]
                for box in rules.boxes
            ]
        )
        self._number_upper_states()
        self._number_lower_states()
        self.shape = (len(self._lower), len(self._upper))

    def _merged(self, filled: int, total: int) -> tuple[int, int]:
        most = sum(DICE * face for face in FACES if not filled >> (face - 1) & 1)
        return filled, -1 if total < 0 or total + most < self.rules.bonus_at else min(
            total, self.rules.bonus_at
        )

    def _number_upper_states(self) -> None:
        found = [self._merged(0, 0)]
        self._upper = {found[0]: 0}
        onward = []
        for filled, total in found:  # grows as it is read
            for face in FACES:
                for count in range(DICE + 1):
                    state = (filled, total)
                    if not filled >> (face - 1) & 1:
                        state = self._merged(
                            filled | 1 << (face - 1), total + face * count if total >= 0 else -1
                        )
                    if state not in self._upper:
                        self._upper[state] = len(found)
                        found.append(state)
                    onward.append(self._upper[state])
        self._next_upper = np.array(onward, dtype=np.intp).reshape(-1, len(FACES), DICE + 1).T.copy()
        self._upper_filled = np.array([filled for filled, _ in found], dtype=np.intp)
        self._bonus = np.array([self.rules.bonus * (total == self.rules.bonus_at) for _, total in found])

    def _number_lower_states(self) -> None:
        boxes = self.rules.boxes[len(UPPER) :]
        found = [(filled, False) for filled in range(2 ** len(boxes))]
        if self.rules.extra_yam:
            found += [(filled, True) for filled, _ in found if filled >> boxes.index("yam") & 1]
        self._lower = {state: number for number, state in enumerate(found)}
        self._lower_filled = np.array([filled for filled, _ in found], dtype=np.intp)
        self._extra = np.array([self.rules.extra_yam * earning for _, earning in found])
        self._next_lower = {
            (box, scored): np.array(
                [
                    self._lower[
                        filled | 1 << place,
                        earning or (scored and box == "yam" and bool(self.rules.extra_yam)),
                    ]
                    for filled, earning in found
                ],
                dtype=np.intp,
            )
            for place, box in enumerate(boxes)
            for scored in (False, True)
        }

    def of(self, sheet: Sheet) -> tuple[int, int]:
        filled = sum(1 << place for place, mark in enumerate(sheet.marks) if mark is not None)
        earning = bool(self.rules.extra_yam and sheet.filled.get("yam"))
        upper = self._merged(filled & _ALL_UPPER, sheet.upper)
        return self._lower[filled >> len(UPPER), earning], self._upper[upper]

    def filled(self, lower: Array, upper: Array) -> Array:
        """A bit for each filled box, in the order of `rules.boxes`."""
        bits: Array = self._lower_filled[lower] << len(UPPER) | self._upper_filled[upper]
        return bits

    def is_free(self, box: str, lower: Array, upper: Array) -> Array:
        free: Array = self.filled(lower, upper) >> self.rules.boxes.index(box) & 1 == 0
        return free

    def fill(self, move: Fill, lower: Array, upper: Array, rolls: Array) -> tuple[Array, Array, Array]:
        """`Sheet.after` for arrays: the points won, bonuses included, and the next lower and upper states."""
        place = self.rules.boxes.index(move.box)
        yam_face = _YAM_FACE[rolls]
        with_yams = yam_face.any()
        extra = self._extra[lower] * (yam_face > 0) if with_yams else 0
        if move.box in UPPER:
            count = _COUNTS[place, rolls] * (not move.crossed)
            after = self._next_upper[count, place, upper]
            return count * (place + 1) + extra + self._bonus[after] - self._bonus[upper], lower, after
        points = self.points[place, rolls] * (not move.crossed)
        if with_yams and self.rules.joker and not move.crossed:
            face_is_filled = self._upper_filled[upper] << 1 >> yam_face & 1
            joker = (face_is_filled > 0) & ~self.is_free("yam", lower, upper)
            points = np.where(joker, self._joker_points[place, rolls], points)
        after = self._next_lower[move.box, False][lower]
        if move.box == "yam":
            after = np.where(points > 0, self._next_lower["yam", True][lower], after)
        return points + extra, after, upper


@lru_cache(maxsize=8)
def states_of(rules: Rules) -> States:
    return States(rules)
