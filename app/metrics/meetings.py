"""Compare people who seldom did the same work, each two of them on the work that both did."""

import numpy as np
from scipy.sparse import csr_array, diags_array

from app.metrics.limits import MAX_MEETINGS, UnscorableError
from app.metrics.metric import Scorer
from app.metrics.runs import ranges
from app.numeric.arrays import FloatArray, IntArray

_TIE = 1e-6
_PAIRS_AT_ONCE = 10_000


class Meetings:
    """Row i says that `people[i]` did `items[i]`. Two people meet at each item that both did.

    By pair of people: `first` is less than `second`, and they have `shared` items.
    By meeting: `pairs` is the pair that meets, in the rows `first_rows` and `second_rows`.
    """

    def __init__(self, people: IntArray, items: IntArray) -> None:
        rows = np.lexsort((people, items))
        following = np.arange(1, len(rows) + 1)
        partners = np.searchsorted(items[rows], items[rows], side="right") - following
        if partners.sum() > MAX_MEETINGS:
            raise UnscorableError(
                f"there are {partners.sum():,} pairs of translations or grades to compare, and the limit is "
                f"{MAX_MEETINGS:,}; evaluate fewer translators or domains at a time"
            )
        self.first_rows, self.second_rows = np.repeat(rows, partners), rows[ranges(following, partners)]
        width = int(people.max(initial=0)) + 1
        names = people[self.first_rows] * width + people[self.second_rows]
        distinct, self.pairs, self.shared = np.unique(names, return_inverse=True, return_counts=True)
        self.first, self.second = np.divmod(distinct, width)

    def scores(self, score: Scorer, statistics: FloatArray) -> tuple[FloatArray, FloatArray]:
        """By pair, the score of each of the two on their shared items."""
        shape, ones = (len(self.shared), len(statistics)), np.ones(len(self.pairs))

        def side(rows: IntArray) -> FloatArray:
            adder, scores = csr_array((ones, (self.pairs, rows)), shape=shape), np.empty(len(self.shared))
            for start in range(0, len(scores), _PAIRS_AT_ONCE):
                part = slice(start, start + _PAIRS_AT_ONCE)
                scores[part] = score(np.asarray(adder[part] @ statistics))
            return scores

        return side(self.first_rows), side(self.second_rows)

    def ranks(self, leads: FloatArray) -> dict[int, int]:
        """Rank people, from 1, by how far each pair's first is ahead of its second. Equals share the better rank.

        Each gets the rating that best explains the leads, by least squares weighted by shared items (Massey 1997).
        If all did the same items, that is the order of their scores. Only the largest group of people who are linked
        by shared items is ranked, since nothing compares it with anyone else.
        """
        from scipy.sparse.csgraph import connected_components  # slow to import
        from scipy.sparse.linalg import cg

        if not len(leads):
            return {}
        size = int(self.second.max()) + 1
        links = csr_array((self.shared.astype(np.float64), (self.first, self.second)), shape=(size, size))
        groups = connected_components(links, directed=False)[1]
        ranked = np.flatnonzero(groups == np.bincount(groups).argmax())
        weighted = leads * self.shared
        total_leads = np.bincount(self.first, weighted, size) - np.bincount(self.second, weighted, size)
        # Ratings are only fixed up to a constant, so the first person's is held at 0.
        laplacian: csr_array[np.float64] = csr_array(
            diags_array(links.sum(axis=0) + links.sum(axis=1)) - links - links.T
        )
        equations = laplacian[ranked[1:]][:, ranked[1:]]
        ratings = np.append(0, cg(equations, total_leads[ranked[1:]], rtol=1e-12)[0])
        better = len(ratings) - np.searchsorted(np.sort(ratings), ratings + _TIE)
        return dict(zip(ranked.tolist(), (better + 1).tolist(), strict=True))
