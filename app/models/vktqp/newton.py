"""The fast route to the posterior's mode: damped Newton steps, each linear in the data."""

import numpy as np

from app.models.base import Progress
from app.models.vktqp.parameters import Parameters, Prior, Solution
from app.models.vktqp.posterior import Curvature, Expansion, Posterior
from app.numeric.arrays import FloatArray

MAX_STEPS = 200
ROUGH_TOLERANCE = 1e-5
"""Enough to compare hyper-parameters by."""
LONGEST_STEP = 2.0
"""In logits."""
PERSONAL_DAMPING = 0.1
"""Each translator is also damped by the root of their own slope, so that one hard case does not hold back the crowd."""


def find_mode(
    posterior: Posterior,
    prior: Prior,
    start: Parameters,
    *,
    tolerance: float = 1e-9,
    progress: Progress = lambda _: None,
) -> Solution:
    """Returns the local mode of the posterior that a search from `start` reaches.

    Only a step that lowers the objective is taken. The search ends when the next promises less than `tolerance`, as a
    share of the objective.
    """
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
            damping = max(4 * damping, 0.002)
        progress(1 - 0.9**attempt)
    return Solution(point, objectives, converged=False)


def _newton_step(here: Expansion, damping: float) -> Parameters:
    """Returns Newton's step on the posterior if `damping` is 0. From 1 up it points as that of the M-step's problem
    does, so the search sets out along EM's path.

    Each translator's block is eliminated first, which leaves a small system in the shared parameters.
    """
    complete, missing, share = here.complete, here.missing, max(1 - damping, 0)
    hessian = Curvature(
        complete.personal - share * missing.personal,
        complete.border - share * missing.border,
        complete.shared - share * missing.shared,
    )
    complete_inverse = np.asarray(np.linalg.inv(complete.personal), dtype=np.float64)
    slopes = np.sqrt(np.vecdot(here.gradient.personal, np.matvec(complete_inverse, here.gradient.personal)))
    personal_damping = np.maximum(PERSONAL_DAMPING * np.sqrt(slopes), damping)
    inverse = _damped_inverse(hessian.personal, complete.personal, personal_damping[:, None])
    shared_inverse = _damped_inverse(
        _schur_complement(hessian, inverse), _schur_complement(complete, complete_inverse), damping
    )
    coupling = inverse @ hessian.border
    shared = _shorten(shared_inverse @ (np.tensordot(here.gradient.personal, coupling) - here.gradient.shared))
    return Parameters(_shorten(-np.matvec(inverse, here.gradient.personal) - coupling @ shared), shared)


def _schur_complement(matrix: Curvature, personal_inverse: FloatArray) -> FloatArray:
    return matrix.shared - np.tensordot(matrix.border, personal_inverse @ matrix.border, ((0, 1), (0, 1)))


def _damped_inverse(matrices: FloatArray, metrics: FloatArray, damping: FloatArray | float) -> FloatArray:
    """Returns the inverses, with each generalised eigenvalue made positive and raised by the damping.

    A mixture's posterior has saddles, to which plain Newton steps are drawn.
    """
    whitening = np.linalg.inv(np.linalg.cholesky(metrics))
    values, vectors = np.linalg.eigh(whitening @ matrices @ whitening.mT)
    directions = whitening.mT @ vectors
    return np.asarray((directions / (np.abs(values) + damping)[..., None, :]) @ directions.mT)


def _shorten(steps: FloatArray) -> FloatArray:
    return np.asarray(steps / np.maximum(np.abs(steps).max(axis=-1, keepdims=True) / LONGEST_STEP, 1))
