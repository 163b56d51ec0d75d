"""Evidence as VKTQP sees it: one row for each pair of translator and sentence with clicks, a verdict, or both."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

import numpy as np
from scipy.sparse import csr_array

from app.models.evidence import Evidence, Sentences, Vocabulary, WordSets
from app.models.scaling import Scaling
from app.numeric.arrays import BoolArray, FloatArray, IntArray


@dataclass(frozen=True)
class Observations:
    """The design matrices of words and sentences, and the rows, in order of translator."""

    translator_count: int
    word_scaling: Scaling
    sentence_scaling: Scaling
    word_design: FloatArray
    sentence_design: FloatArray
    translator: IntArray
    sentence: IntArray
    asked: WordSets
    unknown: WordSets
    verdict: FloatArray
    """z: 1 for acceptable, 0 for not, NaN where it is latent."""

    @classmethod
    def from_evidence(cls, evidence: Evidence) -> Self:
        """Returns the evidence's clicks and verdicts, joined by pair, with features scaled on those that occur."""
        clicks, verdicts, sentences, words = evidence.clicks, evidence.verdicts, evidence.sentences, evidence.vocabulary
        keys = [rows.translator * len(sentences) + rows.sentence for rows in (clicks, verdicts)]
        pairs, pair_of = np.unique(np.concatenate(keys), return_inverse=True)
        pair_of_click, pair_of_verdict = np.split(pair_of, [len(clicks.translator)])
        translator, sentence = np.divmod(pairs, max(len(sentences), 1))
        verdict = np.full(len(pairs), np.nan)
        verdict[pair_of_verdict] = verdicts.acceptable

        was_asked = np.zeros(len(words.words), dtype=np.bool_)
        was_asked[clicks.asked.indices] = True
        word_scaling = Scaling.fit(words.features[was_asked], words.feature_names)
        sentence_scaling = Scaling.fit(sentences.features[np.unique(sentence)], sentences.feature_names)
        return cls(
            evidence.translator_count,
            word_scaling,
            sentence_scaling,
            design_matrix(word_scaling, words),
            design_matrix(sentence_scaling, sentences),
            translator,
            sentence,
            _move_rows(clicks.asked, pair_of_click, len(pairs)),
            _move_rows(clicks.unknown, pair_of_click, len(pairs)),
            verdict,
        )

    @cached_property
    def graded(self) -> BoolArray:
        """Which rows have a verdict."""
        return ~np.isnan(self.verdict)

    def select(self, rows: BoolArray) -> Self:
        """Those rows alone, with the translators who remain numbered anew."""
        people, translator = np.unique(self.translator[rows], return_inverse=True)
        return replace(
            self,
            translator_count=len(people),
            translator=translator,
            sentence=self.sentence[rows],
            asked=self.asked[rows],
            unknown=self.unknown[rows],
            verdict=self.verdict[rows],
        )


def design_matrix(scaling: Scaling, items: Vocabulary | Sentences) -> FloatArray:
    """A column of ones for the intercept, then the standardised features."""
    return np.column_stack([np.ones(len(items.features)), scaling.apply(items.features, items.feature_names)])


def _move_rows(sets: WordSets, destinations: IntArray, row_count: int) -> WordSets:
    ordered = sets[np.argsort(destinations)]
    ends = np.zeros(row_count + 1, dtype=ordered.indptr.dtype)
    ends[destinations + 1] = np.diff(sets.indptr)
    return csr_array((ordered.data, ordered.indices, ends.cumsum(dtype=ends.dtype)), shape=(row_count, sets.shape[1]))
