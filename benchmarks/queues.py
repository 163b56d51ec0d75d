"""What a ranking saves on a simulated crowd, over sentences that no fit has seen."""

from typing import Any

import numpy as np

from app.models.base import Fit
from app.models.cost_reduction import cost_reductions
from app.models.evidence import Evidence
from app.models.gather import SentenceRow, gather_evidence
from app.models.simulation import SimulatedCrowd
from app.numeric.arrays import FloatArray
from app.text.features import Featurizer

NEW_SENTENCES, CANDIDATES, DRAWS = 60, 14, 200


def question(texts: list[str], people: int) -> Evidence:
    return gather_evidence(Featurizer("en"), people, [SentenceRow(text) for text in texts])


class Queues:
    """Many draws of candidates, and of their outcomes."""

    def __init__(self, crowd: SimulatedCrowd) -> None:
        rng, texts = np.random.default_rng([crowd.seed, 1]), crowd.sentences(NEW_SENTENCES)
        self._question = question(texts, crowd.size)
        self._draw = np.repeat(np.arange(NEW_SENTENCES * DRAWS), CANDIDATES)
        candidates = rng.random((NEW_SENTENCES * DRAWS, crowd.size)).argsort(axis=1)[:, :CANDIDATES]
        self._cells = self._draw // DRAWS, candidates.ravel()
        self.true_chances = np.array([crowd.chances(text) for text in texts])
        self._acceptable = rng.random(len(self._draw)) < self.true_chances[self._cells]

    def predicted_by(self, fit: Fit[Any]) -> FloatArray:
        return fit.model.predict(fit.abilities, self._question)

    def cost_reduction(self, scores: FloatArray) -> float:
        """`scores` has a column for each translator, and a row for each sentence or one for them all."""
        scores = np.broadcast_to(scores, self.true_chances.shape)
        return float(cost_reductions(scores[self._cells], self._acceptable, self._draw).mean())
