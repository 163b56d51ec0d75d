from dataclasses import replace

import numpy as np
import pytest
from scipy.linalg import block_diag

from app.models.vktqp import posterior as posterior_module
from app.models.vktqp.observations import Observations
from app.models.vktqp.parameters import Parameters, Prior
from app.models.vktqp.posterior import Posterior
from benchmarks.textbook_em import ExpectationMaximisation
from tests.models.vktqp.drawn import draw

PEOPLE = 4
POINT = np.random.default_rng(0).normal(size=3 * PEOPLE + 6)

pytestmark = [pytest.mark.parametrize("graded", [0, 0.5, 1]), pytest.mark.parametrize("dependent", [True, False])]


@pytest.fixture
def observations(graded, monkeypatch):
    # Batches then end in the middle of a translator's rows.
    monkeypatch.setattr(posterior_module, "ANSWERS_PER_BATCH", 100)
    evidence = draw(PEOPLE, 5, graded).evidence
    clicks = evidence.clicks
    some_unread = replace(clicks, **{name: rows[3:] for name, rows in vars(clicks).items()})
    return Observations.from_evidence(replace(evidence, clicks=some_unread))


@pytest.fixture
def prior(dependent):
    return Prior(dependent, 0.7, 3.0)


@pytest.fixture
def expand(observations, prior):
    posterior = Posterior(observations)
    return lambda flat: posterior.expand(Parameters(flat[: 3 * PEOPLE].reshape(-1, 3), flat[3 * PEOPLE :]), prior)


def finite_differences(function, step=1e-5):
    return np.array(
        [(function(POINT + move) - function(POINT - move)) / 2 / step for move in step * np.eye(len(POINT))]
    )


def flatten(parameters):
    return np.concatenate([parameters.personal.ravel(), parameters.shared])


def dense(curvature):
    border = curvature.border.reshape(3 * PEOPLE, -1)
    return np.block([[block_diag(*curvature.personal), border], [border.T, curvature.shared]])


def test_the_objective_equals_that_of_the_reference(observations, prior, expand):
    assert expand(POINT).objective == pytest.approx(ExpectationMaximisation(observations, prior).e_step(POINT)[1])


def test_the_gradient_equals_finite_differences(expand):
    expected = finite_differences(lambda flat: expand(flat).objective)
    np.testing.assert_allclose(flatten(expand(POINT).gradient), expected, atol=1e-6)


def test_the_hessian_equals_finite_differences(expand):
    here, expected = expand(POINT), finite_differences(lambda flat: flatten(expand(flat).gradient))
    np.testing.assert_allclose(dense(here.complete) - dense(here.missing), expected, atol=1e-6)


def test_the_m_step_has_the_right_gradient_and_the_complete_curvature(observations, prior, expand):
    em = ExpectationMaximisation(observations, prior)
    acceptable, _ = em.e_step(POINT)
    gradient, hessian = (
        finite_differences(lambda flat, part=part: em.negative_q(flat, acceptable)[part]) for part in (0, 1)
    )
    np.testing.assert_allclose(em.negative_q(POINT, acceptable)[1], gradient, atol=1e-6)
    np.testing.assert_allclose(dense(expand(POINT).complete), hessian, atol=1e-6)
