"""Standardisation of features, kept with the model that was fitted on them."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Self

import numpy as np

from app.numeric.arrays import FloatArray

LIMIT = 5.0
"""In standard deviations. Unbounded, one freak sentence would round every translator's chance to the same 0 or 1."""


@dataclass(frozen=True)
class Scaling:
    """z = (feature − mean) × factor, for each named feature."""

    names: tuple[str, ...]
    mean: FloatArray
    factor: FloatArray
    """One over the standard deviation; 0 for a feature that never varied, of which nothing can have been learned."""

    @classmethod
    def featureless(cls) -> Self:
        """Returns the scaling of an untrained model, which ignores every feature."""
        return cls((), np.zeros(0), np.zeros(0))

    @classmethod
    def fit(cls, features: FloatArray, names: Sequence[str]) -> Self:
        """Returns the scaling that gives each column of `features` mean 0 and standard deviation 1."""
        if not len(features):
            return cls(tuple(names), np.zeros(len(names)), np.zeros(len(names)))
        mean, deviation = features.mean(axis=0), features.std(axis=0)
        # Rounding leaves a constant column with a deviation just above zero.
        varies = deviation > 1e-9 * (1 + np.abs(mean))
        return cls(tuple(names), mean, np.divide(1, deviation, out=np.zeros(len(names)), where=varies))

    def apply(self, features: FloatArray, names: Sequence[str]) -> FloatArray:
        """Returns the standardised features, in the order of `self.names`.

        Columns are matched by name, since a project's word lists may have changed since the fit: a new feature is
        ignored, and a missing one is average.
        """
        columns = np.tile(self.mean, (len(features), 1))
        for column, name in enumerate(self.names):
            if name in names:
                columns[:, column] = features[:, names.index(name)]
        return np.clip((columns - self.mean) * self.factor, -LIMIT, LIMIT)

    def to_parameters(self) -> dict[str, Any]:
        return {"names": list(self.names), "mean": self.mean.tolist(), "factor": self.factor.tolist()}

    @classmethod
    def from_parameters(cls, parameters: dict[str, Any]) -> Self:
        return cls(tuple(parameters["names"]), np.array(parameters["mean"]), np.array(parameters["factor"]))
