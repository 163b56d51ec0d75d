"""VKTQP's speed on simulated crowds, as ratios measured in one run.

python -m benchmarks.vktqp em       Newton steps against the paper's EM, at the paper's size
python -m benchmarks.vktqp growth   a fit on 100,000 click reports, then on 1,000,000
python -m benchmarks.vktqp predict  one sentence for 10,000 translators, against a bare sigmoid
"""

import resource
import time
import timeit
from collections.abc import Callable
from functools import partial
from typing import TypeVar

import numpy as np
import typer
from scipy.special import expit
from threadpoolctl import threadpool_limits

from app.models.gather import SentenceRow, gather_evidence
from app.models.simulation import SimulatedCrowd
from app.models.vktqp import fit_vktqp
from app.models.vktqp.observations import Observations
from app.models.vktqp.parameters import Prior, starting_point
from app.models.vktqp.tuning import DEFAULT_PRECISIONS
from app.text.features import Featurizer
from benchmarks.textbook_em import ExpectationMaximisation

T = TypeVar("T")
benchmarks = typer.Typer(help=__doc__, add_completion=False)


@benchmarks.command()
def em(crowds: int = 5, first_seed: int = 100, em_tolerance: float = 1e-6) -> None:
    """EM stops when a step gains less than its tolerance; the default is looser than Newton's, which favours EM."""
    print("grades  seed  Newton s    EM s  EM steps  times as fast  log posterior above EM's")
    for grades in (0, 112, 896):
        for seed in range(first_seed, first_seed + crowds):
            evidence = SimulatedCrowd(55, seed=seed).evidence(104, 27, grades=grades)
            fit, fast = timed(partial(fit_vktqp, evidence, dependent=True, **DEFAULT_PRECISIONS))
            observations = Observations.from_evidence(evidence)
            reference = ExpectationMaximisation(observations, Prior(True, **DEFAULT_PRECISIONS))
            start = starting_point(observations, dependent=True)
            solution, slow = timed(partial(reference.run, start, tolerance=em_tolerance))
            steps, gain = len(solution.objectives) - 1, solution.objectives[-1] - fit.objective
            print(f"{grades:6} {seed:5} {fast:9.3f} {slow:7.2f} {steps:9} {slow / fast:14.0f} {gain:25.4f}")


@benchmarks.command()
def growth(reports: int = 1_000_000, reports_each: int = 100, graded_share: float = 0.01) -> None:
    """The fit includes its cross-validation. Peak memory is the whole process's, with the simulation."""
    times = []
    for size in (reports // 10, reports):
        crowd = SimulatedCrowd(size // reports_each)
        evidence = crowd.evidence(max(size // 50, reports_each), reports_each, grades=int(size * graded_share))
        fit, seconds = timed(partial(fit_vktqp, evidence, dependent=True))
        peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
        print(
            f"{size:,} reports, {evidence.clicks.asked.nnz:,} answers: {seconds:.1f} s, {fit.iterations} steps, "
            f"converged: {fit.converged}, peak {peak:.0f} MiB"
        )
        times.append(seconds)
    print(f"Ten times the data took {times[1] / times[0]:.1f} times as long.")


@benchmarks.command()
def predict(translators: int = 10_000) -> None:
    crowd = SimulatedCrowd(55)
    fit = fit_vktqp(crowd.evidence(104, 27), dependent=True)
    abilities = {name: np.resize(column, translators) for name, column in fit.abilities.items()}
    question = gather_evidence(Featurizer("en"), translators, [SentenceRow(crowd.sentences(1)[0])])
    whole, bare = (
        min(timeit.repeat(call, number=100)) * 10
        for call in (partial(fit.model.predict, abilities, question), partial(expit, abilities["translation_ability"]))
    )
    print(f"{whole:.3f} ms, {whole / bare:.1f} times a bare sigmoid of {translators:,} numbers.")


def timed(work: Callable[[], T]) -> tuple[T, float]:
    start = time.process_time()
    result = work()
    return result, time.process_time() - start


if __name__ == "__main__":
    with threadpool_limits(1):
        benchmarks()
