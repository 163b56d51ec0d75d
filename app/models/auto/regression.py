"""The Bayesian linear regression that gives words, sentences and translators their priors."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, Self

import numpy as np

from app.models.auto.normal import Message, Normal
from app.numeric.arrays import FloatArray

_LOG_VARIANCE_PRIOR = 0.8**2
"""Before any data, a residual's standard deviation is known to within a factor of about two."""


@dataclass(frozen=True)
class Regression:
    """value = features · w + residual, where w ~ N(weights, covariance) and residual ~ N(0, residual_variance)."""

    names: tuple[str, ...]
    """Of the features, in the order of their columns. An intercept comes first."""
    weights: FloatArray
    covariance: FloatArray
    residual_variance: float

    @classmethod
    def prior(cls, weights: Mapping[str, tuple[float, float]], residual_sd: float) -> Self:
        """Returns the regression with independent weights, each given as its mean and standard deviation."""
        means, deviations = np.array(list(weights.values()), dtype=np.float64).reshape(-1, 2).T
        return cls(tuple(weights), means, np.diag(deviations**2), residual_sd**2)

    @property
    def named_weights(self) -> dict[str, float]:
        return dict(zip(self.names, self.weights.tolist(), strict=True))

    def predict(self, features: FloatArray) -> Normal:
        """Returns the predictive distribution of each row's value."""
        return Normal(features @ self.weights, self.residual_variance + _quadratic_form(features, self.covariance))

    def with_data(self, features: FloatArray, message: Message) -> Self:
        """Returns the posterior of the weights, given a message about each row's features · w."""
        prior_precision = np.linalg.inv(self.covariance)
        covariance = np.linalg.inv(prior_precision + (features.T * message.precision) @ features)
        weights = covariance @ (prior_precision @ self.weights + features.T @ message.precision_mean)
        return replace(self, weights=weights, covariance=covariance)

    def refit(
        self,
        prior: "Regression",
        features: FloatArray,
        message: Message,
        row_weight: FloatArray | float = 1.0,
        extra_variance: FloatArray | float = 0.0,
    ) -> Self:
        """Returns the regression one step nearer to the data, which comes as a message about each row's value.

        The weights get their posterior at the present residual variance. That variance then takes one Fisher scoring
        step in its logarithm. `extra_variance` is what a row has besides the residual's.
        """
        variance = self.residual_variance
        shrinkage = 1 / (1 + message.precision * (variance + extra_variance))
        precision, precision_mean = shrinkage * message.precision, shrinkage * message.precision_mean
        posterior = prior.with_data(features, Message(row_weight * precision, row_weight * precision_mean))
        weights, covariance = posterior.weights, posterior.covariance

        misfit = (precision_mean - precision * (features @ weights)) ** 2
        # The last term allows for the weights having been fitted to the same data (restricted likelihood).
        excess = misfit - precision + precision**2 * _quadratic_form(features, covariance)
        slope = variance * np.sum(row_weight * excess) / 2
        # Where the data want no residual at all, the slope adds to the curvature; without it the steps would swing.
        curvature = variance**2 * np.sum(row_weight * precision**2) / 2 + max(-slope, 0) + 1 / _LOG_VARIANCE_PRIOR
        slope -= math.log(variance / prior.residual_variance) / _LOG_VARIANCE_PRIOR
        variance *= math.exp(np.clip(slope / curvature, -0.5, 0.5))
        return replace(self, weights=weights, covariance=covariance, residual_variance=variance)

    def lowered(self, amount: float) -> Self:
        """Returns the regression with `amount` taken from its intercept."""
        return replace(self, weights=np.array([self.weights[0] - amount, *self.weights[1:]]))

    def to_parameters(self) -> dict[str, Any]:
        """Returns the weights by name, and their covariances by the two names."""
        rows = [dict(zip(self.names, row, strict=True)) for row in self.covariance.tolist()]
        return {
            "weights": self.named_weights,
            "covariance": dict(zip(self.names, rows, strict=True)),
            "residual_variance": self.residual_variance,
        }

    @classmethod
    def from_parameters(cls, parameters: dict[str, Any], names: Sequence[str]) -> Self:
        """Returns the stored regression on these features. One that it was fitted without has no effect."""
        weights, covariance = parameters["weights"], parameters["covariance"]
        if lost := weights.keys() - set(names):
            raise ValueError(f"The stored weight {min(lost)!r} has no feature; the model needs an upgrade for it.")
        return cls(
            tuple(names),
            np.array([weights.get(name, 0.0) for name in names]),
            np.array([[covariance.get(row, {}).get(column, 0.0) for column in names] for row in names]),
            parameters["residual_variance"],
        )


def _quadratic_form(features: FloatArray, covariance: FloatArray) -> FloatArray:
    return np.asarray(((features @ covariance) * features).sum(axis=-1))
