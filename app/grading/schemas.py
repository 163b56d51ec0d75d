from datetime import datetime
from typing import Annotated, Literal

from pydantic import Field

from app.crowd.grade_schemas import GradeChanges, Judgement
from app.crowd.task_leases import Cause
from app.orders.assignment_schemas import AssignmentStatus
from app.orders.schemas import MAX_LEASE_SECONDS
from app.runtime.fields import Id, Input, Output, PageQuery, Whole, example

DEFAULT_LEASE_SECONDS = 600
MAX_TASKS_AT_ONCE = 100

Purpose = Literal["order", "spot_check", "suggestion", "attention_check"]
NoTaskReason = Literal["inactive", "nothing_to_grade"]


class TaskClaim(Input):
    model_config = example({})

    order: Id | None = None
    """Only translations of this order's sentences."""
    limit: Annotated[int, Field(ge=1, le=MAX_TASKS_AT_ONCE), Whole] | None = None
    """The default is 1."""
    lease_seconds: Annotated[int, Field(ge=1, le=MAX_LEASE_SECONDS), Whole] | None = None
    """The default is ten minutes."""
    suggestions: bool | None = None
    """Whether to go on, when no order needs a verdict, with the translations that would teach the model most. The
    default is true."""


class TaskAnswer(GradeChanges):
    model_config = example({"acceptable": True, "rating": 85})


class GradingTask(Output):
    id: str
    grader: str
    purpose: Purpose
    """`order`: it holds one up. `suggestion`: to learn about its translator. Keep this and `translator` from the
    grader, or they will know an `attention_check`."""
    order: str | None
    translator: str | None
    """Null for an attention check."""
    sentence: str | None
    """This and the two texts are null once they have been deleted."""
    source: str | None
    text: str | None
    status: AssignmentStatus
    """Only `submitted` is paid."""
    cause: Cause | None
    """Why it was withdrawn."""
    price: int
    passed: bool | None
    """For an attention check that has been answered."""
    answer: Judgement | None
    """To an attention check. Any other task's answer is a grade."""
    created_at: datetime
    expires_at: datetime
    ended_at: datetime | None


class ClaimedTasks(Output):
    items: list[GradingTask]
    reason: NoTaskReason | None = None
    """Why `items` is empty."""


class TaskQuery(PageQuery):
    grader: Id | None = None
    order: Id | None = None
    sentence: Id | None = None
    status: AssignmentStatus | None = None
    purpose: Purpose | None = None
