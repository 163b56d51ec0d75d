"""The worker process: every feature's job handlers and recurring tasks."""

import os
from functools import partial

from threadpoolctl import threadpool_limits

from app.db.database import Database
from app.experiments.service import run_experiment_job
from app.intake.training import train_and_settle
from app.intake.translations import check_old_translations
from app.orders.expiry import expire_all_leases
from app.runtime.events.delivery import WebhookDispatcher
from app.runtime.events.service import delete_old_events
from app.runtime.jobs.runs import Handler
from app.runtime.jobs.scheduling import RecurringTask, work_until_stopped
from app.runtime.stored_replies import delete_old_replies
from app.scoring.evaluation.job import run_evaluation
from app.settings import Settings

HANDLERS: dict[str, Handler] = {
    "training": train_and_settle,
    "evaluation": run_evaluation,
    "experiment": run_experiment_job,
}


def work(database: Database, settings: Settings) -> None:
    """Runs jobs and recurring tasks, at low priority, until the process is told to stop."""
    os.nice(10)  # Where they share cores, requests come first.
    threadpool_limits(1)  # With more threads, the order of a sum, and so a fit's last digits, depends on the machine.
    webhooks = WebhookDispatcher(database, settings)
    recurring = [
        RecurringTask(partial(delete_old_replies, database), longest_sleep=600),
        RecurringTask(partial(delete_old_events, database), longest_sleep=600),
        RecurringTask(partial(check_old_translations, database)),
        RecurringTask(partial(expire_all_leases, database), "leases"),
        RecurringTask(webhooks.send_due, "deliveries", wake=webhooks.batch_ended),
    ]
    work_until_stopped(database, settings, HANDLERS, recurring)
