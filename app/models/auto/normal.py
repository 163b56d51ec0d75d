"""Normal distributions, and the messages that expectation propagation passes between them. Each field is an array,
with an element for each quantity."""

from typing import NamedTuple, Self

import numpy as np

from app.numeric.arrays import FloatArray, IntArray


class Message(NamedTuple):
    """A normal likelihood in natural parameters: L(x) ∝ exp(precision_mean · x − precision · x² / 2)."""

    precision: FloatArray
    precision_mean: FloatArray

    @classmethod
    def uniform(cls, size: int) -> Self:
        """Returns the message of no data, which leaves a prior as it is."""
        return cls(np.zeros(size), np.zeros(size))


class Normal(NamedTuple):
    """N(mean, variance)."""

    mean: FloatArray
    variance: FloatArray

    @classmethod
    def exactly(cls, value: FloatArray) -> Self:
        """Returns the distribution of a value that is known."""
        return cls(value, np.zeros(1))

    def times(self, factor: FloatArray | float) -> "Normal":
        """Returns the distribution of factor · x."""
        return Normal(factor * self.mean, factor**2 * self.variance)

    def at(self, rows: IntArray) -> "Normal":
        """Returns the distributions at these positions."""
        return Normal(self.mean[rows], self.variance[rows])

    def shifted(self, amount: FloatArray | float) -> "Normal":
        """Returns the distribution of x + amount."""
        return Normal(self.mean + amount, self.variance)

    def posterior(self, message: Message) -> "Normal":
        """Returns this prior times the message, normalised."""
        shrinkage = 1 / (1 + message.precision * self.variance)
        return Normal(shrinkage * (self.mean + self.variance * message.precision_mean), shrinkage * self.variance)

    def log_evidence(self, message: Message) -> FloatArray:
        """Returns log ∫ N(x) L(x) dx, where L is the message: how well this prior predicted the data."""
        (mean, variance), (precision, precision_mean) = self, message
        widening = 1 + precision * variance
        fit = (variance * precision_mean**2 + 2 * mean * precision_mean - precision * mean**2) / widening
        return (fit - np.log(widening)) / 2

    def mixture(self, shares: FloatArray) -> "Normal":
        """Returns the mean and variance of the mixture of the distributions along the first axis."""
        mean = (shares * self.mean).sum(axis=0)
        return Normal(mean, (shares * (self.variance + (self.mean - mean) ** 2)).sum(axis=0))
