"""The connection to Postgres or SQLite, set up so that transactions behave alike on both."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from sqlite3 import Connection as SqliteConnection
from typing import Any

from filelock import FileLock
from psycopg import Connection as PostgresConnection
from pydantic_core import from_json
from sqlalchemy import URL, Connection, Engine, Select, create_engine, event, func, make_url, select
from sqlalchemy.exc import ArgumentError, InterfaceError, OperationalError
from sqlalchemy.exc import TimeoutError as PoolTimeout
from sqlalchemy.orm import Session, sessionmaker

from app.db.cache import Cache
from app.db.scope import searchable
from app.errors import CannotStart

CONNECTIONS = 20
SQLITE_BUSY_SECONDS = 60
OUTAGES = (OperationalError, InterfaceError, PoolTimeout)
"""What is raised when the database, rather than the statement, is at fault."""

_SETUP_LOCK = int.from_bytes(b"dragoman")


class Database:
    """A pool of connections to one database, and the transactions on it."""

    def __init__(self, url: str) -> None:
        self.url = _parse_url(url)
        self.file = Path(self.url.database or "") if self.url.get_backend_name() == "sqlite" else None
        readers: Engine
        writers: Engine
        if self.file:
            self.engine = _sqlite_engine(self.url)
            readers, writers = self.engine, self.engine.execution_options(sqlite_begin="BEGIN IMMEDIATE")
        else:
            self.engine = _postgres_engine(self.url)
            readers, writers = self.engine.execution_options(isolation_level="REPEATABLE READ"), self.engine
        info = {"cache": Cache()}
        self._readers = sessionmaker(readers, info=info, expire_on_commit=False)
        self._writers = sessionmaker(writers, info=info, expire_on_commit=False)

    @contextmanager
    def reading(self) -> Iterator[Session]:
        """A transaction that sees one snapshot, waits for no writer and is never committed."""
        with self._readers() as session:
            yield session

    @contextmanager
    def writing(self) -> Iterator[Session]:
        """A transaction that is committed unless the block raises."""
        with self._writers.begin() as session:
            yield session

    def finds(self, query: Select[Any]) -> bool:
        """Whether the query has a row. It lets a poller look for work without taking SQLite's write lock."""
        with self.reading() as session:
            return bool(session.scalar(select(query.exists())))

    @contextmanager
    def setup_lock(self) -> Iterator[None]:
        """Makes processes that start together take turns at creating tables."""
        if self.file:
            with FileLock(f"{self.file}.lock"):
                yield
        else:
            with self.engine.begin() as connection:
                connection.execute(select(func.pg_advisory_xact_lock(_SETUP_LOCK)))
                yield

    def close(self) -> None:
        self.engine.dispose()

    def __str__(self) -> str:
        return self.url.set(drivername=self.url.get_backend_name(), query={}).render_as_string(hide_password=True)


@contextmanager
def rolled_back_if_dry(session: Session, dry_run: bool) -> Iterator[None]:
    """A savepoint that a dry run rolls back, so that it does the same work and finds the same faults as a real one."""
    with session.begin_nested() as savepoint:
        yield
        if dry_run:
            savepoint.rollback()


def _parse_url(text: str) -> URL:
    try:
        url = make_url(text)
    except (ArgumentError, ValueError):
        url = None
    if url and url.get_backend_name() in ("postgresql", "postgres"):
        return url.set(drivername="postgresql+psycopg")
    if url and url.drivername == "sqlite" and url.database and url.database != ":memory:":
        return url.set(database=str(Path(url.database).expanduser().absolute()))
    raise CannotStart("the database URL must be sqlite:///path/to/file or postgresql://user:password@host/name")


def _engine(url: URL, **options: Any) -> Engine:
    return create_engine(
        url,
        pool_size=CONNECTIONS,
        hide_parameters=True,  # Users' texts stay out of tracebacks, and so out of logs.
        json_serializer=partial(json.dumps, ensure_ascii=False, allow_nan=False, separators=(",", ":")),
        json_deserializer=from_json,
        **options,
    )


def _postgres_engine(url: URL) -> Engine:
    engine = _engine(url, pool_pre_ping=True, connect_args={"connect_timeout": 5})

    @event.listens_for(engine, "connect")
    def configure(connection: PostgresConnection, _: object) -> None:
        # The default of 4 is for spinning disks. Under it, Postgres reads a small table whole, every project's rows.
        connection.execute("SET random_page_cost = 1.1")
        # A query with many subqueries looks costly, and compiling it then takes far longer than running it.
        connection.execute("SET jit = off")
        connection.commit()

    return engine


def _sqlite_engine(url: URL) -> Engine:
    engine = _engine(url, connect_args={"timeout": SQLITE_BUSY_SECONDS, "isolation_level": None})

    @event.listens_for(engine, "connect")
    def configure(connection: SqliteConnection, _: object) -> None:
        for pragma in ("journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON", "secure_delete=ON"):
            connection.execute(f"PRAGMA {pragma}")
        # SQLite's own `lower` knows only ASCII.
        connection.create_function("searchable", 1, lambda text: text and searchable(text), deterministic=True)

    # A transaction that reads before it writes fails at once, without waiting, unless it begins as a writer.
    @event.listens_for(engine, "begin")
    def begin(connection: Connection) -> None:
        connection.exec_driver_sql(connection.get_execution_options().get("sqlite_begin", "BEGIN"))

    return engine
