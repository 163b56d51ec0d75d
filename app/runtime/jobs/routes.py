"""The routes for polling and listing background jobs."""

from typing import Annotated

from fastapi import Path, Query

from app.runtime.fields import Id, Page
from app.runtime.jobs import service
from app.runtime.jobs.schemas import Job, JobQuery, JobSummary
from app.runtime.web.access import AnyKey, Reader, ReadSession
from app.runtime.web.routing import api_router

router = api_router("Jobs")


@router.get("/jobs/{job}")
def read_job(
    caller: AnyKey, session: ReadSession, job: Annotated[Id, Path(description="The `id` from a reply of 202.")]
) -> Job:
    """A job's progress, and then its result or the reason that it failed."""
    return Job.model_validate(service.find_job(session, caller, job))


@router.get("/projects/{project}/jobs")
def list_jobs(scope: Reader, query: Annotated[JobQuery, Query()]) -> Page[JobSummary]:
    """The project's jobs, without their results. The last 100 finished ones of each kind are kept."""
    return service.list_jobs(scope, query)
