"""Metrics and human grades in one form, so that the tables, ranks and correlations treat them alike."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import groupby

import numpy as np
from scipy.sparse import csr_array

from app.metrics import ter
from app.metrics.base import Scorer, Settings, columns, ratio
from app.metrics.catalog import METRICS, segment_statistics, signature
from app.metrics.corpus import Corpus
from app.metrics.names import MetricName
from app.metrics.ragged import positions_by_value
from app.metrics.tokenizers import TextOptions
from app.numeric.arrays import FloatArray, IntArray
from app.scoring.evaluation.dataset import Dataset
from app.scoring.evaluation.schemas import MeasureName

# Sums in another order differ in their last digits, which would break ties in a rank correlation.
DECIMALS = 10
_ROWS_AT_ONCE = 40_000


@dataclass(frozen=True)
class Measure:
    """A metric, signal or kind of grade: statistics for the `rows` that have it, and the score of their sum."""

    rows: IntArray
    statistics: FloatArray
    domain_statistics: FloatArray
    """The statistics with each domain taken as a test set of its own. Only NIST's differ."""
    score: Scorer
    segment_score: Scorer
    higher_is_better: bool = True
    signature: str | None = None
    unit: float = 1
    """What 1 in the statistics stands for. Signals are scaled, since the tolerances for ties are absolute."""

    def by_group(self, groups: IntArray, *, within_domains: bool = False) -> FloatArray:
        """The score of each group, or NaN for one without this measure. `groups` gives each dataset row's group."""
        members, size = groups[self.rows], int(groups.max()) + 1
        scores = np.full(size, np.nan)
        if len(members):
            membership = csr_array(
                (np.ones(len(members)), (members, np.arange(len(members)))), shape=(size, len(members))
            )
            sums = np.asarray(membership @ (self.domain_statistics if within_domains else self.statistics))
            scores[members] = self.score(sums)[members]
        return self._as_reported(scores)

    def by_row(self, size: int) -> FloatArray:
        """The segment score of each of the dataset's `size` rows, or NaN for one without this measure."""
        scores = np.full(size, np.nan)
        if len(self.rows):
            scores[self.rows] = self.segment_score(self.statistics)
        return self._as_reported(scores)

    def _as_reported(self, scores: FloatArray) -> FloatArray:
        return scores.round(DECIMALS) * self.unit


Measures = Mapping[MeasureName, Measure]


def grouped_by_rows(measures: Measures) -> Iterator[tuple[IntArray, Measures]]:
    """Runs of measures that cover the same rows, as most do, and so can share one pairing of the translators."""
    for _, run in groupby(measures, key=lambda name: measures[name].rows.tobytes()):
        names = list(run)
        yield measures[names[0]].rows, {name: measures[name] for name in names}


def metric_measures(
    dataset: Dataset,
    names: list[MetricName],
    options: TextOptions,
    settings: Settings,
    progress: Callable[[float], None],
) -> Iterator[tuple[MetricName, Measure]]:
    """Computes each named metric in turn. TER leaves out the translations that are too long for it."""
    scorable = np.arange(len(dataset.hypotheses))
    whole = _corpus(dataset, scorable, options)
    whole_in_parts = _parts(dataset, scorable, whole)
    for done, name in enumerate(names):
        metric, rows, corpus, parts = METRICS[name], scorable, whole, whole_in_parts
        if name == "ter" and parts and not (fits := np.concatenate(list(map(ter.within_limit, parts)))).all():
            rows, corpus = scorable[fits], _corpus(dataset, scorable[fits], options)
            parts = _parts(dataset, rows, corpus)
        if metric.has_corpus_weights and corpus:
            parts = [corpus]
        computed = []
        for part in parts:
            computed.append(segment_statistics(part, name))
            progress((done + len(computed) / len(parts)) / len(names))
        statistics = by_domain = np.vstack(computed) if computed else np.zeros((0, 0))
        if metric.has_corpus_weights and len(dataset.domain_names) > 1:
            by_domain = np.zeros_like(statistics)
            for members in positions_by_value(dataset.domains[rows]).values():
                if domain := _corpus(dataset, rows[members], options):
                    by_domain[members] = segment_statistics(domain, name)
                    progress((done + 1) / len(names))
        metric_signature = signature(corpus, name, extra=settings) if corpus else None
        scorers = metric.score, metric.for_segments.score
        yield name, Measure(rows, statistics, by_domain, *scorers, metric.higher_is_better, metric_signature)


