"""The worker's loop: Huey's consumer for jobs, and a thread for each chore that recurs."""

import logging
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from threading import Event, Thread
from typing import NamedTuple

from psycopg import OperationalError

from app.db.database import OUTAGES, Database
from app.db.task_queue import open_task_queue
from app.runtime.jobs.dispatch import recover_silent_jobs, take_due_jobs
from app.runtime.jobs.runs import Handler, Runner
from app.settings import Settings

logger = logging.getLogger(__name__)


class Chore(NamedTuple):
    """Every worker does every chore, so two at once must be harmless. Huey's own periodic tasks will not do: they
    come once a minute at best, and wait behind long jobs."""

    every_seconds: float
    do: Callable[[], object]


def consume(database: Database, settings: Settings, handlers: Mapping[str, Handler], chores: Sequence[Chore]) -> None:
    """Works until SIGTERM or SIGINT, then gives unfinished jobs back."""
    huey, runner = open_task_queue(database), Runner(database, settings, handlers)

    @huey.task(name="run_job")  # type: ignore[untyped-decorator]
    def run_job(job_pk: int) -> None:
        runner.run(job_pk)

    def dispatch() -> None:
        for job_pk in take_due_jobs(database, settings):
            run_job(job_pk)

    stopping = Event()
    dispatcher = _start(Chore(0.2, dispatch), stopping)
    for chore in (Chore(1, lambda: recover_silent_jobs(database, settings)), *chores):
        _start(chore, stopping)
    for name in ("huey.consumer.Worker", "huey.consumer.Scheduler"):
        logging.getLogger(name).addFilter(_is_news)
    logger.info("the worker is ready")
    huey.create_consumer(
        workers=settings.job_threads, periodic=False, initial_delay=0.1, max_delay=0.5, shutdown_timeout=1
    ).run()
    stopping.set()
    dispatcher.join()  # Or it could take a job that is given back, and die before it has sent the message.
    with suppress(*OUTAGES):
        runner.stop()


def _is_news(record: logging.LogRecord) -> bool:
    """The chores report an outage in one line. Huey would add several tracebacks a second."""
    return not (record.exc_info and isinstance(record.exc_info[1], OperationalError))


def _start(chore: Chore, stopping: Event) -> Thread:
    thread = Thread(target=_repeat, args=(chore, stopping), daemon=True)
    thread.start()
    return thread


def _repeat(chore: Chore, stopping: Event) -> None:
    while not stopping.is_set():
        try:
            chore.do()
        except OUTAGES as error:
            logger.warning("the database is unavailable: %s", str(error).splitlines()[0])
            stopping.wait(2)
        except Exception:
            logger.exception("a chore failed")
            stopping.wait(2)
        stopping.wait(chore.every_seconds)
