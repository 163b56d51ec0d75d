"""Evenly spaced points that stand in for a continuous scale.

Counting answers by the nearest points first makes an exact posterior cost the same for ten answers as for ten thousand.
"""

import numpy as np
from scipy.sparse import csr_array

from app.models.auto.normal import Normal
from app.numeric.arrays import BoolArray, FloatArray, IntArray

Table = csr_array[np.float32, tuple[int, int]]


class Grid:
    """The points from `first` to `last`, `step` apart. A value beyond either end counts as that end."""

    def __init__(self, first: float, last: float, step: float) -> None:
        self.points: FloatArray = np.arange(first, last + step / 2, step, dtype=np.float64)
        self.step = step

    def __len__(self) -> int:
        return len(self.points)

    def locate(self, values: FloatArray) -> tuple[IntArray, FloatArray]:
        """Returns the index of the point below each value, and the fraction of the way from it to the next."""
        position = np.clip((values - self.points[0]) / self.step, 0, len(self) - 1.000001)
        below = position.astype(np.int64)
        return below, position - below

    def interpolation_weights(self, values: FloatArray, weights: FloatArray | BoolArray) -> Table:
        """Returns a sparse row for each value, which splits its weight linearly between the two points around it."""
        below, fraction = self.locate(values)
        shares = (np.column_stack([1 - fraction, fraction]) * weights[:, None]).astype(np.float32)
        columns = np.column_stack([below, below + 1]).astype(np.int32)
        ends = np.arange(0, shares.size + 1, 2, dtype=np.int32)
        return csr_array((shares.ravel(), columns.ravel(), ends), shape=(len(values), len(self)))

    def moments(self, chances: FloatArray, values: FloatArray | None = None) -> Normal:
        """Returns, for each row of chances over the points, the mean and variance of the points, or of `values` at
        them. The variance is at least that of rounding to the grid."""
        values = self.points if values is None else values
        mean = chances @ values
        return Normal(mean, np.maximum(chances @ values**2 - mean**2, self.step**2 / 12))


def normalise(log_weights: FloatArray, axis: int) -> tuple[FloatArray, FloatArray]:
    """Returns the softmax along the axis, and the logarithm of its denominator."""
    top = log_weights.max(axis=axis, keepdims=True)
    weights = np.exp(log_weights - top)
    total = weights.sum(axis=axis, keepdims=True)
    return weights / total, (top + np.log(total)).squeeze(axis)
