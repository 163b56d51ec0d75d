from datetime import datetime
from typing import Any

from sqlalchemy import CheckConstraint, Index, false, select, text
from sqlalchemy.orm import Mapped, column_property, declared_attr, mapped_column

from app.db.tables.base import NEVER_REUSE_PKS, ProjectTable, Table, now, one_of
from app.db.tables.projects import Project

_RUNNING = text("status = 'running'")


class Job(ProjectTable):
    """A piece of background work. These rows are the queue."""

    __tablename__ = "jobs"
    __table_args__ = (
        one_of("status", "queued", "running", "succeeded", "failed"),
        CheckConstraint("progress BETWEEN 0 AND 1", name="progress"),
        Index(None, "project_pk", "pk"),
        Index(None, "status", "project_pk", "kind"),
        Index("uq_jobs_running", "project_pk", "kind", unique=True, sqlite_where=_RUNNING, postgresql_where=_RUNNING),
        NEVER_REUSE_PKS,
    )

    id: Mapped[str] = mapped_column(unique=True)
    kind: Mapped[str]
    options: Mapped[dict[str, Any]]
    status: Mapped[str] = mapped_column(default="queued")
    progress: Mapped[float] = mapped_column(default=0.0)
    result: Mapped[dict[str, Any] | None]
    error: Mapped[dict[str, Any] | None]
    postponed_at: Mapped[datetime | None]
    """For a debounced job, when data last arrived. Null for one that is wanted now."""
    cancelled: Mapped[bool] = mapped_column(default=False, server_default=false())
    claim: Mapped[str | None]
    """Names the run that may finish this job, so that a worker taken for dead cannot."""
    heartbeat_at: Mapped[datetime | None]
    lost_runs: Mapped[int] = mapped_column(default=0)
    created_at: Mapped[datetime] = mapped_column(default=now)
    started_at: Mapped[datetime | None]
    finished_at: Mapped[datetime | None]

    @declared_attr
    @classmethod
    def project(cls) -> Mapped[str]:
        return column_property(select(Project.id).where(Project.pk == cls.project_pk).scalar_subquery())

    def requeue(self) -> None:
        self.status, self.progress = "queued", 0.0
        self.claim = self.postponed_at = None

    def finish(self, *, result: dict[str, Any] | None = None, error: dict[str, Any] | None = None) -> None:
        self.status, self.progress = ("failed", self.progress) if error else ("succeeded", 1.0)
        self.result, self.error, self.claim, self.finished_at = result, error, None, now()


class Worker(Table):
    """A worker process, which keeps saying that it is alive."""

    __tablename__ = "workers"

    id: Mapped[str] = mapped_column(unique=True)
    alive_until: Mapped[datetime]
