"""Pairwise comparison and ranking of people who did different items, each two of them on the items that both did."""

from collections.abc import Iterator
from copy import copy
from typing import Self

import numpy as np
from scipy.sparse import csr_array, diags_array

from app.metrics.base import Scorer
from app.metrics.errors import UnscorableError
from app.metrics.ragged import batches, concatenated_ranges, positions_by_value
from app.numeric.arrays import BoolArray, FloatArray, IntArray

# Pairs of translations of one sentence, or of grades of one translation.
MAX_ROW_PAIRS = 10_000_000
MAX_PEOPLE_ALL_PAIRED, SAMPLED_PARTNERS = 500, 50
_TIE = 1e-6
_PAIRS_AT_ONCE = 10_000
_COUNTED_AT_ONCE = 500_000


class PairwiseComparison:
    """Every two people who have an item in common, from rows which say that `people[i]` did `items[i]`.

    `first`, `second` and `shared` have an entry for each such pair of people: the lower number, the higher number, and
    how many items they share. `pairs`, `first_rows` and `second_rows` have an entry for each item that a pair shares:
    the index of the pair, and the row of each of the two.

    If `sampled`, each person on an item with over `MAX_PEOPLE_ALL_PAIRED` people meets only `SAMPLED_PARTNERS` of them.
    """

    def __init__(self, people: IntArray, items: IntArray, *, sampled: bool = False) -> None:
        rows = np.lexsort((people, items))
        following = np.arange(1, len(rows) + 1)
        partners = np.searchsorted(items[rows], items[rows], side="right") - following
        crowded = sampled & (np.bincount(items)[items[rows]] > MAX_PEOPLE_ALL_PAIRED)
        partners[crowded], to_sample = 0, rows[crowded]
        if (count := partners.sum() + len(to_sample) * SAMPLED_PARTNERS // 2) > MAX_ROW_PAIRS:
            raise UnscorableError(
                f"there are {count:,} pairs of translations or grades to compare, and the limit is "
                f"{MAX_ROW_PAIRS:,}; evaluate fewer translators or domains at a time"
            )
        self.first_rows, self.second_rows = np.hstack(
            [
                [np.repeat(rows, partners), rows[concatenated_ranges(following, partners)]],
                *(to_sample[own[_sample_pairs(len(own))]] for own in positions_by_value(items[to_sample]).values()),
            ]
        )
        self._group_by(people)

    def among(self, kept: BoolArray) -> Self:
        """The comparison without the rows that are not kept. The others are numbered anew, in their order."""
        if kept.all():
            return self
        narrowed, numbers, both = copy(self), np.cumsum(kept) - 1, kept[self.first_rows] & kept[self.second_rows]
        narrowed.first_rows, narrowed.second_rows = numbers[self.first_rows[both]], numbers[self.second_rows[both]]
        narrowed._group_by(self._people[kept])
        return narrowed

    def _group_by(self, people: IntArray) -> None:
        self._people, width = people, int(people.max(initial=0)) + 1
        keys = people[self.first_rows] * width + people[self.second_rows]
        distinct, self.pairs, self.shared = np.unique(keys, return_inverse=True, return_counts=True)
        self.first, self.second = np.divmod(distinct, width)

    def scores(self, score: Scorer, statistics: FloatArray) -> tuple[FloatArray, FloatArray]:
        """For each pair, the score of its first and of its second person on their shared items."""
        shape, ones = (len(self.shared), len(statistics)), np.ones(len(self.pairs))

        def side(rows: IntArray) -> FloatArray:
            membership, scores = csr_array((ones, (self.pairs, rows)), shape=shape), np.empty(len(self.shared))
            for start in range(0, len(scores), _PAIRS_AT_ONCE):
                part = slice(start, start + _PAIRS_AT_ONCE)
                scores[part] = score(np.asarray(membership[part] @ statistics))
            return scores

        return side(self.first_rows), side(self.second_rows)

    def ranks(self, margins: FloatArray) -> dict[int, int]:
        """Each person's rank, from 1, given the margin by which each pair's first is ahead of its second.

        The ratings r are those of Massey (1997), which minimise

            Σ shared · (r_first − r_second − margin)²

        If all did the same items, that is the order of their scores. Equals share the better rank. Only the largest
        group of people who are linked by shared items is ranked, since nothing compares it with anyone else.
        """
        from scipy.sparse.csgraph import connected_components  # slow to import
        from scipy.sparse.linalg import cg

        if not len(margins):
            return {}
        size = int(self.second.max()) + 1
        links = csr_array((self.shared.astype(np.float64), (self.first, self.second)), shape=(size, size))
        groups = connected_components(links, directed=False)[1]
        ranked = np.flatnonzero(groups == np.bincount(groups).argmax())
        weighted = margins * self.shared
        total_margins = np.bincount(self.first, weighted, size) - np.bincount(self.second, weighted, size)
        # Ratings are only fixed up to a constant, so the first person's is held at 0.
        laplacian: csr_array[np.float64] = csr_array(
            diags_array(links.sum(axis=0) + links.sum(axis=1)) - links - links.T
        )
        equations = laplacian[ranked[1:]][:, ranked[1:]]
        ratings = np.append(0, cg(equations, total_margins[ranked[1:]], rtol=1e-12)[0])
        better = len(ratings) - np.searchsorted(np.sort(ratings), ratings + _TIE, side="right")
        return dict(zip(ranked.tolist(), (better + 1).tolist(), strict=True))


def count_shared_items(
    people: IntArray, items: IntArray, person: int | None = None
) -> Iterator[tuple[float, IntArray]]:
    """Yields every two people who share items, in parts of bounded size, each after the share of the work that is done.

    A part has a row for each pair: the lower number, the higher, and how many items they share. Given a `person`, it
    has only their pairs, with them second.
    """
    did = csr_array((np.ones(len(people), dtype=np.int64), (people, items)))
    if person is not None:
        shared = did @ did[[person]].toarray()[0]
        shared[person] = 0
        others = np.flatnonzero(shared)
        yield 1.0, np.column_stack([others, np.full_like(others, person), shared[others]])
        return
    done_by, size = did.T.tocsr(), did.shape[0]
    for part in batches(np.asarray(did @ np.bincount(items)), _COUNTED_AT_ONCE):
        counts = (did[part] @ done_by).tocoo()
        first, second = counts.row + part.start, counts.col
        later = first < second
        yield part.stop / size, np.column_stack([first[later], second[later], counts.data[later]])


def _sample_pairs(size: int) -> IntArray:
    """Two rows of positions, the lower above the higher: the edges of a circulant graph.

    A step of 1 links everyone, and random steps keep the chains between them short. The steps depend only on the size,
    so people who all did the same items meet the same partners on each.
    """
    far = np.random.default_rng(size).choice(np.arange(2, (size + 1) // 2), SAMPLED_PARTNERS // 2 - 1, replace=False)
    start, step = np.meshgrid(np.arange(size), np.append(1, far))
    return np.sort([start.ravel(), (start + step).ravel() % size], axis=0)
