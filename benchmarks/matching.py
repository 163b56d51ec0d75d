"""The plan that `assign` makes, beside simpler plans, on simulated crowds.

python -m benchmarks.matching                         every case
python -m benchmarks.matching --case large --slow     one case, with the exact solvers whatever its size
python -m benchmarks.matching --release FOLDER        also the solver of release 0.1.0, from a checkout of it

A plan is judged by how many sentences it places, and then by its expected cost. Under a budget it is judged by its
expected acceptances. Times are of the processor, as multiples of that of `assign`.
"""

import os
import subprocess
import sys
import time
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple, cast

import numpy as np
import typer
from scipy.optimize import linear_sum_assignment, linprog
from scipy.sparse import csc_array
from scipy.special import expit, logit
from threadpoolctl import threadpool_limits

from app.models.simulation import SimulatedCrowd
from app.numeric.arrays import BoolArray, FloatArray, IntArray
from app.orders.matching import expected_costs, share_out
from app.orders.transport import Pairs

DOMAINS = "law", "medicine", "sport", "travel", "software"
MAX_PAIRS_FOR_EXACT_PLANS = 200_000
"""Past this, the solvers that take every pair need minutes or gigabytes."""
RUN_RELEASE = """
import sys, time, numpy as np
from app.orders.matching import share_out
given = dict(np.load(sys.argv[1]))
options = {name: int(given.pop(name)) for name in ("limit", "budget") if name in given}
start = time.process_time()
plan = share_out(given["chances"], given["allowed"], given["prices"], given["room"], **options)
np.savez(sys.argv[1], seconds=time.process_time() - start, plan=plan)
"""


@dataclass(frozen=True)
class Case:
    sentences: int = 1_000
    translators: int = 60
    capacities: tuple[int, int] = (10, 60)
    spread: float | None = None
    """Replaces the true chances by a model's view: a difficulty, and an ability with this share of its true spread."""
    domain_spread: float = 0
    min_probability: float = 0
    tried_share: float = 0
    limit: int | None = None
    budget: int | None = None
    prices: tuple[int, int] = (8, 15)
    by_word: bool = False


LARGE = Case(10_000, 300)
CASES = {
    "small": Case(50, 10, capacities=(2, 10)),
    "loose": Case(capacities=(100, 300)),
    "varied": Case(),
    "tight": Case(capacities=(10, 26)),
    "scarce": Case(capacities=(1, 10)),
    "alike": Case(spread=0.1),
    "identical": Case(spread=0),
    "domains": Case(domain_spread=1),
    "forbidden": Case(capacities=(10, 26), min_probability=0.4, tried_share=0.1),
    "limit": Case(limit=250),
    "budget": Case(budget=6_000),
    "medium": Case(2_000, 100),
    "wide": Case(1_000, 3_000, capacities=(1, 3)),
    "wide-alike": Case(1_000, 3_000, capacities=(1, 3), spread=0.1),
    "wide-budget": Case(1_000, 3_000, capacities=(1, 3), budget=6_000),
    "square": Case(1_700, 1_700, capacities=(1, 1)),
    "large": LARGE,
    "large-alike": replace(LARGE, spread=0.1),
    "large-identical": replace(LARGE, spread=0, prices=(10, 10)),
    "large-loose": replace(LARGE, capacities=(100, 300)),
    "large-unlimited": replace(LARGE, capacities=(10_000, 10_000)),
    "large-scarce": replace(LARGE, capacities=(1, 20)),
    "large-forbidden": replace(LARGE, min_probability=0.4, tried_share=0.1),
    "large-limit": replace(LARGE, limit=1_000),
    "large-by-word": replace(LARGE, by_word=True),
    "large-budget": replace(LARGE, budget=60_000),
    "large-small-budget": replace(LARGE, budget=500),
    "large-budget-by-word": replace(LARGE, capacities=(30, 90), by_word=True, budget=1_900_000),
}


@dataclass(frozen=True)
class Problem:
    chances: FloatArray
    allowed: BoolArray
    prices: IntArray
    room: IntArray
    count: int
    budget: int | None

    @property
    def costs(self) -> FloatArray:
        return np.where(self.allowed, expected_costs(self.chances, self.prices), np.inf)


