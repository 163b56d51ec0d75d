"""The linear programme behind `assign`: a transportation problem with two more rows, for the count and the money.

    minimise Σ cost[s, k] x[s, k] + shortfall × (count − Σ x)
    with each sentence s given out at most once, at most room[k] to translator k, Σ x ≤ count, Σ price[k] x ≤ budget

A million pairs are too many to hand to a solver, and nearly all are poor. So HiGHS solves it on a few pairs for each
sentence, and its dual values say whether any pair that was left out would help (column generation). It stops when they
prove that all of those together could not save a thousandth of a percent.
"""

import math
from dataclasses import dataclass, replace
from typing import NamedTuple, cast

import numpy as np
from scipy.optimize import Bounds, LinearConstraint, linprog, milp
from scipy.sparse import csc_array

from app.numeric.arrays import BoolArray, FloatArray, IntArray

_FEW_PAIRS = 20_000
_PAIRS_EACH = 4
_COARSENING = 4
_TOLERANCE = 1e-6
_GAP, _COARSE_GAP = 1e-5, 1e-4
_CORE_PAIRS = 400
_MOST_NODES = 1_000


class Pairs(NamedTuple):
    sentence: IntArray
    translator: IntArray

    def only(self, kept: BoolArray | IntArray | slice) -> "Pairs":
        return Pairs(self.sentence[kept], self.translator[kept])


class Relaxed(NamedTuple):
    pairs: Pairs
    shares: FloatArray
    """Whole, unless the budget binds."""
    reduced_costs: FloatArray
    tolls: FloatArray
    """For each translator, the dual cost of their room and their price."""


