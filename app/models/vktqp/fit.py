"""From evidence to a fitted VKTQP."""

from collections.abc import Iterator, Sequence

from app.models.base import Fit, Progress, stage
from app.models.evidence import Evidence
from app.models.vktqp.model import Vktqp
from app.models.vktqp.newton import ROUGH_TOLERANCE, find_mode
from app.models.vktqp.observations import Observations
from app.models.vktqp.parameters import Prior, Solution, starting_point
from app.models.vktqp.posterior import Posterior
from app.models.vktqp.tuning import choose_prior

LOWEST_PRECISION, HIGHEST_PRECISION = 1e-3, 1e3
"""The ends of the paper's grid."""


def fit_vktqp(
    evidence: Evidence,
    *,
    dependent: bool,
    vocabulary_precision: float | None = None,
    translation_precision: float | None = None,
    progress: Progress = lambda _: None,
) -> Fit[Vktqp]:
    """Returns the MAP estimate of VKTQP-D (`dependent`) or VKTQP-I. The precisions are λ and ξ; one that is left out is
    chosen here."""
    precisions = {"vocabulary_precision": vocabulary_precision, "translation_precision": translation_precision}
    given = {name: value for name, value in precisions.items() if value is not None}
    for name, value in given.items():
        if not LOWEST_PRECISION <= value <= HIGHEST_PRECISION:
            raise ValueError(f"{name} must be from {LOWEST_PRECISION:g} to {HIGHEST_PRECISION:g}, not {value:g}.")

    observations = Observations.from_evidence(evidence)
    prior, method = choose_prior(observations, dependent, given, lambda done: progress(done / 2))
    start = starting_point(observations, dependent)
    solution = find_mode(Posterior(observations), prior, start, progress=lambda done: progress((1 + done) / 2))
    progress(1.0)
    return _as_fit(solution, observations, prior, method)


def fit_grid(
    evidence: Evidence, grid: Sequence[float], progress: Progress = lambda _: None, *, dependent: bool
) -> Iterator[Fit[Vktqp]]:
    """Yields a fit for every λ and ξ of the grid. Each λ starts afresh; as ξ falls, each fit starts from the last."""
    observations = Observations.from_evidence(evidence)
    posterior = Posterior(observations)
    for row, vocabulary_precision in enumerate(grid):
        point = starting_point(observations, dependent)
        for number, translation_precision in enumerate(sorted(grid, reverse=True), row * len(grid)):
            prior = Prior(dependent, vocabulary_precision, translation_precision)
            report = stage(progress, number / len(grid) ** 2, (number + 1) / len(grid) ** 2)
            solution = find_mode(posterior, prior, point, tolerance=ROUGH_TOLERANCE, progress=report)
            report(1)
            point = solution.parameters
            yield _as_fit(solution, observations, prior, "given")


def _as_fit(solution: Solution, observations: Observations, prior: Prior, method: str) -> Fit[Vktqp]:
    return Fit(
        *Vktqp.at(solution.parameters, observations, prior.dependent),
        settings={
            "vocabulary_precision": prior.vocabulary_precision,
            "translation_precision": prior.translation_precision,
            "chosen_by": method,
        },
        objective=solution.objectives[-1],
        iterations=len(solution.objectives) - 1,
        converged=solution.converged,
    )
