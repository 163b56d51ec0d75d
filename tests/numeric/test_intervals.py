import pytest
from scipy.stats import binomtest

from app.numeric.intervals import wilson_interval


@pytest.mark.parametrize(("count", "total"), [(0, 1), (1, 1), (0, 20), (1, 29), (15, 148), (81, 263), (29, 29)])
def test_the_wilson_interval_is_that_of_scipy(count, total):
    interval, expected = wilson_interval(count, total), binomtest(count, total).proportion_ci(method="wilson")
    assert (interval.low, interval.high) == pytest.approx(tuple(expected), abs=1e-5)


def test_a_share_of_none_or_all_lies_in_its_interval():
    assert {(wilson_interval(0, n).low, wilson_interval(n, n).high) for n in range(1, 300)} == {(0, 1)}