def _parts(dataset: Dataset, rows: IntArray, corpus: Corpus | None) -> list[Corpus]:
    """The corpus of these rows, in parts between which the work can be stopped."""
    if corpus is None:
        return []
    if len(rows) <= _ROWS_AT_ONCE:
        return [corpus]
    stretches = np.split(rows, range(_ROWS_AT_ONCE, len(rows), _ROWS_AT_ONCE))
    return [part for stretch in stretches if (part := _corpus(dataset, stretch, corpus.options))]


def _corpus(dataset: Dataset, rows: IntArray, options: TextOptions) -> Corpus | None:
    if not len(rows):
        return None
    sentences, segments = np.unique(dataset.sentences[rows], return_inverse=True)
    references = [dataset.references[sentence] for sentence in sentences.tolist()]
    return Corpus([dataset.hypotheses[row] for row in rows.tolist()], segments, references, options)


def signal_measures(dataset: Dataset, penalties: set[MeasureName]) -> Iterator[tuple[MeasureName, Measure]]:
    """A measure for each of the dataset's signals, whose score is the mean over translations, as COMET's is."""
    for name, values in dataset.signals.items():
        unit = _unit(values)
        yield name, replace(_mean_measure(values / unit, higher_is_better=name not in penalties), unit=unit)


def _unit(values: FloatArray) -> float:
    """What to divide a signal by, to bring its median size near that of a metric: from 0.1 to 1,000."""
    if not len(sizes := np.abs(values[np.abs(values) > 0])):
        return 1
    # The largest value must not overflow, however small the median.
    typical = max(float(np.median(sizes)), float(sizes.max()) * 1e-100)
    return typical / min(max(typical, 0.1), 1_000)


def human_measures(dataset: Dataset) -> dict[MeasureName, Measure]:
    """A measure for each kind of grade, in which a translation counts once, with the mean of its graders.

    Fluency, adequacy and their mean are always there, as in Brkić et al.; the others only if a grader gave them.
    """
    means = {criterion: _mean_by_row(dataset, values) for criterion, values in dataset.grades.values.items()}
    paper: dict[MeasureName, FloatArray] = {
        "fluency": means["fluency"],
        "adequacy": means["adequacy"],
        "human_mean": (means["fluency"] + means["adequacy"]) / 2,
    }
    others: dict[MeasureName, FloatArray] = {
        "score": means["score"],
        "acceptable": 100 * means["acceptable"],
        "rating": means["rating"],
        "mqm": means["mqm"],
    }
    given = {name: values for name, values in others.items() if not np.isnan(values).all()}
    return {name: _mean_measure(values, higher_is_better=name != "mqm") for name, values in (paper | given).items()}


def _mean_by_row(dataset: Dataset, values: FloatArray) -> FloatArray:
    rows, size = dataset.grades.rows, len(dataset.translators)
    counts = np.bincount(rows, ~np.isnan(values), size)
    return np.where(counts > 0, ratio(np.bincount(rows, np.nan_to_num(values), size), counts), np.nan)


def _mean_measure(values: FloatArray, *, higher_is_better: bool) -> Measure:
    rows = np.flatnonzero(~np.isnan(values))
    statistics = columns(values[rows], np.ones(len(rows)))
    return Measure(rows, statistics, statistics, _mean, _mean, higher_is_better)


def _mean(sums: FloatArray) -> FloatArray:
    return ratio(sums[..., 0], sums[..., 1])
