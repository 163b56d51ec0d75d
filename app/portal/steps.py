"""What passes between a page and the server. These are no part of the public API."""

from typing import Literal

from app.crowd.schemas import Word
from app.runtime.fields import Id, Input, Output, Rating, Text, Words

GradingStage = Literal["fluency", "adequacy", "acceptable"]


class WordTestStep(Output):
    name: Literal["word_test"] = "word_test"
    id: str
    words: list[str]


class SentenceStep(Output):
    name: Literal["tap", "translate"]
    assignment: str
    seconds_left: float
    """Not a time, since the person's clock may be wrong."""
    sentence: str
    text: str
    words: list[Word]


class LostLeaseStep(Output):
    name: Literal["expired", "withdrawn"]


class GradingStep(Output):
    name: GradingStage
    ticket: str
    translation: str
    source: str | None
    """Withheld until fluency has been rated."""


class LastStep(Output):
    name: Literal["done", "no_work"]
    completion_url: str | None


Step = WordTestStep | SentenceStep | LostLeaseStep | GradingStep | LastStep


class View(Output):
    """All that a page needs to draw itself."""

    source_language: str
    target_language: str
    tasks_done: int
    task_limit: int | None
    step: Step


class Resumption(Input):
    assignment: Id | None = None
    """The lease that the page last showed, so that the person can be told if it has been lost."""


class WordTestReply(Input):
    id: Id
    unknown: Words


class LeaseReply(Input):
    assignment: Id


class TapsReply(LeaseReply):
    unknown: Words


class TranslationReply(LeaseReply):
    text: Text


class GradingReply(Input):
    ticket: Text
    fluency: Rating | None = None
    adequacy: Rating | None = None
    acceptable: bool | None = None
