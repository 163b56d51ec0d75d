"""Pearson, Spearman and Kendall correlations among the columns of a table in which NaN marks a missing value."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations
from statistics import fmean

import numpy as np

from app.arrays import FloatArray

# Any two points lie on a line.
MIN_POINTS = 3
_ROUNDING_ERROR = 1e-12


@dataclass(frozen=True)
class Coefficient:
    value: float
    p_value: float
    """Two-tailed."""


@dataclass(frozen=True)
class Correlation:
    """Either all three coefficients, or the reason why there are none."""

    x: str
    y: str
    n: int
    pearson: Coefficient | None = None
    spearman: Coefficient | None = None
    kendall: Coefficient | None = None
    reason: str | None = None


@dataclass(frozen=True)
class MeanCorrelation(Correlation):
    systems: int = 0
    """How many systems the mean is over. `n` is the fewest points that any of them has."""


def correlate(columns: Mapping[str, FloatArray]) -> list[Correlation]:
    """Every two columns, on the rows where both have a value."""
    return [_correlate_pair({x: columns[x], y: columns[y]}) for x, y in combinations(columns, 2)]


def _correlate_pair(pair: dict[str, FloatArray]) -> Correlation:
    from scipy import stats  # slow to import

    x, y = pair
    points = np.array(list(pair.values()))
    points = points[:, ~np.isnan(points).any(axis=0)]
    n = points.shape[1]
    if n < MIN_POINTS:
        return Correlation(x, y, n, reason=f"A correlation needs {MIN_POINTS} points with both values; found {n}.")
    # Scaled by a power of two, which is exact, so that no square overflows.
    scaled = np.ldexp(points, -np.frexp(np.abs(points).max(axis=1, keepdims=True))[1])
    for name, spread in zip(pair, np.ptp(scaled, axis=1), strict=True):
        if spread < _ROUNDING_ERROR:
            return Correlation(x, y, n, reason=f"All {n} values of {name} are the same.")
    pearson, spearman = _pearson(scaled), _pearson(stats.rankdata(points, axis=1))
    kendall = stats.kendalltau(*points)
    tau = Coefficient(float(kendall.statistic), float(kendall.pvalue))
    return Correlation(x, y, n, _t_test(pearson, n), _t_test(spearman, n), tau)


def _pearson(points: FloatArray) -> float:
    # scipy's pearsonr takes ten times as long, and an evaluation needs hundreds for each translator.
    return float(np.ravel(np.corrcoef(points))[1])


def mean_over_systems(names: Sequence[str], tables: Sequence[Sequence[Correlation]]) -> list[MeanCorrelation]:
    """The way of Brkić et al.: the plain mean of each system's coefficient, tested as if it were one system's."""
    return [_mean(x, y, [table[row] for table in tables]) for row, (x, y) in enumerate(combinations(names, 2))]


def _mean(x: str, y: str, correlations: list[Correlation]) -> MeanCorrelation:
    defined = [correlation for correlation in correlations if correlation.reason is None]
    if not defined:
        reason = f"No system has {MIN_POINTS} or more points at which both values are known and vary."
        return MeanCorrelation(x, y, 0, reason=reason)
    if len(defined) == 1:
        return MeanCorrelation(**vars(defined[0]), systems=1)
    n = min(correlation.n for correlation in defined)
    pearson = fmean(each.pearson.value for each in defined if each.pearson)
    spearman = fmean(each.spearman.value for each in defined if each.spearman)
    kendall = fmean(each.kendall.value for each in defined if each.kendall)
    return MeanCorrelation(x, y, n, _t_test(pearson, n), _t_test(spearman, n), _z_test(kendall, n), None, len(defined))


def _t_test(r: float, n: int) -> Coefficient:
    """Student's t with n - 2 degrees of freedom, in a form that holds at r = 1 too."""
    from scipy.special import betainc

    return Coefficient(r, float(betainc((n - 2) / 2, 0.5, max(1 - r * r, 0))))


def _z_test(tau: float, n: int) -> Coefficient:
    """The normal approximation for Kendall's tau, with a correction for continuity."""
    surplus_pairs = max(abs(tau) * n * (n - 1) / 2 - 1, 0)
    return Coefficient(tau, math.erfc(surplus_pairs / math.sqrt(n * (n - 1) * (2 * n + 5) / 9)))
