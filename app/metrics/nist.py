"""NIST (Doddington 2002), as in mteval-v13a.

    NIST = BP · Σ_n (Σ Info of the matched n-grams) / (number of n-grams in the hypotheses),  for n = 1 to 5
    Info(w_1 ... w_n) = log2(count(w_1 ... w_n−1) / count(w_1 ... w_n))
    BP = exp(β · ln²(min(c / r, 1)))

The counts are over all references. c is the hypotheses' length, and r the sum of the mean reference lengths. mteval
mistakes the token "0" for no token; this does not.
"""

import math

import numpy as np

from app.metrics.base import Metric, column, columns, ratio, word_settings
from app.metrics.corpus import Corpus
from app.metrics.overlap import MAX_ORDER, count_overlap
from app.numeric.arrays import FloatArray

# Makes the penalty 0.5 for output that is two thirds as long as the references.
BETA = math.log(0.5) / math.log(1.5) ** 2
_INFORMATION, _TOTALS = slice(0, MAX_ORDER), slice(MAX_ORDER, 2 * MAX_ORDER)
_LENGTH, _REFERENCE_LENGTH = MAX_ORDER, 2 * MAX_ORDER


def _statistics(corpus: Corpus) -> FloatArray:
    """Matched information of each order, all n-grams of each order, and the mean reference length."""
    tokens, pairs = corpus.words().tokens, corpus.pairs
    totals = tokens.ngram_totals(MAX_ORDER)[pairs.hypotheses]
    return columns(corpus.cached(count_overlap).information, totals, pairs.mean_reference_length(tokens))


def _brevity_penalty(sums: FloatArray) -> FloatArray:
    length_ratio = ratio(sums[..., _LENGTH], sums[..., _REFERENCE_LENGTH])
    penalty: FloatArray = np.exp(BETA * np.log(np.clip(length_ratio, np.finfo(float).tiny, 1)) ** 2)
    return penalty


def _score(sums: FloatArray) -> FloatArray:
    bits_per_ngram: FloatArray = ratio(sums[..., _INFORMATION], sums[..., _TOTALS]).sum(axis=-1)
    return bits_per_ngram * _brevity_penalty(sums)


NIST = Metric(
    _statistics,
    _score,
    lambda options: word_settings(options) | {"order": MAX_ORDER},
    details={
        "brevity_penalty": _brevity_penalty,
        "hypothesis_length": column(_LENGTH),
        "reference_length": column(_REFERENCE_LENGTH),
    },
    has_corpus_weights=True,
)
