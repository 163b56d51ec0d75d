"""Background jobs as the API shows them."""

from datetime import datetime
from typing import Any, Generic, Literal

from pydantic import Field
from typing_extensions import TypeVar

from app.errors import Problem
from app.runtime.fields import GENERIC, Output, PageQuery

JobKind = Literal["training", "evaluation", "experiment"]
JobStatus = Literal["queued", "running", "succeeded", "failed"]

ResultT = TypeVar("ResultT", default=dict[str, Any])


class JobSummary(Output):
    id: str
    project: str
    kind: JobKind
    status: JobStatus
    progress: float
    """From 0 to 1."""
    error: Problem | None
    """Why the job failed."""
    cancelled: bool
    """Whether it failed because it was cancelled."""
    created_at: datetime
    started_at: datetime | None
    finished_at: datetime | None


class Job(JobSummary, Generic[ResultT]):
    """Poll `GET /v1/jobs/{id}` until `status` is `succeeded` or `failed`."""

    model_config = GENERIC

    result: ResultT | None = Field(description="Set once the job has succeeded, in the shape that its route gives.")


class JobQuery(PageQuery):
    kind: JobKind | None = None
    status: JobStatus | None = None
