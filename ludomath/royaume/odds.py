"""The exact law of a combat, once the initiative and both splits are known."""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import cache, lru_cache

from ludomath.probability.distribution import Distribution
from ludomath.royaume.combat import SPLITS, Pair, order_of_blows
from ludomath.royaume.damage import wounds_at
from ludomath.royaume.fighters import DEAD, Fighter
from ludomath.royaume.rolls import UNOPPOSED, beats
from ludomath.royaume.wounds import WoundTable, worsen
from ludomath.words import say
from ludomath.words.numbers import percent


@dataclass(frozen=True, repr=False)
class Odds:
    """From the side of `a`. The law is that of the two wound levels at the end."""

    a: Fighter
    b: Fighter
    law: Distribution[Pair]

    @property
    def win(self) -> Fraction:
        return self.law.probability(lambda levels: levels[0] < levels[1])

    @property
    def tie(self) -> Fraction:
        return self.law.probability(lambda levels: levels[0] == levels[1])

    @property
    def loss(self) -> Fraction:
        return self.law.probability(lambda levels: levels[0] > levels[1])

    @property
    def kill(self) -> Fraction:
        return self.law.probability(lambda levels: levels[1] == DEAD)

    @property
    def death(self) -> Fraction:
        return self.law.probability(lambda levels: levels[0] == DEAD)

    @property
    def wounds_dealt(self) -> Fraction:
        return self.law.map(lambda levels: levels[1]).mean() - self.b.wounds

    @property
    def wounds_taken(self) -> Fraction:
        return self.law.map(lambda levels: levels[0]).mean() - self.a.wounds

    @property
    def points_killed(self) -> Fraction:
        return self.kill * self.b.cost

    @property
    def points_lost(self) -> Fraction:
        return self.death * self.a.cost

    def __repr__(self) -> str:
        win, tie, loss = map(percent, (self.win, self.tie, self.loss))
        return say("Win {win}, tie {tie}, loss {loss}", win=win, tie=tie, loss=loss)


@lru_cache(maxsize=8192)
def _blow(lead: int | None, margin: int, levels: Pair, striker: int, table: WoundTable) -> Distribution[Pair]:
    """`lead` is attack − defence, None if unguarded, and `margin` strength − resilience: both unhurt."""
    if DEAD in levels:
        return Distribution({levels: 1})
    own, level = levels[striker], levels[1 - striker]
    hit = UNOPPOSED if lead is None else beats(lead - own + level, True)
    wounds = wounds_at(margin - own, table)
    weights = {levels: (hit.denominator - hit.numerator) * wounds.total}
    for wound, ways in wounds.weights.items():
        after = (worsen(level, wound), own) if striker else (own, worsen(level, wound))
        weights[after] = weights.get(after, 0) + hit.numerator * ways
    return Distribution(weights)


@lru_cache(maxsize=512)
def every_split(a: Fighter, b: Fighter, table: WoundTable) -> tuple[Mapping[Pair, Odds], ...]:
    """The odds of each pair of splits, if `a` wins the initiative and if `b` does."""

    @cache  # many splits begin with the same blows
    def after(blows: tuple[tuple[int, bool], ...]) -> Distribution[Pair]:
        if not blows:
            return Distribution({(a.wounds, b.wounds): 1})
        striker, guarded = blows[-1]
        attacker, defender = (b, a) if striker else (a, b)
        lead = attacker.attack - defender.defence if guarded else None
        margin = attacker.strength - defender.resilience
        return after(blows[:-1]).then(lambda levels: _blow(lead, margin, levels, striker, table))

    return tuple(
        {(x, y): Odds(a, b, after(order_of_blows(first, (x, y)))) for x in SPLITS for y in SPLITS}
        for first in (0, 1)
    )
