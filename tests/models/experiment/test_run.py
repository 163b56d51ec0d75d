import json
from dataclasses import asdict, replace
from unittest.mock import Mock

import numpy as np
import pytest

from app.models.auto import similarity
from app.models.experiment import contenders
from app.models.experiment.contenders import GRID
from app.models.experiment.options import MODEL_NAMES, ExperimentError, ExperimentOptions
from app.models.experiment.run import run_experiment
from app.models.gather import GradeRow, SentenceRow, TranslationRow, gather_evidence
from app.models.simulation import SimulatedCrowd
from app.text.features import Featurizer
from tests.models.auto.writing import TRUTHS, garbled


@pytest.fixture(scope="module", autouse=True)
def short_grid():
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(contenders, "GRID", (0.1, 1.0))
        yield


@pytest.fixture(scope="module")
def crowd():
    return SimulatedCrowd(12, seed=31, link=0.9).evidence(36, 20, grades=240)


@pytest.fixture(scope="module")
def result(crowd):
    return run_experiment(crowd, ExperimentOptions(training_sizes=(0, "all", 500), folds=3))


def grades_only(outcomes):
    """From a row of outcomes for each sentence."""
    verdicts = [GradeRow(k, s, bool(good)) for (s, k), good in np.ndenumerate(outcomes)]
    return gather_evidence(Featurizer("sw"), len(outcomes[0]), [SentenceRow("Chai")] * len(outcomes), grades=verdicts)


def rates(result):
    return {score.model: score.cost_reduction for score in result.columns[-1].scores}


def test_the_grid_is_the_papers():
    assert np.log10(GRID) == pytest.approx([-3, -2.4, -1.8, -1.2, -0.6, 0, 0.6, 1.2, 1.8, 2.4, 3])


def test_every_model_runs_where_it_can(result):
    none, every = ({score.model for score in column.scores} for column in result.columns)
    assert none == {"click-rate", "vktqp-i", "vktqp-d", "auto"}
    assert every == set(MODEL_NAMES)
    assert [column.grades for column in result.columns] == [0, 80]
    assert "svm is left out at size 0: it needs grades." in result.notices
    assert result.notices[-1].startswith("Size 500 is left out")


def test_with_grades_every_model_saves_requests(result):
    assert min(rates(result).values()) > 0.05


def test_a_column_is_ranked_and_tested_against_its_best(result):
    for column in result.columns:
        best, *others = column.scores
        assert best.p_against_best is None
        for score in others:
            assert score.interval.low < score.cost_reduction < score.interval.high
            assert score.cost_reduction <= best.cost_reduction
            assert 0 < score.p_against_best <= 1


def test_probabilities_are_checked_on_every_test_translation(result):
    calibrations = {score.model: score.calibration for score in result.columns[-1].scores if score.calibration}
    assert set(MODEL_NAMES) - set(calibrations) == {"click-rate", "svm", "svm+avgwf"}
    for calibration in calibrations.values():
        assert sum(each.translations for each in calibration.bins) == result.test_translations


def test_figure_2_has_a_panel_for_each_vktqp(result):
    independent, dependent = result.columns[0].ability_plots
    assert (independent.model, dependent.model, len(dependent.points)) == ("vktqp-i", "vktqp-d", 12)
    assert dependent.line.r > 0.95 > independent.line.r


def test_the_result_is_plain_json(result):
    assert json.loads(json.dumps(asdict(result), allow_nan=False))["options"]["training_sizes"] == [0, "all", 500]


def test_a_perfect_ranking_earns_the_rate_of_the_worked_example():
    reported = []
    result = run_experiment(grades_only([[0, 1, 0]] * 9), ExperimentOptions(training_sizes=("all",)), reported.append)
    assert rates(result) == dict.fromkeys(["grade-average", "svm", "lr", "vktqp-i", "vktqp-d", "auto"], 0.5)
    assert "click-rate is left out: it needs clicks, and there are none." in result.notices
    assert reported == sorted(reported)
    assert reported[-1] == 1


@pytest.mark.parametrize("tune_on_validation", [False, True])
def test_no_model_learns_from_the_sentences_that_it_is_tested_on(tune_on_validation):
    """Each translator succeeds on one sentence alone, so only a leak could put them first for it."""
    options = ExperimentOptions(training_sizes=("all",), folds=3, tune_on_validation=tune_on_validation)
    assert max(rates(run_experiment(grades_only(np.eye(9)), options)).values()) < 0


