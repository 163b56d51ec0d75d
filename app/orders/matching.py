"""Who should get which sentence, when they are all shared out at once."""

import numpy as np

from app.arrays import BoolArray, FloatArray, IntArray
from app.orders.transport import Pairs, Transport

LEAST_CHANCE = 1e-3
_PRICE_OF_FREE_WORK = 1e-3
"""So that among those who ask nothing, the likelier still comes first."""
_DEAREST = 1e3
"""Costs are scaled to this, to suit the solver's absolute tolerances."""


def expected_costs(chances: FloatArray, prices: IntArray) -> FloatArray:
    """What an accepted translation costs at this price and chance: asking in this order spends least."""
    return np.maximum(prices, _PRICE_OF_FREE_WORK) / np.maximum(chances, LEAST_CHANCE)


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

    costs = expected_costs(chances, prices)
    costs = np.where(allowed, costs * (_DEAREST / costs[allowed].max()), np.inf)
    # Making room for one more sentence moves at most one sentence from each translator, so it always costs less.
    shortfall = _DEAREST * (min(chances.shape) + 1)
    plan = Transport(costs, spaces, np.zeros(len(prices)), count, shortfall, budget=0).solve()
    if budget is None or prices[plan.translator].sum() <= budget:
        return plan

    unit = prices[allowed.any(axis=0)].max()
    gains = _DEAREST * np.maximum(chances, LEAST_CHANCE)
    plan = Transport(np.where(allowed, -gains, np.inf), spaces, prices / unit, count, 0, budget / unit).solve()
    # The solver counts in floating point, and money is exact.
    plan = plan.only(np.argsort(costs[plan], kind="stable"))
    return plan.only(prices[plan.translator].cumsum() <= budget)
