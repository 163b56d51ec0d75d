"""Conclusions about a project: in plain words, and with the figures behind them."""

from datetime import datetime
from typing import Annotated, Literal

from pydantic import Field

from app.experiments.schemas import Experiment
from app.numeric.intervals import Interval
from app.payments.schemas import Totals
from app.projects.alerts import Remedy
from app.runtime.fields import Output, QueryInput
from app.runtime.jobs.schemas import JobSummary
from app.scoring.evaluation.schemas import Evaluation


class Conclusion(Output):
    headline: str
    details: list[str]


class StatusCounts(Output):
    """How many sentences have each `status` of `GET /work`."""

    accepted: int = 0
    ungraded: int = 0
    no_text: int = 0
    grading: int = 0
    tied: int = 0
    leased: int = 0
    open: int = 0
    attention: int = 0
    unordered: int = 0
    dropped: int = 0


class Quality(Conclusion):
    acceptable_share: float | None = None
    """Of the delivered sentences, the share that a further grader is expected to accept. Null if there are none, or if
    nothing could back a figure. Your own acceptances are left out."""
    interval: Interval | None = None
    """Its 95% interval, which runs from 0 to 1 for any part that nothing has checked."""
    checks: int = 0
    """The second verdicts and spot checks behind it."""
    checks_wanted: int = 0
    """About how many more would narrow the interval to ten points either way."""


class SavingFound(Conclusion):
    share: float | None = None
    """Of the cost or the requests, against asking people at random."""
    interval: Interval | None = None
    """Its 95% interval."""
    source: Literal["random_slice", "experiment"] | None = None


class GradingAdvice(Conclusion):
    would_help: bool | None
    """Null where there is nothing to grade yet."""
    remedies: list[Remedy] = Field(default=[])
    """How to get the checks that `quality` wants, in the `order` or else the latest."""


class Overview(Output):
    sentences: int
    """Without those that are `dropped`."""
    statuses: StatusCounts
    quality: Quality
    saving: SavingFound
    more_grades: GradingAdvice
    pay: Totals
    """In the `order`, or else in the whole project."""
    active_translators: int
    inactive_translators: int


class SampleQuery(QueryInput):
    limit: Annotated[int, Field(ge=3, le=1_000)] = 100
    """How many translators to show. Of more, it takes a sample that does not depend on how good they are."""


class VocabularyPoint(Output):
    translator: str
    known_share: float
    """Of the words in their latest 20 click reports, the share that they did not mark."""
    accepted_share: float
    """Of their translations that have a verdict."""
    verdicts: int


class VocabularyLink(Conclusion):
    points: list[VocabularyPoint]
    r: float | None = None
    """Pearson's, between the two shares. No model has a part in either."""
    interval: Interval | None = None
    """Its 95% interval."""


class Study(Conclusion):
    job: JobSummary | None
    """The newest of its kind, which may be under way or have failed."""
    finished_at: datetime | None
    """Of the latest that succeeded, which `result` is from."""


class LatestExperiment(Study):
    result: Experiment | None
    """Without its `ability_plots`."""


class LatestEvaluation(Study):
    result: Evaluation | None
    """With a sample of its `translators`, and without the parts that grow with the crowd or the domains."""
