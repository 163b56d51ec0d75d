"""Pairwise accuracy, by which WMT judges a metric: how often it orders two translations or systems as people do.

    accuracy = (pairs with sign(Δ metric) = sign(Δ human)) / pairs          (Kocmi et al. 2021)

A tie agrees only with a tie. People often tie two segments, and a metric hardly ever, so tie calibration (Deutsch et
al. 2023) counts |Δ metric| ≤ ε as a tie, with the ε that gives the highest accuracy.
"""

import numpy as np

from app.metrics.ragged import run_starts
from app.numeric.arrays import FloatArray, IntArray

_ROUNDING_ERROR = 1e-12


def accuracy(metric: FloatArray, human: FloatArray, weights: FloatArray | None = None) -> float:
    """The share of pairs on which the two agree, given by how much each puts the first of a pair ahead."""
    return float(np.average(np.sign(metric) == np.sign(human), weights=weights))


def tie_threshold(metric: FloatArray, human: FloatArray, weights: FloatArray) -> float:
    """The ε of tie calibration; of those that do equally well, the lowest."""
    # Calling a pair a tie wins it if people tied it, and loses it if the metric had it right.
    gains = weights * (human == 0) - weights * (np.sign(metric) == np.sign(human))
    changing = np.flatnonzero(gains)
    by_size = changing[np.argsort(np.abs(metric[changing]))]
    thresholds, totals = np.append(0, np.abs(metric[by_size])), np.append(0, np.cumsum(gains[by_size]))
    totals[~np.roll(run_starts(thresholds), -1)] = -np.inf  # Pairs of one size turn into ties together.
    return float(thresholds[np.argmax(totals >= totals.max() - _ROUNDING_ERROR)])


def weights_by_item(items: IntArray) -> FloatArray:
    """A weight for each pair, such that every item counts the same, however many pairs it has. They sum to 1."""
    counts = np.bincount(items)
    return 1 / (counts[items] * np.count_nonzero(counts))
