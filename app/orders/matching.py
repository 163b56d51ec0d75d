"""The plan of `assign`: which sentence goes to which translator, at the least expected cost."""

import numpy as np

from app.numeric.arrays import BoolArray, FloatArray, IntArray
from app.orders import sinkhorn
from app.orders.flows import draw_ranks, most_leases, round_plan
from app.orders.transport import Pairs, TransportationProblem

_LEAST_CHANCE = 1e-3
_PRICE_OF_FREE_WORK = 1e-3
"""As a share of the lowest price, so that among those who ask nothing the likelier still comes first."""
MAX_PAIRS_SOLVED_EXACTLY = 20_000
_RELEASED_LEASES, _CANDIDATE_PAIRS = 50, 2_000
"""The size of the exact problem that spends the last of a budget."""
_BUDGET_GAP = 1e-3
"""The share of all expected acceptances that is not worth its search."""
_COST_SCALE = 1e3
"""The highest cost is scaled to this, to suit the solver's absolute tolerances."""
_WIDEST_COST_RATIO = 1e4
"""Costs that are this many times lower than the highest are still told apart to 0.001%."""


def expected_costs(chances: FloatArray, prices: IntArray) -> FloatArray:
    """The expected cost of an accepted translation, price / chance. Asking people in this order spends least."""
    lowest = prices.min(where=prices > 0, initial=prices.max()) if prices.any() else 1
    return np.maximum(prices, _PRICE_OF_FREE_WORK * lowest) / np.maximum(chances, _LEAST_CHANCE)


def share_out(
    chances: FloatArray,
    allowed: BoolArray,
    prices: IntArray,
    room: IntArray,
    *,
    limit: int | None = None,
    budget: int | None = None,
) -> Pairs:
    """The allowed pairs that give out as many sentences as possible, up to `limit`, at the least expected cost.

    `chances`, `allowed` and `prices` are sentences by translators, though one row of prices may stand for all. `room`
    is how many sentences each translator can take.

    If that plan's prices come to more than the budget, returns the affordable plan with the most expected acceptances.
    The most leases would be the wrong aim then: they would all go to the cheapest people, however poor.

    The plan is exact up to `MAX_PAIRS_SOLVED_EXACTLY` allowed pairs. A larger one gives out as many sentences, at a
    slightly higher cost.
    """
    prices, allowed = np.broadcast_to(prices, chances.shape), allowed & (room > 0)
    if budget is not None:
        allowed &= prices <= budget
    if limit == 0 or not allowed.any():
        return Pairs(*np.zeros((2, 0), dtype=np.int64))
    costs = np.where(allowed, expected_costs(chances, prices), np.inf)
    sentences, people = np.flatnonzero(allowed.any(axis=1)), np.flatnonzero(allowed.any(axis=0))
    if len(sentences) * len(people) < allowed.size:
        cells = np.ix_(sentences, people)
        chances, allowed, prices, costs = chances[cells], allowed[cells], prices[cells], costs[cells]
    capacities = np.minimum(room[people], len(sentences))
    count = most_leases(allowed, capacities, limit or len(sentences))
    plan = _best_plan(chances, costs, prices, capacities, count, budget)
    return Pairs(sentences[plan.sentence], people[plan.translator])


def _best_plan(
    chances: FloatArray, costs: FloatArray, prices: IntArray, capacities: IntArray, count: int, budget: int | None
) -> Pairs:
    if budget is None:
        return _least_cost_plan(costs, capacities, count)
    allowed = np.isfinite(costs)
    if _lowest_total_price(allowed, prices, capacities, count) <= budget:
        plan = _least_cost_plan(costs, capacities, count)
        if prices[plan].sum() <= budget:
            return plan
    losses = np.where(allowed, -np.maximum(chances, _LEAST_CHANCE), np.inf)
    return _most_acceptances(losses, prices, capacities, count, budget)


def _lowest_total_price(allowed: BoolArray, prices: IntArray, capacities: IntArray, count: int) -> float:
    """A lower bound on what `count` leases cost: that of the cheapest sentences, or of the cheapest people."""
    asked = np.where(allowed, prices, np.inf)
    by_sentence, by_person = asked.min(axis=1), asked.min(axis=0).repeat(np.minimum(capacities, count))
    return max(float(np.partition(each, count - 1)[:count].sum()) for each in (by_sentence, by_person))


