import numpy as np
import pytest
from scipy import stats

from app.metrics.correlation import correlate, mean_over_systems


def one(x, y):
    return correlate({"x": np.array(x, dtype=float), "y": np.array(y, dtype=float)})[0]


@pytest.mark.parametrize("size", [5, 12, 200])
def test_coefficients_equal_scipy_on_the_rows_with_both_values(size):
    rng = np.random.default_rng(size)
    x = rng.integers(1, 6, size).astype(float)
    y = x + 3 * rng.normal(size=size)
    found = one([*x, np.nan, 1], [*y, 1, np.nan])
    assert (found.n, found.reason) == (size, None)
    for ours, theirs in [
        (found.pearson, stats.pearsonr),
        (found.spearman, stats.spearmanr),
        (found.kendall, stats.kendalltau),
    ]:
        assert (ours.value, ours.p_value) == pytest.approx(tuple(theirs(x, y)))


@pytest.mark.parametrize(
    ("x", "y", "reason"),
    [
        ([], [], "found 0"),
        ([1, 2, np.nan], [1, 2, 3], "found 2"),
        ([1, 2, 3], [0, 0, 0], "All 3 values of y are the same"),
        ([0.3, 0.1 + 0.2, 0.3], [1, 2, 3], "All 3 values of x are the same"),
    ],
)
def test_an_undefined_correlation_has_a_reason(x, y, reason):
    found = one(x, y)
    assert (found.pearson, found.spearman, found.kendall) == (None, None, None)
    assert reason in found.reason


@pytest.mark.parametrize("scale", [1e-300, 1e307])
def test_the_scale_does_not_matter(scale):
    assert one(np.array([-9, 1, 9]) * scale, [1, 2, 4]).pearson.value == pytest.approx(
        one([-9, 1, 9], [1, 2, 4]).pearson.value
    )


def test_the_mean_leaves_out_systems_without_a_correlation():
    rising, mixed, flat = ([one([1, 2, 3, 4], y)] for y in ([1, 2, 3, 4], [2, 1, 4, 3], [1, 1, 1, 1]))
    [mean] = mean_over_systems(["x", "y"], [rising, mixed, flat])
    assert (mean.systems, mean.n) == (2, 4)
    assert (mean.pearson.value, mean.kendall.value) == pytest.approx(((1 + 0.6) / 2, (1 + 1 / 3) / 2))
    assert mean.pearson.p_value == pytest.approx(0.2)  # with two degrees of freedom, p = 1 - |r|
    assert mean.kendall.p_value == pytest.approx(1 / 3, abs=0.03)  # 8 of the 24 orders reach a tau of 2/3
    assert mean_over_systems(["x", "y"], [mixed])[0].kendall == mixed[0].kendall
    assert "No system" in mean_over_systems(["x", "y"], [flat])[0].reason
