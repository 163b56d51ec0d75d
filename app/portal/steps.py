"""What the server tells a page to show. These are no part of the public API."""

from typing import Literal

from pydantic import Field

from app.crowd.check_schemas import Finding
from app.crowd.document_schemas import Constraints, Neighbours, Suggestion
from app.crowd.grade_schemas import Judgement
from app.crowd.schemas import Word
from app.crowd.task_leases import Cause
from app.crowd.terms import TermUse
from app.runtime.fields import Output

GradingStage = Literal["fluency", "adequacy", "acceptable"]
LeaseEnd = Literal["submitted", "expired", "declined", "withdrawn"]
NoWorkReason = Literal["all_taken", "capacity", "paused", "no_orders", "none_suitable", "budget", "inactive", "ended"]
"""The most hopeful first."""


class WordTestStep(Output):
    name: Literal["word_test"] = "word_test"
    id: str
    words: list[str]


class Briefing(Output):
    """What the requester wants known about a sentence."""

    instructions: list[str]
    context: str | None = None
    note: str | None = None
    terms: list[TermUse] = Field(default=[])
    codes: list[Word] = Field(default=[])
    """Its tags and placeholders."""
    constraints: Constraints | None = None
    neighbours: Neighbours | None = None


class LeaseState(Output):
    seconds_left: float
    """Not a time, since the person's clock may be wrong."""
    ended: LeaseEnd | None


class SentenceStep(LeaseState):
    name: Literal["tap", "translate"]
    assignment: str
    sentence: str
    text: str
    words: list[Word]
    has_tapping: bool
    briefing: Briefing
    price: str | None
    skips_left: int | None
    draft: str | None
    suggestion: Suggestion | None


class DraftState(LeaseState):
    findings: list[Finding]
    is_kept: bool
    """Whether the server has the draft, so that the browser need not keep it."""


class FindingsStep(Output):
    """Nothing has been sent: the translator is to see these first."""

    name: Literal["findings"] = "findings"
    findings: list[Finding]


class LostLeaseStep(Output):
    name: Literal["expired", "withdrawn"]


class UnpaidStep(Output):
    """The translation is stored, but came after its lease had ended."""

    name: Literal["unpaid"] = "unpaid"
    cause: Literal["expired", "declined"]


class TwoTextsStep(Output):
    """The translator has another text than the one that is stored."""

    name: Literal["two_texts"] = "two_texts"
    assignment: str
    sentence: str
    text: str
    stored: str
    unsent: str
    is_replaceable: bool


class GradingStep(Output):
    name: GradingStage
    ticket: str
    translation: str
    source: str | None
    """Withheld until fluency has been rated, like all of the briefing but its instructions."""
    briefing: Briefing


class ReviewStep(Output):
    name: Literal["review"] = "review"
    ticket: str
    translation: str
    source: str
    briefing: Briefing
    findings: list[Finding]
    draft: Judgement
    """What the grader has said of it so far, or the answer that has just been undone."""
    undo: str | None
    """The ticket of the last answer, while it can be undone."""


class EndedTaskStep(Output):
    name: Literal["task_ended"] = "task_ended"
    cause: Cause | Literal["expired", "declined", "answered"]


class ConflictStep(Output):
    """The grader has sent an answer where another is stored. They can keep that, or send theirs again to `replace`."""

    name: Literal["conflict"] = "conflict"
    ticket: str
    translation: str
    source: str | None
    stored: Judgement
    sent: Judgement


class LastStep(Output):
    name: Literal["done", "no_work", "screened_out"]
    reason: NoWorkReason | None = None
    completion_url: str | None
    completion_code: str | None
    undo: str | None = None


class WelcomeStep(Output):
    name: Literal["welcome"] = "welcome"
    role: str
    task_limit: int | None
    price: str | None
    price_per_word: str | None
    has_bar: bool
    consent: str | None


class JoinedStep(Output):
    name: Literal["joined"] = "joined"
    page: str


TranslatorStep = WordTestStep | SentenceStep | FindingsStep | LostLeaseStep | UnpaidStep | TwoTextsStep
GraderStep = GradingStep | ReviewStep | EndedTaskStep | ConflictStep
Step = TranslatorStep | GraderStep | LastStep


class JoinView(Output):
    source_language: str
    target_language: str
    step: WelcomeStep | JoinedStep


class View(Output):
    """All that a page needs to draw itself."""

    source_language: str
    target_language: str
    person: str
    storage_key: str
    """The same under all of a person's links, and no one else's."""
    tasks_done: int
    task_limit: int | None
    earned: str | None
    feedback: int
    step: Step


class Feedback(Output):
    source: str
    text: str
    acceptable: bool | None
    comment: str | None
    correction: str | None
