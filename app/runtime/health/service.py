"""Checks the database, and collects the Prometheus metrics."""

import os

from prometheus_client import REGISTRY, CollectorRegistry, generate_latest
from prometheus_client.core import GaugeMetricFamily
from prometheus_client.multiprocess import MultiProcessCollector
from prometheus_client.registry import Collector
from sqlalchemy import func, select
from sqlalchemy.orm import Session

from app.db.tables import Job, Project, now

SHARED_METRICS_FOLDER = "PROMETHEUS_MULTIPROC_DIR"


def check_database(session: Session) -> None:
    """Runs a trivial query, which raises if the database does not answer."""
    session.execute(select(Project.pk).limit(1))


def prometheus_text(session: Session) -> bytes:
    """The metrics of jobs and of requests, the latter summed over all API processes if there are several."""
    registry = CollectorRegistry()
    registry.register(_JobCollector(session))
    if SHARED_METRICS_FOLDER in os.environ:
        MultiProcessCollector(registry)  # type: ignore[no-untyped-call]
    else:
        registry.register(REGISTRY)
    return generate_latest(registry)


class _JobCollector(Collector):
    """Job counts and the queue's wait, read from the database so that they cover every worker on every machine."""

    def __init__(self, session: Session) -> None:
        self._session = session

    def collect(self) -> list[GaugeMetricFamily]:
        jobs = GaugeMetricFamily("dragoman_jobs", "Jobs on record.", labels=["kind", "status"])
        counted = select(Job.kind, Job.status, func.count()).group_by(Job.kind, Job.status)
        for kind, status, count in self._session.execute(counted):
            jobs.add_metric([kind, status], count)
        oldest = self._session.scalar(select(func.min(Job.created_at)).where(Job.status == "queued"))
        wait = (now() - oldest).total_seconds() if oldest else 0
        return [jobs, GaugeMetricFamily("dragoman_job_wait_seconds", "Age of the oldest queued job.", wait)]
