"""One player's score sheet."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations_with_replacement

from ludomath.tabletop.dice import FACES, Dice
from ludomath.words import LudomathError
from ludomath.words.reading import excerpt, whole_number
from ludomath.yams.moves import Fill
from ludomath.yams.rules import DICE, NAMES, UPPER, Rules, read_box


@dataclass(frozen=True)
class Sheet:
    rules: Rules
    marks: tuple[int | None, ...]
    """The points in each of `rules.boxes`: None while it is free, 0 once it is crossed out."""
    extras: int = 0
    """Points from extra Yams."""

    @property
    def filled(self) -> dict[str, int]:
        return {box: mark for box, mark in zip(self.rules.boxes, self.marks, strict=True) if mark is not None}

    @cached_property
    def free(self) -> tuple[str, ...]:
        return tuple(box for box, mark in zip(self.rules.boxes, self.marks, strict=True) if mark is None)

    @property
    def upper(self) -> int:
        return sum(filter(None, self.marks[: len(UPPER)]))

    @property
    def bonus(self) -> int:
        return self.rules.bonus if self.upper >= self.rules.bonus_at else 0

    @property
    def total(self) -> int:
        return sum(filter(None, self.marks)) + self.bonus + self.extras

    def points(self, box: str, dice: Dice) -> int:
        """What the dice would score in a box of this sheet, where they may be a joker."""
        joker = (
            self.rules.joker
            and len(set(dice)) == 1
            and "yam" not in self.free
            and UPPER[dice[0] - 1] not in self.free
        )
        return self.rules.points(box, dice, joker)

    def fills(self, dice: Dice) -> list[Fill]:
        """Each way to end the turn. Scoring nothing is listed as crossing out."""
        scored = [Fill(box) for box in self.free if self.points(box, dice)]
        return scored + [Fill(box, crossed=True) for box in self.free if self.rules.may_cross(box)]

    def after(self, fill: Fill, dice: Dice) -> Sheet:
        marks = list(self.marks)
        marks[self.rules.boxes.index(fill.box)] = 0 if fill.crossed else self.points(fill.box, dice)
        extra = self.rules.extra_yam if len(set(dice)) == 1 and self.filled.get("yam") else 0
        return Sheet(self.rules, tuple(marks), self.extras + extra)


def read_sheet(filled: Mapping[str, int] | None, rules: Rules) -> Sheet:
    """A sheet with a turn left to play, whose filled boxes hold points that some dice can score there."""
    if not isinstance(filled, Mapping | None):
        raise LudomathError("Give each filled box with its points, as in {example}.", example='{"ones": 3}')
    marks: dict[str, int] = {}
    for name, points in (filled or {}).items():
        box = read_box(name, rules)
        if box in marks:
            raise LudomathError("The box “{box}” is given twice.", box=NAMES[box])
        marks[box] = whole_number(points, NAMES[box], -500, 500)
        crossed = points == 0 and rules.may_cross(box)
        rolls = combinations_with_replacement(FACES, DICE)
        if not crossed and all(rules.points(box, roll) != points for roll in rolls):
            raise LudomathError("No dice score {points} in “{box}”.", points=excerpt(points), box=NAMES[box])
    if len(marks) == len(rules.boxes):
        raise LudomathError("Every box is filled: there is nothing left to play.")
    return Sheet(rules, tuple(marks.get(box) for box in rules.boxes))
