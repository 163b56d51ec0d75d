from itertools import permutations

import numpy as np
import pytest

from app.orders.quotes import at_random, down_the_queue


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
