"""Sentences with all that has been done to them."""

from typing import Annotated, Literal

from pydantic import Field

from app.crowd.grade_schemas import Grade
from app.crowd.schemas import Translation
from app.runtime.fields import Id, Output, PageQuery, QueryInput, Search

WorkStatus = Literal[
    "accepted", "ungraded", "no_text", "grading", "tied", "leased", "open", "attention", "unordered", "dropped"
]
Having = Literal[
    "error",
    "correction",
    "rejection",
    "own_acceptance",
    "failed_spot_check",
    "flagged_translator",
    "flagged_graders_only",
]
ShortLimit = Annotated[int, Field(ge=1, le=200)]


class Part(QueryInput):
    """Which sentences are meant. By default, all."""

    document: Id | None = None
    order: Id | None = None
    outside_documents: bool | None = None
    """True for those that did not come with a document."""


class WorkFilters(Part):
    sentence: Id | None = None
    search: Search | None = None
    """A sentence's id, or a piece of its text, a translation or a correction, in any case."""
    status: WorkStatus | None = None
    translator: Id | None = None
    """Those that this person has translated."""
    grader: Id | None = None
    """Those of which this person has graded a translation."""
    having: Having | None = None
    """A translation with an `error`, a `correction`, a `rejection` or a `flagged_translator`; a `failed_spot_check`;
    your `own_acceptance`, by a grade that overrules; or an acceptance by `flagged_graders_only`."""


class WorkQuery(WorkFilters, PageQuery):
    limit: ShortLimit = 25


class ReviewQuery(PageQuery):
    limit: ShortLimit = 25


class ReviewedTranslation(Translation):
    delivered: bool
    """Whether it is the one that goes into the file."""
    translator_flags: list[str]
    grades: list[Grade]
    """The first 20, with any that overrules first."""
    flagged_graders: list[str]
    """Those among the graders of `grades`."""


class SentenceWork(Output):
    sentence: str
    source: str
    context: str | None
    status: WorkStatus
    """`accepted` by graders, or `ungraded`; accepted with `no_text` stored; an order's `grading`, `tied`, `leased`,
    `open` or `attention`; `dropped` from its document; or else `unordered`."""
    text: str | None
    """What is delivered, with any correction."""
    translations: int
    shown: ReviewedTranslation | None
    """The translation of the `translator` or `grader` who was asked about. Otherwise the delivered one, or else the one
    that awaits a verdict, or the latest."""
