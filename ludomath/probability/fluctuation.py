"""How far counts stray by chance alone. The exported page has no SciPy, against which tests check these."""

import math
from collections.abc import Sequence
from functools import lru_cache


@lru_cache(maxsize=1024)
def usual_counts(tries: int, chance: float) -> range:
    """The counts left once at most 2.5% of the binomial law is cut from each end.

    >>> usual_counts(60, 1 / 6)
    range(5, 17)
    """
    return range(_cut(tries, chance), tries - _cut(tries, 1 - chance) + 1)


def fair_die_fit(counts: Sequence[int]) -> float:
    """The p-value of the χ² test on the counts of six faces, which has five degrees of freedom."""
    expected = sum(counts) / len(counts)
    x = sum((count - expected) ** 2 / expected for count in counts)
    return math.erfc(math.sqrt(x / 2)) + math.sqrt(2 * x / math.pi) * math.exp(-x / 2) * (1 + x / 3)


def _cut(tries: int, chance: float) -> int:
    # Eight standard deviations from the mean, what is left is below the floats' precision.
    count = max(int(tries * chance - 8 * math.sqrt(tries * chance * (1 - chance))) - 8, 0)
    below = 0.0
    while True:
        ways = math.lgamma(tries + 1) - math.lgamma(count + 1) - math.lgamma(tries - count + 1)
        below += math.exp(ways + count * math.log(chance) + (tries - count) * math.log1p(-chance))
        if below > 0.025:
            return count
        count += 1
