"""The worker: every feature's jobs and chores."""

import os
from functools import partial

from threadpoolctl import threadpool_limits

from app.db.database import Database
from app.jobs.consumer import Chore, consume
from app.jobs.runs import Handler
from app.keys.replies import forget_old_replies
from app.ranking.training import train
from app.settings import Settings

HANDLERS: dict[str, Handler] = {
    "training": train,
}


def work(database: Database, settings: Settings) -> None:
    os.nice(10)  # Where they share cores, requests come first.
    threadpool_limits(1)  # With more threads, the order of a sum, and so a fit's last digits, depends on the machine.
    chores = [
        Chore(600, partial(forget_old_replies, database)),
    ]
    consume(database, settings, HANDLERS, chores)
