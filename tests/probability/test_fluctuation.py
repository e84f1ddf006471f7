import pytest
from scipy import stats

from ludomath.probability.fluctuation import fair_die_fit, usual_counts


@pytest.mark.parametrize("tries", [1, 2, 7, 59, 60, 1800, 10**6])
@pytest.mark.parametrize("chance", [1 / 6, 0.5])
def test_the_band_is_scipys(tries, chance):
    band = usual_counts(tries, chance)
    assert (band[0], band[-1]) == stats.binom(tries, chance).interval(0.95)


@pytest.mark.parametrize(
    "counts", [[10] * 6, [5, 8, 9, 8, 10, 20], [310, 290, 305, 280, 322, 293], [0] * 5 + [99]]
)
def test_the_fit_is_scipys(counts):
    assert fair_die_fit(counts) == pytest.approx(stats.chisquare(counts).pvalue)
