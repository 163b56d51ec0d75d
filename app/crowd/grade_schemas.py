from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from app.crowd.schemas import Judged, Pair, PairQuery, Stored
from app.runtime.fields import MAX_TEXT_LENGTH, Batch, Id, Input, Label, Output, Rating, Text, Whole, example

DEFAULT_GRADER = "default"
MAX_ERROR_SPANS = 100
JUDGEMENTS = ("acceptable", "score", "fluency", "adequacy", "rating")
"""A grade needs one of these."""
REVIEW_FIELDS = ("rating", "errors", "comment", "correction")


class ErrorSpan(Input):
    start: Annotated[int, Field(ge=0, le=MAX_TEXT_LENGTH), Whole]
    """In code points of the translation, as Python counts; JavaScript's `Array.from(text)` counts the same way."""
    end: Annotated[int, Field(ge=0, le=MAX_TEXT_LENGTH), Whole]
    """Just after the last one. It equals `start` where something is missing."""
    severity: Literal["minor", "major"]
    category: Label | None = None
    """Any name, such as MQM's `Accuracy/Mistranslation`."""

    @model_validator(mode="after")
    def _runs_forwards(self) -> Self:
        if self.end < self.start:
            raise ValueError("`end` must not come before `start`")
        return self


class StoredErrorSpan(Output):
    start: int
    end: int
    severity: Literal["minor", "major"]
    category: str | None = None


class GradeChanges(Input):
    model_config = example({"score": 5, "fluency": 5})

    acceptable: bool | None = None
    """This grader's verdict. It overrides what `score` would say."""
    score: Rating | None = None
    """A verdict too: acceptable from the project's `accept_at` upwards."""
    fluency: Rating | None = None
    """How well it reads, judged without the source. Not a verdict."""
    adequacy: Rating | None = None
    """How much of the meaning it keeps. Not a verdict."""
    rating: Annotated[float, Field(ge=0, le=100)] | None = None
    """Its quality from 0 to 100, as in direct assessment. Not a verdict."""
    errors: Annotated[list[ErrorSpan], Field(max_length=MAX_ERROR_SPANS, fail_fast=True)] | None = None
    """What is wrong, and where. `[]` says that nothing is."""
    comment: Text | None = None
    correction: Text | None = None
    """The whole translation as it should be. It is delivered if this grader accepts, and the verdict agrees."""

    @property
    def is_verdict(self) -> bool:
        return self.acceptable is not None or self.score is not None


class GradeItem(GradeChanges, Pair):
    model_config = example({"translator": "t01", "sentence": "ferry", "acceptable": True})

    grader: Id | None = None
    """If omitted, the grader named `default`."""
    overrules: bool | None = None
    """Your own decision: its verdict and its correction stand, whatever the other graders say and however many
    verdicts an order asks for. The default is false."""


class GradeBatch(Batch[GradeItem]):
    model_config = example(
        {
            "items": [
                {"translator": "t01", "sentence": "ferry", "grader": "reviewer", "score": 5, "adequacy": 4},
                {"translator": "newcomer", "sentence": "ferry", "acceptable": False},
            ]
        }
    )


class GradeQuery(PairQuery):
    grader: Id | None = None


class Judgement(Output):
    """What one grader says of one text."""

    acceptable: bool | None = None
    score: int | None = None
    fluency: int | None = None
    adequacy: int | None = None
    rating: float | None = None
    errors: list[StoredErrorSpan] | None = None
    comment: str | None = None
    correction: str | None = None


class Grade(Stored, Judgement, Judged):
    grader: str
    overrules: bool
