"""Takes the next job that is due to run, and finds those whose worker has died."""

from datetime import datetime, timedelta
from uuid import uuid4

from sqlalchemy import ColumnElement, and_, case, exists, func, or_, select
from sqlalchemy.orm import aliased

from app.db.database import Database
from app.db.tables import Job, now
from app.errors import DragomanError
from app.settings import Settings

MAX_LOST_RUNS = 3
# Data that never pauses must not put a retraining off for ever.
MAX_POSTPONEMENTS = 12


def claim_due_job(database: Database, settings: Settings, which: ColumnElement[bool]) -> Job | None:
    """Marks the oldest of these jobs that is due as running, and returns it. A project's jobs of one kind run one at a
    time, so that a project with many holds up no other."""
    delay, other = timedelta(seconds=settings.retrain_delay_seconds), aliased(Job)
    ahead = or_(other.status == "running", and_(other.status == "queued", other.pk < Job.pk))
    due = select(Job).where(
        Job.status == "queued",
        which,
        or_(
            Job.postponed_at.is_(None),
            Job.postponed_at <= now() - delay,
            Job.created_at <= now() - MAX_POSTPONEMENTS * delay,
        ),
        ~exists().where(other.project_pk == Job.project_pk, other.kind == Job.kind, ahead),
    )
    if not database.finds(due):
        return None
    with database.writing() as session:
        job = session.scalar(due.order_by(Job.pk).limit(1).with_for_update(skip_locked=True))
        if job:
            job.status, job.claim = "running", uuid4().hex
            job.started_at = job.heartbeat_at = now()
        return job


def next_change(database: Database, settings: Settings) -> datetime | None:
    """Returns when a queued job next falls due, or a running one silent, unless something changes before then."""
    is_queued = Job.status == "queued"
    times = select(
        func.min(case((is_queued & Job.postponed_at.is_(None), Job.created_at))),
        func.min(case((is_queued, Job.postponed_at))),
        func.min(case((is_queued, Job.created_at))),
        func.min(case((~is_queued, Job.heartbeat_at))),
    )
    with database.reading() as session:
        starts = session.execute(times.where(Job.status.in_(("queued", "running")))).one()
    delay = settings.retrain_delay_seconds
    waits = 0, delay, MAX_POSTPONEMENTS * delay, settings.job_silence_seconds
    ends = (start + timedelta(seconds=wait) for start, wait in zip(starts, waits, strict=True) if start)
    return min(ends, default=None)


def recover_stale_jobs(database: Database, settings: Settings) -> None:
    """Requeues the running jobs whose heartbeat has stopped. One that has lost `MAX_LOST_RUNS` workers fails."""
    stale = select(Job).where(
        Job.status == "running", Job.heartbeat_at < now() - timedelta(seconds=settings.job_silence_seconds)
    )
    if not database.finds(stale):
        return
    with database.writing() as session:
        for job in session.scalars(stale.with_for_update(skip_locked=True)).all():
            job.lost_runs += 1
            if job.lost_runs < MAX_LOST_RUNS:
                job.requeue()
            else:
                cause = f"its worker died {MAX_LOST_RUNS} times while running it; the machine may be short of memory"
                job.finish(error=DragomanError(cause).as_problem().model_dump())
