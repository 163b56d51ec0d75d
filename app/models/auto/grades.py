"""What verdicts say of each term in a translation's quality, by expectation propagation as in TrueSkill.

    quality = ability + strength in the domain − difficulty − cost × unknown words + noise

A translation is acceptable where its quality is above 0, and a score narrows it to a band (an ordered probit).
"""

from dataclasses import dataclass
from typing import Any, NamedTuple, Self

import numpy as np
from scipy.special import log_ndtr, ndtri

from app.models.auto.beliefs import Belief, Message
from app.models.evidence import Verdicts
from app.numeric.arrays import FloatArray, IntArray

NOISE = 1.7
"""With this standard deviation the normal curve is within 0.01 of the logistic one, so quality reads as log-odds."""

_SCORES_IN_FULL = 10
"""A person's scores count for this many at most. Some people are steadier than others, so a mean score is only a guide
to how often they are accepted, and their verdicts must win in the end."""

_WIDEST_SPREAD = 2 * NOISE
"""Where each person always gets one score, bands and abilities would widen each other without end."""
_PRIOR_SCORE_COUNTS = np.array([[1.0, 1.0, 1.0, 1.0, 0.1], [0.1, 0.1, 0.2, 0.5, 2.0]])
_FAR = 1e3
_DAMPING = 0.8


class Bands(NamedTuple):
    """Where the quality of each graded translation lies."""

    low: FloatArray
    high: FloatArray
    weight: FloatArray | float = 1.0
    """How far the band counts, beyond the side of 0 that it is on."""


@dataclass(frozen=True)
class ScoreScale:
    edges: FloatArray
    """Of the bands of the five scores: a row for rejected translations, up to 0, and one for accepted ones, from 0."""

    @classmethod
    def prior(cls) -> Self:
        return cls._from_counts(_PRIOR_SCORE_COUNTS, rejected=0.5, spread=1.25 * NOISE)

    @classmethod
    def fit(cls, verdicts: Verdicts, spread: float) -> Self:
        """Gives each score the share of a normal curve that graders gave it. `spread` is that of all qualities."""
        scored, counts = ~np.isnan(verdicts.score), _PRIOR_SCORE_COUNTS.copy()
        np.add.at(counts, (verdicts.acceptable[scored].astype(np.int64), _steps(verdicts.score[scored])), 1)
        rejected = (np.sum(~verdicts.acceptable) + 1) / (len(scored) + 2)
        return cls._from_counts(counts, rejected, min(spread, _WIDEST_SPREAD))

    @classmethod
    def _from_counts(cls, counts: FloatArray, rejected: float, spread: float) -> Self:
        shares = counts / counts.sum(axis=1, keepdims=True) * [[rejected], [1 - rejected]]
        inner = spread * (ndtri(np.cumsum(shares)[:-1]) - ndtri(rejected))
        return cls(np.array([[-_FAR, *inner[:4], 0], [0, *inner[5:], _FAR]]))

    def bands(self, verdicts: Verdicts) -> Bands:
        side, scored, step = verdicts.acceptable.astype(np.int64), ~np.isnan(verdicts.score), _steps(verdicts.score)
        low, high = self.edges[side, np.where(scored, step, 0)], self.edges[side, np.where(scored, step + 1, -1)]
        own_scores = np.bincount(verdicts.translator, scored)[verdicts.translator]
        return Bands(low, high, _SCORES_IN_FULL / np.maximum(own_scores, _SCORES_IN_FULL))

    def to_parameters(self) -> dict[str, Any]:
        return {"edges": self.edges.tolist()}

    @classmethod
    def from_parameters(cls, parameters: dict[str, Any]) -> Self:
        return cls(np.array(parameters["edges"]))


class Term:
    """One unknown for each group, such as a translator, which enters each of its verdicts times a coefficient."""

    def __init__(self, group: IntArray, coefficient: FloatArray | float, prior: Belief) -> None:
        self._group, self._coefficient = group, coefficient
        self._heard = Message(*np.zeros((2, len(group))))
        self.believe(prior)

    def believe(self, belief: Belief) -> None:
        """Takes the new posterior. Each verdict's `part` is what would be believed without that verdict."""
        self.belief = belief
        mean, variance = belief.mean[self._group], belief.variance[self._group]
        # A belief with two peaks can be wider than one verdict alone would allow.
        variance = variance / np.maximum(1 - variance * self._heard.precision, 0.2)
        self._without = Belief(mean + variance * (self._heard.precision * mean - self._heard.pull), variance)
        self.part = Belief(self._coefficient * self._without.mean, self._coefficient**2 * variance)

    def hear(self, bands: Bands, quality: Belief) -> Message:
        """What the verdicts say of each group, given the sum of all the terms' parts."""
        _, slope, curvature = log_chance(bands, quality)
        slope, curvature = self._coefficient * slope, self._coefficient**2 * curvature
        remaining = 1 - curvature * self._without.variance
        news = (curvature / remaining, (slope + curvature * self._without.mean) / remaining)
        self._heard = Message(*(old + _DAMPING * (new - old) for old, new in zip(self._heard, news, strict=True)))
        size = len(self.belief.mean)
        return Message(*(np.bincount(self._group, heard, size).astype(np.float64) for heard in self._heard))


def total(*parts: Belief) -> Belief:
    return Belief(np.sum([part.mean for part in parts], axis=0), np.sum([part.variance for part in parts], axis=0))


def log_chance(bands: Bands, quality: Belief) -> FloatArray:
    """Three rows: the log of the chance of each band, and its slope and negated curvature in the mean quality."""
    of_band = _log_chance_within(bands, quality)
    if np.all(bands.weight == 1):
        return of_band
    accepted = bands.low >= 0
    of_side = _log_chance_within(Bands(np.where(accepted, 0, -_FAR), np.where(accepted, _FAR, 0)), quality)
    return of_side + bands.weight * (of_band - of_side)


def _log_chance_within(bands: Bands, quality: Belief) -> FloatArray:
    spread = np.sqrt(NOISE**2 + quality.variance)
    low, high = (bands.low - quality.mean) / spread, (bands.high - quality.mean) / spread
    # Mirrored into the lower tail, where the difference of two chances keeps its digits.
    near, far = log_ndtr(np.minimum(high, -low)), log_ndtr(np.minimum(low, -high))
    logarithm = near + np.log1p(-np.exp(far - near))
    at_low, at_high = (np.exp(-(edge**2) / 2 - logarithm) / np.sqrt(2 * np.pi) for edge in (low, high))
    slope = at_low - at_high
    curvature = np.clip(slope**2 + high * at_high - low * at_low, 0, 1)
    return np.array([logarithm, slope / spread, curvature / spread**2])


def _steps(scores: FloatArray) -> IntArray:
    return np.floor(np.nan_to_num(scores, nan=1) - 0.5).astype(np.int64)