def _least_cost_plan(costs: FloatArray, capacities: IntArray, count: int) -> Pairs:
    """The cheapest of the plans that give out `count` sentences, whatever the budget."""
    if count < len(costs) and count * len(capacities) <= MAX_PAIRS_SOLVED_EXACTLY:
        # One of a person's `count` best sentences is always free for them, so no other is needed.
        costs = costs.copy()
        np.put_along_axis(costs, np.argpartition(costs, count, axis=0)[count:], np.inf, axis=0)
    if np.isfinite(costs).sum() > MAX_PAIRS_SOLVED_EXACTLY:
        fractional = sinkhorn.least_cost(costs, capacities, count)
        return round_plan(fractional, draw_ranks(fractional), capacities, count)
    pairs = Pairs(*np.nonzero(np.isfinite(costs)))
    highest_cost = costs[pairs].max()
    # More than any augmenting path costs, since one moves at most one sentence from each translator.
    reward = min(costs.shape) + 1
    plan = TransportationProblem(
        pairs=pairs,
        costs=_COST_SCALE * (costs[pairs] / highest_cost - reward),
        capacities=capacities,
        limit=count,
        prices=np.zeros(len(pairs.sentence)),
        budget=0,
    ).solve()
    planned = costs[plan]
    if highest_cost <= max(_WIDEST_COST_RATIO * planned.mean(), planned.sum()):
        return plan
    # A pair that costs more than this whole plan is in no better one, and scaling by it has blurred the other costs.
    return _least_cost_plan(np.where(costs <= planned.sum(), costs, np.inf), capacities, count)


def _most_acceptances(losses: FloatArray, prices: IntArray, capacities: IntArray, limit: int, budget: int) -> Pairs:
    """The affordable plan with the most expected acceptances. `losses` are the chances, negated, or infinite.

    A large plan keeps its leases of best value, and an exact solution chooses the last few among the likeliest pairs.
    """
    allowed = np.isfinite(losses)
    if allowed.sum() <= MAX_PAIRS_SOLVED_EXACTLY:
        return _spend_exactly(Pairs(*np.nonzero(allowed)), losses, prices, capacities, limit, budget)
    fractional = sinkhorn.within_budget(losses, capacities, limit, prices / max(budget, 1))
    ranks = draw_ranks(fractional)
    rounded = round_plan(fractional, ranks, capacities, min(round(fractional.loads.sum()), limit))
    kept = _affordable(rounded, losses, prices, budget).only(slice(-_RELEASED_LEASES))
    room = capacities - np.bincount(kept.translator, minlength=len(capacities))

    ranks[rounded] = -np.inf
    ranks[kept.sentence], ranks[:, room == 0] = np.inf, np.inf
    last = min(_CANDIDATE_PAIRS, ranks.size) - 1
    candidates = ranks <= np.partition(ranks, last, axis=None)[last]
    # Someone of poor value may be the only one whom the last coins buy.
    candidates[ranks.argmin(axis=0), np.arange(len(room))] = True
    pairs, left = Pairs(*np.nonzero(candidates & (ranks < np.inf))), budget - int(prices[kept].sum())
    tolerated_loss = -_BUDGET_GAP * losses[rounded].sum()
    return kept.joined(_spend_exactly(pairs, losses, prices, room, limit - len(kept.sentence), left, tolerated_loss))


def _spend_exactly(
    pairs: Pairs,
    losses: FloatArray,
    prices: IntArray,
    capacities: IntArray,
    limit: int,
    budget: int,
    tolerated_loss: float = 0,
) -> Pairs:
    if not len(pairs.sentence):
        return pairs
    highest_price = max(prices[pairs].max(), 1)
    plan = TransportationProblem(
        pairs=pairs,
        costs=_COST_SCALE * losses[pairs],
        capacities=capacities,
        limit=limit,
        prices=prices[pairs] / highest_price,
        budget=budget / highest_price,
    ).solve(_COST_SCALE * tolerated_loss)
    # The solver counts in floating point, and money is exact.
    return _affordable(plan, losses, prices, budget)


def _affordable(plan: Pairs, losses: FloatArray, prices: IntArray, budget: int) -> Pairs:
    """As many of the leases as the budget buys, from the best value down."""
    plan = plan.only(np.argsort(prices[plan] / -losses[plan], kind="stable"))
    return plan.only(prices[plan].cumsum() <= budget)
