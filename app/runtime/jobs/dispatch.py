"""Finds the jobs that are due to run, and those whose worker has died."""

from datetime import timedelta

from sqlalchemy import and_, exists, or_, select
from sqlalchemy.orm import aliased

from app.db.database import Database
from app.db.tables import Job, now
from app.errors import DragomanError
from app.settings import Settings

MAX_LOST_RUNS = 3
# Data that never pauses must not put a retraining off for ever.
MAX_POSTPONEMENTS = 12


def take_due_jobs(database: Database, settings: Settings) -> list[int]:
    """Marks the due jobs as dispatched and returns their keys, for the caller to put on the task queue.

    A job is returned once, or again if its message was lost. A project's jobs of one kind run one at a time.
    """
    delay, silence = timedelta(seconds=settings.retrain_delay_seconds), timedelta(seconds=settings.job_silence_seconds)
    other = aliased(Job)
    ahead = or_(other.status == "running", and_(other.status == "queued", other.pk < Job.pk))
    due = select(Job).where(
        Job.status == "queued",
        or_(
            Job.postponed_at.is_(None),
            Job.postponed_at <= now() - delay,
            Job.created_at <= now() - MAX_POSTPONEMENTS * delay,
        ),
        or_(Job.dispatched_at.is_(None), Job.dispatched_at < now() - silence),
        ~exists().where(other.project_pk == Job.project_pk, other.kind == Job.kind, ahead),
    )
    if not database.finds(due):
        return []
    with database.writing() as session:
        jobs = session.scalars(due.order_by(Job.pk).with_for_update(skip_locked=True)).all()
        for job in jobs:
            job.dispatched_at = now()
        return [job.pk for job in jobs]


def reset_dispatched_jobs(database: Database) -> None:
    """Lets every queued job be dispatched again at once.

    A worker that stops may have taken a message whose job it never began. A second message does no harm.
    """
    waiting = select(Job).where(Job.status == "queued", Job.dispatched_at.is_not(None))
    with database.writing() as session:
        for job in session.scalars(waiting.with_for_update(skip_locked=True)).all():
            job.dispatched_at = None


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
