"""Checks the database and the workers, and collects the Prometheus metrics."""

import os
from collections.abc import Iterator
from threading import Lock

from cachetools import TTLCache, cached
from prometheus_client import REGISTRY, CollectorRegistry, generate_latest
from prometheus_client.core import GaugeMetricFamily
from prometheus_client.multiprocess import MultiProcessCollector
from prometheus_client.registry import Collector
from sqlalchemy import func, select
from sqlalchemy.orm import Session

from app.db.database import Database
from app.db.storage import free_bytes, why_not_writable
from app.db.tables import Job, Project, now
from app.errors import Fault, Unavailable
from app.runtime.jobs.workers import count_workers

SHARED_METRICS_FOLDER = "PROMETHEUS_MULTIPROC_DIR"
_PROBE_SECONDS = 5

# Anyone may ask for readiness, and each probe writes.
_why_not_writable = cached(TTLCache[object, str | None](1, _PROBE_SECONDS), lock=Lock())(why_not_writable)


def check_database(session: Session) -> None:
    """Runs a trivial query, which raises if the database does not answer."""
    session.execute(select(Project.pk).limit(1))


def check_readiness(database: Database, session: Session, *, needs_worker: bool) -> None:
    """Raises Unavailable with whatever keeps the service from doing its work."""
    causes = {
        "worker": "no worker is alive" if not count_workers(session) and needs_worker else None,
        "storage": _why_not_writable(database),
    }
    Unavailable.raise_any(Fault(field=part, detail=cause) for part, cause in causes.items() if cause)


def prometheus_text(database: Database, session: Session) -> bytes:
    """The metrics of jobs and of requests, the latter summed over all API processes if there are several."""
    registry = CollectorRegistry()
    registry.register(_JobCollector(session))
    registry.register(_StorageCollector(database))
    if SHARED_METRICS_FOLDER in os.environ:
        MultiProcessCollector(registry)  # type: ignore[no-untyped-call]
    else:
        registry.register(REGISTRY)
    return generate_latest(registry)


class _JobCollector(Collector):
    """Figures on jobs and workers, read from the database so that they cover every machine."""

    def __init__(self, session: Session) -> None:
        self._session = session

    def collect(self) -> list[GaugeMetricFamily]:
        jobs = GaugeMetricFamily("dragoman_jobs", "Jobs on record.", labels=["kind", "status"])
        counted = select(Job.kind, Job.status, func.count()).group_by(Job.kind, Job.status)
        for kind, status, count in self._session.execute(counted):
            jobs.add_metric([kind, status], count)
        oldest = self._session.scalar(select(func.min(Job.created_at)).where(Job.status == "queued"))
        wait = (now() - oldest).total_seconds() if oldest else 0
        return [
            jobs,
            GaugeMetricFamily("dragoman_job_wait_seconds", "Age of the oldest queued job.", wait),
            GaugeMetricFamily("dragoman_workers", "Workers that are alive.", count_workers(self._session)),
        ]


class _StorageCollector(Collector):
    def __init__(self, database: Database) -> None:
        self._database = database

    def collect(self) -> Iterator[GaugeMetricFamily]:
        is_writable = _why_not_writable(self._database) is None
        yield GaugeMetricFamily("dragoman_database_writable", "1 if the database can store more.", is_writable)
        if (free := free_bytes(self._database)) is not None:
            yield GaugeMetricFamily("dragoman_disk_free_bytes", "Room on the SQLite file's disk.", free)
