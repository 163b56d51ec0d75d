import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from app.metrics.accuracy import accuracy, tie_threshold, weights_by_item


def test_a_tie_agrees_only_with_a_tie():
    metric, human = np.array([2.0, -1, 0, 0, 3, -4]), np.array([1.0, 1, 0, 5, 0, -0.1])
    assert accuracy(metric, human) == 3 / 6


def test_each_item_counts_the_same():
    assert weights_by_item(np.array([4, 1, 4, 4])) == pytest.approx([1 / 6, 1 / 2, 1 / 6, 1 / 6])


@settings(derandomize=True, max_examples=200, deadline=None)
@given(st.lists(st.tuples(st.integers(-4, 4), st.integers(-1, 1), st.integers(0, 2)), min_size=1, max_size=20))
def test_the_tie_threshold_is_the_lowest_of_the_best(pairs):
    metric, human, items = np.array(pairs).T
    weights = weights_by_item(items)
    tried = [round(accuracy(np.where(abs(metric) <= limit, 0, metric), human, weights), 9) for limit in range(5)]
    assert tie_threshold(metric.astype(float), human, weights) == tried.index(max(tried))
