"""Correlations among the columns of a table in which NaN marks a missing value.

    Pearson's r   = Σ (x − x̄)(y − ȳ) / √(Σ (x − x̄)² · Σ (y − ȳ)²)
    Spearman's ρ  = r of the ranks, where ties share their mean rank (Spearman 1904)
    Kendall's τ-b = (C − D) / √((C + D + T_x) · (C + D + T_y))  (Kendall 1945)

C and D count the concordant and discordant pairs of points, and T_x and T_y those tied only in x or only in y.
"""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import combinations
from statistics import fmean

import numpy as np

from app.numeric.arrays import FloatArray

# Any two points lie on a line.
MIN_POINTS = 3
_ROUNDING_ERROR = 1e-12


@dataclass(frozen=True)
class Coefficient:
    """A correlation coefficient, from -1 to 1, with its p-value."""

    value: float
    p_value: float
    """Two-tailed."""


@dataclass(frozen=True)
class Correlation:
    """The correlation of `x` and `y` over `n` points: all three coefficients, or the reason why there are none."""

    x: str
    y: str
    n: int
    pearson: Coefficient | None = None
    spearman: Coefficient | None = None
    kendall: Coefficient | None = None
    reason: str | None = None


@dataclass(frozen=True)
class MeanCorrelation(Correlation):
    """The mean of the coefficients that several systems have on their own points."""

    systems: int = 0
    """How many systems the mean is over. `n` is the fewest points that any of them has."""


class _Sample:
    """One column on some rows, centred and ranked, so that r and ρ are cosines.

    scipy's `pearsonr` and `spearmanr` would repeat this work for each pair of columns.
    """

    def __init__(self, values: FloatArray) -> None:
        from scipy.stats import rankdata  # slow to import

        # Scaled by a power of two, which is exact, so that no square overflows.
        scaled = np.ldexp(values, -np.frexp(np.abs(values).max())[1])
        ranks = rankdata(values)
        self.values, self.varies = values, np.ptp(scaled) >= _ROUNDING_ERROR
        self.deviations, self.rank_deviations = scaled - scaled.mean(), ranks - ranks.mean()


def correlate(columns: Mapping[str, FloatArray]) -> list[Correlation]:
    """The correlation of every two columns, on the rows where both have a value."""
    from scipy.stats import kendalltau

    # Most pairs have the same rows, and an evaluation makes a table like this for each translator.
    @lru_cache(maxsize=2 * len(columns))
    def sample(name: str, rows: bytes) -> _Sample:
        return _Sample(columns[name][np.frombuffer(rows, dtype=np.bool_)])

    def pair(x: str, y: str) -> Correlation:
        rows = ~(np.isnan(columns[x]) | np.isnan(columns[y]))
        if (n := int(rows.sum())) < MIN_POINTS:
            return Correlation(x, y, n, reason=f"A correlation needs {MIN_POINTS} points with both values; found {n}.")
        first, second = sample(x, rows.tobytes()), sample(y, rows.tobytes())
        if not (first.varies and second.varies):
            return Correlation(x, y, n, reason=f"All {n} values of {y if first.varies else x} are the same.")
        pearson = _cosine(first.deviations, second.deviations)
        spearman = _cosine(first.rank_deviations, second.rank_deviations)
        kendall = Coefficient(*map(float, kendalltau(first.values, second.values)))
        return Correlation(x, y, n, _t_test(pearson, n), _t_test(spearman, n), kendall)

    return [pair(x, y) for x, y in combinations(columns, 2)]


def _cosine(x: FloatArray, y: FloatArray) -> float:
    return max(-1.0, min(1.0, float(x @ y) / math.sqrt((x @ x) * (y @ y))))


def mean_over_systems(names: Sequence[str], tables: Sequence[Sequence[Correlation]]) -> list[MeanCorrelation]:
    """For every two columns, the mean of the systems' coefficients, tested as if it were one (Brkić et al. 2011).

    `tables` holds each system's result of `correlate` on the columns `names`.
    """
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
    """r with the two-tailed p-value of t = r · √((n − 2) / (1 − r²)), on n − 2 degrees of freedom.

    The incomplete beta function gives the same value as Student's distribution, and holds at r = 1 too.
    """
    from scipy.special import betainc

    return Coefficient(r, float(betainc((n - 2) / 2, 0.5, max(1 - r * r, 0))))


def _z_test(tau: float, n: int) -> Coefficient:
    """τ with its two-tailed p-value by the normal approximation, corrected for continuity:

    z = (|C − D| − 1) / √(n (n − 1) (2n + 5) / 18)
    """
    surplus_pairs = max(abs(tau) * n * (n - 1) / 2 - 1, 0)
    return Coefficient(tau, math.erfc(surplus_pairs / math.sqrt(n * (n - 1) * (2 * n + 5) / 9)))
