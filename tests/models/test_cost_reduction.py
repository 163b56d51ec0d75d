from itertools import permutations

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from app.models.cost_reduction import cost_reductions


def cost_reduction(scores, acceptable):
    [rate] = cost_reductions(scores, acceptable, np.zeros(len(scores), dtype=np.int64))
    return rate


@pytest.mark.parametrize(("place", "rate"), [(0, 1 / 2), (1, 0), (2, -1 / 2)])
def test_the_papers_worked_example(place, rate):
    assert cost_reduction(np.array([3.0, 2, 1]), np.arange(3) == place) == rate


@pytest.mark.parametrize("outcome", [True, False])
def test_nothing_is_saved_where_all_fail_or_all_succeed(outcome):
    assert cost_reduction(np.array([3.0, 2, 2]), np.full(3, outcome)) == 0


@settings(derandomize=True, max_examples=60, deadline=None)
@given(st.lists(st.tuples(st.integers(0, 2), st.booleans()), max_size=4))
def test_it_is_the_mean_over_every_order_that_the_scores_allow(others):
    candidates = [(1, True), *others]
    orders = list(permutations(candidates))
    allowed = [order for order in orders if list(order) == sorted(order, key=lambda candidate: -candidate[0])]
    ranked, random = (
        np.mean([[good for _, good in order].index(True) + 1 for order in of]) for of in (allowed, orders)
    )
    scores, acceptable = map(np.array, zip(*candidates, strict=True))
    assert cost_reduction(scores.astype(float), acceptable) == pytest.approx(1 - ranked / random)


def test_each_sentence_is_ranked_apart():
    scores, acceptable = np.array([1.0, 9, 2, 8]), np.array([True, True, False, False])
    assert cost_reductions(scores, acceptable, np.array([7, 3, 7, 3])) == pytest.approx([1 / 3, -1 / 3])
