"""The unknowns of VKTQP, their priors (Table 2), and the point from which every fit starts."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from scipy.special import logit

from app.models.vktqp.observations import Observations
from app.numeric.arrays import FloatArray

PSI, THETA, PHI = range(3)

WORD_INTERCEPT_PRECISION = 0.01
"""Loose, since most words are known to all: held by λ, the intercept would push that fact into every θ and φ."""
SENTENCE_INTERCEPT_PRECISION = 1.0
"""Once there are grades, which then set the overall rate of acceptance. Until then ξ keeps both classes in use."""
START_GAP = 0.5


class Parameters(NamedTuple):
    """A point in the parameter space, or a gradient or step in it."""

    personal: FloatArray
    """ψ, θ and φ in a row for each translator."""
    shared: FloatArray
    """π, then τ; each begins with its intercept."""

    def weights(self, observations: Observations) -> tuple[FloatArray, FloatArray]:
        """π and τ."""
        size = observations.word_design.shape[1]
        return self.shared[:size], self.shared[size:]


class Solution(NamedTuple):
    """Where a search for the mode ended."""

    parameters: Parameters
    objectives: list[float]
    """The negative log posterior at the start and after each step."""
    converged: bool


@dataclass(frozen=True)
class Prior:
    """The normal priors of Table 2."""

    dependent: bool
    """True for VKTQP-D, where ψ is centred on θ; false for VKTQP-I, where it is centred on 0."""
    vocabulary_precision: float
    """λ, for π, θ and φ."""
    translation_precision: float
    """ξ, for τ and ψ."""

    def personal_precision(self) -> FloatArray:
        """The inverse covariance of one translator's ψ, θ and φ."""
        deviation = np.array([1.0, -float(self.dependent), 0.0])
        vocabulary = np.diag([0.0, self.vocabulary_precision, self.vocabulary_precision])
        return np.asarray(self.translation_precision * np.outer(deviation, deviation) + vocabulary)

    def shared_precision(self, observations: Observations) -> FloatArray:
        """Returns the precision of each weight in π and τ, intercepts included."""
        words = [self.vocabulary_precision] * len(observations.word_scaling.names)
        sentences = [self.translation_precision] * len(observations.sentence_scaling.names)
        intercept = SENTENCE_INTERCEPT_PRECISION if observations.graded.any() else self.translation_precision
        return np.array([WORD_INTERCEPT_PRECISION, *words, intercept, *sentences])


def starting_point(observations: Observations, dependent: bool) -> Parameters:
    """Returns abilities from click rates, with θ above φ: without grades, only this says which class is the acceptable
    one."""
    asked, unknown = (
        np.bincount(observations.translator, np.diff(sets.indptr), observations.translator_count)
        for sets in (observations.asked, observations.unknown)
    )
    rate = (unknown.sum() + 1) / (asked.sum() + 2)
    # Shrunk as if everyone had also clicked one word at the crowd's rate.
    ability = logit(rate) - logit((unknown + 1) / (asked + 1 / rate))
    theta, phi = ability + START_GAP, ability - START_GAP
    shared = np.zeros(observations.word_design.shape[1] + observations.sentence_design.shape[1])
    shared[0] = logit(rate)
    return Parameters(np.column_stack([theta * dependent, theta, phi]), shared)
