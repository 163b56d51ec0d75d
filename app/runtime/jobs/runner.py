"""The jobs that one worker is running, each in a thread of its own."""

import logging
import time
from collections.abc import Mapping
from datetime import datetime
from threading import Event, Lock, Thread

from sqlalchemy import ColumnElement

from app.db.database import OUTAGES, Database
from app.db.tables import Job, now
from app.runtime.jobs.dispatch import claim_due_job, next_change, recover_stale_jobs
from app.runtime.jobs.runs import Handler, Run, Superseded
from app.runtime.logs import request_id
from app.settings import Settings

logger = logging.getLogger(__name__)


class Runner:
    """`job_ended` is set whenever there is room for another job."""

    def __init__(self, database: Database, settings: Settings, handlers: Mapping[str, Handler]) -> None:
        self._database, self._settings, self._handlers = database, settings, handlers
        self._runs: dict[Run, Job] = {}
        self._starting, self._stopped = Lock(), False
        self.job_ended = Event()

    def start_due_jobs(self) -> datetime | None:
        """Starts as many as there is room for. Returns when to look again."""
        if (due := next_change(self._database, self._settings)) is None or due > now():
            return due
        recover_stale_jobs(self._database, self._settings)
        while run := self._claim(Job.kind.in_(self._kinds_with_room())):
            Thread(target=self._execute, args=(run,), daemon=True).start()
        return next_change(self._database, self._settings)

    def run(self, job_pk: int) -> None:
        """Runs this job in the calling thread, if it is due and no one else has it."""
        if run := self._claim(Job.pk == job_pk):
            self._execute(run)

    def stop(self) -> None:
        """Takes no more jobs, and requeues the unfinished ones so that another worker can start them at once."""
        with self._starting:
            self._stopped = True
        for run in list(self._runs):
            run.requeue()

    def _claim(self, which: ColumnElement[bool]) -> Run | None:
        with self._starting:
            if self._stopped or not (job := claim_due_job(self._database, self._settings, which)):
                return None
            run = Run(self._database, self._settings, job)
            self._runs[run] = job
            return run

    def _execute(self, run: Run) -> None:
        job, started = self._runs[run], time.perf_counter()
        request_id.set(job.id)
        try:
            run.execute(self._handlers[job.kind])
            logger.info("%s job ended after %.1f s", job.kind, time.perf_counter() - started)
        except Superseded:
            logger.info("%s job dropped: it is no longer this worker's", job.kind)
        except OUTAGES:
            logger.warning("%s job lost its database, and will be run again", job.kind)
        finally:
            del self._runs[run]
            self.job_ended.set()

    def _kinds_with_room(self) -> list[str]:
        """Evaluations and experiments can take hours, so one thread is always kept for trainings."""
        kinds = [job.kind for job in list(self._runs.values())]
        others = len(kinds) - kinds.count("training")
        if len(kinds) >= self._settings.job_threads:
            return [] if "training" in kinds else ["training"]
        return list(self._handlers) if others < max(self._settings.job_threads - 1, 1) else ["training"]
