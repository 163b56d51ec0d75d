import numpy as np
import pytest

from app.numeric.sorting import first_in_order


@pytest.mark.parametrize("seed", range(5))
@pytest.mark.parametrize("count", [0, 1, 7, 200])
def test_the_first_few_are_those_of_a_full_sort(seed, count):
    rng = np.random.default_rng(seed)
    keys = [rng.integers(20, size=100) / 4, rng.choice([1.0, 2.0, np.inf], 100), rng.random(100) < 0.9]
    among, in_order = rng.random(100) < 0.6, np.lexsort(keys)

    assert first_in_order(keys, count).tolist() == in_order[:count].tolist()
    assert first_in_order(keys, count, among).tolist() == in_order[among[in_order]][:count].tolist()
