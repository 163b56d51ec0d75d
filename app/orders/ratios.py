"""How much less one group of sentences spent for each acceptance than another, and how sure that is."""

import math
from typing import NamedTuple

from scipy.special import stdtrit

from app.numeric.arrays import FloatArray
from app.numeric.intervals import Interval

FEWEST_ACCEPTED = 5


class Outlay(NamedTuple):
    """An entry for each sentence, since the attempts at one sentence are not independent."""

    spent: FloatArray
    accepted: FloatArray


class Share(NamedTuple):
    estimate: float
    interval: Interval


def share_saved(chosen: Outlay, random: Outlay) -> Share | None:
    """With a 95% interval, by the delta method on the logarithm of the ratio of two ratio estimators."""
    if any(group.accepted.sum() < FEWEST_ACCEPTED or not group.spent.any() for group in (chosen, random)):
        return None
    ratio = _per_acceptance(chosen) / _per_acceptance(random)
    freedom = min(len(chosen.spent), len(random.spent)) - 1
    factor = math.exp(stdtrit(freedom, 0.975) * math.sqrt(_log_variance(chosen) + _log_variance(random)))
    return Share(1 - ratio, Interval(1 - ratio * factor, 1 - ratio / factor))


def _per_acceptance(group: Outlay) -> float:
    return float(group.spent.sum() / group.accepted.sum())


def _log_variance(group: Outlay) -> float:
    influence = group.spent / group.spent.mean() - group.accepted / group.accepted.mean()
    return float(influence.var(ddof=1) / len(influence))
