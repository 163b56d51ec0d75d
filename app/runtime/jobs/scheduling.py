"""The worker's threads. Each sleeps until its task next has work, or until the database tells of new work."""

import logging
import signal
import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import datetime
from threading import Event, Thread

from app.db.database import OUTAGES, Database
from app.db.notifications import Topic, listen
from app.db.tables import now
from app.runtime.jobs.runner import Runner
from app.runtime.jobs.runs import Handler
from app.runtime.jobs.workers import Heartbeat
from app.settings import Settings

IDLE_SECONDS = 15
"""The longest sleep of a task that is notified, in case a notification is lost."""
_BLOCKED_SECONDS = 1
"""The sleep of one whose work is due already, but could not be begun."""
_FAILED_SECONDS = 2

logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class RecurringTask:
    """A function that every worker calls again and again, so two calls at once must be harmless."""

    run: Callable[[], datetime | None]
    """Returns when it next has work, if it knows."""
    topic: Topic | None = None
    longest_sleep: float = IDLE_SECONDS
    wake: Event = field(default_factory=Event)


def work_until_stopped(
    database: Database, settings: Settings, handlers: Mapping[str, Handler], recurring: Sequence[RecurringTask]
) -> None:
    """Runs jobs and recurring tasks until SIGTERM or SIGINT, then puts unfinished jobs back in the queue."""
    stopping, runner, heartbeat = Event(), Runner(database, settings, handlers), Heartbeat(database, settings)
    for number in (signal.SIGTERM, signal.SIGINT):
        signal.signal(number, lambda *_: stopping.set())
    tasks = [RecurringTask(runner.start_due_jobs, "jobs", wake=runner.job_ended), *recurring]

    def pass_notifications_on() -> None:
        for topic in listen(database):
            for task in tasks:
                if task.topic == topic:
                    task.wake.set()

    for task in (RecurringTask(pass_notifications_on), *tasks, RecurringTask(heartbeat.send)):
        Thread(target=_repeat, args=(task, stopping), daemon=True).start()
    logger.info("the worker is ready")
    stopping.wait()
    with suppress(*OUTAGES):
        runner.stop()
        heartbeat.stop()


def _repeat(task: RecurringTask, stopping: Event) -> None:
    while not stopping.is_set():
        task.wake.clear()
        try:
            due = task.run()
        except OUTAGES as error:
            logger.warning("the database is unavailable: %s", str(error).splitlines()[0])
            time.sleep(_FAILED_SECONDS)
        except Exception:
            logger.exception("a recurring task failed")
            time.sleep(_FAILED_SECONDS)
        else:
            left = (due - now()).total_seconds() if due else task.longest_sleep
            task.wake.wait(min(left, task.longest_sleep) if left > 0 else _BLOCKED_SECONDS)
