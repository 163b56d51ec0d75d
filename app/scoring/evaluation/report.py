"""Builds an evaluation's report from the dataset: score tables, ranks, comparisons, agreement and correlations."""

import math
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from typing import Any, TypeVar

import numpy as np

from app.metrics.agreement import Agreement, agreement
from app.metrics.base import Settings
from app.metrics.correlation import MIN_POINTS, correlate, mean_over_systems
from app.metrics.ragged import positions_by_value
from app.metrics.tokenizers import TextOptions
from app.numeric.arrays import FloatArray, IntArray
from app.scoring.evaluation.accuracies import pairwise_accuracy
from app.scoring.evaluation.comparisons import (
    compare_pairs,
    count_sampled_sentences,
    pairs_to_compare,
    rank_translators,
)
from app.scoring.evaluation.dataset import Dataset, Grades
from app.scoring.evaluation.measures import Measures, human_measures, metric_measures, signal_measures
from app.scoring.evaluation.schemas import (
    MAX_DETAILED_TRANSLATORS,
    Correlations,
    Criterion,
    DomainSummary,
    Evaluation,
    EvaluationRequest,
    LeftOut,
    Summary,
    TranslatorSummary,
)

T = TypeVar("T")
Progress = Callable[[float], None]


class GroupScores:
    """Every measure's score for each group of the dataset's rows."""

    def __init__(self, dataset: Dataset, measures: Measures, groups: IntArray, *, within_domains: bool) -> None:
        self.scores = {name: each.by_group(groups, within_domains=within_domains) for name, each in measures.items()}
        size = int(groups.max()) + 1
        self._scored = np.bincount(groups[: len(dataset.hypotheses)], minlength=size)
        self._graded = np.bincount(groups[np.unique(dataset.grades.rows)], minlength=size)

    def summary(self, group: int) -> dict[str, Any]:
        """The fields of a `Summary` for one group."""
        scores = {name: None if math.isnan(values[group]) else values[group] for name, values in self.scores.items()}
        return {"scored": self._scored[group], "graded": self._graded[group], "scores": scores}


class ScoreTables:
    """Scores overall, by translator, by domain, and by cell, which is one translator in one domain.

    These are Tables 1 to 4 of Brkić et al.
    """

    def __init__(self, dataset: Dataset, measures: Measures) -> None:
        cells, cell_of_row = np.unique(
            np.column_stack([dataset.translators, dataset.domains]), axis=0, return_inverse=True
        )
        self.cell_translators, self.cell_domains = cells.T
        self.overall = GroupScores(dataset, measures, np.zeros_like(dataset.translators), within_domains=False)
        self.translators = GroupScores(dataset, measures, dataset.translators, within_domains=False)
        self.domains = GroupScores(dataset, measures, dataset.domains, within_domains=True)
        self.cells = GroupScores(dataset, measures, cell_of_row, within_domains=True)


def evaluate(dataset: Dataset, request: EvaluationRequest, target_language: str, progress: Progress) -> Evaluation:
    """The whole report. `progress` is called with the share of the work that is done."""
    options = TextOptions(target_language, request.tokenizer, request.lowercase)
    names = list(dict.fromkeys(request.metrics))
    listed, pairs = pairs_to_compare(
        dataset, request.baseline, request.max_comparisons, lambda done: progress(done / 20)
    )
    settings: Settings = {"ar": request.samples, "seed": request.seed} if len(listed) else {}
    metrics = dict(metric_measures(dataset, names, options, settings, lambda done: progress(0.05 + done / 4)))
    automatic = dict([*metrics.items(), *signal_measures(dataset, request.penalties)])
    human = human_measures(dataset)
    measures = automatic | human
    comparisons = compare_pairs(dataset, measures, listed, request.resampling)
    tables = ScoreTables(dataset, measures)
    return Evaluation(
        signatures={name: each.signature for name, each in metrics.items() if each.signature},
        overall=Summary(**tables.overall.summary(0)),
        domains=[
            DomainSummary(domain=name, **tables.domains.summary(domain))
            for domain, name in enumerate(dataset.domain_names)
            if any(dataset.domain_names)
        ],
        translators=_translators(dataset, measures, tables, progress),
        comparisons=list(_with_progress(comparisons, len(listed), progress, 0.5, 0.65)),
        agreement={name: _agreement(dataset.grades, name) for name in dataset.grades.values if name in measures},
        correlations=_correlations(dataset, measures, tables, progress),
        pairwise_accuracy=pairwise_accuracy(dataset, automatic, human, lambda done: progress(0.85 + done / 10)),
        left_out=LeftOut(
            without_reference=dataset.without_reference,
            too_long_for_ter=len(dataset.hypotheses) - len(metrics["ter"].rows) if "ter" in metrics else 0,
            comparisons=pairs - len(listed),
        ),
        sampled_sentences=count_sampled_sentences(dataset),
    )


def _with_progress(steps: Iterable[T], count: int, progress: Progress, start: float, end: float) -> Iterator[T]:
    """Yields the `count` steps, and reports progress from `start` to `end` as they finish."""
    for done, step in enumerate(steps, 1):
        progress(start + (end - start) * done / count)
        yield step


def _translators(
    dataset: Dataset, measures: Measures, tables: ScoreTables, progress: Progress
) -> list[TranslatorSummary]:
    rankings = _with_progress(rank_translators(dataset, measures), len(measures), progress, 0.3, 0.5)
    ranks = dict(zip(measures, rankings, strict=True))
    domains = defaultdict(list)
    if any(dataset.domain_names):
        for cell, (translator, domain) in enumerate(zip(tables.cell_translators, tables.cell_domains, strict=True)):
            domains[translator].append(DomainSummary(domain=dataset.domain_names[domain], **tables.cells.summary(cell)))
    summaries = [
        TranslatorSummary(
            translator=id_,
            ranks={name: ranked.get(translator) for name, ranked in ranks.items()},
            domains=domains[translator],
            **tables.translators.summary(translator),
        )
        for translator, id_ in enumerate(dataset.translator_ids)
    ]
    return sorted(summaries, key=lambda summary: [rank or math.inf for rank in summary.ranks.values()])


def _agreement(grades: Grades, criterion: Criterion) -> Agreement:
    given = ~np.isnan(grades.values[criterion])
    return agreement(grades.rows[given], grades.graders[given], grades.values[criterion][given])


def _correlations(dataset: Dataset, measures: Measures, tables: ScoreTables, progress: Progress) -> Correlations:
    named = np.flatnonzero(np.array([name is not None for name in dataset.domain_names])[tables.cell_domains])
    cells_of = positions_by_value(tables.cell_translators[named])
    most_domains_first = sorted(cells_of.items(), key=lambda item: -len(item[1]))
    by_translator = {
        dataset.translator_ids[translator]: correlate(
            {name: values[named[cells]] for name, values in tables.cells.scores.items()}
        )
        for translator, cells in _with_progress(most_domains_first, len(cells_of), progress, 0.65, 0.85)
        if len(cells) >= MIN_POINTS
    }
    by_row: dict[str, FloatArray] = {name: each.by_row(len(dataset.translators)) for name, each in measures.items()}
    return Correlations(
        across_translators=correlate(dict(tables.translators.scores.items())),
        across_segments=correlate(by_row),
        across_domains=mean_over_systems(list(measures), list(by_translator.values())),
        across_domains_by_translator=dict(list(by_translator.items())[:MAX_DETAILED_TRANSLATORS]),
    )
