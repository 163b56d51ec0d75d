from itertools import permutations

import numpy as np
import pytest

from app.orders.expectations import Reading, at_random, down_the_queue
from app.orders.schemas import DOUBTFUL_BELOW


def test_each_attempt_is_reached_only_if_those_before_it_fail():
    chances, ranks = np.array([[0.2, 0.5, 0.9]]), np.array([[2, 1, np.inf]])
    assert down_the_queue(chances, ranks, np.array([4, 10, 1]), 3) == pytest.approx((1.5, 12, 0.6))


@pytest.mark.parametrize("max_attempts", [1, 2, 4, 9])
def test_at_random_is_the_mean_over_every_order_of_asking(max_attempts):
    rng = np.random.default_rng(0)
    chances, allowed, prices = rng.random((30, 4)), rng.random((30, 4)) < 0.6, rng.integers(1, 20, 4)
    each = [
        down_the_queue(chances, np.where(allowed, ranks, np.inf), prices, max_attempts)
        for ranks in permutations(range(4))
    ]
    assert at_random(chances, allowed, prices, max_attempts) == pytest.approx(tuple(np.mean(each, axis=0)))


@pytest.mark.parametrize(
    ("sure_from", "without_graders", "expected"),
    [(0.6, True, (2, 14, 0.7)), (1, True, (3, 15, 0.9)), (0.6, False, (1.5, 9, 0.85)), (1, False, (1.65, 9.15, 0.985))],
)
def test_a_text_that_is_sure_enough_ends_the_asking(sure_from, without_graders, expected):
    chances, ranks = np.array([[0.5, 0.7, 0.9]]), np.array([[0.0, 1, 2]])
    reading = Reading(sure_from, without_graders, text_sd=0)
    assert reading.down_the_queue(chances, ranks, np.array([4, 10, 1]), 3) == pytest.approx(expected)


def test_reading_texts_gains_only_where_there_is_a_choice():
    chances, prices = np.full((5, 4), 0.3), np.ones(4, dtype=np.int64)
    one, four = (Reading(1, True, text_sd=1).at_random(chances, chances > 0, prices, n).accepted / 5 for n in (1, 4))
    assert one == pytest.approx(0.3, abs=0.01)
    assert four == pytest.approx(0.5, abs=0.02)


def test_the_simulation_agrees_with_the_exact_mean_where_every_text_is_graded():
    rng = np.random.default_rng(0)
    case = rng.random((30, 4)), rng.random((30, 4)) < 0.6, rng.integers(1, 20, 4), 3
    assert Reading(1, False, text_sd=1).at_random(*case) == pytest.approx(at_random(*case), rel=0.02)


@pytest.mark.parametrize(
    ("terms", "cost"),
    [({"accept_above": 0}, 30), ({"accept_above": 1}, 90), ({"accept_above": 1, "max_attempts": 2}, 60)],
)
def test_an_order_without_graders_costs_what_was_quoted(desk, terms, cost):
    quote = desk.project.post("/quotes", {"sentences": desk.sentences, "without_graders": True, **terms})
    desk.order(without_graders=True, **terms)
    while leases := desk.assign():
        desk.translate_all(leases)
    assert desk.totals() == ("finished", cost, 0, 3)
    assert (quote["expected"]["cost"], quote["at_random"]["cost"]) == pytest.approx((cost, cost))


def test_a_quote_without_graders_has_the_default_threshold_of_an_order(desk):
    request = {"sentences": desk.sentences, "without_graders": True}
    quote = desk.project.post("/quotes", request)
    assert quote == desk.project.post("/quotes", request | {"accept_above": DOUBTFUL_BELOW})
    assert 3 < quote["expected"]["attempts"] < 9
