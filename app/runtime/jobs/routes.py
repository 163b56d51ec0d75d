"""The routes for polling, cancelling and listing background jobs."""

from typing import Annotated

from fastapi import Path, Query

from app.runtime.fields import Id, Nothing, Page
from app.runtime.jobs import service
from app.runtime.jobs.schemas import Job, JobQuery, JobSummary
from app.runtime.web.access import AnyKey, Reader, ReadSession, WriteSession
from app.runtime.web.idempotency import Idempotent
from app.runtime.web.routing import api_router

router = api_router("Jobs")

JobId = Annotated[Id, Path(description="The `id` from a reply of 202.")]


@router.get("/jobs/{job}")
def read_job(caller: AnyKey, session: ReadSession, job: JobId) -> Job:
    """A job's progress, and then its result or the reason that it failed."""
    return Job.model_validate(service.find_job(session, caller, job))


@router.post("/jobs/{job}/cancel")
def cancel_job(caller: AnyKey, session: WriteSession, job: JobId, _: Idempotent, nothing: Nothing | None = None) -> Job:
    """Stop a job that is queued or running. It stores nothing, and ends as `failed` with `cancelled` set, so that
    whoever polls it stops too. One that has ended stays as it is."""
    return Job.model_validate(service.cancel_job(session, caller, job))


@router.get("/projects/{project}/jobs")
def list_jobs(scope: Reader, query: Annotated[JobQuery, Query()]) -> Page[JobSummary]:
    """The project's jobs, without their results. The last 100 finished ones of each kind are kept."""
    return service.list_jobs(scope, query)
