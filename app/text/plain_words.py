"""Numbers as the requester's messages word them."""

from app.numeric.intervals import Interval


def counted(count: int, singular: str, plural: str | None = None) -> str:
    """Returns "1 sentence" or "1,200 sentences". Give the `plural` where it is more than an added s."""
    return f"{count:,} {singular if count == 1 else plural or singular + 's'}"


def percent(share: float) -> str:
    """Returns whole percent, but never 0% or 100% for a share that is not."""
    rounded = round(100 * share)
    return f"{min(max(rounded, 1), 99) if 0 < share < 1 else rounded}%".replace("-", "−")


def very_likely(interval: Interval) -> str:
    """Returns the 95% interval of a share."""
    return f"very likely {percent(interval.low)} to {percent(interval.high)}"
