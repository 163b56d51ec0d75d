"""Clicks and word tests, merged into one answer for each person and word.

Knowing a word is one fact, however many sentences hold it. Counted once for each, a single common word would outweigh
a whole test.
"""

from dataclasses import dataclass
from typing import NamedTuple, Self

import numpy as np
from scipy.sparse import csr_array

from app.models.auto.grid import Table
from app.models.evidence import Clicks, Evidence, WordTests
from app.numeric.arrays import FloatArray, group_sums


class WordAnswers(NamedTuple):
    """Two sparse tables, with a row for each translator and a column for each word."""

    asked: Table
    """1 where the word was ever put to them."""
    unknown: Table
    """The share of those times that they marked it."""

    @classmethod
    def merge(cls, reports: Clicks | WordTests, translator_count: int) -> Self:
        """Returns the tables for these reports, in which a person may have met a word many times."""
        count = len(reports.translator)
        cells = (reports.translator.astype(np.int32), np.arange(count, dtype=np.int32))
        authors = csr_array((np.ones(count, dtype=np.float32), cells), shape=(translator_count, count))
        asked = authors @ reports.asked
        np.reciprocal(asked.data, out=asked.data)
        unknown = csr_array((authors @ reports.unknown).multiply(asked))
        asked.data[:] = 1
        return cls(asked, unknown)


@dataclass(frozen=True)
class Answers:
    """All that each translator has said about words: real ones in sentences and in tests, and made-up ones."""

    in_sentences: WordAnswers
    in_tests: WordAnswers
    made_up_asked: FloatArray
    made_up_claimed: FloatArray

    @classmethod
    def of(cls, evidence: Evidence) -> Self:
        """Returns the answers in the evidence's clicks and word tests."""
        tests, size = evidence.word_tests, evidence.translator_count
        return cls(
            WordAnswers.merge(evidence.clicks, size),
            WordAnswers.merge(tests, size),
            group_sums(tests.translator, tests.made_up_asked, size),
            group_sums(tests.translator, tests.made_up_claimed, size),
        )

    def asked(self, axis: int) -> FloatArray:
        """Returns how many answers each word (axis 0) or translator (axis 1) has."""
        return _total(self.in_sentences.asked, axis) + _total(self.in_tests.asked, axis)

    def unknown(self, axis: int) -> FloatArray:
        """Returns how many of those answers were "unknown"."""
        return _total(self.in_sentences.unknown, axis) + _total(self.in_tests.unknown, axis)


def _total(table: Table, axis: int) -> FloatArray:
    return np.asarray(table.sum(axis=axis), dtype=np.float64)
