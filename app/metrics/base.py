"""The `Metric` type, and the formulas and settings that several metrics share."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

import numpy as np
from numpy.typing import NDArray

from app.metrics.corpus import Corpus
from app.metrics.tokenizers import TextOptions
from app.numeric.arrays import FloatArray

Scorer = Callable[[FloatArray], FloatArray]
Settings = dict[str, str | int | float]


@dataclass(frozen=True)
class Metric:
    """A metric in two steps, as in sacrebleu: sufficient statistics for each segment, then a score from their sum.

    The score of a domain or of a bootstrap sample is then one more sum, and no text is read twice. Scorers take
    statistics on the last axis, so one call scores any number of sums.
    """

    statistics: Callable[[Corpus], FloatArray]
    score: Scorer
    settings: Callable[[TextOptions], Settings]
    """The settings that go into the signature."""
    details: Mapping[str, Scorer] = field(default_factory=dict)
    """The parts of the score that are reported beside it, by name."""
    higher_is_better: bool = True
    segment_variant: "Metric | None" = None
    """The metric for single segments, if they are scored by another rule. It takes the same statistics."""
    has_corpus_weights: bool = False
    """Whether a segment's statistics depend on the references of the other segments."""

    @property
    def for_segments(self) -> "Metric":
        """The metric that scores single segments: `segment_variant` if there is one, or else this."""
        return self.segment_variant or self


def columns(*values: NDArray[Any]) -> FloatArray:
    """The arrays side by side, as one table of floats."""
    return np.column_stack(values).astype(np.float64)


def ratio(numerator: NDArray[Any], denominator: NDArray[Any]) -> FloatArray:
    """The quotient, or 0 where there is nothing to divide by."""
    quotient: FloatArray = numerator / np.where(denominator == 0, np.inf, denominator)
    return quotient


def column(position: int) -> Scorer:
    """A scorer that returns one of the summed statistics as it is."""
    return lambda sums: sums[..., position]


def percentage(part: int, whole: int) -> Scorer:
    """A scorer that returns the statistic at position `part` as a percentage of that at `whole`."""
    return lambda sums: 100 * ratio(sums[..., part], sums[..., whole])


def case_setting(options: TextOptions) -> Settings:
    """The signature's entry for case."""
    return {"case": "lc" if options.lowercase else "mixed"}


def word_settings(options: TextOptions) -> Settings:
    """The signature's entries for case and tokenizer."""
    return case_setting(options) | {"tok": options.tokenizer_signature}


def error_rate(sums: FloatArray) -> FloatArray:
    """100 · errors / reference length. As in sacrebleu, any error against no words at all makes it 100."""
    errors, length = sums[..., 0], sums[..., 1]
    return 100 * ratio(errors, np.where(length > 0, length, errors))


def macro_statistics(corpus: Corpus, scores: FloatArray, precision: FloatArray, recall: FloatArray) -> FloatArray:
    """Statistics for a metric that is a mean over segments, from the values of each hypothesis-reference pair.

    A row holds the score, precision and recall against the best reference, and then 1, which sums to the count.
    """
    return corpus.pairs.best(columns(scores, precision, recall, np.ones_like(scores)), scores)


ERROR_DETAILS = {"errors": column(0), "reference_length": column(1)}
MACRO_SCORE = percentage(0, 3)
MACRO_DETAILS = {"precision": percentage(1, 3), "recall": percentage(2, 3)}
