"""Which text is held against which."""

from collections.abc import Callable
from typing import Any

import numpy as np
from rapidfuzz.process import cpdist

from app.metrics.ngrams import BATCH_TOKENS
from app.metrics.runs import batches
from app.metrics.tokens import Tokens
from app.numeric.arrays import FloatArray, IntArray


class Pairs:
    """Each hypothesis beside each reference of its segment. Texts are given by their numbers.

    Pair i holds the text `left[i]` of the hypothesis `owners[i]` against the reference text `right[i]`.
    """

    def __init__(self, hypotheses: IntArray, segments: IntArray, references: Tokens) -> None:
        self.hypotheses, self.segments, self.references = hypotheses, segments, references
        offered = references.take(segments)
        self.owners, self.left, self.right = offered.owners, hypotheses[offered.owners], offered.ids
        self._firsts, self._counts = offered.starts, offered.lengths

    def mean_reference_length(self, tokens: Tokens) -> FloatArray:
        return np.bincount(self.owners, tokens.lengths[self.right]) / self._counts

    def best(self, statistics: FloatArray, merit: FloatArray) -> FloatArray:
        """For each hypothesis, the statistics of its pair with the highest merit; of equals, the first."""
        return statistics[np.lexsort((-merit, self.owners))[self._firsts]]

    def batches(self, tokens: Tokens) -> list[slice]:
        return list(batches(tokens.lengths[self.left] + tokens.lengths[self.right], BATCH_TOKENS))

    def compare(self, tokens: Tokens, scorer: Callable[..., Any]) -> IntArray:
        """Apply one of rapidfuzz's integer scorers to each pair."""
        results = np.zeros(len(self.left), dtype=np.int64)
        for batch in self.batches(tokens):
            left, right = tokens.take(self.left[batch]), tokens.take(self.right[batch])
            results[batch] = cpdist(left.as_lists(), right.as_lists(), scorer=scorer)
        return results
