from itertools import product

import numpy as np
import pytest
from scipy.optimize import linear_sum_assignment

from app.orders.matching import share_out


def market(seed, sentences, translators, most_room, forbidden=0.25):
    rng = np.random.default_rng(seed)
    margin = (
        rng.normal(size=translators) - rng.normal(size=(sentences, 1)) + rng.normal(0, 0.3, (sentences, translators))
    )
    chances = np.clip(1 / (1 + np.exp(-margin)), 0.01, 1)
    prices, room = rng.integers(1, 20, translators), rng.integers(0, most_room + 1, translators)
    return chances, rng.random(chances.shape) > forbidden, prices, room


def every_plan(allowed, room, limit):
    for choice in product(*([None, *np.flatnonzero(row)] for row in allowed)):
        plan = tuple(np.array([(s, k) for s, k in enumerate(choice) if k is not None], dtype=int).reshape(-1, 2).T)
        if len(plan[0]) <= limit and (np.bincount(plan[1], minlength=len(room)) <= room).all():
            yield plan


def assert_feasible(plan, allowed, room):
    assert allowed[plan].all()
    assert len(set(plan.sentence)) == len(plan.sentence)
    assert (np.bincount(plan.translator, minlength=len(room)) <= room).all()


@pytest.mark.parametrize("limit", [2, 5])
@pytest.mark.parametrize("seed", range(40))
def test_it_equals_brute_force(seed, limit):
    chances, allowed, prices, room = market(seed, 5, 3, 3)
    costs, plans = prices / chances, list(every_plan(allowed, room, limit))
    best = min(plans, key=lambda plan: (-len(plan[0]), costs[plan].sum()))
    plan = share_out(chances, allowed, prices, room, limit=limit)
    assert_feasible(plan, allowed, room)
    assert (len(plan.sentence), costs[plan].sum()) == (len(best[0]), pytest.approx(costs[best].sum()))

    price = int(prices[best[1]].sum())
    enough = share_out(chances, allowed, prices, room, limit=limit, budget=price)
    assert costs[enough].sum() == pytest.approx(costs[best].sum())
    for budget in {max(price - 1, 0), price // 2}:
        most = max(chances[plan].sum() for plan in plans if prices[plan[1]].sum() <= budget)
        plan = share_out(chances, allowed, prices, room, limit=limit, budget=budget)
        assert_feasible(plan, allowed, room)
        assert prices[plan.translator].sum() <= budget
        assert chances[plan].sum() == pytest.approx(most)


@pytest.mark.parametrize("most_room", [6, 30])
def test_on_a_few_pairs_at_a_time_it_equals_the_hungarian_method_on_all(most_room):
    chances, allowed, prices, room = market(0, 400, 80, most_room, forbidden=0.05)
    costs = np.where(allowed, prices / chances, np.inf)
    places = costs.repeat(room, axis=1)
    best = linear_sum_assignment(places)
    plan = share_out(chances, allowed, prices, room)
    assert_feasible(plan, allowed, room)
    assert (len(plan.sentence), costs[plan].sum()) == (len(best[0]), pytest.approx(places[best].sum(), rel=1e-5))


@pytest.mark.parametrize(("factor", "unused_price"), [(0, 5_000), (1, 10**9)])
def test_dear_people_who_get_nothing_do_not_blur_the_choice_among_the_others(factor, unused_price):
    chances, allowed, prices, _ = market(0, 400, 80, 1, forbidden=0)
    prices, room = np.append(factor * prices[:40], np.full(40, unused_price)), np.full(80, 15)
    costs = np.maximum(prices, 1) / chances
    places = costs[:, :40].repeat(15, axis=1)
    least = places[linear_sum_assignment(places)].sum()
    assert costs[share_out(chances, allowed, prices, room)].sum() == pytest.approx(least, rel=1e-5)


def test_a_short_budget_does_not_go_to_the_cheap_and_hopeless():
    chances, room = np.tile([0.9, 0.1], (10, 1)), np.array([10, 10])
    plan = share_out(chances, chances > 0, np.array([10, 5]), room, budget=50)
    assert plan.translator.tolist() == [0] * 5


def test_free_work_goes_to_the_likeliest():
    chances = np.array([[0.2, 0.6, 0.5, 0.99]])
    assert share_out(chances, chances > 0, np.array([0, 0, 0, 1]), np.ones(4, dtype=int)).translator.tolist() == [1]


def test_the_largest_sums_of_money_are_exact():
    chances, price = np.full((3, 1), 0.5), 333_333_333_333
    plan = share_out(chances, chances > 0, np.array([price]), np.array([3]), budget=3 * price - 1)
    assert len(plan.sentence) == 2
