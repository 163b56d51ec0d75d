from typing import Annotated

from pydantic import Field

from app.crowd.schemas import Stored
from app.models.base import GraderFlag
from app.runtime.fields import Batch, Id, Input, Money, Output, PageQuery, PricePerWord, example


class GraderChanges(Input):
    model_config = example({"price": 3})

    price: Money | None = None
    """For one grading task, in the currency's smallest unit. The default is 0."""
    price_per_word: PricePerWord | None = None
    """For each word of the task's source, on top of `price`. The default is 0."""
    active: bool | None = None
    """An inactive grader gets no tasks, and their grades still count. The default is true."""
    translator: Id | None = None
    """The same person's id as a translator, if it differs. They never get their own work to grade, nor a sentence to
    translate of which they have seen a translation."""
    trusted: bool | None = None
    """One of your own experts: always believed, and their verdicts and corrections are the standard for others. The
    default is false."""
    cleared_flags: Annotated[list[GraderFlag], Field(max_length=10)] | None = None
    """Flags that you have looked into and found mistaken. The grader does not get them again."""


class GraderItem(GraderChanges):
    id: Id


class GraderBatch(Batch[GraderItem]):
    model_config = example({"items": [{"id": "reviewer", "price": 3, "trusted": True}]})


class GraderQuery(PageQuery):
    active: bool | None = None


class AttentionChecks(Output):
    passed: int
    failed: int


class Grader(Stored):
    id: str
    price: int
    price_per_word: int
    active: bool
    translator: str | None
    trusted: bool
    cleared_flags: list[str]
    grades: int
    tasks_done: int
    """Grading tasks answered, attention checks among them."""
    earned: int
    """The prices of those tasks."""
    attention_checks: AttentionChecks
    strictness: float | None
    """How much better than for the others a translation has to be, in log-odds. This and the next three are as of the
    last training, and null under a model that believes every grader alike."""
    scale: float | None
    """How widely their ratings spread for the same difference in quality; 1 is usual."""
    reliability: float | None
    """From 0, for grades that say nothing of the translations, to 1. Strictness does not lower it."""
    comparable: bool | None
    """Whether they share enough translators with the other graders for `strictness` to be known."""
    flags: list[str]
    """`unreliable`: their grades follow quality too little to count. It bans no one unless an order says so."""
    reasons: list[str]