@dataclass(frozen=True)
class Transport:
    costs: FloatArray
    """Infinite for a pair that is not allowed."""
    room: FloatArray
    prices: FloatArray
    count: float
    shortfall: float
    budget: float

    def solve(self) -> Pairs:
        relaxed = self._relax(_GAP)
        unsure = np.abs(relaxed.shares - 0.5) < 0.5 - _TOLERANCE
        if not unsure.any():
            return relaxed.pairs.only(relaxed.shares > 0.5)
        # A budget makes it a knapsack. As is usual for those, only the pairs nearest to the margin are searched.
        core = np.zeros_like(unsure)
        core[np.lexsort((np.abs(relaxed.reduced_costs), ~unsure))[:_CORE_PAIRS]] = True
        settled = relaxed.shares > 1 - _TOLERANCE
        rows, limits = self._constraints(relaxed.pairs)
        found = milp(
            self.costs[relaxed.pairs][core] - self.shortfall,
            constraints=LinearConstraint(rows[:, core], ub=limits - rows @ (settled & ~core)),
            integrality=np.ones(core.sum(), dtype=np.int64),
            bounds=Bounds(0, 1),
            options={"mip_rel_gap": 0, "node_limit": _MOST_NODES},
        )
        if found.x is not None:
            settled[core] = found.x > 0.5
        return relaxed.pairs.only(settled)

    def _relax(self, gap: float) -> Relaxed:
        allowed = np.isfinite(self.costs)
        if allowed.sum() <= _FEW_PAIRS or allowed.any(axis=1).sum() < _COARSENING:
            return self._relax_on(allowed)[0]
        chosen = (self._first_pairs(allowed) | self._rough_plan(allowed)) & allowed
        chosen.flat[self.costs.argmin()] = True
        while True:
            relaxed, margins = self._relax_on(chosen)
            margins[chosen] = np.inf
            helpful = margins < -_TOLERANCE
            most_to_gain = -margins.min(axis=1, where=helpful, initial=0).sum()
            if most_to_gain <= gap * abs(self.costs[relaxed.pairs] @ relaxed.shares):
                return relaxed
            chosen |= _lowest(margins, _PAIRS_EACH) & helpful

    def _first_pairs(self, allowed: BoolArray) -> BoolArray:
        """The same problem on a quarter of the sentences, from easy to hard, has nearly the same dual values."""
        possible = np.flatnonzero(allowed.any(axis=1))
        typical = self.costs[possible].mean(axis=1, where=allowed[possible])
        sample = possible[np.argsort(typical, kind="stable")[_COARSENING // 2 :: _COARSENING]]
        part = len(sample) / len(possible)
        coarse = replace(
            self, costs=self.costs[sample], room=self.room * part, count=self.count * part, budget=self.budget * part
        )
        guide = coarse._relax(_COARSE_GAP)
        margins = self.costs + guide.tolls
        margins -= np.minimum(margins.min(axis=1, keepdims=True), self.shortfall)
        marks = _lowest(margins, _PAIRS_EACH)
        # Where few sentences will go out, the pairs of those that surely will not only slow the solver.
        enough = min(int(2 * _PAIRS_EACH * guide.shares.sum() / part), marks.sum() - 1)
        return np.asarray(marks & (margins <= np.partition(margins[marks], enough)[enough]))

    def _rough_plan(self, allowed: BoolArray) -> BoolArray:
        """The easiest sentences, for the people of best value; the harder to those whom hardness troubles least.

        Where everyone has little room, dual values are a poor guide until all the sentences have somewhere to go.
        """
        costs = np.where(allowed, self.costs, self.costs.max(axis=0, where=allowed, initial=0))
        sentences = np.argsort(costs.mean(axis=1))[: math.ceil(min(self.count, self.room.sum()))]
        people = np.argsort(np.where(allowed.any(axis=0), costs[sentences].mean(axis=0), np.inf))
        people = people[: np.searchsorted(self.room[people].cumsum(), len(sentences)) + 1]
        easy, hard = (costs[np.ix_(half, people)].sum(axis=0) for half in np.array_split(sentences, 2))
        people = people[np.argsort(easy - hard)]
        # Each person's room and each sentence is a stretch of one line. Those that overlap are paired.
        ends = self.room[people].cumsum()
        cuts = np.union1d(np.arange(len(sentences)), ends[ends < len(sentences)])
        marks = np.zeros_like(allowed)
        marks[sentences[cuts.astype(np.int64)], people[np.searchsorted(ends[:-1], cuts, side="right")]] = True
        return marks

    def _relax_on(self, chosen: BoolArray) -> tuple[Relaxed, FloatArray]:
        """With the reduced cost of every pair, chosen or not."""
        pairs, sentences = Pairs(*np.nonzero(chosen)), len(self.costs)
        rows, limits = self._constraints(pairs)
        found = linprog(
            self.costs[pairs] - self.shortfall,
            A_ub=cast(FloatArray, rows),
            b_ub=limits,
            method="highs-ipm",
            options={"presolve": False},
        )
        if found.x is None:
            raise ArithmeticError(found.message)
        duals = -found.ineqlin.marginals
        tolls = duals[sentences:-2] + duals[-2] + duals[-1] * self.prices
        margins = self.costs + (tolls - self.shortfall) + duals[:sentences, None]
        return Relaxed(pairs, found.x, margins[pairs], tolls), margins

    def _constraints(self, pairs: Pairs) -> tuple[csc_array, FloatArray]:
        (sentences, translators), size = self.costs.shape, len(pairs.sentence)
        last = np.full(size, sentences + translators + 1)
        rows = np.column_stack([pairs.sentence, sentences + pairs.translator, last - 1, last])
        values = np.column_stack([np.ones((size, 3)), self.prices[pairs.translator]])
        shape = sentences + translators + 2, size
        matrix = csc_array((values.ravel(), rows.ravel(), 4 * np.arange(size + 1)), shape=shape)
        return matrix, np.concatenate([np.ones(sentences), self.room, [self.count, self.budget]])


def _lowest(values: FloatArray, count: int) -> BoolArray:
    """The lowest few of each row, and as many again spread over the columns."""
    rows, columns = values.shape
    marks = np.zeros(values.shape, dtype=np.bool_)
    for axis, few in ((1, min(count, columns)), (0, min(count * max(rows // columns, 1), rows))):
        places = np.argpartition(values, few - 1, axis=axis).take(np.arange(few), axis=axis)
        np.put_along_axis(marks, places, True, axis=axis)
    return marks
