"""What the models are measured against: two rankings that a requester could make by hand, and the inputs of the
classifiers of Table 5 (Ehara et al. 2016)."""

import numpy as np
from scipy.sparse import csr_array, eye_array, hstack

from app.models.evidence import Evidence
from app.models.scaling import Scaling
from app.numeric.arrays import FloatArray, IntArray

Matrix = csr_array[np.float64, tuple[int, int]]

PRIOR_GRADES = 4
"""A translator's record starts with this many grades at the crowd's rate."""


def click_rates(evidence: Evidence) -> FloatArray:
    """The share of the words put to each translator that they did not know; the crowd's, for one never asked."""
    clicks = evidence.clicks
    asked, unknown = (
        np.bincount(clicks.translator, np.diff(sets.indptr), evidence.translator_count)
        for sets in (clicks.asked, clicks.unknown)
    )
    rates = np.full(len(asked), unknown.sum() / max(asked.sum(), 1))
    return np.asarray(np.divide(unknown, asked, out=rates, where=asked > 0))


def grade_averages(evidence: Evidence) -> FloatArray:
    """The share of each translator's translations that were acceptable, shrunk towards the crowd's."""
    verdicts, people = evidence.verdicts, evidence.translator_count
    overall = (verdicts.acceptable.sum() + 1) / (len(verdicts.acceptable) + 2)
    accepted = np.bincount(verdicts.translator[verdicts.acceptable], minlength=people)
    graded = np.bincount(verdicts.translator, minlength=people)
    return np.asarray((accepted + PRIOR_GRADES * overall) / (graded + PRIOR_GRADES))


class PairFeatures:
    """For a translator and a sentence: an indicator of the translator, without which all candidates would tie, and the
    sentence's features.

    `averaged_words` adds "AvgWF": the mean features of the words that they knew in it, and of those they did not. Where
    they were not asked, their own mean over the training sentences stands in.
    """

    def __init__(self, training: Evidence, *, averaged_words: bool) -> None:
        self._sentence_scaling = Scaling.fit(training.sentences.features, training.sentences.feature_names)
        self._word_scaling = Scaling.fit(training.vocabulary.features, training.vocabulary.feature_names)
        self._indicators = eye_array(training.translator_count, format="csr")
        self._usual_averages = None
        if averaged_words:
            readers = self._indicators[training.clicks.translator].T
            totals = np.asarray(readers @ self._word_averages(training))
            self._usual_averages = totals / np.maximum(readers.sum(axis=1), 1)[:, None]

    def __call__(self, evidence: Evidence, translator: IntArray, sentence: IntArray) -> Matrix:
        """Returns a sparse row of features for each pair of translator and sentence."""
        sentences, clicks = evidence.sentences, evidence.clicks
        columns = self._sentence_scaling.apply(sentences.features[sentence], sentences.feature_names)
        if self._usual_averages is not None:
            _, pairs, reports = np.intersect1d(
                translator * len(sentences) + sentence,
                clicks.translator * len(sentences) + clicks.sentence,
                return_indices=True,
            )
            averages = self._usual_averages[translator]
            averages[pairs] = self._word_averages(evidence)[reports]
            columns = np.hstack([columns, averages])
        return csr_array(hstack([self._indicators[translator], csr_array(columns)]))

    def _word_averages(self, evidence: Evidence) -> FloatArray:
        """One row for each report. The mean of no words is 0."""
        clicks, vocabulary = evidence.clicks, evidence.vocabulary
        features = self._word_scaling.apply(vocabulary.features, vocabulary.feature_names)
        return np.hstack(
            [
                np.asarray(words @ features) / np.maximum(np.diff(words.indptr), 1)[:, None]
                for words in (clicks.asked > clicks.unknown, clicks.unknown)
            ]
        )
