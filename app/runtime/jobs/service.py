"""Queues, cancels and lists jobs. A job is queued by writing its row, so it commits with the data that it is about."""

from datetime import datetime, timedelta
from uuid import uuid4

from pydantic import BaseModel
from sqlalchemy import case, select, update
from sqlalchemy.orm import Session, defer
from sqlalchemy.sql.dml import ReturningUpdate

from app.db.notifications import notify
from app.db.prepared import prepared
from app.db.scope import Scope
from app.db.tables import NOW, Job, now
from app.errors import Cancelled, NotFound, quoted
from app.runtime.auth import Caller
from app.runtime.fields import Nothing, Page
from app.runtime.jobs.schemas import JobKind, JobQuery, JobSummary
from app.runtime.paging import read_page

_SAME_MOMENT = timedelta(seconds=0.25)


def start_job(scope: Scope, kind: JobKind, options: BaseModel) -> Job:
    """Queues a new job, to run as soon as a worker is free."""
    return _add(scope, kind, options, postponed_at=None)


def debounce_job(scope: Scope, kind: JobKind) -> None:
    """Queues one job for a burst of changes: each call postpones it, unless it has been asked to run now."""
    session, last_call = scope.session, ("postponed at", scope.project.pk, kind)
    # The calls of a group commit come within moments, and one statement serves them all.
    if last_call in session.info and now() - session.info[last_call] < _SAME_MOMENT:
        return
    if not _postpone(scope, kind).all():
        _add(scope, kind, Nothing(), postponed_at=now())
    if not session.in_nested_transaction():
        session.info[last_call] = now()


def start_debounced_job(scope: Scope, kind: JobKind) -> Job:
    """Makes the queued job of this kind due now, or queues one if there is none."""
    pks = scope.session.scalars(_update_queued(scope, kind).values(postponed_at=None)).all()
    if not pks:
        return _add(scope, kind, Nothing(), postponed_at=None)
    notify(scope.session, "jobs")
    return scope.session.get_one(Job, min(pks))


def cancel_job(session: Session, caller: Caller, id_: str) -> Job:
    """Ends the job, unless it has ended. Its worker notices at its next heartbeat, and stores nothing."""
    caller.require("write")
    job = find_job(session, caller, id_)
    session.refresh(job, with_for_update=True)
    if not job.finished_at:
        job.finish(error=Cancelled("this job was cancelled").as_problem().model_dump())
        job.cancelled = True
        notify(session, "jobs")
    return job


def find_job(session: Session, caller: Caller, id_: str) -> Job:
    """The job with this id. One in a project that the caller may not see is not found."""
    if not (job := session.scalar(select(Job).where(Job.id == id_, caller.sees(Job.project_pk)))):
        raise NotFound(f"there is no job {quoted(id_)}")
    return job


def list_jobs(scope: Scope, query: JobQuery) -> Page[JobSummary]:
    rows = scope.rows(Job, **query.filters()).options(defer(Job.result))
    return read_page(scope.session, rows, query, lambda jobs: map(JobSummary.model_validate, jobs))


def _update_queued(scope: Scope, kind: JobKind) -> ReturningUpdate[int]:
    # The update locks the row. No worker claims it before this commit, so it trains on this request's data.
    return update(Job).where(scope.owns(Job), Job.kind == kind, Job.status == "queued").returning(Job.pk)


@prepared
def _postpone(scope: Scope, kind: JobKind) -> ReturningUpdate[int]:
    return _update_queued(scope, kind).values(postponed_at=case((Job.postponed_at.is_not(None), NOW)))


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
    notify(scope.session, "jobs")
    return job
