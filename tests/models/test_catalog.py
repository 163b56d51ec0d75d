"""What the rest of Dragoman expects of every model in the catalog."""

import json
import re
from pathlib import Path

import numpy as np
import pytest

import app
from app.models.base import Model, StoredModel, UnknownFormat
from app.models.catalog import MODELS
from app.models.evidence import Pairs
from app.models.simulation import SimulatedCrowd
from app.models.subsets import as_question, select_sentences

PEOPLE, SENTENCES = 12, 20


@pytest.fixture(scope="module")
def evidence():
    return SimulatedCrowd(PEOPLE).evidence(SENTENCES, 8, grades=60, scored=True, word_tests=True, domains=["a", "b"])


@pytest.fixture(scope="module")
def question(evidence):
    return as_question(evidence, with_clicks=True)


@pytest.fixture(scope="module", params=MODELS)
def kind(request):
    return MODELS[request.param]


@pytest.fixture(scope="module")
def fit(kind, evidence):
    return kind.fit(evidence, {}, lambda _: None)


def backwards(value):
    return {key: backwards(value[key]) for key in reversed(value)} if isinstance(value, dict) else value


def test_an_untrained_model_gives_strangers_one_chance(kind, evidence):
    model = kind.untrained()
    chances = model.predict(model.prior_abilities(PEOPLE), as_question(evidence, with_clicks=False))
    assert chances.shape == (SENTENCES, PEOPLE)
    assert ((chances > 0) & (chances < 1)).all()
    assert np.allclose(chances, chances[:, :1])


def test_a_fit_has_the_columns_of_the_prior_and_only_finite_numbers(fit):
    assert fit.abilities.keys() == fit.model.prior_abilities(1).keys() >= {"translation_ability", "vocabulary_ability"}
    assert all(column.shape == (PEOPLE,) and np.isfinite(column).all() for column in fit.abilities.values())


def test_explanations_and_profiles_agree_with_the_fit(fit, question):
    first = select_sentences(question, np.arange(SENTENCES) == 0)
    explained = [each.probability for each in fit.model.explain(fit.abilities, first)]
    assert explained == pytest.approx(fit.model.predict(fit.abilities, question)[0])
    profiles = fit.model.profiles(fit.abilities)
    assert [each.translation_ability for each in profiles] == fit.abilities["translation_ability"].tolist()


def test_predicting_pairs_gives_the_cells_of_predicting_all(fit, question, monkeypatch):
    pairs = Pairs(*np.divmod(np.random.default_rng(0).permutation(PEOPLE * SENTENCES)[:100], SENTENCES))
    cells = fit.model.predict(fit.abilities, question)[pairs.sentence, pairs.translator]
    assert fit.model.predict_pairs(fit.abilities, question, pairs) == pytest.approx(cells)
    monkeypatch.setattr("app.models.base._CELLS_AT_ONCE", 60)
    assert Model.predict_pairs(fit.model, fit.abilities, question, pairs) == pytest.approx(cells)


def test_an_abler_translator_has_a_better_chance(fit, question):
    abler = fit.model.raise_ability(fit.abilities, fit.model.ability_sd(fit.abilities) + 0.1)
    assert (fit.model.predict(abler, question) > fit.model.predict(fit.abilities, question)).all()


def test_suggestions_are_distinct_and_within_the_limit(fit):
    places = fit.model.suggest_grades(fit.abilities, np.arange(24) % PEOPLE, np.arange(24) // 4, 5).tolist()
    assert len(set(places) & set(range(24))) == len(places) == 5


def test_a_stored_model_is_read_by_name_and_not_by_position(kind, fit, question):
    stored = backwards(json.loads(json.dumps(kind.dump(fit.model), allow_nan=False)))
    model, _ = kind.load(StoredModel(stored, {}))
    assert model.predict(fit.abilities, question) == pytest.approx(fit.model.predict(fit.abilities, question))


def test_a_later_format_is_refused(kind, fit):
    with pytest.raises(UnknownFormat):
        kind.load(StoredModel(kind.dump(fit.model) | {"format_version": kind.format_version + 1}, {}))


def test_no_source_outside_the_models_names_one():
    package = Path(app.__file__).parent
    names = re.compile("|".join(rf"[\"'`]{re.escape(name)}[\"'`]" for name in MODELS))
    sources = [path for path in package.rglob("*.py") if path.relative_to(package).parts[0] != "models"]
    assert sources
    assert [path for path in sources if names.search(path.read_text(encoding="utf-8"))] == []
