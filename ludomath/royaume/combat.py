"""One combat, die by die. The two sides are 0 and 1, and a split is a number of attack dice."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import count
from typing import NamedTuple

from ludomath.probability.chance import below, bits
from ludomath.royaume.fighters import DEAD, Fighter
from ludomath.royaume.wounds import WoundTable, worsen
from ludomath.tabletop.dice import Dice

DICE = 2
SPLITS = (2, 1, 0)  # between equals, the first is chosen
Pair = tuple[int, int]


def dice_at(seed: int, *place: int | str) -> Iterator[int]:
    key = bits(seed, "royaume", *place)
    return (below(6, key, die) + 1 for die in count())


class Roll(NamedTuple):
    """A test."""

    characteristic: int
    dice: Dice

    @property
    def total(self) -> int | None:
        return None if self.dice[-1] == 1 else self.characteristic + sum(self.dice)

    @property
    def rank(self) -> float:
        return float("-inf") if self.total is None else self.total


def roll(characteristic: int, dice: Iterator[int], enough: float = float("inf")) -> Roll:
    faces = [next(dice)]
    while faces[-1] == 6 and characteristic + sum(faces) < enough:
        faces.append(next(dice))
    return Roll(characteristic, tuple(faces))


class Blow(NamedTuple):
    striker: int
    guarded: bool
    attack: Roll
    parry: Roll | None
    damage: Dice
    """The two dice of a hit, or none."""
    wound: int
    levels: Pair
    """Both sides' wound levels afterwards."""


def order_of_blows(first: int, splits: Pair) -> tuple[tuple[int, bool], ...]:
    """Who strikes, and whether a defence die is left against the blow.

    >>> order_of_blows(first=1, splits=(1, 2))
    ((1, True), (0, False), (1, False))
    """
    return tuple(
        (striker, die < DICE - splits[1 - striker])
        for die in range(DICE)
        for striker in (first, 1 - first)
        if die < splits[striker]
    )


@dataclass(frozen=True)
class Combat:
    fighters: tuple[Fighter, Fighter]
    table: WoundTable
    initiative: tuple[tuple[Roll, Roll], ...]
    """Every try; the last is decisive."""
    chosen: tuple[int, ...] = ()
    """The split of the initiative's loser, then of its winner."""
    blows: tuple[Blow, ...] = ()

    @staticmethod
    def begin(a: Fighter, b: Fighter, table: WoundTable, dice: Iterator[int]) -> Combat:
        tries: list[tuple[Roll, Roll]] = []
        while not tries or tries[-1][0].rank == tries[-1][1].rank:
            tries.append((roll(a.initiative - a.wounds, dice), roll(b.initiative - b.wounds, dice)))
        return Combat((a, b), table, tuple(tries))

    @property
    def first(self) -> int:
        ours, theirs = self.initiative[-1]
        return int(theirs.rank > ours.rank)

    @property
    def to_split(self) -> int | None:
        return (1 - self.first, self.first, None)[len(self.chosen)]

    @property
    def splits(self) -> Pair:
        """By side."""
        return self.chosen[1 - self.first], self.chosen[self.first]

    @property
    def levels(self) -> Pair:
        return self.blows[-1].levels if self.blows else (self.fighters[0].wounds, self.fighters[1].wounds)

    def split(self, attack_dice: int, dice: Iterator[int]) -> Combat:
        """The next side's choice. After the second, the blows fall."""
        combat = replace(self, chosen=(*self.chosen, attack_dice))
        if combat.to_split is not None:
            return combat
        blows, levels = [], self.levels
        for striker, guarded in order_of_blows(self.first, combat.splits):
            if DEAD not in levels:
                blows.append(self._strike(striker, guarded, levels, dice))
                levels = blows[-1].levels
        return replace(combat, blows=tuple(blows))

    def _strike(self, striker: int, guarded: bool, levels: Pair, dice: Iterator[int]) -> Blow:
        attacker, defender = self.fighters[striker], self.fighters[1 - striker]
        own, level = levels[striker], levels[1 - striker]
        attack = roll(attacker.attack - own, dice) if guarded else Roll(attacker.attack - own, (next(dice),))
        parry = (
            roll(defender.defence - level, dice, attack.rank)
            if guarded and attack.total is not None
            else None
        )
        if attack.total is None or (parry and parry.rank >= attack.rank):
            return Blow(striker, guarded, attack, parry, (), 0, levels)
        damage = next(dice), next(dice)
        wound = self.table.wound(damage, attacker.strength - own - defender.resilience)
        level = worsen(level, wound)
        return Blow(striker, guarded, attack, parry, damage, wound, (level, own) if striker else (own, level))
