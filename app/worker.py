"""The worker: every feature's jobs and chores."""

import os
from functools import partial

from threadpoolctl import threadpool_limits

from app.db.database import Database
from app.experiments.service import run_experiment_job
from app.orders.settling import expire_all_leases
from app.ranking.training import train
from app.runtime.events.delivery import Courier
from app.runtime.events.service import forget_old_events
from app.runtime.jobs.consumer import Chore, consume
from app.runtime.jobs.runs import Handler
from app.runtime.stored_replies import forget_old_replies
from app.scoring.evaluation.job import run_evaluation
from app.settings import Settings

HANDLERS: dict[str, Handler] = {
    "training": train,
    "evaluation": run_evaluation,
    "experiment": run_experiment_job,
}


def work(database: Database, settings: Settings) -> None:
    os.nice(10)  # Where they share cores, requests come first.
    threadpool_limits(1)  # With more threads, the order of a sum, and so a fit's last digits, depends on the machine.
    chores = [
        Chore(600, partial(forget_old_replies, database)),
        Chore(600, partial(forget_old_events, database)),
        Chore(1, partial(expire_all_leases, database)),
        Chore(0.25, Courier(database, settings).start_turns),
    ]
    consume(database, settings, HANDLERS, chores)
