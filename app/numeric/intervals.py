from dataclasses import dataclass


@dataclass(frozen=True)
class Interval:
    """A range that is likely to hold the true value. The field that holds it says how likely."""

    low: float
    high: float
