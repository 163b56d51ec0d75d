"""The connection to Postgres or SQLite, set up so that transactions behave alike on both."""

import json
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Any

import psycopg
from psycopg.errors import LockNotAvailable
from pydantic_core import from_json
from sqlalchemy import URL, Connection, Engine, Select, create_engine, event, make_url, select
from sqlalchemy.exc import InterfaceError, OperationalError
from sqlalchemy.exc import TimeoutError as PoolTimeout
from sqlalchemy.orm import Session, sessionmaker

from app.db import postgres
from app.db.cache import AFTER_COMMIT, Cache
from app.db.scope import searchable
from app.settings import DEFAULT_CACHE_ENTRIES

READERS, WRITERS = 12, 8
"""The connections that a process keeps for each kind of transaction."""
DEFAULT_WAIT_SECONDS = 60.0
OUTAGES = (OperationalError, InterfaceError, PoolTimeout, psycopg.OperationalError)
"""What is raised when the database, rather than the statement, is at fault."""

_SPARE_CONNECTIONS = 5


class Database:
    """Pools of connections to one database, and the transactions on it."""

    def __init__(self, url: str, cache_entries: int = DEFAULT_CACHE_ENTRIES) -> None:
        self.file = _sqlite_file(url)
        self.parameters = {} if self.file else postgres.parse_connection_string(url)
        # Writers have a pool of their own: a reader's rollback makes psycopg forget its prepared statements.
        new_engine = (
            partial(_sqlite_engine, url, self.file) if self.file else partial(_postgres_engine, self.parameters)
        )
        self.engine, self._writing_engine = new_engine(READERS), new_engine(WRITERS)
        readers = self.engine if self.file else self.engine.execution_options(isolation_level="REPEATABLE READ")
        self._sessions = sessionmaker(readers, info={"cache": Cache(cache_entries)}, expire_on_commit=False)
        if not self.file:
            event.listen(self._sessions, "after_begin", postgres.set_for_transaction)

    @contextmanager
    def reading(self) -> Iterator[Session]:
        """A transaction that sees one snapshot, waits for no writer and is never committed."""
        with self._sessions() as session:
            yield session

    @contextmanager
    def writing(self, wait_seconds: float = DEFAULT_WAIT_SECONDS) -> Iterator[Session]:
        """A transaction that is committed unless the block raises. It waits so long for a lock, and then raises an
        error for which `is_lock_timeout` holds."""
        writers = self._writing_engine.execution_options(wait_ms=max(round(1000 * wait_seconds), 1))
        waiting: list[Callable[[], None]] = []
        with self._sessions(bind=writers, info={AFTER_COMMIT: waiting}) as session, session.begin():
            yield session
        for call in waiting:
            call()

    def finds(self, query: Select[Any]) -> bool:
        """Whether the query has a row. It lets a poller look for work without taking SQLite's write lock."""
        with self.reading() as session:
            return bool(session.scalar(select(query.exists())))

    def close(self) -> None:
        self.engine.dispose()
        self._writing_engine.dispose()

    def __str__(self) -> str:
        return f"sqlite:///{self.file}" if self.file else postgres.describe(self.parameters)


@contextmanager
def rolled_back_if_dry(session: Session, dry_run: bool) -> Iterator[None]:
    """A savepoint that a dry run rolls back, so that it does the same work and finds the same faults as a real one."""
    with session.begin_nested() as savepoint:
        yield
        if dry_run:
            savepoint.rollback()


def is_lock_timeout(error: BaseException) -> bool:
    cause = getattr(error, "orig", None)
    return isinstance(cause, LockNotAvailable) or getattr(cause, "sqlite_errorcode", None) == sqlite3.SQLITE_BUSY


@contextmanager
def unless_locked() -> Iterator[None]:
    """Gives the block up if it waits too long for a lock."""
    try:
        yield
    except OperationalError as error:
        if not is_lock_timeout(error):
            raise


def _sqlite_file(url: str) -> Path | None:
    name = make_url(url).database if url.startswith("sqlite:///") else None
    return Path(name).expanduser().absolute() if name and name != ":memory:" else None


def _engine(url: URL | str, connections: int, **options: Any) -> Engine:
    return create_engine(
        url,
        pool_size=connections,
        max_overflow=_SPARE_CONNECTIONS,
        pool_use_lifo=True,
        hide_parameters=True,  # Users' texts stay out of tracebacks, and so out of logs.
        json_serializer=partial(json.dumps, ensure_ascii=False, allow_nan=False, separators=(",", ":")),
        json_deserializer=from_json,
        **options,
    )


def _postgres_engine(parameters: postgres.Parameters, connections: int) -> Engine:
    engine = _engine("postgresql+psycopg://", connections, pool_pre_ping=True, connect_args=parameters)
    postgres.configure(engine)
    return engine


def _sqlite_engine(url: str, file: Path, connections: int) -> Engine:
    options = {"timeout": DEFAULT_WAIT_SECONDS, "isolation_level": None}
    engine = _engine(make_url(url).set(database=str(file)), connections, connect_args=options)

    @event.listens_for(engine, "connect")
    def configure(connection: sqlite3.Connection, _: object) -> None:
        for pragma in ("journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON", "secure_delete=ON"):
            connection.execute(f"PRAGMA {pragma}")
        # SQLite's own `lower` knows only ASCII.
        connection.create_function("searchable", 1, lambda text: text and searchable(text), deterministic=True)

    # A transaction that reads before it writes fails at once, without waiting, unless it begins as a writer.
    @event.listens_for(engine, "begin")
    def begin(connection: Connection) -> None:
        if wait_ms := connection.get_execution_options().get("wait_ms"):
            connection.exec_driver_sql(f"PRAGMA busy_timeout = {wait_ms}")
        connection.exec_driver_sql("BEGIN IMMEDIATE" if wait_ms else "BEGIN")

    return engine
