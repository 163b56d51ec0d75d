"""From evidence to a fitted VKTQP."""

from collections.abc import Callable

from app.models.base import Fit
from app.models.evidence import Evidence
from app.models.vktqp.model import Vktqp
from app.models.vktqp.newton import find_mode
from app.models.vktqp.observations import Observations
from app.models.vktqp.parameters import starting_point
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
    progress: Callable[[float], None] | None = None,
) -> Fit[Vktqp]:
    """The MAP estimate of VKTQP-D (`dependent`) or VKTQP-I. The precisions are λ and ξ; one left out is chosen here."""
    precisions = {"vocabulary_precision": vocabulary_precision, "translation_precision": translation_precision}
    given = {name: value for name, value in precisions.items() if value is not None}
    for name, value in given.items():
        if not LOWEST_PRECISION <= value <= HIGHEST_PRECISION:
            raise ValueError(f"{name} must be from {LOWEST_PRECISION:g} to {HIGHEST_PRECISION:g}, not {value:g}.")
    report = progress or (lambda _: None)

    observations = Observations.from_evidence(evidence)
    prior, method = choose_prior(observations, dependent, given, lambda done: report(done / 2))
    start = starting_point(observations, dependent)
    solution = find_mode(Posterior(observations), prior, start, progress=lambda done: report((1 + done) / 2))
    report(1.0)
    return Fit(
        *Vktqp.at(solution.parameters, observations, dependent),
        settings={name: getattr(prior, name) for name in precisions} | {"chosen_by": method},
        objective=solution.objectives[-1],
        iterations=len(solution.objectives) - 1,
        converged=solution.converged,
    )
