"""Nearly optimal fractional plans for the programme of `transport.py`, by Sinkhorn's algorithm with ε-scaling.

Adding ε times the plan's negative entropy to its cost gives the optimum the form

    x[s, k] = exp(−(cost[s, k] + μ price[s, k] + u[s] + v[k] + λ) / ε),

in the dual values of the budget, the sentence, the translator and the limit. A sentence stays open with the share
exp(−u / ε), and exp(−v / ε) of a capacity stays unused. Given v, the best u and λ take one product of a matrix and a
vector, and so do v and λ given u. Ties, which slow an exact solver, only spread the plan.

The entropy costs about ε for each lease. So ε falls in stages, each starting from the dual values of the last, until it
is a small share of a lease's usual cost.
"""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import brentq

from app.numeric.arrays import FloatArray, IntArray

Matrix = NDArray[np.float32]

_FINAL_EPSILON = 1e-3
"""As a share of a lease's usual cost."""
_EPSILON_STEP, _CLOSE_ENOUGH = 2.5, 1.2
_MAX_ITERATIONS = 40
_TOLERANCE = 2e-3
"""The share of the leases that an iteration may still move."""
_OVERRELAXATION = 0.6
_MAX_EXPONENT = 35
"""Two such factors are still a normal number in single precision."""
_MAX_LOG_ODDS = 200
_UNPLACED = 0.01
"""So much of a lease is left out, which keeps the dual values finite where every sentence or seat is needed."""
_CELLS_AT_ONCE = 2**16
_FIRST_BUDGET_EPSILON = 0.05
"""As a share of the highest chance."""
_MAX_BUDGET_TRIALS = 8
_MAX_JUMP = 40
"""In units of ε."""
_ROUGH_BUDGET_TOLERANCE, _BUDGET_TOLERANCE = 0.004, 0.002
_SPARE_LEASES = 10
"""Spending may also be off by the price of so many leases, since the last few are chosen exactly."""


class FractionalPlan(NamedTuple):
    log_shares: Matrix
    """log x, by sentence and translator; −∞ for a pair that is not allowed."""
    placed: FloatArray
    """The share of each sentence that is given out."""
    loads: FloatArray
    """How many sentences each translator gets."""
    log_open: FloatArray
    log_unused: FloatArray
    """The logarithms of what is left of each sentence and of each capacity."""


def least_cost(costs: FloatArray, capacities: IntArray, count: int) -> FractionalPlan:
    """Gives out `count` sentences, which must be possible. Costs are positive, or infinite where not allowed."""
    scaling = _Scaling(costs, capacities, count)
    epsilon = float(costs.max(where=np.isfinite(costs), initial=0))
    while True:
        scaling.balance(epsilon)
        final = _FINAL_EPSILON * scaling.usual_cost()
        if epsilon <= _CLOSE_ENOUGH * final:
            return scaling.plan()
        epsilon = max(epsilon / _EPSILON_STEP, final)


def within_budget(costs: FloatArray, capacities: IntArray, limit: int, prices: FloatArray) -> FractionalPlan:
    """Gives out up to `limit` sentences. Costs are negative, or infinite, and prices are shares of the budget."""
    scaling, best_gain = _Scaling(costs, capacities, limit, prices), -float(costs.min())
    search = _BudgetSearch(scaling, prices, best_gain / max(prices.mean(where=np.isfinite(costs)), 1 / limit))
    epsilon = _FIRST_BUDGET_EPSILON * best_gain
    while True:
        search.run(epsilon, _ROUGH_BUDGET_TOLERANCE)
        final = _FINAL_EPSILON * scaling.usual_cost()
        epsilon = max(epsilon / _EPSILON_STEP, final)
        if epsilon <= _CLOSE_ENOUGH * final:
            search.run(epsilon, _BUDGET_TOLERANCE)
            return scaling.plan()


