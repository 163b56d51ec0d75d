"""F-measure, word error rate (WER) and position-independent error rate (PER, Tillmann et al. 1997).

    F   = 100 · 2m / (h + r), the harmonic mean of precision m / h and recall m / r
    WER = 100 · (Levenshtein distance in words) / r
    PER = 100 · (max(h, r) − m) / r

h and r are the lengths of hypothesis and reference, and m counts the words that they share in any order. Each segment
takes the reference that gives it the best score, and the counts are summed over the corpus.
"""

import numpy as np
from rapidfuzz.distance import Levenshtein

from app.metrics.base import ERROR_DETAILS, Metric, columns, error_rate, percentage, ratio, word_settings
from app.metrics.corpus import Corpus
from app.metrics.overlap import count_overlap
from app.numeric.arrays import FloatArray, IntArray


def _lengths(corpus: Corpus) -> tuple[IntArray, IntArray]:
    lengths = corpus.words().tokens.lengths
    return lengths[corpus.pairs.left], lengths[corpus.pairs.right]


def _f_measure(sums: FloatArray) -> FloatArray:
    return 100 * ratio(2 * sums[..., 0], sums[..., 1] + sums[..., 2])


def _f_measure_statistics(corpus: Corpus) -> FloatArray:
    statistics = columns(corpus.cached(count_overlap).shared_words, *_lengths(corpus))
    return corpus.pairs.best(statistics, _f_measure(statistics))


def _lowest_rate(corpus: Corpus, errors: IntArray) -> FloatArray:
    statistics = columns(errors, _lengths(corpus)[1])
    return corpus.pairs.best(statistics, -error_rate(statistics))


def _wer_statistics(corpus: Corpus) -> FloatArray:
    return _lowest_rate(corpus, corpus.pairs.compare(corpus.words().tokens, Levenshtein.distance))


def _per_statistics(corpus: Corpus) -> FloatArray:
    return _lowest_rate(corpus, np.maximum(*_lengths(corpus)) - corpus.cached(count_overlap).shared_words)


F_MEASURE = Metric(
    _f_measure_statistics, _f_measure, word_settings, {"precision": percentage(0, 1), "recall": percentage(0, 2)}
)
WER = Metric(_wer_statistics, error_rate, word_settings, ERROR_DETAILS, higher_is_better=False)
PER = Metric(_per_statistics, error_rate, word_settings, ERROR_DETAILS, higher_is_better=False)
