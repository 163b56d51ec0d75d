"""Evenly spaced points that stand in for a continuous scale.

Counting answers by the nearest points first makes an exact posterior cost the same for ten answers as for ten thousand.
"""

import numpy as np
from scipy.sparse import csr_array

from app.models.auto.beliefs import Belief
from app.numeric.arrays import BoolArray, FloatArray, IntArray

Table = csr_array[np.float32, tuple[int, int]]


class Grid:
    def __init__(self, first: float, last: float, step: float) -> None:
        self.points: FloatArray = np.arange(first, last + step / 2, step, dtype=np.float64)
        self.step = step

    def __len__(self) -> int:
        return len(self.points)

    def locate(self, values: FloatArray) -> tuple[IntArray, FloatArray]:
        """The point below each value, and how far the value lies towards the next one."""
        position = np.clip((values - self.points[0]) / self.step, 0, len(self) - 1.000001)
        below = position.astype(np.int64)
        return below, position - below

    def share_out(self, values: FloatArray, weights: FloatArray | BoolArray) -> Table:
        """A row for each value, which splits its weight between the two points around it."""
        below, onward = self.locate(values)
        shares = (np.column_stack([1 - onward, onward]) * weights[:, None]).astype(np.float32)
        columns = np.column_stack([below, below + 1]).astype(np.int32)
        ends = np.arange(0, shares.size + 1, 2, dtype=np.int32)
        return csr_array((shares.ravel(), columns.ravel(), ends), shape=(len(values), len(self)))

    def moments(self, chances: FloatArray, values: FloatArray | None = None) -> Belief:
        """For each row of chances over the points: the mean and variance of the points, or of `values` at them."""
        values = self.points if values is None else values
        mean = chances @ values
        return Belief(mean, np.maximum(chances @ values**2 - mean**2, self.step**2 / 12))


def normalise(log_weights: FloatArray, axis: int) -> tuple[FloatArray, FloatArray]:
    """Chances that sum to 1 along the axis, and the logarithm of what the weights summed to."""
    top = log_weights.max(axis=axis, keepdims=True)
    weights = np.exp(log_weights - top)
    total = weights.sum(axis=axis, keepdims=True)
    return weights / total, (top + np.log(total)).squeeze(axis)
