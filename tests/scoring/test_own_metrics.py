"""Signals and `probability` as metrics of an evaluation, and pairwise accuracy. The data is simulated."""

import sys
from fractions import Fraction
from itertools import combinations
from statistics import fmean

import numpy as np
import pytest
from sacrebleu.metrics import CHRF, TER
from scipy.stats import kendalltau, pearsonr

from tests.scoring.rated import REFERENCES, SKILLS, evaluate, simulate, store
from tests.support.api import places

pytestmark = pytest.mark.usefixtures("worker")

ROWS = simulate(missing=0.25)
SIGNALS = {"signals": ["comet", "metricx", "tiny", "huge"], "lower_is_better": ["metricx"]}


def on_other_scales(comet):
    return {"comet": comet, "metricx": 25 - 20 * comet, "tiny": comet * 1e-20, "huge": round(comet * 100) * 1e12}


@pytest.fixture(scope="module")
def study(api):
    return store(api.new_project(), ROWS, signals=on_other_scales)


@pytest.fixture(scope="module")
def report(study):
    return evaluate(study, probability=True, **SIGNALS)


def accuracy_of(report, level, metric):
    [found] = [each for each in report["pairwise_accuracy"][level] if each["metric"] == metric]
    assert found["human"] == "rating"
    return found


def against_rating(report, metric):
    return next(
        each for each in report["correlations"]["across_segments"] if (each["x"], each["y"]) == (metric, "rating")
    )


def score(metric, rows):
    """The score of these translations, signed so that higher is better."""
    if metric in ("rating", "signal:comet"):
        return sum(Fraction(str(row[metric.removeprefix("signal:")])) for row in rows) / len(rows)
    references = [REFERENCES[int(row["sentence"][1:])] for row in rows]
    streams = [[texts[n] if n < len(texts) else None for texts in references] for n in range(max(map(len, references)))]
    value = {"chrf": CHRF, "ter": TER}[metric]().corpus_score([row["text"] for row in rows], streams).score
    return -value if metric == "ter" else value


def usable(metric):
    return [row for row in ROWS if "rating" in row and ("comet" in row or metric != "signal:comet")]


def test_a_signal_is_averaged_and_correlated_where_it_was_sent(report):
    for each in report["translators"]:
        own = [row["comet"] for row in ROWS if row["translator"] == each["translator"] and "comet" in row]
        assert each["scores"]["signal:comet"] == pytest.approx(fmean(own))
    comet, rating = np.array([(row["comet"], row["rating"]) for row in usable("signal:comet")]).T
    found = against_rating(report, "signal:comet")
    assert found["n"] == len(comet) < len(ROWS)
    assert found["pearson"]["value"] == pytest.approx(pearsonr(comet, rating).statistic)
    assert found["kendall"]["value"] == pytest.approx(kendalltau(comet, rating).statistic)


@pytest.mark.parametrize(("name", "factor"), [("signal:metricx", 20), ("signal:tiny", 1e-20), ("signal:huge", 1e14)])
def test_scale_and_direction_change_no_rank_p_value_or_accuracy(report, name, factor):
    assert [each["ranks"][name] for each in report["translators"]] == [
        each["ranks"]["signal:comet"] for each in report["translators"]
    ]
    for comparison in report["comparisons"]:
        ours, comet = comparison["scores"][name], comparison["scores"]["signal:comet"]
        assert abs(ours["first"] - ours["second"]) / factor == pytest.approx(abs(comet["first"] - comet["second"]))
        assert ours["p_value"] == comet["p_value"]
    assert accuracy_of(report, "across_translators", name) == accuracy_of(
        report, "across_translators", "signal:comet"
    ) | {"metric": name}
    ours, comet = (accuracy_of(report, "across_segments", each) for each in (name, "signal:comet"))
    assert ours | {"tie_threshold": ours["tie_threshold"] / factor} == pytest.approx(comet | {"metric": name})


def test_probability_is_that_of_the_stored_translations(study, report):
    chances = {(each["translator"], each["sentence"]): each["probability"] for each in study.items("/translations")}
    assert report["overall"]["scores"]["probability"] == pytest.approx(fmean(chances.values()))
    points = [(chances[row["translator"], row["sentence"]], row["rating"]) for row in usable("probability")]
    assert against_rating(report, "probability")["pearson"]["value"] == pytest.approx(pearsonr(*np.array(points).T)[0])


