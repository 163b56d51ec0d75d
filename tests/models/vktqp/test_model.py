import json
from dataclasses import replace

import numpy as np
import pytest
from scipy.special import expit

from app.models.gather import ClickRow, SentenceRow, gather_evidence
from app.models.simulation import SimulatedCrowd
from app.models.subsets import as_question
from app.models.vktqp import Vktqp, fit_vktqp
from app.models.vktqp.observations import Observations, design_matrix
from app.models.vktqp.parameters import Prior
from app.text.features import Featurizer
from benchmarks.textbook_em import ExpectationMaximisation

PEOPLE = 10


@pytest.fixture(scope="module")
def evidence():
    return SimulatedCrowd(PEOPLE, seed=12).evidence(20, 10, grades=60)


@pytest.fixture(scope="module")
def fit(evidence):
    return fit_vktqp(evidence, dependent=True)


def test_without_clicks_the_chance_is_equation_1(evidence, fit):
    difficulty = design_matrix(fit.model.sentence_scaling, evidence.sentences) @ fit.model.sentence_weights
    chances = fit.model.predict(fit.abilities, as_question(evidence, with_clicks=False))
    np.testing.assert_allclose(chances, expit(fit.abilities["translation_ability"] - difficulty[:, None]))


def test_with_clicks_the_chance_is_the_e_step(evidence, fit):
    question = as_question(evidence, with_clicks=True)
    observations, model = Observations.from_evidence(question), fit.model
    personal = np.column_stack(list(fit.abilities.values()))
    point = np.concatenate([personal.ravel(), model.word_weights, model.sentence_weights])
    expected, _ = ExpectationMaximisation(observations, Prior(True, 1, 1)).e_step(point)
    chances = model.predict(fit.abilities, question)
    np.testing.assert_allclose(chances[observations.sentence, observations.translator], expected)


def test_a_stored_model_predicts_the_same(evidence, fit):
    stored = Vktqp.from_parameters(json.loads(json.dumps(fit.model.to_parameters())))
    np.testing.assert_array_equal(stored.predict(fit.abilities, evidence), fit.model.predict(fit.abilities, evidence))


@pytest.mark.parametrize("language", ["en", "sw"])
def test_the_untrained_model_gives_everyone_an_even_chance(language):
    model = Vktqp.from_parameters(Vktqp.untrained(dependent=True).to_parameters())
    featurizer = Featurizer(language, graded_lists={"svl": {"tea": 1}})
    question = gather_evidence(featurizer, 2, [SentenceRow("Green tea")], clicks=[ClickRow(0, 0, ["tea"])])
    assert model.predict(model.prior_abilities(2), question).tolist() == [[0.5, 0.5]]


def test_a_list_uploaded_after_the_fit_changes_nothing(fit):
    def chances(featurizer):
        question = gather_evidence(featurizer, PEOPLE, [SentenceRow("Green tea")], clicks=[ClickRow(0, 0, ["tea"])])
        return fit.model.predict(fit.abilities, question).tolist()

    assert chances(Featurizer("en", {"brown": {"tea": 5}})) == chances(Featurizer("en"))


@pytest.mark.parametrize("text", ["?!", "zzqx, " * 2000], ids=["no words", "enormous"])
@pytest.mark.parametrize("shift", [0, -900, 900])
def test_an_extreme_sentence_keeps_the_order(fit, text, shift):
    weights = fit.model.sentence_weights.copy()
    weights[0] += shift
    question = gather_evidence(Featurizer("en"), PEOPLE, [SentenceRow(text)])
    chances = replace(fit.model, sentence_weights=weights).predict(fit.abilities, question)[0]
    assert (np.diff(chances[np.argsort(fit.abilities["translation_ability"])]) > 0).all()
