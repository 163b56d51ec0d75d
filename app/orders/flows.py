"""Whole leases, by maximum flow: how many can be made at all, and a plan of them that is close to a fractional one."""

import math

import numpy as np
from scipy.sparse import csr_array
from scipy.sparse.csgraph import breadth_first_order, maximum_flow

from app.numeric.arrays import BoolArray, FloatArray, IntArray
from app.orders.sinkhorn import FractionalPlan, Matrix
from app.orders.transport import Pairs

_FIRST_PAIRS_EACH = 3
"""For each lease."""


def most_leases(allowed: BoolArray, capacities: IntArray, limit: int) -> int:
    """How many sentences can be given out, up to the limit."""
    upper_bound = min(limit, len(allowed), int(capacities.sum()))
    ranks = np.where(allowed, np.random.default_rng(0).random(allowed.shape, dtype=np.float32), np.inf)
    supplies = np.ones(len(allowed), dtype=np.int64)
    network = _Network(ranks, supplies, capacities)
    network.open(_cells(ranks < _FIRST_PAIRS_EACH * upper_bound / allowed.sum()), 1)
    return min(network.fill(upper_bound), upper_bound)


def draw_ranks(plan: FractionalPlan) -> Matrix:
    """A random order of the pairs, in which those with a larger share tend to come first (the Gumbel-max trick)."""
    noise = np.random.default_rng(0).standard_exponential(plan.log_shares.shape, dtype=np.float32)
    return np.asarray(np.log(noise + np.float32(1e-12)) - plan.log_shares)


def round_plan(plan: FractionalPlan, ranks: Matrix, capacities: IntArray, count: int) -> Pairs:
    """`count` whole leases, which must be possible, on pairs of low rank.

    A dummy translator takes the sentences that stay open, and a dummy sentence the capacity that stays unused. So the
    flow leaves out what the fractional plan does, unless it finds no other way.
    """
    sentences, translators = ranks.shape
    ones = np.ones(sentences, dtype=np.int64)
    stays_open = ones - _round_to_total(plan.placed, ones, count)
    unused = capacities - _round_to_total(plan.loads, capacities, count)
    with_dummies = np.full((sentences + 1, translators + 1), np.inf, dtype=np.float32)
    with_dummies[:-1, :-1] = ranks
    with_dummies[:-1, -1], with_dummies[-1, :-1] = -plan.log_open, -plan.log_unused
    network = _Network(with_dummies, np.append(ones, unused.sum()), np.append(capacities, stays_open.sum()))
    network.open(_cells(ranks < math.log(_FIRST_PAIRS_EACH)), 1)
    best = Pairs(np.arange(sentences), ranks.argmin(axis=1))
    network.open(best.only(stays_open == 0), 1)
    network.open(Pairs(np.arange(sentences), np.full(sentences, translators)).only(stays_open > 0), 1)
    network.open(Pairs(np.full(translators, sentences), np.arange(translators)).only(unused > 0), unused[unused > 0])
    network.fill(sentences + int(unused.sum()))
    used = network.used()
    return used.only((used.sentence < sentences) & (used.translator < translators))


def _round_to_total(values: FloatArray, most: IntArray, total: int) -> IntArray:
    """Whole numbers up to `most` that add up to the total, by systematic rounding of the values."""
    whole = np.minimum(np.diff(np.round(np.cumsum(values)), prepend=0).astype(np.int64), most)
    while missing := total - int(whole.sum()):
        step = 1 if missing > 0 else -1
        able = np.flatnonzero(whole < most if missing > 0 else whole > 0)
        whole[able[np.argsort(step * (whole - values)[able], kind="stable")[: abs(missing)]]] += step
    return whole


def _cells(marked: BoolArray) -> Pairs:
    return Pairs(*np.divmod(np.flatnonzero(marked), marked.shape[1]))


class _Network:
    """A flow from rows to columns. Millions of edges would be slow, so they are opened only as the flow needs them."""

    def __init__(self, ranks: Matrix, supplies: IntArray, demands: IntArray) -> None:
        self._ranks, (self._rows, columns) = ranks, ranks.shape
        self._source, self._sink = self._rows + columns, self._rows + columns + 1
        self._flow = 0
        self._residual = self._edges(np.full(self._rows, self._source), np.arange(self._rows), supplies)
        self._residual = self._residual + self._edges(
            self._rows + np.arange(columns), np.full(columns, self._sink), demands
        )

    def open(self, cells: Pairs, capacity: IntArray | int) -> None:
        self._residual = self._residual + self._edges(cells.sentence, self._rows + cells.translator, capacity)

    def fill(self, wanted: int) -> int:
        """Raises the flow to `wanted`, or as far as all edges of finite rank allow, and returns it.

        Only an edge across the minimum cut can raise it. Each round opens those of lowest rank, and twice as many as
        the last. The flow takes any open edge, so none is opened whose rank is far above the lowest.
        """
        growth = 4.0
        while True:
            found = maximum_flow(self._residual, self._source, self._sink)
            self._flow += int(found.flow_value)
            self._residual = csr_array(self._residual - found.flow)
            self._residual.eliminate_zeros()
            if self._flow >= wanted:
                return self._flow
            reached = np.zeros(self._sink + 1, dtype=np.bool_)
            reached[breadth_first_order(self._residual, self._source, return_predecessors=False)] = True
            rows, columns = np.flatnonzero(reached[: self._rows]), np.flatnonzero(~reached[self._rows : self._source])
            across = self._ranks[rows][:, columns]
            if not (possible := int(np.count_nonzero(across < np.inf))):
                return self._flow
            last = min(int(growth * (wanted - self._flow)), possible) - 1
            highest = min(np.partition(across, last, axis=None)[last], across.min() + growth / 2)
            chosen = _cells(across <= highest)
            self.open(
                Pairs(rows[chosen.sentence], columns[chosen.translator]), int(min(growth / 4, wanted - self._flow))
            )
            growth = min(2 * growth, 2**60)

    def used(self) -> Pairs:
        """The cells that carry flow, in order. Each has left an edge back from its column to its row."""
        row, column = self._residual[self._rows : self._source, : self._rows].T.tocsr().nonzero()
        return Pairs(row.astype(np.int64), column.astype(np.int64))

    def _edges(
        self, tails: IntArray, heads: IntArray, capacity: IntArray | int
    ) -> csr_array[np.int32, tuple[int, int]]:
        capacities = np.broadcast_to(capacity, tails.shape).astype(np.int32)
        ends = tails.astype(np.int32), heads.astype(np.int32)
        return csr_array((capacities, ends), shape=(self._sink + 1, self._sink + 1))
