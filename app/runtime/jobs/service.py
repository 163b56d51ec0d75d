"""Queues, finds and lists jobs. A job is queued by writing its row, so it commits with the data that it is about."""

from datetime import datetime
from uuid import uuid4

from pydantic import BaseModel
from sqlalchemy import case, literal, select, update
from sqlalchemy.orm import Session, defer

from app.db.scope import Scope
from app.db.tables import Job, now
from app.errors import NotFound, quoted
from app.runtime.auth import Caller
from app.runtime.fields import Nothing, Page
from app.runtime.jobs.schemas import JobKind, JobQuery, JobSummary
from app.runtime.paging import read_page


def start_job(scope: Scope, kind: JobKind, options: BaseModel) -> Job:
    """Queues a new job, to run as soon as a worker is free."""
    return _add(scope, kind, options, postponed_at=None)


def debounce_job(scope: Scope, kind: JobKind) -> Job:
    """Queues one job for a burst of changes: each call postpones it, unless it has been asked to run now."""
    keep_if_wanted_now = case((Job.postponed_at.is_not(None), literal(now(), Job.postponed_at.type)))
    return _update_queued(scope, kind, keep_if_wanted_now) or _add(scope, kind, Nothing(), postponed_at=now())


def start_debounced_job(scope: Scope, kind: JobKind) -> Job:
    """Makes the queued job of this kind due now, or queues one if there is none."""
    return _update_queued(scope, kind, None) or _add(scope, kind, Nothing(), postponed_at=None)


def find_job(session: Session, caller: Caller, id_: str) -> Job:
    """The job with this id. One in a project that the caller may not see is not found."""
    if not (job := session.scalar(select(Job).where(Job.id == id_, caller.sees(Job.project_pk)))):
        raise NotFound(f"there is no job {quoted(id_)}")
    return job


def list_jobs(scope: Scope, query: JobQuery) -> Page[JobSummary]:
    rows = scope.rows(Job, **query.filters()).options(defer(Job.result))
    return read_page(scope.session, rows, query, lambda jobs: map(JobSummary.model_validate, jobs))


def _update_queued(scope: Scope, kind: JobKind, postponed_at: object) -> Job | None:
    """Sets `postponed_at` on the queued jobs of this kind, and returns the oldest, if there is one."""
    # The update locks the row. A worker that claims it waits for this commit, and so trains on this request's data.
    waiting = update(Job).where(scope.owns(Job), Job.kind == kind, Job.status == "queued")
    pks = scope.session.scalars(waiting.values(postponed_at=postponed_at).returning(Job.pk)).all()
    return scope.session.get(Job, min(pks)) if pks else None


def _add(scope: Scope, kind: JobKind, options: BaseModel, postponed_at: datetime | None) -> Job:
    job = Job(
        id=uuid4().hex,
        project_pk=scope.project.pk,
        kind=kind,
        options=options.model_dump(mode="json"),
        postponed_at=postponed_at,
    )
    scope.session.add(job)
    scope.session.flush()
    return job
