"""Intervals around an estimate."""

import math
from dataclasses import dataclass

Z_90 = 1.645
"""A normal variable lies within this many standard deviations of its mean 90% of the time."""
_Z_95 = 1.96


@dataclass(frozen=True)
class Interval:
    """A range that is likely to hold the true value. The field that holds it says how likely."""

    low: float
    high: float


def wilson_interval(count: int, total: int) -> Interval:
    """Returns the 95% interval of the share count / total, by Wilson's score method."""
    extra = _Z_95**2
    middle = (count + extra / 2) / (total + extra)
    half_width = _Z_95 * math.sqrt(count * (total - count) / total + extra / 4) / (total + extra)
    # Rounding must not leave a share of 0 or 1 outside its own interval.
    return Interval(middle - half_width if count else 0.0, middle + half_width if count < total else 1.0)


def correlation_interval(r: float, count: int) -> Interval:
    """Returns the 95% interval of Pearson's r over at least four points, by Fisher's transformation."""
    if abs(r) == 1:
        return Interval(r, r)
    half_width = _Z_95 / math.sqrt(count - 3)
    return Interval(math.tanh(math.atanh(r) - half_width), math.tanh(math.atanh(r) + half_width))
