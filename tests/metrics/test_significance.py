from dataclasses import astuple

import pytest
from sacrebleu.metrics import BLEU, CHRF
from sacrebleu.significance import PairedTest

from app.metrics import significance
from app.metrics.catalog import METRICS
from app.metrics.significance import Resampling
from app.metrics.systems import ReportOptions, score_systems
from app.metrics.tokenizers import TextOptions
from tests.metrics.samples import as_streams, make_test_set

each_test = pytest.mark.parametrize("test", ["randomization", "bootstrap"])


def compare(metrics, systems, references, test="randomization", **resampling):
    report = ReportOptions(
        confidence_intervals=True, baseline="a", paired_test=test, resampling=Resampling(**resampling)
    )
    return score_systems(metrics, systems, references, TextOptions(), report)


@each_test
@pytest.mark.parametrize(("metric", "peer"), [("bleu", BLEU), ("chrf", CHRF)])
def test_p_values_and_intervals_equal_sacrebleus(test, metric, peer, monkeypatch):
    monkeypatch.setattr(significance, "_BATCH_NUMBERS", 1)
    systems, references = make_test_set(3, segments=45, most_references=1)
    ours = compare([metric], systems, references, test, samples=300)["b"][metric]
    kind = {"randomization": "ar", "bootstrap": "bs"}[test]
    results = PairedTest(list(systems.items()), {metric: peer()}, as_streams(references), kind, n_samples=300)()[1]
    theirs = list(results.values())[1][1]
    assert 0.01 < ours.p_value < 0.99
    assert ours.p_value == pytest.approx(theirs.p_value)
    assert f"|{kind}:300|" in ours.signature
    if test == "bootstrap":
        low, high = astuple(ours.confidence_interval)
        assert (high - low) / 2 == pytest.approx(theirs.ci, abs=1e-3)


@each_test
def test_identical_systems_have_p_of_1(test):
    systems, references = make_test_set(0)
    results = compare(METRICS, {"a": systems["a"], "b": systems["a"]}, references, test)
    assert {(result.p_value, result.difference) for result in results["b"].values()} == {(1, 0)}
    assert {result.p_value for result in results["a"].values()} == {None}


@each_test
def test_a_better_system_is_significant_by_every_metric(test):
    systems, references = make_test_set(0, segments=40)
    results = compare(METRICS, {"a": systems["a"], "b": [texts[0] for texts in references]}, references, test)
    for name, result in results["b"].items():
        assert result.p_value < 0.01
        assert (result.difference > 0) == METRICS[name].higher_is_better
        low, high = astuple(results["a"][name].confidence_interval)
        assert low < results["a"][name].score < high


def test_one_segment_proves_nothing():
    assert compare(["chrf"], {"a": ["no"], "b": ["we sail"]}, [["we sail"]])["b"]["chrf"].p_value == 1


def test_the_seed_decides_the_draws():
    systems, references = make_test_set(0)
    first, again, other = (compare(["bleu"], systems, references, seed=seed)["b"]["bleu"] for seed in (1, 1, 2))
    assert first == again
    assert first.confidence_interval != other.confidence_interval
    assert "|seed:2|" in other.signature
