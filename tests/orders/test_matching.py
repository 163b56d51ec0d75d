from itertools import product

import numpy as np
import pytest
from scipy.optimize import linear_sum_assignment

from app.orders import matching
from app.orders.matching import expected_costs, share_out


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
@pytest.mark.parametrize(("sentences", "gap"), [(200, 1e-5), (400, 2e-3)])
def test_it_equals_the_hungarian_method_when_small_and_comes_close_when_large(most_room, sentences, gap):
    chances, allowed, prices, room = market(0, sentences, 100, most_room, forbidden=0.05)
    costs = np.where(allowed, prices / chances, np.inf)
    places = costs.repeat(room, axis=1)
    best = linear_sum_assignment(places)
    plan = share_out(chances, allowed, prices, room)
    assert_feasible(plan, allowed, room)
    assert (len(plan.sentence), costs[plan].sum()) == (len(best[0]), pytest.approx(places[best].sum(), rel=gap))


def awkward_market(kind):
    chances, allowed, prices, room = market(1, 100, 20, 12)
    rng = np.random.default_rng(1)
    options = {}
    match kind:
        case "identical":
            chances, prices = np.repeat(chances[:, :1], 20, axis=1), np.full(20, 10)
        case "just enough room":
            room = np.full(20, 5)
        case "unlimited room":
            room = np.full(20, 10**9)
        case "hard sentences suit few":
            allowed = rng.integers(0, 4, (100, 1)) <= rng.integers(0, 4, 20)
        case "limit":
            options = {"limit": 40}
        case "by word":
            prices = np.outer(rng.integers(1, 40, 100), prices)
        case "some work for nothing":
            prices = prices % 3
    return (chances, allowed, prices, room), options


@pytest.mark.parametrize("budget_share", [None, 0.05, 0.8])
@pytest.mark.parametrize(
    "kind",
    [
        "identical",
        "just enough room",
        "unlimited room",
        "hard sentences suit few",
        "limit",
        "by word",
        "some work for nothing",
    ],
)
def test_the_method_for_large_plans_comes_close_to_the_exact_one(kind, budget_share, monkeypatch):
    given, options = awkward_market(kind)
    chances, allowed, prices, room = given
    prices, exact = np.broadcast_to(prices, chances.shape), share_out(*given, **options)
    if budget_share:
        options["budget"] = int(budget_share * prices[exact].sum())
        monkeypatch.setattr("app.orders.transport._CORE_PAIRS", 40)
        exact = share_out(*given, **options)
    monkeypatch.setattr(matching, "MAX_PAIRS_SOLVED_EXACTLY", 0)
    plan = share_out(*given, **options)

    assert_feasible(plan, allowed, room)
    assert len(plan.sentence) <= options.get("limit", 100)
    if budget_share:
        assert prices[plan].sum() <= options["budget"]
        assert chances[plan].sum() >= 0.995 * chances[exact].sum()
    else:
        costs = expected_costs(chances, prices)
        assert len(plan.sentence) == len(exact.sentence)
        assert costs[plan].sum() <= 1.003 * costs[exact].sum()
        np.testing.assert_array_equal(plan, share_out(*given, **options))


def test_a_few_sentences_out_of_many_are_chosen_exactly():
    chances, allowed, prices, _ = market(0, 1_000, 40, 1, forbidden=0)
    plan = share_out(chances, allowed, prices, np.full(40, 3), limit=1)
    assert (prices / chances)[plan].tolist() == [(prices / chances).min()]


@pytest.mark.parametrize("sentences", [200, 400])
@pytest.mark.parametrize(("factor", "unused_price"), [(0, 5_000), (1, 10**9)])
def test_dear_people_who_get_nothing_do_not_blur_the_choice_among_the_others(factor, unused_price, sentences):
    chances, allowed, prices, _ = market(0, sentences, 80, 1, forbidden=0)
    prices, room = np.append(factor * prices[:40], np.full(40, unused_price)), np.full(80, 15)
    costs = np.maximum(prices, 1) / chances
    places = costs[:, :40].repeat(15, axis=1)
    least = places[linear_sum_assignment(places)].sum()
    assert costs[share_out(chances, allowed, prices, room)].sum() == pytest.approx(least, rel=2e-3)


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
