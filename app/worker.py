"""The worker process: every feature's job handlers and periodic tasks."""

import os
from functools import partial

from threadpoolctl import threadpool_limits

from app.db.database import Database
from app.experiments.service import run_experiment_job
from app.intake.training import train_and_settle
from app.intake.translations import check_old_translations
from app.orders.settling import expire_all_leases
from app.runtime.events.delivery import WebhookDispatcher
from app.runtime.events.service import delete_old_events
from app.runtime.jobs.consumer import PeriodicTask, consume
from app.runtime.jobs.runs import Handler
from app.runtime.stored_replies import delete_old_replies
from app.scoring.evaluation.job import run_evaluation
from app.settings import Settings

HANDLERS: dict[str, Handler] = {
    "training": train_and_settle,
    "evaluation": run_evaluation,
    "experiment": run_experiment_job,
}


def work(database: Database, settings: Settings) -> None:
    """Runs jobs and periodic tasks, at low priority, until the process is told to stop."""
    os.nice(10)  # Where they share cores, requests come first.
    threadpool_limits(1)  # With more threads, the order of a sum, and so a fit's last digits, depends on the machine.
    periodic = [
        PeriodicTask(600, partial(delete_old_replies, database)),
        PeriodicTask(600, partial(delete_old_events, database)),
        PeriodicTask(1, partial(expire_all_leases, database)),
        PeriodicTask(1, partial(check_old_translations, database)),
        PeriodicTask(0.25, WebhookDispatcher(database, settings).start_batches),
    ]
    consume(database, settings, HANDLERS, periodic)
