"""The fast route to the posterior's mode: damped Newton steps, each linear in the data."""

from collections.abc import Callable

import numpy as np

from app.arrays import FloatArray
from app.models.vktqp.parameters import Parameters, Prior, Solution
from app.models.vktqp.posterior import Curvature, Expansion, Posterior

MAX_STEPS = 200
ROUGH_TOLERANCE = 1e-5
"""Enough to compare hyper-parameters by."""
LONGEST_STEP = 2.0
"""In logits. Each translator's step is cut on its own, so that one hard case does not hold back the crowd."""
LEAST_CURVATURE = 0.01
"""As a share of the M-step's curvature in the same direction."""


def find_mode(
    posterior: Posterior,
    prior: Prior,
    start: Parameters,
    *,
    tolerance: float = 1e-9,
    progress: Callable[[float], None] = lambda _: None,
) -> Solution:
    """Only a step that lowers the objective is taken. The search ends when the next promises less than `tolerance`,
    as a share of the objective."""
    point, here, damping = start, posterior.expand(start, prior), 1.0
    objectives = [here.objective]
    for attempt in range(1, MAX_STEPS + 1):
        step = _newton_step(here, damping)
        promised = -float(np.vdot(step.personal, here.gradient.personal) + step.shared @ here.gradient.shared)
        if abs(promised) <= tolerance * (1 + here.objective):
            return Solution(point, objectives, converged=True)
        trial = Parameters(point.personal + step.personal, point.shared + step.shared)
        there = posterior.expand(trial, prior)
        if there.objective < here.objective:
            point, here, damping = trial, there, damping / 3
            objectives.append(here.objective)
        else:
            damping = max(4 * damping, 0.05)
        progress(1 - 0.9**attempt)
    return Solution(point, objectives, converged=False)


def _newton_step(here: Expansion, damping: float) -> Parameters:
    """Damping 0 gives Newton's step on the posterior, and 1 that on the M-step's problem; more shortens it.

    The first steps are thus close to EM's, and head for the same mode. Each translator's block is eliminated first,
    which leaves a small system in the shared parameters.
    """
    complete, missing = here.complete, here.missing
    stretch, share = max(damping, 1), max(1 - damping, 0)
    hessian = Curvature(
        stretch * complete.personal - share * missing.personal,
        stretch * complete.border - share * missing.border,
        stretch * complete.shared - share * missing.shared,
    )
    floor = min(max(damping, LEAST_CURVATURE), 1)
    inverse = _positive_inverse(hessian.personal, complete.personal, floor)
    shared_inverse = _positive_inverse(
        _schur_complement(hessian, inverse),
        _schur_complement(complete, np.asarray(np.linalg.inv(complete.personal))),
        floor,
    )
    coupling = inverse @ hessian.border
    shared = _shorten(shared_inverse @ (np.tensordot(here.gradient.personal, coupling) - here.gradient.shared))
    return Parameters(_shorten(-np.matvec(inverse, here.gradient.personal) - coupling @ shared), shared)


def _schur_complement(matrix: Curvature, personal_inverse: FloatArray) -> FloatArray:
    return matrix.shared - np.tensordot(matrix.border, personal_inverse @ matrix.border, ((0, 1), (0, 1)))


def _positive_inverse(matrices: FloatArray, yardsticks: FloatArray, floor: float) -> FloatArray:
    """The inverses, after each eigenvalue relative to the yardstick is made positive and at least `floor`.

    A mixture's posterior has saddles, to which plain Newton steps are drawn.
    """
    whitening = np.linalg.inv(np.linalg.cholesky(yardsticks))
    values, vectors = np.linalg.eigh(whitening @ matrices @ whitening.mT)
    directions = whitening.mT @ vectors
    return np.asarray((directions / np.maximum(np.abs(values), floor)[..., None, :]) @ directions.mT)


def _shorten(steps: FloatArray) -> FloatArray:
    return np.asarray(steps / np.maximum(np.abs(steps).max(axis=-1, keepdims=True) / LONGEST_STEP, 1))
