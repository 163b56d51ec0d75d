"""The request for an evaluation, and the report that is its job's result."""

from typing import Annotated, Literal, Self, get_args

from pydantic import Field, model_validator

from app.crowd.schemas import MAX_SIGNALS
from app.errors import quoted
from app.metrics.agreement import Agreement
from app.metrics.catalog import METRICS
from app.metrics.correlation import Correlation, MeanCorrelation
from app.metrics.names import MetricName
from app.runtime.fields import MAX_BATCH_ITEMS, Id, Label, Output, QueryInput, Whole, example
from app.scoring.markup import Markup
from app.scoring.schemas import Metrics, ScoringOptions

MAX_COMPARISONS = 5_000
MAX_DETAILED_TRANSLATORS = 50

Criterion = Literal["fluency", "adequacy", "score", "acceptable", "rating", "mqm"]
HUMAN_MEASURES = (*get_args(Criterion), "human_mean")
MeasureName = str
"""A metric, `probability`, `signal:` and the name of a signal, or one of `HUMAN_MEASURES`."""


def signal_measure(signal: str) -> MeasureName:
    return f"signal:{signal}"


class EvaluationRequest(ScoringOptions):
    model_config = example({"metrics": ["f_measure", "bleu", "nist"], "lowercase": True})

    metrics: Metrics = Field(default=list(METRICS))
    signals: list[Label] = Field(default=[], max_length=MAX_SIGNALS)
    """The translations' `signals` to take as further metrics. The result calls each `signal:` and its name."""
    lower_is_better: list[Label] = Field(default=[], max_length=MAX_SIGNALS)
    """Those of `signals` that are penalties, as MetricX is. Ranks and pairwise accuracy depend on it."""
    probability: bool = False
    """Take each translation's `probability` under the active model as a further metric."""
    translators: list[Id] | None = Field(default=None, min_length=1, max_length=MAX_BATCH_ITEMS)
    """Only these. By default, everyone who has a translation or a grade."""
    domains: list[Label] | None = Field(default=None, min_length=1, max_length=MAX_BATCH_ITEMS)
    """Only the sentences of these."""
    baseline: Id | None = None
    """List the comparisons with this translator only."""
    max_comparisons: Annotated[int, Field(ge=0, le=MAX_COMPARISONS), Whole] = 100
    """How many pairs of translators to list, starting with those who share the most sentences."""

    @model_validator(mode="after")
    def _check_directions(self) -> Self:
        for name in self.lower_is_better:
            if name not in self.signals:
                raise ValueError(f"`lower_is_better` names {quoted(name)}, which is not among `signals`")
        return self

    @property
    def penalties(self) -> set[MeasureName]:
        """The measures of the signals on which lower is better."""
        return set(map(signal_measure, self.lower_is_better))


class TablesQuery(QueryInput):
    format: Markup = "markdown"


class Summary(Output):
    scored: int
    """How many translations have a text and a reference."""
    graded: int
    """How many translations have a grade."""
    scores: dict[MeasureName, float | None]
    """Each metric as a corpus score, and each signal, `probability` and kind of grade as a mean. `human_mean` is the
    mean of fluency and adequacy, and `acceptable` is a percentage. `mqm` is the penalty for a translation's error
    spans, so lower is better. Null where there is nothing to go on."""


class DomainSummary(Summary):
    domain: str | None
    """Null for the sentences that have none."""


class TranslatorSummary(Summary):
    """`scores` are on this translator's own sentences, which may be easier than another's. `ranks` allow for that."""

    translator: str
    ranks: dict[MeasureName, int | None]
    """1 is best. Null for someone whom no chain of shared sentences links to the others."""
    domains: list[DomainSummary]


class SharedScores(Output):
    sentences: int
    first: float
    second: float
    p_value: float
    """By two-sided approximate randomization, with no correction for the number of comparisons."""


class Comparison(Output):
    """Two translators, on the sentences that both did."""

    first: str
    second: str
    sentences: int
    scores: dict[MeasureName, SharedScores]
    """Only the measures that both have for at least one of those sentences."""


class Correlations(Output):
    """Each list has an entry for every two measures."""

    across_translators: list[Correlation]
    across_segments: list[Correlation]
    across_domains: list[MeanCorrelation]
    """The way of Brkić et al.: across the domains of each translator, then the mean over translators."""
    across_domains_by_translator: dict[str, list[Correlation]]
    """What goes into that mean, for the 50 translators with the most domains."""


class Accuracy(Output):
    """How often a metric orders a pair as a kind of grade does. A tie agrees only with a tie."""

    metric: MeasureName
    human: MeasureName
    pairs: int
    accuracy: float
    """From 0 to 1. Higher is better, for an error rate or a penalty too."""


class SegmentAccuracy(Accuracy):
    """Over the pairs of translations of each sentence, and then the mean over sentences."""

    calibrated_accuracy: float
    """The accuracy if differences in the metric of up to `tie_threshold` count as ties."""
    tie_threshold: float
    """The one that gives the highest accuracy on these same pairs."""


class PairwiseAccuracy(Output):
    """An entry for each metric and kind of grade that two translations of one sentence both have."""

    across_translators: list[Accuracy] = Field(default=[])
    """WMT's system-level accuracy. Each two translators are scored on the sentences where both have both measures."""
    across_segments: list[SegmentAccuracy] = Field(default=[])


class LeftOut(Output):
    without_reference: int
    """Translations that no metric could score."""
    too_long_for_ter: int
    comparisons: int
    """Pairs of translators beyond `max_comparisons`. The ranks do not depend on that limit."""


class Evaluation(Output):
    signatures: dict[MetricName, str]
    overall: Summary
    domains: list[DomainSummary]
    """Empty if no sentence has a domain."""
    translators: list[TranslatorSummary]
    """In the order of their ranks by the first metric."""
    comparisons: list[Comparison]
    agreement: dict[Criterion, Agreement]
    correlations: Correlations
    pairwise_accuracy: PairwiseAccuracy = Field(default_factory=PairwiseAccuracy)
    left_out: LeftOut
    sampled_sentences: int = 0
    """How many sentences have over 500 translations. For `ranks`, each of those is compared with a sample of 50 of the
    others. Scores and `comparisons` use no sample."""
