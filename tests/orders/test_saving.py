import numpy as np
import pytest

from app.orders.saving import Spending, share_saved


def spending(rng, sentences, chance):
    """Up to three attempts each, at a price of 1: an acceptance then costs 1 / chance."""
    needed = rng.geometric(chance, sentences)
    return Spending(np.minimum(needed, 3.0), (needed <= 3) * 1.0)


def test_the_interval_holds_the_true_saving_95_times_in_100():
    rng = np.random.default_rng(0)
    shares = [share_saved(spending(rng, 450, 0.8), spending(rng, 50, 0.4)) for _ in range(1_000)]
    assert np.mean([share.interval.low < 0.5 < share.interval.high for share in shares]) == pytest.approx(
        0.95, abs=0.02
    )


def test_too_few_acceptances_or_no_spending_measure_nothing():
    many, few, free = (
        Spending(np.ones(9), np.ones(9)),
        Spending(np.ones(4), np.ones(4)),
        Spending(np.zeros(9), np.ones(9)),
    )
    assert share_saved(many, few) is share_saved(free, free) is None
