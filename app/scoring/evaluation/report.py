"""From a project's material to the finished report."""

import math
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any, TypeVar

import numpy as np

from app.metrics.agreement import Agreement, agreement
from app.metrics.base import Settings
from app.metrics.correlation import MIN_POINTS, correlate, mean_over_systems
from app.metrics.ragged import positions_by_value
from app.metrics.tokenizers import TextOptions
from app.numeric.arrays import FloatArray, IntArray
from app.scoring.evaluation.head_to_head import compare, pairs_to_compare, rank_translators
from app.scoring.evaluation.material import Grades, Material
from app.scoring.evaluation.measures import Measure, human_measures, metric_measures
from app.scoring.evaluation.schemas import (
    MAX_DETAILED_TRANSLATORS,
    Correlations,
    Criterion,
    DomainSummary,
    Evaluation,
    EvaluationRequest,
    LeftOut,
    MeasureName,
    Summary,
    TranslatorSummary,
)

T = TypeVar("T")
Progress = Callable[[float], None]
Measures = Mapping[MeasureName, Measure]


class Grouping:
    """Every measure's score for each group of the material's rows."""

    def __init__(self, material: Material, measures: Measures, groups: IntArray, *, within_domains: bool) -> None:
        self.scores = {name: each.by_group(groups, within_domains=within_domains) for name, each in measures.items()}
        size = int(groups.max()) + 1
        self._scored = np.bincount(groups[: len(material.hypotheses)], minlength=size)
        self._graded = np.bincount(groups[np.unique(material.grades.rows)], minlength=size)

    def summary(self, group: int) -> dict[str, Any]:
        scores = {name: None if math.isnan(values[group]) else values[group] for name, values in self.scores.items()}
        return {"scored": self._scored[group], "graded": self._graded[group], "scores": scores}


class Tables:
    """The paper's Tables 1 to 4. A cell is one translator in one domain."""

    def __init__(self, material: Material, measures: Measures) -> None:
        cells, cell_of_row = np.unique(
            np.column_stack([material.translators, material.domains]), axis=0, return_inverse=True
        )
        self.cell_translators, self.cell_domains = cells.T
        self.overall = Grouping(material, measures, np.zeros_like(material.translators), within_domains=False)
        self.translators = Grouping(material, measures, material.translators, within_domains=False)
        self.domains = Grouping(material, measures, material.domains, within_domains=True)
        self.cells = Grouping(material, measures, cell_of_row, within_domains=True)


def evaluate(material: Material, choices: EvaluationRequest, target_language: str, progress: Progress) -> Evaluation:
    options = TextOptions(target_language, choices.tokenizer, choices.lowercase)
    names = list(dict.fromkeys(choices.metrics))
    pairs = pairs_to_compare(material, choices.baseline)
    listed = pairs[: choices.max_comparisons]
    settings: Settings = {"ar": choices.samples, "seed": choices.seed} if len(listed) else {}
    metrics = dict(_reporting(metric_measures(material, names, options, settings), len(names), progress, 0, 0.3))
    measures: Measures = {**{name: metrics[name] for name in names}, **human_measures(material)}
    comparisons = compare(material, measures, listed, choices.resampling)
    tables = Tables(material, measures)
    return Evaluation(
        signatures={name: each.signature for name, each in metrics.items() if each.signature},
        overall=Summary(**tables.overall.summary(0)),
        domains=[
            DomainSummary(domain=name, **tables.domains.summary(domain))
            for domain, name in enumerate(material.domain_names)
            if any(material.domain_names)
        ],
        translators=_translators(material, measures, tables, progress),
        comparisons=list(_reporting(comparisons, len(listed), progress, 0.5, 0.7)),
        agreement={name: _agreement(material.grades, name) for name in material.grades.values if name in measures},
        correlations=_correlations(material, measures, tables, progress),
        left_out=LeftOut(
            without_reference=material.without_reference,
            too_long_for_ter=len(material.hypotheses) - len(metrics["ter"].rows) if "ter" in metrics else 0,
            comparisons=len(pairs) - len(listed),
        ),
    )


def _reporting(steps: Iterable[T], count: int, progress: Progress, start: float, end: float) -> Iterator[T]:
    for done, step in enumerate(steps, 1):
        progress(start + (end - start) * done / count)
        yield step


def _translators(material: Material, measures: Measures, tables: Tables, progress: Progress) -> list[TranslatorSummary]:
    rankings = _reporting(rank_translators(material, measures.values()), len(measures), progress, 0.3, 0.5)
    ranks = dict(zip(measures, rankings, strict=True))
    domains = defaultdict(list)
    if any(material.domain_names):
        for cell, (translator, domain) in enumerate(zip(tables.cell_translators, tables.cell_domains, strict=True)):
            domains[translator].append(
                DomainSummary(domain=material.domain_names[domain], **tables.cells.summary(cell))
            )
    summaries = [
        TranslatorSummary(
            translator=id_,
            ranks={name: ranked.get(translator) for name, ranked in ranks.items()},
            domains=domains[translator],
            **tables.translators.summary(translator),
        )
        for translator, id_ in enumerate(material.translator_ids)
    ]
    return sorted(summaries, key=lambda summary: [rank or math.inf for rank in summary.ranks.values()])


def _agreement(grades: Grades, criterion: Criterion) -> Agreement:
    given = ~np.isnan(grades.values[criterion])
    return agreement(grades.rows[given], grades.graders[given], grades.values[criterion][given])


def _correlations(material: Material, measures: Measures, tables: Tables, progress: Progress) -> Correlations:
    named = np.flatnonzero(np.array([name is not None for name in material.domain_names])[tables.cell_domains])
    cells_of = positions_by_value(tables.cell_translators[named])
    most_domains_first = sorted(cells_of.items(), key=lambda item: -len(item[1]))
    by_translator = {
        material.translator_ids[translator]: correlate(
            {name: values[named[cells]] for name, values in tables.cells.scores.items()}
        )
        for translator, cells in _reporting(most_domains_first, len(cells_of), progress, 0.7, 0.95)
        if len(cells) >= MIN_POINTS
    }
    by_row: dict[str, FloatArray] = {name: each.by_row(len(material.translators)) for name, each in measures.items()}
    return Correlations(
        across_translators=correlate(dict(tables.translators.scores.items())),
        across_segments=correlate(by_row),
        across_domains=mean_over_systems(list(measures), list(by_translator.values())),
        across_domains_by_translator=dict(list(by_translator.items())[:MAX_DETAILED_TRANSLATORS]),
    )
