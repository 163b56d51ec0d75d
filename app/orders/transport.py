"""The linear programme behind `assign`, a transportation problem with side constraints, and its exact solution.

With x[s, k] = 1 where sentence s goes to translator k:

    minimise    Σ cost[s, k] x[s, k]
    subject to  Σ_k x[s, k] ≤ 1                 for each sentence
                Σ_s x[s, k] ≤ capacity[k]       for each translator
                Σ x[s, k] ≤ limit
                Σ price[s, k] x[s, k] ≤ budget
                x ≥ 0

HiGHS takes a column for each pair, so this suits only some thousands of them. `sinkhorn.py` takes millions.
"""

from dataclasses import dataclass
from typing import NamedTuple, cast

import numpy as np
from scipy.optimize import Bounds, LinearConstraint, linprog, milp
from scipy.sparse import csc_array

from app.numeric.arrays import BoolArray, FloatArray, IntArray

_TOLERANCE = 1e-6
_CORE_PAIRS = 400
_MAX_BRANCH_AND_BOUND_NODES = 1_000


class Pairs(NamedTuple):
    """Positions in an array of sentences by translators, which it can index."""

    sentence: IntArray
    translator: IntArray

    def only(self, kept: BoolArray | IntArray | slice) -> "Pairs":
        return Pairs(self.sentence[kept], self.translator[kept])

    def joined(self, others: "Pairs") -> "Pairs":
        return Pairs(np.append(self.sentence, others.sentence), np.append(self.translator, others.translator))


@dataclass(frozen=True, kw_only=True)
class TransportationProblem:
    """The terms of the programme above. `costs` and `prices` have an element for each of `pairs`."""

    pairs: Pairs
    costs: FloatArray
    capacities: IntArray
    limit: int
    prices: FloatArray
    budget: float

    def solve(self, tolerated_cost: float = 0) -> Pairs:
        """The pairs with x = 1. Under a budget, the search ends once it could save no more than `tolerated_cost`."""
        matrix, upper_bounds = self._constraints()
        relaxation = linprog(
            self.costs,
            A_ub=cast(FloatArray, matrix),
            b_ub=upper_bounds,
            method="highs-ipm",
            options={"presolve": False},
        )
        if relaxation.x is None:
            raise ArithmeticError(relaxation.message)
        taken = relaxation.x > 1 - _TOLERANCE
        fractional = (relaxation.x > _TOLERANCE) & ~taken
        if not fractional.any() or self.costs[fractional] @ relaxation.x[fractional] > -tolerated_cost:
            return self.pairs.only(taken)

        # A budget makes the problem a knapsack. Branch and bound searches only its core: the fractional pairs, and
        # those of reduced cost nearest to zero.
        reduced_costs, core = self.costs - matrix.T @ relaxation.ineqlin.marginals, np.zeros_like(fractional)
        core[np.lexsort((np.abs(reduced_costs), ~fractional))[:_CORE_PAIRS]] = True
        core_cost = abs(float(self.costs[core] @ relaxation.x[core]))
        solution = milp(
            self.costs[core],
            constraints=LinearConstraint(matrix[:, core], ub=upper_bounds - matrix @ (taken & ~core)),
            integrality=np.ones(core.sum(), dtype=np.int64),
            bounds=Bounds(0, 1),
            options={"mip_rel_gap": tolerated_cost / core_cost, "node_limit": _MAX_BRANCH_AND_BOUND_NODES},
        )
        if solution.x is not None:
            taken[core] = solution.x > 0.5
        return self.pairs.only(taken)

    def _constraints(self) -> tuple[csc_array, FloatArray]:
        """A and b of A x ≤ b: a column for each pair, and the rows in the order of the programme above."""
        distinct, sentence = np.unique(self.pairs.sentence, return_inverse=True)
        sentences, translators, size = len(distinct), len(self.capacities), len(sentence)
        limit_row = np.full(size, sentences + translators)
        rows = np.column_stack([sentence, sentences + self.pairs.translator, limit_row, limit_row + 1])
        values = np.column_stack([np.ones((size, 3)), self.prices])
        shape = sentences + translators + 2, size
        matrix = csc_array((values.ravel(), rows.ravel(), 4 * np.arange(size + 1)), shape=shape)
        return matrix, np.concatenate([np.ones(sentences), self.capacities, [self.limit, self.budget]])
