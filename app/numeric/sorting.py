"""The first few of many, without sorting the rest."""

from collections.abc import Sequence

import numpy as np

from app.numeric.arrays import BoolArray, FloatArray, IntArray


def first_in_order(
    keys: Sequence[FloatArray | IntArray | BoolArray], count: int, among: BoolArray | None = None
) -> IntArray:
    """Returns the first `count` places in the order of `np.lexsort(keys)`, or of those that are `among` a mask."""
    places = np.arange(len(keys[0])) if among is None else np.flatnonzero(among)
    for key in reversed(keys):
        if len(places) > count > 0:
            values = key[places]
            cut = np.partition(values, count - 1)[count - 1]
            places = places[values <= cut]
            if (values < cut).any():
                break
    return places[np.lexsort([key[places] for key in keys])[:count]] if count else places[:0]
