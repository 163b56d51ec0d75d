"""Vectorised operations on ragged arrays: lists of lists that are stored end to end in one flat array."""

from collections.abc import Iterator
from itertools import pairwise
from typing import Any

import numpy as np
from numpy.typing import NDArray

from app.numeric.arrays import BoolArray, IntArray


def concatenated_ranges(starts: IntArray, lengths: IntArray) -> IntArray:
    """The ranges start, start + 1, ... of the given lengths, end to end."""
    return np.repeat(starts - np.cumsum(lengths) + lengths, lengths) + np.arange(lengths.sum())


def run_starts(values: NDArray[Any]) -> BoolArray:
    """True at the first value, and at each that differs from the one before it."""
    starts = np.ones(len(values), dtype=np.bool_)
    starts[1:] = values[1:] != values[:-1]
    return starts


def batches(sizes: IntArray, budget: int) -> Iterator[slice]:
    """Cut a list into stretches whose sizes add up to the budget, give or take one item."""
    firsts = np.flatnonzero(run_starts((np.cumsum(sizes) - sizes) // budget))
    return (slice(first, last) for first, last in pairwise([*firsts.tolist(), len(sizes)]))


def positions_by_value(values: IntArray) -> dict[int, IntArray]:
    """For each distinct value, in ascending order, the indices at which it occurs."""
    order = np.argsort(values, kind="stable")
    firsts = np.flatnonzero(run_starts(values[order]))
    return dict(zip(values[order[firsts]].tolist(), np.split(order, firsts)[1:], strict=True))


def sort_together(keys: IntArray, values: IntArray) -> tuple[IntArray, IntArray]:
    """Sort two arrays of non-negative numbers by key, then by value."""
    shift = int(values.max(initial=0)).bit_length()
    if int(keys.max(initial=0)).bit_length() + shift > 63:
        order = np.lexsort((values, keys))
        return keys[order], values[order]
    # Sorting plain numbers is several times as fast as finding their order.
    packed = np.sort(keys << shift | values)
    return packed >> shift, packed & ((1 << shift) - 1)
