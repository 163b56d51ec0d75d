"""F-measure, WER and PER: word counts against the best reference of each segment, summed over the corpus."""

import numpy as np
from rapidfuzz.distance import Levenshtein

from app.metrics.corpus import Corpus
from app.metrics.metric import Metric, column, columns, percentage, ratio, word_settings
from app.numeric.arrays import FloatArray, IntArray

ERROR_DETAILS = {"errors": column(0), "reference_length": column(1)}


def error_rate(sums: FloatArray) -> FloatArray:
    """Errors for each hundred reference words. As in sacrebleu, any error against no words at all makes it 100."""
    errors, length = sums[..., 0], sums[..., 1]
    return 100 * ratio(errors, np.where(length > 0, length, errors))


def _lengths(corpus: Corpus) -> tuple[IntArray, IntArray]:
    lengths = corpus.words().tokens.lengths
    return lengths[corpus.pairs.left], lengths[corpus.pairs.right]


def _f_measure(sums: FloatArray) -> FloatArray:
    """The harmonic mean of precision m / h and recall m / r is 2m / (h + r)."""
    return 100 * ratio(2 * sums[..., 0], sums[..., 1] + sums[..., 2])


def _f_measure_statistics(corpus: Corpus) -> FloatArray:
    statistics = columns(corpus.overlap.shared_words, *_lengths(corpus))
    return corpus.pairs.best(statistics, _f_measure(statistics))


def _lowest_rate(corpus: Corpus, errors: IntArray) -> FloatArray:
    statistics = columns(errors, _lengths(corpus)[1])
    return corpus.pairs.best(statistics, -error_rate(statistics))


def _wer_statistics(corpus: Corpus) -> FloatArray:
    return _lowest_rate(corpus, corpus.pairs.compare(corpus.words().tokens, Levenshtein.distance))


def _per_statistics(corpus: Corpus) -> FloatArray:
    return _lowest_rate(corpus, np.maximum(*_lengths(corpus)) - corpus.overlap.shared_words)


F_MEASURE = Metric(
    _f_measure_statistics, _f_measure, word_settings, {"precision": percentage(0, 1), "recall": percentage(0, 2)}
)
WER = Metric(_wer_statistics, error_rate, word_settings, ERROR_DETAILS, higher_is_better=False)
PER = Metric(_per_statistics, error_rate, word_settings, ERROR_DETAILS, higher_is_better=False)