@pytest.mark.parametrize("metric", ["chrf", "ter", "signal:comet"])
def test_system_level_accuracy_equals_a_count_of_all_pairs(report, metric):
    agreed = []
    for pair in combinations(SKILLS, 2):
        sides = [{row["sentence"]: row for row in usable(metric) if row["translator"] == name} for name in pair]
        first, second = ([side[sentence] for sentence in sides[0].keys() & sides[1].keys()] for side in sides)
        agreed.append(len({np.sign(score(each, first) - score(each, second)) for each in (metric, "rating")}) == 1)
    found = accuracy_of(report, "across_translators", metric)
    assert (found["pairs"], found["accuracy"]) == (6, pytest.approx(fmean(agreed)))


@pytest.mark.parametrize("metric", ["chrf", "ter", "signal:comet"])
def test_segment_level_accuracy_equals_a_search_of_all_thresholds(report, metric):
    margins = {}
    for first, second in combinations([row | {"value": score(metric, [row])} for row in usable(metric)], 2):
        if first["sentence"] == second["sentence"]:
            margin = round(float(first["value"] - second["value"]), 9), first["rating"] - second["rating"]
            margins.setdefault(first["sentence"], []).append(margin)

    def with_ties_up_to(limit):
        return fmean(fmean(np.sign(m * (abs(m) > limit)) == np.sign(h) for m, h in pairs) for pairs in margins.values())

    best = max(
        sorted({0, *(abs(m) for pairs in margins.values() for m, _ in pairs)}),
        key=lambda limit: round(with_ties_up_to(limit), 9),
    )
    expected = {"accuracy": with_ties_up_to(0), "calibrated_accuracy": with_ties_up_to(best), "tie_threshold": best}
    expected |= {"metric": metric, "human": "rating", "pairs": sum(map(len, margins.values()))}
    assert accuracy_of(report, "across_segments", metric) == pytest.approx(expected)


def test_a_metric_that_follows_the_error_spans_is_accurate_against_mqm(project):
    rows = [{"translator": name, "sentence": "s0", "text": "Ein Text.", "comet": -n} for n, name in enumerate("abc")]
    store(project, rows, references=False)
    span = {"start": 0, "end": 3, "severity": "major"}
    project.save(
        "grades",
        *({"translator": name, "sentence": "s0", "errors": [span] * n, "score": 3} for n, name in enumerate("abc")),
    )
    assert evaluate(project, signals=["comet"])["pairwise_accuracy"]["across_translators"] == [
        {"metric": "signal:comet", "human": "score", "pairs": 3, "accuracy": 0},
        {"metric": "signal:comet", "human": "mqm", "pairs": 3, "accuracy": 1},
    ]


def test_a_signal_needs_neither_references_nor_grades(project):
    rows = [{name: value for name, value in row.items() if name != "rating"} for row in simulate()]
    result = evaluate(store(project, rows, references=False), signals=["comet"], translators=["cy", "di"])
    assert [(each["translator"], each["ranks"]["signal:comet"]) for each in result["translators"]] == [
        ("cy", 1),
        ("di", 2),
    ]
    assert result["pairwise_accuracy"] == {"across_translators": [], "across_segments": []}


def test_signals_and_probability_are_left_out_unless_asked_for(study):
    assert list(evaluate(study)["overall"]["scores"]) == ["chrf", "ter", "fluency", "adequacy", "human_mean", "rating"]


def test_a_misspelt_signal_is_refused_with_those_that_there_are(study):
    error = study.wait(study.post("/evaluations", {"signals": ["comet", "COMET"]}))["error"]
    assert (error["status"], places(error)) == (422, [(None, "signals[1]")])
    assert "'COMET'; they have 'comet', 'huge'" in error["detail"]
    refusal = study.refused(422, "POST", "/evaluations", {"signals": ["comet"], "lower_is_better": ["metricx"]})
    assert "'metricx', which is not among `signals`" in refusal["detail"]


def test_an_evaluation_takes_an_optional_tokenizer_and_is_refused_at_once_without_it(study, monkeypatch):
    assert "|tok:ja-mecab-0.996-IPA|" in evaluate(study, metrics=["bleu"], tokenizer="ja-mecab")["signatures"]["bleu"]
    monkeypatch.setitem(sys.modules, "MeCab", None)
    refusal = study.refused(422, "POST", "/evaluations", {"tokenizer": "ja-mecab"})
    assert (places(refusal), refusal["detail"].rpartition(": ")[2]) == ([(None, "tokenizer")], "pip install '.[ja]'")