class Outcome(NamedTuple):
    placed: int
    value: float
    """The expected cost; under a budget, the expected acceptances."""
    seconds: float


def simulate(case: Case, seed: int) -> Problem:
    crowd = SimulatedCrowd(case.translators, seed=seed, domain_spread=case.domain_spread)
    texts, rng = crowd.sentences(case.sentences), np.random.default_rng(seed)
    domains = DOMAINS if case.domain_spread else (None,)
    chances = np.array([crowd.chances(text, domains[n % len(domains)]) for n, text in enumerate(texts)])
    if case.spread is not None:
        odds = logit(chances)
        chances = expit(odds.mean(axis=1, keepdims=True) + case.spread * (odds.mean(axis=0) - odds.mean()))
    prices = rng.integers(*case.prices, case.translators, endpoint=True)
    if case.by_word:
        prices = np.outer([len(text.split()) for text in texts], prices)
    room = rng.integers(*case.capacities, case.translators, endpoint=True)
    allowed = (chances >= case.min_probability) & (rng.random(chances.shape) >= case.tried_share)
    return Problem(chances, allowed, prices, room, case.limit or case.sentences, case.budget)


def shipped(problem: Problem) -> Pairs:
    return share_out(
        problem.chances, problem.allowed, problem.prices, problem.room, limit=problem.count, budget=problem.budget
    )


def greedy(problem: Problem) -> Pairs:
    """Pairs in order of price over chance."""
    sentence, translator = np.unravel_index(np.argsort(problem.costs, axis=None), problem.allowed.shape)
    return _take_in_turn(problem, zip(sentence.tolist(), translator.tolist(), strict=True))


def regret(problem: Problem) -> Pairs:
    """Vogel's approximation: the sentence that would lose most by its second choice gets its first."""
    costs, room, plan = problem.costs, problem.room.copy(), []
    waiting = np.argsort(costs.min(axis=1))[: _most_leases(problem)]
    while len(waiting) and room.any():
        left = np.where(room > 0, costs[waiting], np.inf)
        possible = np.isfinite(left).any(axis=1)
        waiting, left = waiting[possible], left[possible]
        first, second = np.partition(left, 1, axis=1)[:, :2].T
        placed = []
        for row in np.argsort(first - second).tolist():
            person = int(left[row].argmin())
            placed.append(row)
            plan.append((int(waiting[row]), person))
            room[person] -= 1
            if not room[person]:
                break
        waiting = np.delete(waiting, placed)
    return _take_in_turn(problem, sorted(plan, key=lambda pair: costs[pair]))


def by_sorting(problem: Problem) -> Pairs:
    """The easiest sentences go out, and the hardest of them goes first, to the person of best value with room."""
    costs = expected_costs(problem.chances, problem.prices)
    sentences = np.argsort(costs.mean(axis=1))[: _most_leases(problem)][::-1].tolist()
    people = np.argsort(costs.mean(axis=0)).tolist()
    return _take_in_turn(problem, ((sentence, person) for sentence in sentences for person in people))


def hungarian(problem: Problem) -> Pairs:
    """`linear_sum_assignment`, with a column for each lease that a person has room for.

    It knows no limit or budget, so the cheapest of its pairs are kept.
    """
    slots = np.repeat(np.arange(len(problem.room)), np.minimum(problem.room, problem.count))
    costs = problem.costs
    sentence, slot = linear_sum_assignment(np.minimum(costs, costs[problem.allowed].sum())[:, slots])
    plan = zip(sentence.tolist(), slots[slot].tolist(), strict=True)
    return _take_in_turn(problem, sorted(plan, key=lambda pair: costs[pair]))


def linear_programme(problem: Problem) -> Pairs:
    """One call of HiGHS on all pairs, rounded by taking the largest shares first."""
    pairs, (sentences, translators) = Pairs(*np.nonzero(problem.allowed)), problem.allowed.shape
    costs, size = problem.costs[pairs], len(pairs.sentence)
    last = np.full(size, sentences + translators + 1)
    rows = np.concatenate([pairs.sentence, sentences + pairs.translator, last - 1, last])
    values = np.concatenate([np.ones(3 * size), problem.prices[pairs.translator] * (problem.budget is not None)])
    shares = linprog(
        costs - translators * costs.max() if problem.budget is None else -problem.chances[pairs],
        A_ub=cast(FloatArray, csc_array((values, (rows, np.tile(np.arange(size), 4))))),
        b_ub=np.concatenate([np.ones(sentences), problem.room, [problem.count, problem.budget or 0]]),
        method="highs-ipm",
        options={"presolve": False},
    ).x
    assert shares is not None
    used = pairs.only(np.argsort(-shares)[: (shares > 1e-6).sum()])
    return _take_in_turn(problem, zip(used.sentence.tolist(), used.translator.tolist(), strict=True))


