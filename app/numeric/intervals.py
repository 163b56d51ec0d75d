"""Intervals around an estimate."""

from dataclasses import dataclass

Z_90 = 1.645
"""A normal variable lies within this many standard deviations of its mean 90% of the time."""


@dataclass(frozen=True)
class Interval:
    """A range that is likely to hold the true value. The field that holds it says how likely."""

    low: float
    high: float