def test_the_papers_tuning_keeps_the_best_on_validation(crowd, monkeypatch):
    def rate(*grid):
        monkeypatch.setattr(contenders, "GRID", grid)
        options = ExperimentOptions(("vktqp-i",), ("all",), folds=3, tune_on_validation=True)
        return rates(run_experiment(crowd, options))["vktqp-i"]

    assert rate(1e3, 1.0) != rate(1e3)


def test_one_class_of_grades_gives_a_classifier_no_order():
    result = run_experiment(grades_only([[0, 1, 0]] * 5), ExperimentOptions(("svm", "lr"), (1,)))
    assert rates(result) == {"svm": 0, "lr": 0}


def test_new_clicks_reach_the_models_only_if_allowed(crowd):
    options = ExperimentOptions(("vktqp-d", "lr+avgwf"), (30,), folds=3)
    seen, unseen = (run_experiment(crowd, replace(options, new_clicks=allowed)) for allowed in (True, False))
    assert all(rates(seen)[model] != rates(unseen)[model] for model in options.models)


@pytest.fixture(scope="module")
def crowd_with_texts(crowd):
    rng, pairs = np.random.default_rng(0), zip(crowd.clicks.translator, crowd.clicks.sentence, strict=True)
    truths = [TRUTHS[number % len(TRUTHS)] for number in range(len(crowd.sentences))]
    rows = [TranslationRow(person, number, garbled(truths[number], person / 15, rng)) for person, number in pairs]
    return replace(
        crowd,
        translations=gather_evidence(Featurizer("und"), 0, [], translations=rows).translations,
        sentences=replace(
            crowd.sentences,
            references=[[truth] * (number % 2) for number, truth in enumerate(truths)],
            machine_translations=[[truth[9:]] * (number % 3) for number, truth in enumerate(truths)],
        ),
    )


def test_texts_are_compared_once_for_all_fits_with_the_same_result(crowd_with_texts, monkeypatch):
    scored = Mock(wraps=similarity.pair_scores)
    monkeypatch.setattr(similarity, "pair_scores", scored)
    similarity.Similarities.of(crowd_with_texts)
    once = scored.call_count

    options = ExperimentOptions(("auto",), (30,), folds=3)
    result = run_experiment(crowd_with_texts, options)
    assert scored.call_count == 2 * once > 0

    monkeypatch.setitem(contenders.CONTENDERS, "auto", replace(contenders.CONTENDERS["auto"], prepare=None))
    assert run_experiment(crowd_with_texts, options) == result
    assert scored.call_count == (2 + options.folds) * once


@pytest.mark.parametrize("tuned", [False, True])
@pytest.mark.parametrize("model", ["svm", "vktqp-d", "auto"])
def test_progress_can_stop_an_experiment_within_its_first_fit(crowd, model, tuned):
    def stop(done):
        reported.append(done)
        raise InterruptedError

    reported, options = [], ExperimentOptions((model,), ("all",), folds=3, tune_on_validation=tuned)
    with pytest.raises(InterruptedError):
        run_experiment(crowd, options, stop)
    preparing_and_one_fit = 2 / (1 + options.folds)
    assert len(reported) == 1
    assert reported[0] < preparing_and_one_fit


@pytest.mark.parametrize(
    ("outcomes", "options", "cause"),
    [
        ([[]], {}, "Sentences with both: 0. Graded translations: 0."),
        ([[1, 1]] * 9 + [[0, 1]] * 4, {}, "5 folds need at least 5 sentences .* both: 4"),
        ([[0, 1]] * 5, {"training_sizes": (7,)}, "nothing to run. Size 7 .* has 6 grades"),
        ([[0, 1]] * 5, {"models": ("click-rate",)}, "nothing to run. click-rate .* needs clicks"),
        ([[0, 1]] * 5, {"models": ("bert",)}, "no model 'bert'"),
        ([[0, 1]] * 5, {"models": ()}, "models needs at least one"),
        ([[0, 1]] * 5, {"training_sizes": (1, 1)}, "none twice"),
        ([[0, 1]] * 5, {"training_sizes": (-1,)}, "not -1"),
        ([[0, 1]] * 5, {"folds": 2}, "at least 3"),
        ([[0, 1]] * 5, {"seed": -1}, "seed"),
    ],
)
def test_what_cannot_be_done_is_refused_with_its_cause(outcomes, options, cause):
    with pytest.raises(ExperimentError, match=cause):
        run_experiment(grades_only(outcomes), ExperimentOptions(**options))
