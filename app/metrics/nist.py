"""NIST (Doddington 2002) as in mteval-v13a, but for that script's slip of taking the token "0" for no token."""

import math

import numpy as np

from app.metrics.corpus import Corpus
from app.metrics.metric import Metric, column, columns, ratio, word_settings
from app.metrics.overlap import MAX_ORDER
from app.numeric.arrays import FloatArray

# Makes the penalty 0.5 for output that is two thirds as long as the references.
BETA = math.log(0.5) / math.log(1.5) ** 2
_INFORMATION, _TOTALS = slice(0, MAX_ORDER), slice(MAX_ORDER, 2 * MAX_ORDER)
_LENGTH, _REFERENCE_LENGTH = MAX_ORDER, 2 * MAX_ORDER


def _statistics(corpus: Corpus) -> FloatArray:
    tokens, pairs = corpus.words().tokens, corpus.pairs
    totals = tokens.ngram_totals(MAX_ORDER)[pairs.hypotheses]
    return columns(corpus.overlap.information, totals, pairs.mean_reference_length(tokens))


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
    weighs_by_corpus=True,
)