class _BudgetSearch:
    """Finds the μ at which the plan spends the budget, by the secant method on the logarithms of both."""

    def __init__(self, scaling: "_Scaling", prices: FloatArray, first_guess: float) -> None:
        self._scaling, self._prices, self._guess = scaling, prices.astype(np.float32), first_guess
        self._slope, self._last_dual, self._usual_price = 3.0, first_guess, 0.0
        self._found: list[tuple[float, float]] = []

    def run(self, epsilon: float, tolerance: float) -> None:
        point, too_low, too_high, last = math.log(self._extrapolated(epsilon)), -math.inf, math.inf, None
        for _ in range(_MAX_BUDGET_TRIALS):
            excess = math.log(self._spending(epsilon, math.exp(point)))
            if last:
                self._slope = max((last[1] - excess) / (point - last[0]), self._slope / 4, 1e-3)
            too_low, too_high = (point, too_high) if excess > 0 else (too_low, point)
            target, last = point + min(max(excess / self._slope, -1), 1), (point, excess)
            point = target if too_low <= target <= too_high else (too_low + too_high) / 2
            spare = _SPARE_LEASES / max(self._scaling.loads.sum(), 4 * _SPARE_LEASES)
            if abs(excess) < max(tolerance, spare) or point == last[0]:
                break
        self._guess = math.exp(point)
        self._found.append((epsilon, self._guess))

    def _spending(self, epsilon: float, dual: float) -> float:
        """The share of the budget that is spent at this μ. Scaling is slow to follow a jump in costs of many times ε,
        so it then comes down from a higher ε again."""
        coarse = abs(dual - self._last_dual) * self._usual_price / _MAX_JUMP
        while coarse > epsilon:
            self._scaling.balance(coarse, dual)
            coarse /= _EPSILON_STEP
        self._scaling.balance(epsilon, dual)
        spent = self._scaling.by_sentence(self._prices)
        total = max(float(spent.sum()), 1e-9)
        self._last_dual, self._usual_price = dual, float(spent @ (spent / self._scaling.placed)) / total
        return total

    def _extrapolated(self, epsilon: float) -> float:
        """μ is nearly linear in ε."""
        if len(self._found) < 2:
            return self._guess
        (earlier_epsilon, earlier), (last_epsilon, last) = self._found[-2:]
        guess = last + (last - earlier) / (last_epsilon - earlier_epsilon) * (epsilon - last_epsilon)
        return min(max(guess, last / _EPSILON_STEP), last * _EPSILON_STEP)


