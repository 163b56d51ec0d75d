"""Inter-annotator agreement: Krippendorff's alpha and Cohen's kappa."""

from dataclasses import dataclass

import numpy as np

from app.metrics.pairwise import PairwiseComparison
from app.numeric.arrays import FloatArray, IntArray


@dataclass(frozen=True)
class Agreement:
    """1 is full agreement, and 0 is what chance gives. What is undefined is null, with a reason."""

    graders: int
    translations: int
    """How many translations have two or more grades. Only those count."""
    krippendorff_alpha_nominal: float | None = None
    krippendorff_alpha_ordinal: float | None = None
    krippendorff_alpha_interval: float | None = None
    grader_pairs: int = 0
    """How many pairs of graders the kappas are a mean over."""
    cohen_kappa: float | None = None
    cohen_kappa_quadratic: float | None = None
    reason: str | None = None


def agreement(units: IntArray, graders: IntArray, values: FloatArray) -> Agreement:
    """Alpha and kappa of one kind of grade, where `graders[i]` gave `values[i]` to the translation `units[i]`.

    Krippendorff's alpha (Krippendorff 2004) takes any number of graders, and missing grades:

        α = 1 − D_o / D_e

    D_o is the mean distance between two grades of one translation, and D_e that between any two grades. The distance is
    0 or 1 at the nominal level, and the squared difference of the mean ranks (ordinal) or of the values (interval).

    Cohen's kappa (Cohen 1960) is for two graders:

        κ = (p_o − p_e) / (1 − p_e) = 1 − (1 − p_o) / (1 − p_e)

    p_o is how often they agree, and p_e how often they would by chance, given the grades that each tends to give.
    Quadratic kappa (Cohen 1968) weights each disagreement by its squared difference.
    """
    from scipy.stats import rankdata  # slow to import

    grader_count, paired = len(np.unique(graders)), np.bincount(units)[units] > 1
    units, graders, values = np.unique(units[paired], return_inverse=True)[1], graders[paired], values[paired]
    if not paired.any():
        return Agreement(grader_count, 0, reason="No translation has grades from two graders.")
    translations = int(units.max()) + 1
    if np.ptp(values) == 0:
        return Agreement(grader_count, translations, reason="All grades are the same, so chance alone explains them.")
    categories = np.unique(values, return_inverse=True)[1]
    alphas = _nominal_alpha(units, categories), _interval_alpha(units, rankdata(values)), _interval_alpha(units, values)
    if not (kappas := _kappas(PairwiseComparison(graders, units), categories, values)):
        reason = "Kappa needs two graders who share two translations and did not give one grade throughout."
        return Agreement(grader_count, translations, *alphas, reason=reason)
    return Agreement(grader_count, translations, *alphas, *kappas)


def _nominal_alpha(units: IntArray, categories: IntArray) -> float:
    sizes, width = np.bincount(units), int(categories.max()) + 1
    cells, counts = np.unique(units * width + categories, return_counts=True)
    observed = ((sizes**2 - np.bincount(cells // width, counts**2)) / (sizes - 1)).sum()
    expected = (len(units) ** 2 - (np.bincount(categories) ** 2).sum()) / (len(units) - 1)
    return float(1 - observed / expected)


def _interval_alpha(units: IntArray, values: FloatArray) -> float:
    sizes = np.bincount(units)
    squares = np.bincount(units, (values - (np.bincount(units, values) / sizes)[units]) ** 2)
    return float(1 - (squares * sizes / (sizes - 1)).sum() / (len(values) * values.var(ddof=1)))


def _kappas(pairwise: PairwiseComparison, categories: IntArray, values: FloatArray) -> tuple[int, float, float] | None:
    """The number of pairs of graders, and their mean plain and quadratic kappa, weighted by shared translations."""
    first, second = values[pairwise.first_rows], values[pairwise.second_rows]
    pair_count, width = len(pairwise.shared), int(categories.max()) + 1

    def mean(by_shared_item: FloatArray) -> FloatArray:
        return np.bincount(pairwise.pairs, by_shared_item) / pairwise.shared

    (first_cells, first_counts), (second_cells, second_counts) = (
        np.unique(pairwise.pairs * width + categories[rows], return_counts=True)
        for rows in (pairwise.first_rows, pairwise.second_rows)
    )
    cells, in_first, in_second = np.intersect1d(first_cells, second_cells, assume_unique=True, return_indices=True)
    alike = np.bincount(cells // width, first_counts[in_first] * second_counts[in_second], pair_count)
    chance_of_differing = 1 - alike / pairwise.shared**2
    chance_squares = mean(first**2) + mean(second**2) - 2 * mean(first) * mean(second)

    defined = (pairwise.shared > 1) & (chance_of_differing > 0)
    if not defined.any():
        return None
    plain = 1 - mean((first != second).astype(np.float64))[defined] / chance_of_differing[defined]
    quadratic = 1 - mean((first - second) ** 2)[defined] / chance_squares[defined]
    weights = pairwise.shared[defined]
    return len(weights), float(np.average(plain, weights=weights)), float(np.average(quadratic, weights=weights))
