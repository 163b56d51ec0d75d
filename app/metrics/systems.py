"""Score several systems on one test set."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field

import numpy as np

from app.metrics.base import Settings
from app.metrics.catalog import METRICS, segment_statistics, signature
from app.metrics.corpus import Corpus
from app.metrics.errors import UnscorableError
from app.metrics.names import MetricName, PairedTest
from app.metrics.significance import Resampling, bootstrap_p_values, confidence_interval
from app.metrics.tokenizers import TextOptions
from app.numeric.arrays import FloatArray
from app.numeric.intervals import Interval


@dataclass(frozen=True)
class ReportOptions:
    """What to report besides corpus scores: segment scores, intervals, and tests against a baseline."""

    segment_scores: bool = False
    confidence_intervals: bool = False
    baseline: str | None = None
    paired_test: PairedTest = "randomization"
    resampling: Resampling = field(default_factory=Resampling)

    @property
    def needs_bootstrap(self) -> bool:
        return self.confidence_intervals or (self.baseline is not None and self.paired_test == "bootstrap")

    @property
    def settings(self) -> Settings:
        """The signature's entries for resampling, under sacrebleu's names; none if nothing is resampled."""
        settings: Settings = {"bs": self.resampling.samples} if self.needs_bootstrap else {}
        if self.baseline is not None and self.paired_test == "randomization":
            settings["ar"] = self.resampling.samples
        return settings and settings | {"seed": self.resampling.seed}


@dataclass
class Score:
    """One metric on one system. What was not asked for is null."""

    score: float
    """A percentage, except for NIST. For TER, WER and PER, lower is better."""
    signature: str
    """The settings that reproduce the score."""
    details: dict[str, float]
    """What the score is made of, such as precision and recall."""
    segment_scores: list[float] | None = None
    segment_signature: str | None = None
    confidence_interval: Interval | None = None
    """The 95% bootstrap interval."""
    difference: float | None = None
    """This system's score less the baseline's."""
    p_value: float | None = None
    """How often chance alone gives so large a difference."""


def score_systems(
    metrics: Iterable[MetricName],
    systems: Mapping[str, Sequence[str]],
    references: Sequence[Sequence[str]],
    options: TextOptions,
    report: ReportOptions,
) -> dict[str, dict[MetricName, Score]]:
    """Each system's score by each metric. `references` holds one list of references for each segment."""
    _check(systems, len(references), report.baseline)
    hypotheses = [text for texts in systems.values() for text in texts]
    corpus = Corpus(hypotheses, np.tile(np.arange(len(references)), len(systems)), references, options)
    results: dict[str, dict[MetricName, Score]] = {system: {} for system in systems}
    for name in dict.fromkeys(metrics):
        statistics = segment_statistics(corpus, name).reshape(len(systems), len(references), -1)
        scores = _scores(corpus, name, statistics, report)
        _add_uncertainty(dict(zip(systems, scores, strict=True)), name, statistics, report)
        for system, score in zip(systems, scores, strict=True):
            results[system][name] = score
    return results


def _check(systems: Mapping[str, Sequence[str]], segment_count: int, baseline: str | None) -> None:
    for system, texts in systems.items():
        if len(texts) != segment_count:
            reason = f"system {system!r} has {len(texts)} segments, but there are references for {segment_count}"
            raise UnscorableError(reason, f"systems.{system}")
    if not systems or not segment_count:
        raise UnscorableError("there is nothing to score: at least one system and one segment are needed")
    if baseline is not None and baseline not in systems:
        raise UnscorableError(f"the baseline {baseline!r} is not one of the systems", "baseline")


def _scores(corpus: Corpus, name: MetricName, statistics: FloatArray, report: ReportOptions) -> list[Score]:
    metric, sums = METRICS[name], statistics.sum(axis=1)
    details = {detail: compute(sums) for detail, compute in metric.details.items()}
    corpus_signature = signature(corpus, name, extra=report.settings)
    scores = [
        Score(value, corpus_signature, {detail: float(values[system]) for detail, values in details.items()})
        for system, value in enumerate(metric.score(sums).tolist())
    ]
    if report.segment_scores:
        for score, values in zip(scores, metric.for_segments.score(statistics).tolist(), strict=True):
            score.segment_scores, score.segment_signature = values, signature(corpus, name, of_segments=True)
    return scores


def _add_uncertainty(scores: dict[str, Score], name: MetricName, statistics: FloatArray, report: ReportOptions) -> None:
    """Fills in the confidence intervals, differences and p-values that were asked for."""
    scorer = METRICS[name].score
    if report.needs_bootstrap:
        samples = report.resampling.bootstrap_scores(scorer, statistics)
    if report.confidence_intervals:
        for score, sample_scores in zip(scores.values(), samples, strict=True):
            score.confidence_interval = confidence_interval(sample_scores)
    if report.baseline is None:
        return
    baseline = list(scores).index(report.baseline)
    differences = np.array([score.score - scores[report.baseline].score for score in scores.values()])
    if report.paired_test == "bootstrap":
        p_values = bootstrap_p_values(samples - samples[baseline], differences)
    else:
        p_values = report.resampling.randomization_p_values(scorer, statistics[baseline], statistics)
    for (system, score), difference, p_value in zip(scores.items(), differences, p_values, strict=True):
        if system != report.baseline:
            score.difference, score.p_value = float(difference), float(p_value)
