"""One run of one job: claimed, kept alive by a heartbeat, and finished in the same transaction as its writes."""

import logging
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from threading import Event, Thread

from pydantic import BaseModel
from sqlalchemy import delete, event, select, update

from app.db.database import OUTAGES, Database
from app.db.notifications import notify
from app.db.scope import Scope
from app.db.tables import Job, now
from app.errors import DragomanError
from app.settings import Settings

HEARTBEAT_SECONDS = 0.5
KEPT_JOBS = 100
_WAIT_FOR_PROJECT_SECONDS = 3_600
"""A run that gave up waiting would have to do its work again."""

logger = logging.getLogger(__name__)


class Superseded(Exception):
    """The job is no longer this run's: it was cancelled, its project was deleted, or it was handed to another
    worker."""


class Run:
    """One attempt at a job, and its handler's access to the database.

    A handler reads in `reading`, computes outside any transaction, and returns the result. One that stores more calls
    `begin_writing` last. Those writes commit with the job's success, or not at all.
    """

    def __init__(self, database: Database, settings: Settings, job: Job) -> None:
        self.settings = settings
        self.options = job.options
        self._database, self._job = database, job
        self._is_mine = (Job.pk == job.pk) & (Job.claim == job.claim)
        self._progress = 0.0
        self._finished, self._superseded = Event(), Event()
        self._transaction = ExitStack()
        self._writing: tuple[Scope, Job] | None = None

    def report_progress(self, fraction: float) -> None:
        """Sets the share of the work that is done, which the next heartbeat stores. It never goes down.

        This is where a run stops, by Superseded, once a heartbeat has found that its job is gone.
        """
        if self._superseded.is_set():
            raise Superseded
        self._progress = min(max(float(fraction), self._progress), 1.0)

    @contextmanager
    def reading(self) -> Iterator[Scope]:
        """The job's project, in a read transaction."""
        with self._database.reading() as session:
            if not (scope := Scope.open(session, self._job.project_pk)):
                raise Superseded
            # Reading a large project takes long, and reports no progress.
            event.listen(scope.session.connection(), "before_execute", lambda *_: self.report_progress(0))
            yield scope

    def begin_writing(self) -> Scope:
        """The job's project, locked, in the transaction that will also finish the job."""
        return self._lock_job()[0]

    def execute(self, handler: "Handler") -> None:
        """Calls the handler while sending heartbeats, then stores its result or its error in the job."""
        Thread(target=self._send_heartbeats, daemon=True).start()
        try:
            with self._final_transaction():
                result = handler(self).model_dump(mode="json")
                self._lock_job()[1].finish(result=result)
                _delete_old_jobs(*self._lock_job())
        except (Superseded, *OUTAGES):
            raise
        except Exception as error:
            with self._final_transaction():
                self._lock_job()[1].finish(error=_as_public_error(error).as_problem().model_dump())
                _delete_old_jobs(*self._lock_job())
        finally:
            self._finished.set()

    def requeue(self) -> None:
        """Puts the job back in the queue, if it is still this run's."""
        with self._database.writing() as session:
            if job := session.scalar(select(Job).where(self._is_mine).with_for_update()):
                job.requeue()
                notify(session, "jobs")

    @contextmanager
    def _final_transaction(self) -> Iterator[None]:
        """Commits the transaction that `_lock_job` opens inside the block, or rolls it back on an error."""
        try:
            with self._transaction:
                yield
        finally:
            self._writing = None

    def _lock_job(self) -> tuple[Scope, Job]:
        """The locked project and job. The first call opens the write transaction."""
        if not self._writing:
            session = self._transaction.enter_context(self._database.writing(_WAIT_FOR_PROJECT_SECONDS))
            scope = Scope.open(session, self._job.project_pk, lock=True)
            job = session.scalar(select(Job).where(self._is_mine).with_for_update())
            if not (scope and job):
                raise Superseded
            self._writing = scope, job
        return self._writing

    def _send_heartbeats(self) -> None:
        while not self._finished.wait(HEARTBEAT_SECONDS):
            with suppress(*OUTAGES), self._database.writing() as session:
                beat = update(Job).where(self._is_mine).values(heartbeat_at=now(), progress=self._progress)
                if not session.scalar(beat.returning(Job.pk)):
                    self._superseded.set()


Handler = Callable[[Run], BaseModel]
"""Does one kind of job, and returns its result."""


def _as_public_error(error: Exception) -> DragomanError:
    """The error to show in the job. An unexpected one is logged, and only its type is shown."""
    if isinstance(error, DragomanError):
        return error
    logger.error("the job failed", exc_info=error)
    return DragomanError(f"a fault in Dragoman ({type(error).__name__}); the worker's log has it under this job's id")


def _delete_old_jobs(scope: Scope, job: Job) -> None:
    finished = select(Job.pk).where(scope.owns(Job), Job.kind == job.kind, Job.finished_at.is_not(None))
    scope.session.execute(delete(Job).where(Job.pk.in_(finished.order_by(Job.pk.desc()).offset(KEPT_JOBS))))
