"""Expected attempts, cost and acceptances, taking each translation's chance to be independent of the others'.

`chances` has a row for each sentence and a column for each translator, and `allowed` says who may be asked.
"""

from typing import NamedTuple

import numpy as np

from app.numeric.arrays import BoolArray, FloatArray, IntArray


class Expected(NamedTuple):
    attempts: float
    cost: float
    accepted: float


def down_the_queue(chances: FloatArray, ranks: FloatArray, prices: IntArray, max_attempts: int) -> Expected:
    """People are asked from the lowest rank up, until one is accepted. An infinite rank is never asked."""
    queue = np.argsort(ranks, axis=1, kind="stable")[:, :max_attempts]
    asked = np.isfinite(np.take_along_axis(ranks, queue, axis=1))
    chance = np.take_along_axis(chances, queue, axis=1) * asked
    all_before_failed = np.cumprod(np.column_stack([np.ones(len(chance)), 1 - chance]), axis=1)[:, :-1]
    reached = all_before_failed * asked
    return Expected(float(reached.sum()), float((reached * prices[queue]).sum()), float((reached * chance).sum()))


def at_random(chances: FloatArray, allowed: BoolArray, prices: IntArray, max_attempts: int) -> Expected:
    """The exact mean over every order in which the people could be asked, built up by adding them one at a time."""
    depth = np.arange(min(max_attempts, len(prices)) + 1)
    # For each depth j: the chance that the first j all fail, and that chance times the price of the next.
    failing, paying = np.zeros((2, len(chances), len(depth)))
    failing[:, 0], people = 1, np.zeros((len(chances), 1))
    for chance, joins, price in zip(chances.T[..., None], allowed.T[..., None], prices.tolist(), strict=True):
        fails_among_first = depth * (1 - chance)
        with_them = (
            (people + 1 - depth) * failing + fails_among_first * np.roll(failing, 1, axis=1),
            (people - depth) * paying + fails_among_first * np.roll(paying, 1, axis=1) + price * failing,
        )
        people = people + joins
        failing, paying = np.where(joins, np.array(with_them) / np.maximum(people, 1), (failing, paying))
    last = np.minimum(people, depth[-1]).astype(np.int64)
    asked, never = depth < last, np.take_along_axis(failing, last, axis=1)
    return Expected(float(failing[asked].sum()), float(paying[asked].sum()), float((1 - never).sum()))
