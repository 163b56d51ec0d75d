from itertools import combinations

import krippendorff
import numpy as np
import pytest
from sklearn.metrics import cohen_kappa_score

from app.metrics.agreement import agreement


def agreement_of(table):
    """A row for each grader, a column for each translation."""
    table = np.array(table, dtype=float)
    graders, units = np.nonzero(~np.isnan(table))
    return agreement(units, graders, table[graders, units])


@pytest.mark.parametrize("seed", range(8))
def test_agreement_equals_krippendorff_and_scikit_learn(seed):
    rng = np.random.default_rng(seed)
    table = np.clip(rng.integers(1, 6, 40) + rng.integers(-1, 2, (2 + seed % 3, 40)), 1, 5).astype(float)
    table[rng.random(table.shape) < 0.3] = np.nan
    found = agreement_of(table)
    for level in ("nominal", "ordinal", "interval"):
        expected = krippendorff.alpha(table, level_of_measurement=level)
        assert getattr(found, f"krippendorff_alpha_{level}") == pytest.approx(expected)
    shared = [
        table[list(two)][:, ~np.isnan(table[list(two)]).any(axis=0)] for two in combinations(range(len(table)), 2)
    ]
    for ours, weights in [(found.cohen_kappa, None), (found.cohen_kappa_quadratic, "quadratic")]:
        kappas = [cohen_kappa_score(*two, labels=range(1, 6), weights=weights) for two in shared]
        assert ours == pytest.approx(np.average(kappas, weights=[two.shape[1] for two in shared]))
    assert (found.graders, found.grader_pairs, found.reason) == (len(table), len(shared), None)


@pytest.mark.parametrize(
    ("table", "reason"),
    [
        ([[]], "No translation has grades from two"),
        ([[1, np.nan], [np.nan, 2]], "No translation has grades from two"),
        ([[5, 5], [5, 5]], "All grades are the same"),
        ([[1, 5], [2, np.nan], [np.nan, 5]], "share two translations"),
    ],
)
def test_undefined_agreement_has_a_reason(table, reason):
    found = agreement_of(table)
    assert found.cohen_kappa is None
    assert reason in found.reason
