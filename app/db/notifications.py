"""Tells the workers of new work, so that they need not keep asking the database."""

import time
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Literal, get_args

import psycopg
from sqlalchemy import URL, func, select
from sqlalchemy.orm import Session

from app.db.cache import after_commit
from app.db.database import Database
from app.db.postgres import Parameters, is_pooled

Topic = Literal["jobs", "deliveries", "leases"]
TOPICS: tuple[Topic, ...] = get_args(Topic)

_CHANNEL = "dragoman"
_FILE_POLL_SECONDS = 0.25
_POOLER_POLL_SECONDS = 1


def notify(session: Session, topic: Topic) -> None:
    """Wakes the workers once this transaction has been committed."""
    url = session.get_bind().engine.url
    if url.get_backend_name() == "postgresql":
        session.execute(select(func.pg_notify(_CHANNEL, topic)))
    else:
        after_commit(session, partial(_touch, _signal_file(url)))


def listen(database: Database) -> Iterator[Topic]:
    """Yields each notification's topic, for ever. All come first, for whatever was missed before."""
    return _watch_file(_signal_file(database.engine.url)) if database.file else _listen_to_postgres(database.parameters)


def _listen_to_postgres(parameters: Parameters) -> Iterator[Topic]:
    with psycopg.connect(**parameters, autocommit=True) as connection:
        if not is_pooled(connection):
            connection.execute(f"LISTEN {_CHANNEL}")
            yield from TOPICS
            for notification in connection.notifies():
                yield from (topic for topic in TOPICS if topic == notification.payload)
    # A pooler passes no notification on.
    while True:
        yield from TOPICS
        time.sleep(_POOLER_POLL_SECONDS)


def _watch_file(file: Path) -> Iterator[Topic]:
    seen = -1
    while True:
        if (changed := file.stat().st_mtime_ns if file.exists() else 0) != seen:
            seen = changed
            yield from TOPICS
        time.sleep(_FILE_POLL_SECONDS)


def _signal_file(url: URL) -> Path:
    """SQLite has no notifications, so the time of a file beside it stands for them all."""
    return Path(f"{url.database}.wake")


def _touch(file: Path) -> None:
    # The write has been committed, and the workers will find it in time without being told.
    with suppress(OSError):
        file.touch()
