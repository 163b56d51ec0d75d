"""The translations here are made up."""

from itertools import combinations

import numpy as np
import pytest

from app.scoring.evaluation.comparisons import pairs_to_compare
from app.scoring.evaluation.dataset import CRITERIA, Dataset, Grades
from app.scoring.evaluation.report import evaluate
from app.scoring.evaluation.schemas import EvaluationRequest

REFERENCE = "one two three four five six"


def dataset_of(did):
    """From a table of who (rows) translated what. The higher a person's number, the more words they leave out."""
    (people, sentences), none = np.nonzero(did), np.zeros(0, dtype=np.int64)
    return Dataset(
        translators=people,
        sentences=sentences,
        domains=np.zeros_like(people),
        hypotheses=[" ".join(REFERENCE.split()[person * 6 // len(did) :]) for person in people],
        grades=Grades(none, none, {criterion: np.zeros(0) for criterion in CRITERIA}),
        translator_ids=[str(person) for person in range(len(did))],
        domain_names=[None],
        references=[[REFERENCE]] * did.shape[1],
        without_reference=0,
    )


@pytest.mark.parametrize("limit", [0, 7, 1_000])
@pytest.mark.parametrize("baseline", [None, 9])
def test_pairs_counted_in_parts_are_those_who_share_most(limit, baseline, monkeypatch):
    monkeypatch.setattr("app.metrics.pairwise._COUNTED_AT_ONCE", 50)
    did = np.random.default_rng(0).random((20, 8)) < 0.4
    pairs = combinations(range(20), 2) if baseline is None else ((n, baseline) for n in range(20) if n != baseline)
    sharing = [[one, other, shared] for one, other in pairs if (shared := (did[one] & did[other]).sum())]
    listed, total = pairs_to_compare(dataset_of(did), baseline and str(baseline), limit, lambda _: None)
    assert (listed.tolist(), total) == (sorted(sharing, key=lambda pair: -pair[2])[:limit], len(sharing))


@pytest.mark.parametrize(("people", "sampled"), [(60, 0), (600, 1)])
def test_a_report_says_whether_its_ranks_rest_on_a_sample_and_counts_every_pair(people, sampled):
    request = EvaluationRequest(metrics=["wer"], max_comparisons=2)
    report = evaluate(dataset_of(np.ones((people, 1))), request, "en", lambda _: None)
    assert report.sampled_sentences == sampled
    assert report.left_out.comparisons == people * (people - 1) // 2 - 2
    assert {each.ranks["wer"] for each in report.translators} == set(range(1, people, people // 6))


def test_scoring_in_parts_reports_more_often_and_changes_nothing(monkeypatch):
    dataset, request = dataset_of(np.ones((6, 3))), EvaluationRequest(max_comparisons=1)
    at_once, in_parts = [], []
    report = evaluate(dataset, request, "en", at_once.append)
    monkeypatch.setattr("app.scoring.evaluation.measures._ROWS_AT_ONCE", 7)
    assert evaluate(dataset, request, "en", in_parts.append) == report
    assert len(in_parts) > len(at_once)
