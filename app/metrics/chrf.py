"""chrF (Popović 2015) and chrF++ (Popović 2017), with sacrebleu's defaults."""

from collections.abc import Sequence

import numpy as np

from app.arrays import FloatArray, IntArray
from app.metrics.ngrams import pair_matches
from app.metrics.tokens import Tokens

CHARACTER_ORDER = 6
BETA = 2


def pair_scores(texts: Sequence[str], left: IntArray, right: IntArray) -> FloatArray:
    """Segment chrF, 0 to 100, of each `texts[left[i]]` against the reference `texts[right[i]]`."""
    return score(_pair_statistics(Tokens.of_characters(texts), left, right, CHARACTER_ORDER))


def _pair_statistics(tokens: Tokens, left: IntArray, right: IntArray, max_order: int) -> FloatArray:
    """For each order in turn: n-grams in the hypothesis, in the reference, and in both."""
    totals = np.maximum(tokens.lengths[:, None] - np.arange(max_order), 0)
    # As in sacrebleu, an order that the reference is too short for is not held against the hypothesis.
    columns = [totals[left] * (totals[right] > 0), totals[right], pair_matches(tokens, left, right, max_order)]
    return np.stack(columns, axis=-1, dtype=np.float64).reshape(len(left), 3 * max_order)


def score(sums: FloatArray) -> FloatArray:
    hypothesis, reference, matches = sums[..., 0::3], sums[..., 1::3], sums[..., 2::3]
    orders = np.maximum(np.count_nonzero(hypothesis, axis=-1), 1)
    precision = (matches / np.maximum(hypothesis, 1)).sum(axis=-1) / orders
    recall = (matches / np.maximum(reference, 1)).sum(axis=-1) / orders
    return 100 * ((1 + BETA**2) * precision * recall / np.maximum(BETA**2 * precision + recall, 1e-300))
