import numpy as np
import pytest

from app.metrics.ragged import batches, positions_by_value, sort_together


@pytest.mark.parametrize("large", [9, 2**62])
def test_sorting_holds_for_keys_too_large_to_pack(large):
    keys, values = sort_together(np.array([large, 1, large, 0]), np.array([7, 5, 2, 6]))
    assert (keys.tolist(), values.tolist()) == ([0, 1, large, large], [6, 5, 2, 7])


def test_batches_cover_everything_once():
    assert list(batches(np.array([4, 4, 4, 25, 0, 1]), 10)) == [slice(0, 3), slice(3, 4), slice(4, 6)]
    assert list(batches(np.array([], dtype=np.int64), 10)) == []


def test_positions_by_value():
    assert {k: v.tolist() for k, v in positions_by_value(np.array([5, 2, 5])).items()} == {2: [1], 5: [0, 2]}
    assert positions_by_value(np.array([], dtype=np.int64)) == {}
