import numpy as np
import pytest

from app.models.simulation import SimulatedCrowd
from app.models.vktqp import fit_vktqp, tuning
from tests.models.vktqp.drawn import draw


def test_few_grades_leave_the_defaults():
    settings = fit_vktqp(draw(graded=0.2).evidence, dependent=True).settings
    assert settings == tuning.DEFAULT_PRECISIONS | {"chosen_by": "defaults"}


def test_a_given_precision_is_kept_while_the_other_is_tuned():
    evidence = draw(graded=1).evidence
    one = fit_vktqp(evidence, dependent=True, vocabulary_precision=0.123).settings
    assert (one["vocabulary_precision"], one["chosen_by"]) == (0.123, "cross-validation")
    both = fit_vktqp(evidence, dependent=True, vocabulary_precision=2, translation_precision=3).settings
    assert both == {"vocabulary_precision": 2, "translation_precision": 3, "chosen_by": "given"}


@pytest.mark.parametrize(("link", "loosened"), [(0.0, True), (1.0, False)])
def test_grades_free_translation_ability_from_vocabulary_where_the_two_differ(link, loosened):
    evidence = SimulatedCrowd(30, seed=21, link=link).evidence(60, 30, grades=900)
    xi = fit_vktqp(evidence, dependent=True).settings["translation_precision"]
    assert (xi < tuning.DEFAULT_PRECISIONS["translation_precision"]) == loosened


@pytest.mark.parametrize(("people", "sentences", "graded"), [(300, 30, 0.5), (5, 2000, 1), (60, 200, 0.03)])
def test_a_large_project_is_tuned_on_a_bounded_sample(people, sentences, graded, monkeypatch):
    samples, posterior = [], tuning.Posterior
    monkeypatch.setattr(tuning, "MAX_ANSWERS", 12_000)
    monkeypatch.setattr(tuning, "Posterior", lambda sample: samples.append(sample) or posterior(sample))
    fit = fit_vktqp(draw(people, sentences, graded).evidence, dependent=True)
    assert fit.settings["chosen_by"] == "cross-validation"
    assert max(sample.asked.nnz for sample in samples) <= 12_000
    assert len(np.unique(samples[0].translator)) > 3
