import json

import numpy as np
import pytest

from app.models.scaling import LIMIT, Scaling

NAMES = ("words", "commas")


def test_training_features_get_mean_0_and_deviation_1():
    features = np.random.default_rng(0).normal([20, 2], [8, 1], (50, 2))
    scaled = Scaling.fit(features, NAMES).apply(features, NAMES)
    assert scaled.mean(axis=0) == pytest.approx([0, 0])
    assert scaled.std(axis=0) == pytest.approx([1, 1])


@pytest.mark.parametrize("rows", [0, 1, 7])
def test_a_feature_that_never_varied_says_nothing(rows):
    scaling = Scaling.fit(np.full((rows, 2), 0.1), NAMES)
    assert scaling.apply(np.array([[3.0, 0.1]]), NAMES).tolist() == [[0, 0]]


def test_extreme_values_are_bounded():
    scaling = Scaling.fit(np.array([[1.0, 1], [3, 3]]), NAMES)
    assert scaling.apply(np.array([[1e9, -1e9]]), NAMES).tolist() == [[LIMIT, -LIMIT]]


def test_a_stored_scaling_matches_columns_by_name():
    stored = json.dumps(Scaling.fit(np.array([[1.0, 10], [3, 30]]), NAMES).to_parameters())
    scaling = Scaling.from_parameters(json.loads(stored))
    assert scaling.apply(np.array([[40.0, 99]]), ("commas", "new")).tolist() == [[0, 2]]
