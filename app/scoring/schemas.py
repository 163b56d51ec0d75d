"""The requests and replies of `/v1/scores` and `/v1/correlations`, with the limits on their size."""

from math import comb
from typing import Annotated, Self

from pydantic import Field, model_validator

from app.errors import quoted
from app.metrics.catalog import METRICS
from app.metrics.correlation import Correlation, MeanCorrelation
from app.metrics.names import (
    DEFAULT_SAMPLES,
    DEFAULT_SEED,
    MAX_SAMPLES,
    MAX_SEED,
    MIN_SAMPLES,
    MetricName,
    PairedTest,
    TokenizerName,
)
from app.metrics.significance import Resampling
from app.metrics.systems import Score
from app.runtime.fields import MAX_REFERENCES, Input, Label, Language, Output, Whole, example

MAX_SYSTEMS = 1_000
MAX_COMPARED_PAIRS = 1_000_000
MAX_COMPARED_CHARACTERS = 200_000_000
MAX_RESAMPLED_SEGMENTS = 500_000_000
MAX_COLUMNS = 30
MAX_CORRELATIONS = 20_000

Metrics = Annotated[list[MetricName], Field(min_length=1, max_length=10 * len(METRICS))]
Segments = Annotated[list[str], Field(fail_fast=True)]


class ScoringOptions(Input):
    """The fields that a request for scores and a request for an evaluation share."""

    tokenizer: TokenizerName | None = None
    """One of sacrebleu's, for all metrics but chrF and TER. By default it follows from the target language.
    `ja-mecab`, `ko-mecab` and `flores200` each need an extra to be installed."""
    lowercase: bool = False
    """Fold case for every metric. TER, ROUGE and METEOR always do."""
    samples: Annotated[int, Field(ge=MIN_SAMPLES, le=MAX_SAMPLES), Whole] = DEFAULT_SAMPLES
    """How often to resample for an interval or a p-value."""
    seed: Annotated[int, Field(ge=0, lt=MAX_SEED + 1), Whole] = DEFAULT_SEED

    @property
    def resampling(self) -> Resampling:
        return Resampling(self.samples, self.seed)


class ScoreRequest(ScoringOptions):
    model_config = example(
        {
            "metrics": ["bleu", "chrf", "ter"],
            "systems": {
                "crowd": ["We sail at dawn today.", "The red boat is in the old harbour."],
                "engine": ["Today we sail at dawn.", "Red boat is in old port."],
            },
            "references": [
                ["We sail at dawn today.", "We leave at dawn today."],
                ["The red boat lies in the old harbour."],
            ],
            "target_language": "en",
        }
    )

    metrics: Metrics
    systems: dict[Label, Segments] = Field(min_length=1, max_length=MAX_SYSTEMS, fail_fast=True)
    """Each system's or translator's segments, in the order of `references`. An empty string is scored as such."""
    references: list[Annotated[Segments, Field(max_length=MAX_REFERENCES)]] = Field(fail_fast=True)
    """One list of references for each segment. Blank ones are ignored, but one must be left."""
    target_language: Language | None = None
    """Chooses the tokenizer, and METEOR's stemmer. Without it, text is treated as English."""
    segment_scores: bool = False
    confidence_intervals: bool = False
    baseline: Label | None = None
    """The system that each of the others is tested against."""
    paired_test: PairedTest = "randomization"
    """sacrebleu's `--paired-ar` or `--paired-bs`."""

    @model_validator(mode="after")
    def _check_size(self) -> Self:
        counts, systems = list(map(len, self.references)), self.systems.values()
        _check_limit(len(systems) * sum(counts), MAX_COMPARED_PAIRS, "pairs of a hypothesis and a reference")
        characters = len(systems) * sum(len(text) for texts in self.references for text in texts)
        characters += sum(len(text) * count for texts in systems for text, count in zip(texts, counts, strict=False))
        _check_limit(characters, MAX_COMPARED_CHARACTERS, "characters in pairs of a hypothesis and a reference")
        if self.confidence_intervals or self.baseline:
            draws = len(systems) * len(counts) * self.samples
            _check_limit(draws, MAX_RESAMPLED_SEGMENTS, "segments to draw (systems × segments × samples)")
        return self


class Scores(Output):
    systems: dict[str, dict[MetricName, Score]]


class Table(Input):
    model_config = example(
        {
            "columns": {
                "bleu": [50.5, 37.2, 59.4, 11.4, 8.1, 10.0],
                "adequacy": [4.4, 4.1, 4.8, 2.1, 1.9, None],
            },
            "systems": ["crowd", "crowd", "crowd", "engine", "engine", "engine"],
        }
    )

    columns: dict[Label, Annotated[list[float | None], Field(fail_fast=True)]] = Field(
        min_length=2, max_length=MAX_COLUMNS, fail_fast=True
    )
    """Lists of equal length. A row is whatever was scored, such as a domain or a segment; null is a missing value."""
    systems: Annotated[list[Label], Field(fail_fast=True)] | None = None
    """The system that each row belongs to."""

    @model_validator(mode="after")
    def _check_shape(self) -> Self:
        (first, values), *others = self.columns.items()
        for name, other in others:
            if len(other) != len(values):
                raise ValueError(f"column {quoted(name)} has {len(other)} rows, but {quoted(first)} has {len(values)}")
        if self.systems is not None:
            if len(self.systems) != len(values):
                raise ValueError(f"`systems` has {len(self.systems)} rows, but the columns have {len(values)}")
            wanted = len(set(self.systems)) * comb(len(self.columns), 2)
            _check_limit(wanted, MAX_CORRELATIONS, "correlations (systems × pairs of columns)")
        return self


class TableCorrelations(Output):
    """Each list has an entry for every two columns. All but the first are empty unless `systems` was given."""

    across_rows: list[Correlation]
    across_systems: list[Correlation]
    """With one point for each system: the mean of its rows."""
    mean_within_systems: list[MeanCorrelation]
    """Across each system's own rows, then the mean over systems."""
    by_system: dict[str, list[Correlation]]
    """The correlations that go into that mean."""


def _check_limit(count: int, limit: int, what: str) -> None:
    if count > limit:
        raise ValueError(f"there are {count:,} {what}, and the limit is {limit:,}; send the work in parts")
