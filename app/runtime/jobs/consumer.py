"""The worker's loop: Huey's consumer for jobs, and a thread for each periodic task."""

import logging
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from threading import Event, Thread
from typing import NamedTuple

from psycopg import OperationalError

from app.db.database import OUTAGES, Database
from app.db.task_queue import open_task_queue
from app.runtime.jobs.dispatch import recover_stale_jobs, take_due_jobs
from app.runtime.jobs.runs import Handler, Runner
from app.settings import Settings

logger = logging.getLogger(__name__)


class PeriodicTask(NamedTuple):
    """A function that every worker calls at an interval, so two calls at once must be harmless.

    Huey's own periodic tasks will not do: they come once a minute at best, and wait behind long jobs.
    """

    every_seconds: float
    run: Callable[[], object]


def consume(
    database: Database, settings: Settings, handlers: Mapping[str, Handler], periodic: Sequence[PeriodicTask]
) -> None:
    """Runs jobs and periodic tasks until SIGTERM or SIGINT, then puts unfinished jobs back in the queue."""
    huey, runner = open_task_queue(database), Runner(database, settings, handlers)

    @huey.task(name="run_job")  # type: ignore[untyped-decorator]
    def run_job(job_pk: int) -> None:
        runner.run(job_pk)

    def dispatch() -> None:
        for job_pk in take_due_jobs(database, settings):
            run_job(job_pk)

    stopping = Event()
    dispatcher = _start(PeriodicTask(0.2, dispatch), stopping)
    for task in (PeriodicTask(1, lambda: recover_stale_jobs(database, settings)), *periodic):
        _start(task, stopping)
    for name in ("huey.consumer.Worker", "huey.consumer.Scheduler"):
        logging.getLogger(name).addFilter(_is_not_outage)
    logger.info("the worker is ready")
    huey.create_consumer(
        workers=settings.job_threads, periodic=False, initial_delay=0.1, max_delay=0.5, shutdown_timeout=1
    ).run()
    stopping.set()
    dispatcher.join()  # Or it could take a job that is given back, and die before it has sent the message.
    with suppress(*OUTAGES):
        runner.stop()


def _is_not_outage(record: logging.LogRecord) -> bool:
    """A log filter that drops Huey's tracebacks during a database outage, which `_repeat` reports in one line."""
    return not (record.exc_info and isinstance(record.exc_info[1], OperationalError))


def _start(task: PeriodicTask, stopping: Event) -> Thread:
    thread = Thread(target=_repeat, args=(task, stopping), daemon=True)
    thread.start()
    return thread


def _repeat(task: PeriodicTask, stopping: Event) -> None:
    while not stopping.is_set():
        try:
            task.run()
        except OUTAGES as error:
            logger.warning("the database is unavailable: %s", str(error).splitlines()[0])
            stopping.wait(2)
        except Exception:
            logger.exception("a periodic task failed")
            stopping.wait(2)
        stopping.wait(task.every_seconds)
