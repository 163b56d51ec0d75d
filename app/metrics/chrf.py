"""chrF (Popović 2015) and chrF++ (Popović 2017), with sacrebleu's defaults.

    chrF = 100 · (1 + β²) · P · R / (β² · P + R),  with β = 2

P and R are the precision and recall of character n-grams, averaged over orders 1 to 6, with white space ignored. chrF++
adds word 1- and 2-grams to that average. Each segment takes the reference that gives it the best score.
"""

import string
from collections.abc import Sequence
from functools import partial

import numpy as np

from app.metrics.base import Metric, case_setting, ratio
from app.metrics.corpus import Corpus
from app.metrics.ngrams import pair_matches
from app.metrics.tokens import Tokens
from app.numeric.arrays import FloatArray, IntArray

CHARACTER_ORDER = 6
BETA = 2
# Each order has three columns of statistics.
_HYPOTHESIS, _REFERENCE, _MATCHES = range(3)


def pair_scores(texts: Sequence[str], left: IntArray, right: IntArray, order: int = CHARACTER_ORDER) -> FloatArray:
    """Segment chrF, 0 to 100, of each `texts[left[i]]` against the reference `texts[right[i]]`."""
    return _score(_pair_statistics(Tokens.of_characters(texts), left, right, order))


def _pair_statistics(tokens: Tokens, left: IntArray, right: IntArray, max_order: int) -> FloatArray:
    """For each order in turn: n-grams in the hypothesis, in the reference, and in both."""
    totals = tokens.ngram_totals(max_order)
    # As in sacrebleu, an order that the reference is too short for is not held against the hypothesis.
    counts = totals[left] * (totals[right] > 0), totals[right], pair_matches(tokens, left, right, max_order)
    return np.stack(counts, axis=-1, dtype=np.float64).reshape(len(left), 3 * max_order)


def _character_statistics(corpus: Corpus) -> FloatArray:
    characters = Tokens.of_characters(corpus.cased_texts())
    return _pair_statistics(characters, corpus.pairs.left, corpus.pairs.right, CHARACTER_ORDER)


def _statistics(corpus: Corpus, word_order: int) -> FloatArray:
    pairs = corpus.pairs
    statistics = corpus.cached(_character_statistics)
    if word_order:
        words = corpus.words("none").rewrite(_detach_punctuation).tokens
        statistics = np.hstack([statistics, _pair_statistics(words, pairs.left, pairs.right, word_order)])
    return pairs.best(statistics, _score(statistics))


def _detach_punctuation(word: str) -> Sequence[str]:
    """Splits one ASCII mark off a word, as chrF++ does: the last character, or else the first."""
    if len(word) > 1 and word[-1] in string.punctuation:
        return word[:-1], word[-1]
    if len(word) > 1 and word[0] in string.punctuation:
        return word[0], word[1:]
    return (word,)


def _mean_over_orders(sums: FloatArray, side: int) -> FloatArray:
    """Mean precision (for `_HYPOTHESIS`) or recall (for `_REFERENCE`) over the orders that have n-grams."""
    shares = ratio(sums[..., _MATCHES::3], sums[..., side::3])
    return ratio(shares.sum(axis=-1), np.count_nonzero(sums[..., _HYPOTHESIS::3], axis=-1))


def _score(sums: FloatArray) -> FloatArray:
    precision, recall = _mean_over_orders(sums, _HYPOTHESIS), _mean_over_orders(sums, _REFERENCE)
    return 100 * ratio((1 + BETA**2) * precision * recall, BETA**2 * precision + recall)


def _metric(word_order: int) -> Metric:
    fixed = {"eff": "yes", "nc": str(CHARACTER_ORDER), "nw": str(word_order), "space": "no"}
    return Metric(
        partial(_statistics, word_order=word_order),
        _score,
        lambda options: case_setting(options) | fixed,
        details={
            "precision": lambda sums: 100 * _mean_over_orders(sums, _HYPOTHESIS),
            "recall": lambda sums: 100 * _mean_over_orders(sums, _REFERENCE),
        },
    )


CHRF = _metric(word_order=0)
CHRF_PLUS_PLUS = _metric(word_order=2)
