"""What every metric is made of."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

import numpy as np
from numpy.typing import NDArray

from app.metrics.corpus import Corpus
from app.metrics.options import Options
from app.numeric.arrays import FloatArray

Scorer = Callable[[FloatArray], FloatArray]
Settings = dict[str, str | int | float]


@dataclass(frozen=True)
class Metric:
    """Statistics for each segment, and a score from their sum.

    The score of a domain or of a bootstrap sample is then one more sum, and no text is read twice. Scorers take
    statistics on the last axis, so one call scores any number of sums.
    """

    statistics: Callable[[Corpus], FloatArray]
    score: Scorer
    settings: Callable[[Options], Settings]
    """All that a signature must name."""
    details: Mapping[str, Scorer] = field(default_factory=dict)
    higher_is_better: bool = True
    segment_variant: "Metric | None" = None
    """Takes the same statistics, where a single segment is scored by another rule than a corpus."""
    weighs_by_corpus: bool = False
    """Whether a segment's statistics depend on the references of the other segments."""

    @property
    def for_segments(self) -> "Metric":
        return self.segment_variant or self


def columns(*values: NDArray[Any]) -> FloatArray:
    return np.column_stack(values).astype(np.float64)


def ratio(numerator: NDArray[Any], denominator: NDArray[Any]) -> FloatArray:
    """The quotient, or 0 where there is nothing to divide by."""
    quotient: FloatArray = numerator / np.where(denominator == 0, np.inf, denominator)
    return quotient


def column(position: int) -> Scorer:
    return lambda sums: sums[..., position]


def percentage(part: int, whole: int) -> Scorer:
    return lambda sums: 100 * ratio(sums[..., part], sums[..., whole])


def case_setting(options: Options) -> Settings:
    return {"case": "lc" if options.lowercase else "mixed"}


def word_settings(options: Options) -> Settings:
    return case_setting(options) | {"tok": options.word_tokenizer}
