"""BLEU (Papineni et al. 2002), with sacrebleu's defaults.

    BLEU = 100 · BP · (p_1 · p_2 · p_3 · p_4)^(1/4)
    BP   = min(1, exp(1 − r / c))

p_n is the share of the hypotheses' n-grams that are in a reference, each counted at most as often as any one reference
has it. c is the hypotheses' length, and r the sum of the closest reference lengths.
"""

from dataclasses import replace
from functools import partial

import numpy as np

from app.metrics.base import Metric, column, columns, percentage, ratio, word_settings
from app.metrics.corpus import Corpus
from app.metrics.overlap import count_overlap
from app.numeric.arrays import FloatArray

ORDER = 4
_MATCHES, _TOTALS = slice(0, ORDER), slice(ORDER, 2 * ORDER)
_LENGTH, _REFERENCE_LENGTH = ORDER, 2 * ORDER


def _statistics(corpus: Corpus) -> FloatArray:
    """Matched n-grams of each order, all n-grams of each order, and the reference length."""
    tokens, pairs = corpus.words().tokens, corpus.pairs
    lengths = tokens.lengths[pairs.right]
    # The closest reference length; of two that are equally close, the shorter.
    closest = pairs.best(columns(lengths), -np.abs(lengths - tokens.lengths[pairs.left] + 0.25))
    matches = corpus.cached(count_overlap).matches[:, :ORDER]
    return columns(matches, tokens.ngram_totals(ORDER)[pairs.hypotheses], closest)


def _brevity_penalty(sums: FloatArray) -> FloatArray:
    length = sums[..., _LENGTH]
    return np.exp(np.minimum(1 - ratio(sums[..., _REFERENCE_LENGTH], length), 0)) * (length > 0)


def _score(sums: FloatArray, *, effective_order: bool = False) -> FloatArray:
    """BLEU. An order that the hypothesis is too short for makes it 0, or with `effective_order` is left out."""
    matches, totals = sums[..., _MATCHES], sums[..., _TOTALS]
    # mteval's smoothing: the first order without a match counts half of one, the next a quarter.
    smoothed = np.where(matches > 0, matches, 0.5 ** np.cumsum(matches == 0, axis=-1))
    log_precisions = np.log(np.where(totals > 0, ratio(smoothed, totals), 1))
    orders = np.count_nonzero(totals, axis=-1)
    is_nonzero = (matches[..., 0] > 0) & (effective_order | (orders == ORDER))
    return np.where(is_nonzero, 100 * _brevity_penalty(sums) * np.exp(ratio(log_precisions.sum(axis=-1), orders)), 0)


_SEGMENT_BLEU = Metric(
    _statistics,
    partial(_score, effective_order=True),
    lambda options: word_settings(options) | {"eff": "yes", "smooth": "exp"},
)
BLEU = replace(
    _SEGMENT_BLEU,
    score=_score,
    settings=lambda options: _SEGMENT_BLEU.settings(options) | {"eff": "no"},
    details={
        **{f"precision_{order + 1}": percentage(order, ORDER + order) for order in range(ORDER)},
        "brevity_penalty": _brevity_penalty,
        "hypothesis_length": column(_LENGTH),
        "reference_length": column(_REFERENCE_LENGTH),
    },
    segment_variant=_SEGMENT_BLEU,
)
