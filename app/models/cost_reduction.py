"""The cost reduction rate (CRR): equation 6 of Ehara et al. 2016."""

import numpy as np

from app.numeric.arrays import BoolArray, FloatArray, IntArray


def cost_reductions(scores: FloatArray, acceptable: BoolArray, sentence: IntArray) -> FloatArray:
    """The share of requests saved by asking a sentence's candidates in order of falling score, not at random.

    It takes a row for each candidate of each sentence, and gives a rate for each sentence, in ascending order. Tied
    candidates are asked in random order, and the expectation is exact, so equal scores earn 0. It is also 0 where all
    candidates fail or all succeed.
    """
    distinct, group = np.unique(sentence, return_inverse=True)
    best = np.full(len(distinct), -np.inf)
    np.maximum.at(best, group[acceptable], scores[acceptable])
    tied = scores == best[group]

    def count(rows: BoolArray) -> IntArray:
        return np.bincount(group[rows], minlength=len(distinct))

    # Drawing from n candidates of whom g are good takes (n + 1) / (g + 1) requests on average.
    requests = count(scores > best[group]) + (count(tied) + 1) / (count(tied & acceptable) + 1)
    at_random = (np.bincount(group) + 1) / (count(acceptable) + 1)
    return np.asarray(1 - requests / at_random, dtype=np.float64)
