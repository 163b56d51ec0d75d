import numpy as np
import pytest
from scipy.stats import rankdata

from app.metrics.errors import UnscorableError
from app.metrics.pairwise import SAMPLED_PARTNERS, PairwiseComparison


def ranks_of(table):
    """A row of scores for each person, a column for each item."""
    table = np.array(table, dtype=float)
    people, items = np.nonzero(~np.isnan(table))
    pairwise, statistics = (
        PairwiseComparison(people, items, sampled=True),
        np.column_stack([table[people, items], np.ones(len(people))]),
    )
    first, second = pairwise.scores(lambda sums: sums[:, 0] / sums[:, 1], statistics)
    return pairwise.ranks(first - second)


def test_with_all_items_shared_ranks_follow_the_scores():
    assert ranks_of([[1, 2], [9, 9], [2, 1], [0, 0]]) == {1: 1, 0: 2, 2: 2, 3: 4}
    assert ranks_of([[3], [3]]) == {0: 1, 1: 1}


def test_a_crowd_whose_pairs_are_scored_in_several_parts():
    assert ranks_of([[-person] for person in range(200)]) == {person: person + 1 for person in range(200)}


def test_on_crowded_items_each_meets_a_sample_and_ranks_still_follow_the_scores():
    people = 1_000
    pairwise = PairwiseComparison(np.arange(people), np.zeros(people, dtype=np.int64), sampled=True)
    assert set(np.bincount(np.append(pairwise.first, pairwise.second))) == {SAMPLED_PARTNERS}
    table = np.random.default_rng(0).integers(0, 100, (people, 2))
    assert ranks_of(table) == dict(enumerate(rankdata(-table.sum(axis=1), method="min")))


def test_easy_items_do_not_lift_a_rank():
    # Person 0 has the lowest mean, but beat person 1 on the hard item, who beat person 2 on the easy one.
    assert ranks_of([[20, np.nan], [10, 90], [np.nan, 80]]) == {0: 1, 1: 2, 2: 3}


def test_people_outside_the_largest_linked_group_have_no_rank():
    table = np.full((6, 3), np.nan)
    table[[0, 1], 0], table[[2, 3, 4], 1], table[5, 2] = [1, 2], [5, 7, 6], 9
    assert ranks_of(table) == {3: 1, 4: 2, 2: 3}
    assert ranks_of([[1, np.nan], [np.nan, 2]]) == {}


def test_too_many_pairs_are_refused():
    with pytest.raises(UnscorableError, match="12,497,500 pairs"):
        PairwiseComparison(np.arange(5000), np.zeros(5000, dtype=np.int64))
