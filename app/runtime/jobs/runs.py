"""One run of one job: claimed, kept alive by a heartbeat, and finished in the same transaction as its writes."""

import logging
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from threading import Event, Lock, Thread
from uuid import uuid4

from pydantic import BaseModel
from sqlalchemy import delete, select, update
from sqlalchemy.exc import IntegrityError

from app.db.database import OUTAGES, Database
from app.db.scope import Scope
from app.db.tables import Job, Project, now
from app.errors import DragomanError
from app.runtime.jobs.dispatch import hand_out_again
from app.runtime.logs import request_id
from app.settings import Settings

HEARTBEAT_SECONDS = 0.5
KEPT_JOBS = 100

logger = logging.getLogger(__name__)


class Superseded(Exception):
    """The job is no longer this run's: its project was deleted, or it was handed to another worker."""


class Run:
    """What a handler is given. It reads in `reading`, computes outside any transaction, and returns the result.

    A handler that stores more calls `begin_writing` last. Those writes commit with the job's success, or not at all.
    """

    def __init__(self, database: Database, settings: Settings, job: Job) -> None:
        self.settings = settings
        self.options = job.options
        self._database, self._job = database, job
        self._is_mine = (Job.pk == job.pk) & (Job.claim == job.claim)
        self._progress = 0.0
        self._quiet = Event()
        self._transaction = ExitStack()
        self._writing: tuple[Scope, Job] | None = None

    def report_progress(self, fraction: float) -> None:
        self._progress = min(max(float(fraction), self._progress), 1.0)

    @contextmanager
    def reading(self) -> Iterator[Scope]:
        with self._database.reading() as session:
            if not (scope := Scope.open(session, Project.pk == self._job.project_pk)):
                raise Superseded
            yield scope

    def begin_writing(self) -> Scope:
        return self._lock_job()[0]

    def execute(self, handler: "Handler") -> None:
        Thread(target=self._beat, daemon=True).start()
        try:
            with self._ending():
                result = handler(self).model_dump(mode="json")
                self._lock_job()[1].finish(result=result)
                _prune(*self._lock_job())
        except (Superseded, *OUTAGES):
            raise
        except Exception as error:
            with self._ending():
                self._lock_job()[1].finish(error=_as_refusal(error).as_problem().model_dump())
                _prune(*self._lock_job())
        finally:
            self._quiet.set()

    def give_back(self) -> None:
        with self._database.writing() as session:
            if job := session.scalar(select(Job).where(self._is_mine).with_for_update()):
                job.requeue()

    @contextmanager
    def _ending(self) -> Iterator[None]:
        try:
            with self._transaction:
                yield
        finally:
            self._writing = None

    def _lock_job(self) -> tuple[Scope, Job]:
        if not self._writing:
            session = self._transaction.enter_context(self._database.writing())
            scope = Scope.open(session, Project.pk == self._job.project_pk, lock=True)
            job = session.scalar(select(Job).where(self._is_mine).with_for_update())
            if not (scope and job):
                raise Superseded
            self._writing = scope, job
        return self._writing

    def _beat(self) -> None:
        while not self._quiet.wait(HEARTBEAT_SECONDS):
            with suppress(*OUTAGES), self._database.writing() as session:
                session.execute(update(Job).where(self._is_mine).values(heartbeat_at=now(), progress=self._progress))


Handler = Callable[[Run], BaseModel]


class Runner:
    def __init__(self, database: Database, settings: Settings, handlers: Mapping[str, Handler]) -> None:
        self._database, self._settings, self._handlers = database, settings, handlers
        self._runs: set[Run] = set()
        self._starting, self._stopped = Lock(), False

    def run(self, job_pk: int) -> None:
        """A message may come twice, or late: only the worker that claims the row runs the job."""
        with self._starting:
            if self._stopped or not (job := self._claim(job_pk)):
                return
            run, started = Run(self._database, self._settings, job), time.perf_counter()
            self._runs.add(run)
        request_id.set(job.id)
        try:
            run.execute(self._handlers[job.kind])
            logger.info("%s job ended after %.1f s", job.kind, time.perf_counter() - started)
        except Superseded:
            logger.info("%s job dropped: it is no longer this worker's", job.kind)
        except OUTAGES:
            logger.warning("%s job lost its database, and will be run again", job.kind)
        finally:
            self._runs.discard(run)

    def stop(self) -> None:
        """Leaves every job free for another worker to start at once."""
        with self._starting:
            self._stopped = True
        for run in list(self._runs):
            run.give_back()
        hand_out_again(self._database)

    def _claim(self, job_pk: int) -> Job | None:
        # The unique index on running jobs refuses a second one of the same project and kind.
        with suppress(IntegrityError), self._database.writing() as session:
            job = session.scalar(select(Job).where(Job.pk == job_pk, Job.status == "queued").with_for_update())
            if job:
                job.status, job.claim = "running", uuid4().hex
                job.started_at = job.heartbeat_at = now()
            return job
        return None


def _as_refusal(error: Exception) -> DragomanError:
    if isinstance(error, DragomanError):
        return error
    logger.error("the job failed", exc_info=error)
    return DragomanError(f"a fault in Dragoman ({type(error).__name__}); the worker's log has it under this job's id")


def _prune(scope: Scope, job: Job) -> None:
    finished = select(Job.pk).where(scope.owns(Job), Job.kind == job.kind, Job.finished_at.is_not(None))
    scope.session.execute(delete(Job).where(Job.pk.in_(finished.order_by(Job.pk.desc()).offset(KEPT_JOBS))))
