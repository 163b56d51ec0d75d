"""Who should get which sentence, when they are all shared out at once."""

import numpy as np

from app.numeric.arrays import BoolArray, FloatArray, IntArray
from app.orders.transport import Pairs, Transport

LEAST_CHANCE = 1e-3
_PRICE_OF_FREE_WORK = 1e-3
"""As a share of the lowest price, so that among those who ask nothing the likelier still comes first."""
_DEAREST = 1e3
"""Costs are scaled to this, to suit the solver's absolute tolerances."""
_WIDEST_RANGE = 1e4
"""Costs that are this far below the dearest are still told apart to a thousandth of a percent."""


def expected_costs(chances: FloatArray, prices: IntArray) -> FloatArray:
    """What an accepted translation costs at this price and chance: asking in this order spends least."""
    lowest = prices[prices > 0].min() if prices.any() else 1
    return np.maximum(prices, _PRICE_OF_FREE_WORK * lowest) / np.maximum(chances, LEAST_CHANCE)


def share_out(
    chances: FloatArray,
    allowed: BoolArray,
    prices: IntArray,
    room: IntArray,
    *,
    limit: int | None = None,
    budget: int | None = None,
) -> Pairs:
    """As many sentences (rows) as can be given out, at the least expected cost.

    If that costs more than the budget, it is the plan that the budget can buy with the most expected acceptances. The
    most leases would be the wrong aim then: they would all go to the cheapest people, however poor.
    """
    sentences = len(chances)
    count = sentences if limit is None else min(limit, sentences)
    if budget is not None:
        allowed = allowed & (prices <= budget)
    if not (count and allowed.any()):
        return Pairs(*np.zeros((2, 0), dtype=np.int64))
    spaces = np.minimum(room, sentences).astype(np.float64)

    costs = np.where(allowed, expected_costs(chances, prices), np.inf)
    plan = _cheapest(costs, spaces, count)
    if budget is None or prices[plan.translator].sum() <= budget:
        return plan

    unit = prices[allowed.any(axis=0)].max()
    gains = _DEAREST * np.maximum(chances, LEAST_CHANCE)
    plan = Transport(np.where(allowed, -gains, np.inf), spaces, prices / unit, count, 0, budget / unit).solve()
    # The solver counts in floating point, and money is exact.
    plan = plan.only(np.argsort(costs[plan], kind="stable"))
    return plan.only(prices[plan.translator].cumsum() <= budget)


def _cheapest(costs: FloatArray, spaces: FloatArray, count: int) -> Pairs:
    dearest = costs[np.isfinite(costs)].max()
    # Making room for one more sentence moves at most one sentence from each translator, so it always costs less.
    shortfall = _DEAREST * (min(costs.shape) + 1)
    plan = Transport(costs * (_DEAREST / dearest), spaces, np.zeros(len(spaces)), count, shortfall, budget=0).solve()
    used = costs[plan]
    if not len(used) or dearest <= max(_WIDEST_RANGE * used.mean(), used.sum()):
        return plan
    # A pair that costs more than this whole plan is in no better one, and it has blurred the costs that matter.
    return _cheapest(np.where(costs <= used.sum(), costs, np.inf), spaces, count)