HEURISTIC_PLANS = {"greedy": greedy, "regret": regret, "sorting": by_sorting}
EXACT_PLANS = {"one LP": linear_programme, "Hungarian": hungarian}


def _most_leases(problem: Problem) -> int:
    """How many leases there is room and money for, if they go to the people of best value."""
    by_value = np.argsort(expected_costs(problem.chances.mean(axis=0), problem.prices))
    spent = problem.prices[by_value].repeat(problem.room[by_value]).cumsum()
    return min(problem.count, len(spent) if problem.budget is None else int((spent <= problem.budget).sum()))


def _take_in_turn(problem: Problem, pairs: Iterable[tuple[int, int]]) -> Pairs:
    """Each pair that is allowed, and for which there is still room and money."""
    room, prices, plan = problem.room.tolist(), problem.prices.tolist(), dict[int, int]()
    money = np.inf if problem.budget is None else problem.budget
    for sentence, person in pairs:
        if room[person] and sentence not in plan and prices[person] <= money and problem.allowed[sentence, person]:
            plan[sentence] = person
            room[person] -= 1
            money -= prices[person]
            if len(plan) == problem.count:
                break
    return Pairs(np.array(list(plan)), np.array(list(plan.values())))


def measure(problem: Problem, make_plan: Callable[[Problem], Pairs]) -> Outcome:
    start = time.process_time()
    plan = make_plan(problem)
    return _outcome(problem, plan, time.process_time() - start)


def measure_release(problem: Problem, checkout: Path) -> Outcome:
    """In a process of its own, since both packages are called `app`."""
    given: dict[str, Any] = {name: value for name, value in vars(problem).items() if value is not None}
    with TemporaryDirectory() as folder:
        file = Path(folder, "problem.npz")
        np.savez(file, limit=given.pop("count"), **given)
        environment = os.environ | {"PYTHONPATH": str(checkout.resolve()), "OMP_NUM_THREADS": "1"}
        subprocess.run([sys.executable, "-c", RUN_RELEASE, file], cwd=checkout, env=environment, check=True)
        with np.load(file) as result:
            return _outcome(problem, Pairs(*result["plan"]), float(result["seconds"]))


def _outcome(problem: Problem, plan: Pairs, seconds: float) -> Outcome:
    values = problem.costs if problem.budget is None else problem.chances
    return Outcome(len(plan.sentence), float(values[plan].sum()), seconds)


def _rivals(problem: Problem, slow: bool, release: Path | None) -> Iterator[tuple[str, Outcome]]:
    """None of them knows prices by the word."""
    if problem.prices.ndim > 1:
        return
    if release:
        yield "release", measure_release(problem, release)
    exact_plans = EXACT_PLANS if slow or problem.allowed.size <= MAX_PAIRS_FOR_EXACT_PLANS else {}
    for label, make_plan in (HEURISTIC_PLANS | exact_plans).items():
        yield label, measure(problem, make_plan)


def main(case: list[str] | None = None, seed: int = 0, slow: bool = False, release: Path | None = None) -> None:
    if release and not (release / "app/orders/matching.py").is_file():
        raise typer.BadParameter(f"{release} is no checkout of Dragoman")
    threadpool_limits(1)
    for name in case or CASES:
        problem = simulate(CASES[name], seed)
        ours, aim = measure(problem, shipped), "cost" if problem.budget is None else "acceptances"
        print(f"{name} (simulated): places {ours.placed}, expected {aim} {ours.value:.1f}, in {ours.seconds:.2f} s")
        for label, (placed, value, seconds) in _rivals(problem, slow, release):
            print(f"  {label}: places {placed}, {aim} {value / ours.value - 1:+.3%}, time {seconds / ours.seconds:.2f}")


if __name__ == "__main__":
    typer.run(main)
