import numpy as np
import pytest

from app.models.vktqp import newton
from app.models.vktqp.observations import Observations
from app.models.vktqp.parameters import Prior, starting_point
from app.models.vktqp.posterior import Posterior
from benchmarks.textbook_em import ExpectationMaximisation
from tests.models.vktqp.drawn import draw


@pytest.mark.parametrize("graded", [0, 0.3, 1])
@pytest.mark.parametrize("dependent", [True, False])
def test_newton_and_em_descend_to_the_same_mode(dependent, graded):
    observations, prior = Observations.from_evidence(draw(graded=graded).evidence), Prior(dependent, 0.5, 4.0)
    start = starting_point(observations, dependent)
    fast = newton.find_mode(Posterior(observations), prior, start)
    reference = ExpectationMaximisation(observations, prior).run(start)

    for solution in (fast, reference):
        assert solution.converged
        assert len(solution.objectives) > 2
        assert (np.diff(solution.objectives) <= 1e-9).all()
    assert fast.objectives[-1] <= reference.objectives[-1] + 1e-6
    np.testing.assert_allclose(fast.parameters.personal, reference.parameters.personal, atol=0.01)
    np.testing.assert_allclose(fast.parameters.shared, reference.parameters.shared, atol=0.01)


def test_a_search_cut_short_says_so(monkeypatch):
    monkeypatch.setattr(newton, "MAX_STEPS", 2)
    observations = Observations.from_evidence(draw().evidence)
    solution = newton.find_mode(Posterior(observations), Prior(True, 1.0, 1.0), starting_point(observations, True))
    assert not solution.converged