class _Scaling:
    """The dual values, and the plan that they stand for: a kernel, scaled by a factor for each row and column.

    With prices, `count` is only a limit.
    """

    def __init__(self, costs: FloatArray, capacities: IntArray, count: int, prices: FloatArray | None = None) -> None:
        self._costs, self._prices, self._allowed = costs, prices, np.isfinite(costs)
        self._absolute_costs = np.where(self._allowed, np.abs(costs), 0).astype(np.float32)
        self._lowest_cost = float(self._absolute_costs.min(where=self._allowed, initial=np.inf))
        self._count, self._capacities = count - _UNPLACED, capacities.astype(np.float64)
        self._sentence_duals, self._translator_duals = np.zeros(len(costs)), np.zeros(len(capacities))
        self._limit_dual = 0.0
        self._kernel = np.empty(costs.shape, dtype=np.float32)

    def balance(self, epsilon: float, budget_dual: float = 0) -> None:
        """Finds the dual values of the sentences, the translators and the limit for this ε and μ."""
        self._epsilon, self._budget_dual = epsilon, budget_dual
        kernel = self._kernel
        row_offsets = self._write_log_kernel()
        np.exp(np.maximum(kernel, -_MAX_EXPONENT, out=kernel), out=kernel)
        kernel *= self._allowed
        rows = _Side(kernel, np.ones(len(kernel)), row_offsets, self._sentence_duals / epsilon)
        columns = _Side(kernel.T, self._capacities, self._translator_duals / epsilon, self._translator_duals / epsilon)
        # Under a budget the limit need not be reached, so its dual value stays at 0 or above.
        shift, most_shift = 0.0, math.inf if self._prices is None else self._limit_dual / epsilon
        for iteration in range(_MAX_ITERATIONS):
            overrelaxation = _OVERRELAXATION if 1 < iteration < _MAX_ITERATIONS - 2 else 0
            for side, other in ((rows, columns), (columns, rows)):
                shift = side.update(other, self._count, shift, most_shift, overrelaxation)
            if iteration and rows.moved + columns.moved < _TOLERANCE * columns.totals.sum():
                break
        self._rows, self._columns, self._shift = rows, columns, shift
        self.placed, self.loads = rows.totals, columns.totals
        self._sentence_duals, self._translator_duals = epsilon * rows.duals, epsilon * columns.duals
        self._limit_dual -= epsilon * shift

    def by_sentence(self, values: Matrix) -> FloatArray:
        """Σ_k values[s, k] x[s, k] for each sentence."""
        factors, level = self._columns.factors()
        sums = np.einsum("sk,sk,k->s", self._kernel, values, factors)
        return np.asarray(sums * _bounded_exp(self._rows.log_factors + level + self._shift))

    def usual_cost(self) -> float:
        """The mean cost of a lease, or the median if that is lower: a few dear leases must not blur all the others."""
        totals = self.by_sentence(self._absolute_costs)
        median = np.quantile(totals / self.placed, 0.5, weights=self.placed, method="inverted_cdf")
        return max(float(min(totals.sum() / self.placed.sum(), median)), self._lowest_cost)

    def plan(self) -> FractionalPlan:
        """The plan of the last `balance`. It takes over the kernel's memory, so nothing more can be asked."""
        log_open, log_unused = -self._sentence_duals / self._epsilon, -self._translator_duals / self._epsilon
        offsets = self._write_log_kernel()
        self._kernel += (offsets + log_open).astype(np.float32)[:, None]
        return FractionalPlan(self._kernel, self.placed, self.loads, log_open, log_unused)

    def _write_log_kernel(self) -> FloatArray:
        """Writes log x as it would be with u = 0, less each row's highest value. Returns those values.

        It subtracts in double precision, since costs may be millions of times ε, and in parts that fit the cache.
        """
        step, lowest = max(_CELLS_AT_ONCE // len(self._capacities), 1), np.empty(len(self._costs))
        for start in range(0, len(lowest), step):
            rows = slice(start, start + step)
            reduced_costs = self._costs[rows] + self._translator_duals
            if self._prices is not None:
                reduced_costs += self._budget_dual * self._prices[rows]
            lowest[rows] = reduced_costs.min(axis=1)
            reduced_costs -= lowest[rows, None]
            np.multiply(reduced_costs, -1 / self._epsilon, out=self._kernel[rows], casting="same_kind")
        return -(lowest + self._limit_dual) / self._epsilon


class _Side:
    """The kernel's rows or its columns. Dual values are in units of ε, and log factor = offset − dual value."""

    def __init__(self, kernel: Matrix, sizes: FloatArray, offsets: FloatArray, duals: FloatArray) -> None:
        self._kernel, self._sizes, self._log_sizes, self._offsets = kernel, sizes, np.log(sizes), offsets
        self.duals, self.totals, self.moved = duals, sizes, math.inf

    @property
    def log_factors(self) -> FloatArray:
        return self._offsets - self.duals

    def factors(self) -> tuple[Matrix, float]:
        """The factors as shares of the highest, and the logarithm of that."""
        logs = self.log_factors
        level = float(logs.max())
        return np.exp(np.maximum(logs - level, -_MAX_EXPONENT).astype(np.float32)), level

    def update(self, other: "_Side", count: float, shift: float, most_shift: float, overrelaxation: float) -> float:
        """Takes the best dual values given the other side's. Returns the new `shift`, which is how far λ has fallen."""
        factors, level = other.factors()
        log_odds = np.log(self._kernel @ factors).astype(np.float64) + self._offsets + (level + shift)
        before = _bounded_exp(log_odds - self.duals)
        step = min(_shift_to_total(log_odds, self._sizes, count), most_shift - shift)
        log_odds += step
        odds = _bounded_exp(log_odds)
        self.totals = self._sizes * odds / (1 + odds)
        self.moved = float(np.abs(self.totals - before).sum())
        duals = np.log(1 + odds) + np.maximum(log_odds - _MAX_LOG_ODDS, 0) - self._log_sizes
        self.duals = duals + overrelaxation * np.clip(duals - self.duals, -0.5, 0.5)
        return shift + step


def _bounded_exp(exponents: FloatArray) -> FloatArray:
    return np.exp(np.clip(exponents, -_MAX_LOG_ODDS, _MAX_LOG_ODDS))


def _shift_to_total(log_odds: FloatArray, sizes: FloatArray, total: float) -> float:
    """The number to add to all log-odds, so that these shares of the sizes come to the total."""
    odds = _bounded_exp(log_odds)
    weighted = sizes * odds

    def excess(shift: float) -> float:
        return float(weighted @ (1 / (odds + math.exp(-shift))) - total)

    at_zero = excess(0)
    if abs(at_zero) < _UNPLACED / 2:
        return 0.0
    near, far = 0.0, -math.copysign(0.25, at_zero)
    while excess(far) * at_zero > 0:
        if abs(far) > _MAX_EXPONENT:
            return far
        near, far = far, 4 * far
    return float(brentq(excess, near, far, xtol=1e-4))
