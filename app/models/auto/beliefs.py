"""Normal beliefs, and the regression that gives words, sentences and translators their priors."""

import math
from dataclasses import dataclass
from typing import Any, NamedTuple, Self

import numpy as np
from numpy.typing import ArrayLike

from app.numeric.arrays import FloatArray

_LOG_VARIANCE_PRIOR = 0.8**2
"""Before any data, a residual's standard deviation is known to within a factor of about two."""


class Message(NamedTuple):
    """What data says of each quantity, as a normal likelihood. A precision of 0 says nothing."""

    precision: FloatArray
    pull: FloatArray
    """The precision times the value that fits the data best."""


class Belief(NamedTuple):
    mean: FloatArray
    variance: FloatArray

    def given(self, message: Message) -> "Belief":
        kept = 1 / (1 + message.precision * self.variance)
        return Belief(kept * (self.mean + self.variance * message.pull), kept * self.variance)

    def log_evidence(self, message: Message) -> FloatArray:
        """How well this belief foretold the message, up to a term that is the same for every belief."""
        mean, variance = self
        widening = 1 + message.precision * variance
        fit = (variance * message.pull**2 + 2 * mean * message.pull - message.precision * mean**2) / widening
        return (fit - np.log(widening)) / 2

    def mixed(self, chances: FloatArray) -> "Belief":
        """The moments of a mixture whose parts lie along the first axis."""
        mean = (chances * self.mean).sum(axis=0)
        return Belief(mean, (chances * (self.variance + (self.mean - mean) ** 2)).sum(axis=0))


@dataclass(frozen=True)
class Regression:
    """value = features · weights + residual, with a normal belief about the weights."""

    weights: FloatArray
    covariance: FloatArray
    variance: float
    """Of the residual."""

    @classmethod
    def prior(cls, weights: ArrayLike, deviations: ArrayLike, residual_deviation: float) -> Self:
        return cls(np.array(weights, dtype=np.float64), np.diag(np.square(deviations)), residual_deviation**2)

    def predict(self, features: FloatArray) -> Belief:
        return Belief(features @ self.weights, self.variance + _quadratic(features, self.covariance))

    def refit(
        self,
        prior: "Regression",
        features: FloatArray,
        message: Message,
        share: FloatArray | float = 1.0,
        blur: FloatArray | float = 0.0,
    ) -> "Regression":
        """The weights at the present residual variance, then a Fisher scoring step for that variance's logarithm.

        Each row counts by its `share`, and `blur` is variance that it has besides the residual's.
        """
        kept = 1 / (1 + message.precision * (self.variance + blur))
        precision, pull = kept * message.precision, kept * message.pull
        prior_precision = np.linalg.inv(prior.covariance)
        covariance = np.linalg.inv(prior_precision + (features.T * (share * precision)) @ features)
        weights = covariance @ (prior_precision @ prior.weights + features.T @ (share * pull))

        misfit = (pull - precision * (features @ weights)) ** 2
        # The last term allows for the weights having been fitted to the same data (restricted likelihood).
        excess = misfit - precision + precision**2 * _quadratic(features, covariance)
        slope = self.variance * np.sum(share * excess) / 2
        # Where the data want no residual at all, the slope adds to the curvature; without it the steps would swing.
        curvature = self.variance**2 * np.sum(share * precision**2) / 2 + max(-slope, 0) + 1 / _LOG_VARIANCE_PRIOR
        slope -= math.log(self.variance / prior.variance) / _LOG_VARIANCE_PRIOR
        return Regression(weights, covariance, self.variance * math.exp(np.clip(slope / curvature, -0.5, 0.5)))

    def with_intercept(self, intercept: float) -> "Regression":
        return Regression(np.array([intercept, *self.weights[1:]]), self.covariance, self.variance)

    def to_parameters(self) -> dict[str, Any]:
        return {"weights": self.weights.tolist(), "covariance": self.covariance.tolist(), "variance": self.variance}

    @classmethod
    def from_parameters(cls, parameters: dict[str, Any]) -> Self:
        return cls(np.array(parameters["weights"]), np.array(parameters["covariance"]), parameters["variance"])


def _quadratic(features: FloatArray, covariance: FloatArray) -> FloatArray:
    return np.asarray(((features @ covariance) * features).sum(axis=-1))
