"""The negative log of the posterior (equation 5) with latent verdicts summed out, and its first two derivatives."""

from dataclasses import dataclass
from itertools import pairwise

import numpy as np
from scipy.sparse import csr_array
from scipy.special import expit

from app.models.vktqp.observations import Observations
from app.models.vktqp.parameters import PHI, PSI, THETA, Parameters, Prior
from app.numeric.arrays import FloatArray

ANSWERS_PER_BATCH = 2**16
"""Keeps the temporary arrays in the processor's cache, whatever the size of the project."""


@dataclass
class Curvature:
    """A symmetric matrix over all the parameters, without the zeros between one translator and another."""

    personal: FloatArray
    """translators × 3 × 3"""
    border: FloatArray
    """translators × 3 × shared parameters"""
    shared: FloatArray


@dataclass
class Expansion:
    """The objective around one point. Its Hessian is `complete` − `missing` (Louis 1982)."""

    objective: float
    gradient: Parameters
    complete: Curvature
    """The Hessian of the M-step's convex problem, in which the E-step's chances stand for the verdicts."""
    missing: Curvature
    """The information that is lost by not seeing those verdicts."""


class Posterior:
    """The objective on one set of observations, which it splits into batches once."""

    def __init__(self, observations: Observations) -> None:
        self.observations = observations
        # A row without words still takes room.
        work = observations.asked.indptr[:-1] + np.arange(len(observations.translator))
        starts = np.unique(work // ANSWERS_PER_BATCH, return_index=True)[1]
        self._batches = [_Batch(observations, slice(*bounds)) for bounds in pairwise([*starts, len(work)])]

    def expand(self, point: Parameters, prior: Prior) -> Expansion:
        """Returns the objective at this point, with its gradient and the two parts of its Hessian."""
        personal, shared = prior.personal_precision(), prior.shared_precision(self.observations)
        gradient = Parameters(point.personal @ personal, point.shared * shared)
        people, size = len(point.personal), len(shared)
        total = Expansion(
            float(np.vdot(point.personal, gradient.personal) + point.shared @ gradient.shared) / 2,
            gradient,
            Curvature(np.tile(personal, (people, 1, 1)), np.zeros((people, 3, size)), np.diag(shared)),
            Curvature(np.zeros((people, 3, 3)), np.zeros((people, 3, size)), np.zeros((size, size))),
        )
        word_weights, sentence_weights = point.weights(self.observations)
        word_difficulty = self.observations.word_design @ word_weights
        for batch in self._batches:
            batch.add_to(total, point.personal, word_difficulty, sentence_weights)
        return total


class _Batch:
    """Consecutive rows. A row has a cost, its negative log likelihood, if acceptable and another if not."""

    def __init__(self, observations: Observations, rows: slice) -> None:
        asked, unknown = observations.asked[rows], observations.unknown[rows]
        self._words, self._ends, self._lengths = asked.indices, asked.indptr, np.diff(asked.indptr)
        self._word_design = observations.word_design
        self._sentence_design = observations.sentence_design[observations.sentence[rows]]
        self._translator = observations.translator[rows]
        self._people, self._first_rows = np.unique(self._translator, return_index=True)
        self._clicked_features = np.asarray(unknown @ self._word_design)
        self._unknown = unknown
        # An infinite cost rules out the class that a verdict denies.
        verdict = observations.verdict[rows]
        self._ruled_out = np.where([verdict == 0, verdict == 1], np.inf, 0)

    def add_to(self, total: Expansion, personal: FloatArray, word_difficulty: FloatArray, tau: FloatArray) -> None:
        """Adds these rows' share of the objective, gradient and Hessian to `total`."""
        abilities, sentences, people = personal[self._translator], self._sentence_design, self._people
        split = self._word_design.shape[1]
        margin = abilities[:, PSI] - sentences @ tau
        chance = expit(margin)

        costs = self._ruled_out + np.logaddexp(0, [-margin, margin])
        slopes = np.zeros((2, len(margin), 3 + len(total.gradient.shared)))
        spreads = []
        difficulty, clicked_difficulty = word_difficulty.take(self._words), self._unknown @ word_difficulty
        for cost, slope, column, outcome in zip(costs, slopes, (THETA, PHI), (1, 0), strict=True):
            # Equations 2 and 3, as the odds of a click. The intercept's column of a sum of features is a count.
            odds = np.exp(difficulty - abilities[:, column].repeat(self._lengths))
            cost += self._by_row(np.log1p(odds)).sum(axis=1)
            cost -= clicked_difficulty - abilities[:, column] * self._clicked_features[:, 0]
            click_chance = odds / (1 + odds)
            spreads.append(click_chance * (1 - click_chance))
            slope[:, 3 : 3 + split] = self._feature_sums(click_chance) - self._clicked_features
            slope[:, column] = -slope[:, 3]
            slope[:, PSI] = chance - outcome
            slope[:, 3 + split :] = -slope[:, [PSI]] * sentences

        acceptable = expit(costs[1] - costs[0])
        total.objective -= float(np.logaddexp(*-costs).sum())
        contrast = slopes[0] - slopes[1]
        gradient = slopes[1] + acceptable[:, None] * contrast
        total.gradient.personal[people] += self._by_person(gradient[:, :3])
        total.gradient.shared[:] += gradient[:, 3:].sum(axis=0)

        weighted = (acceptable * (1 - acceptable))[:, None] * contrast
        missing = self._by_person(weighted[:, :3, None] * contrast[:, None, :])
        total.missing.personal[people] += missing[:, :, :3]
        total.missing.border[people] += missing[:, :, 3:]
        total.missing.shared += weighted[:, 3:].T @ contrast[:, 3:]

        spreads[0] *= acceptable.repeat(self._lengths)
        spreads[1] *= (1 - acceptable).repeat(self._lengths)
        weighted_sentences = (chance * (1 - chance))[:, None] * sentences
        for column, block, sums in (
            (PSI, slice(split, None), weighted_sentences),
            (THETA, slice(split), self._feature_sums(spreads[0])),
            (PHI, slice(split), self._feature_sums(spreads[1])),
        ):
            by_person = self._by_person(sums)
            total.complete.personal[people, column, column] += by_person[:, 0]
            total.complete.border[people, column, block] -= by_person
        words = self._word_design.take(self._words, axis=0)
        total.complete.shared[:split, :split] += (words.T * (spreads[0] + spreads[1])) @ words
        total.complete.shared[split:, split:] += weighted_sentences.T @ sentences

    def _by_row(self, values: FloatArray) -> "csr_array[np.float64, tuple[int, int]]":
        """One value for each answer, as a matrix of rows × words."""
        return csr_array((values, self._words, self._ends), shape=self._unknown.shape)

    def _feature_sums(self, weights: FloatArray) -> FloatArray:
        return np.asarray(self._by_row(weights) @ self._word_design)

    def _by_person(self, values: FloatArray) -> FloatArray:
        return np.add.reduceat(values, self._first_rows)
