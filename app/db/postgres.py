"""Connections to Postgres: what the URL says, and what each connection is told, directly or through a pooler."""

import os
import re
from contextlib import suppress
from itertools import cycle
from typing import Any

import psycopg
from psycopg.conninfo import conninfo_to_dict, make_conninfo
from sqlalchemy import Connection, Engine, event, func, make_url, select
from sqlalchemy.dialects.postgresql.psycopg import PGDialect_psycopg
from sqlalchemy.exc import ArgumentError
from sqlalchemy.orm import Session, SessionTransaction
from sqlalchemy.pool import ConnectionPoolEntry

from app.errors import CannotStart

Parameters = dict[str, Any]
"""By libpq's keywords."""

_CONNECT_SECONDS = 5
_SETTINGS = {
    # The default of 4 is for spinning disks. Under it, Postgres reads a small table whole, every project's rows.
    "random_page_cost": "1.1",
    # A query with many subqueries looks costly, and compiling it then takes far longer than running it.
    "jit": "off",
    # psycopg reads times in no other.
    "DateStyle": "ISO",
}
_FORMS = "the database URL must be sqlite:///path/to/file or postgresql://user:password@host/name"
_SETUP_LOCK = int.from_bytes(b"dragoman")
_POOLED = "leads to a pooler"
_SCHEME = re.compile(r"^postgres(?:ql)?(?:\+\w+)?://")
_MISREADINGS = {
    "host": r"@|^[\w.-]+:\d+$",
    "port": r"[^\d,]",
    "dbname": r"@.*/",
    "options": r"-c\+|\+-",
}
"""What libpq makes of a bare `@` or `/` in a name or password, of `?host=a:1`, and of a plus for a space."""


def parse_connection_string(text: str) -> Parameters:
    """Reads a URL, or `keyword=value` pairs, as libpq does. Raises CannotStart, with no word of the password."""
    text = _SCHEME.sub("postgresql://", text)
    try:
        given = _read_url(text) if _SCHEME.match(text) else conninfo_to_dict(text)
    except (psycopg.ProgrammingError, ArgumentError, ValueError) as error:
        if unknown := re.search(r'invalid connection option ("\w+")', str(error)):
            raise CannotStart(f"the database URL has a parameter that Postgres does not know: {unknown[1]}") from None
        raise CannotStart(_FORMS) from None
    if not text.strip():
        raise CannotStart(_FORMS)
    defaults = {"connect_timeout": os.environ.get("PGCONNECT_TIMEOUT", _CONNECT_SECONDS), "keepalives_idle": 30}
    # Ours would override those of a service file.
    has_service = "service" in given or "PGSERVICE" in os.environ
    given = {keyword: value for keyword, value in given.items() if value}
    return ({} if has_service else defaults) | given | {"client_encoding": "UTF8"}


def _read_url(url: str) -> Parameters:
    """Release 0.1.0 read it as SQLAlchemy does. That reading stands where libpq's fails or makes no sense."""
    with suppress(psycopg.ProgrammingError):
        given = conninfo_to_dict(url)
        if not any(re.search(sign, str(given.get(keyword, ""))) for keyword, sign in _MISREADINGS.items()):
            return given
    _, keywords = PGDialect_psycopg().create_connect_args(make_url(url))  # type: ignore[no-untyped-call]
    return conninfo_to_dict(make_conninfo(**keywords))


def describe(parameters: Parameters) -> str:
    """Returns a URL that tells which database is meant, and holds no secret."""
    hosts, ports = (str(parameters.get(keyword, "")).split(",") for keyword in ("host", "port"))
    places = ((f"[{host}]" if ":" in host else host) + (port and f":{port}") for host, port in zip(hosts, cycle(ports)))
    user = f"{parameters['user']}@" if "user" in parameters else ""
    service = f"?service={parameters['service']}" if "service" in parameters else ""
    return f"postgresql://{user}{','.join(places)}/{parameters.get('dbname', '')}{service}"


def await_setup_turn(connection: Connection) -> None:
    """Makes processes that start together take turns, until this transaction ends. On SQLite all writers do."""
    if connection.dialect.name == "postgresql":
        connection.execute(select(func.pg_advisory_xact_lock(_SETUP_LOCK)))


def configure(engine: Engine) -> None:
    """Behind a pooler, each transaction may get another of the server's connections. So there no statement is
    prepared, and no setting outlasts its transaction."""

    @event.listens_for(engine, "connect")
    def connect(connection: psycopg.Connection, record: ConnectionPoolEntry) -> None:
        record.info[_POOLED] = is_pooled(connection)
        if record.info[_POOLED]:
            connection.prepare_threshold = None
        else:
            connection.execute(*_statement_to_set(_SETTINGS, local=False))
        connection.commit()


def set_for_transaction(_session: Session, transaction: SessionTransaction, connection: Connection) -> None:
    """For a session's `after_begin`. To listen for the engine's `begin` would slow each of its statements."""
    if transaction.nested:
        return
    settings = dict(_SETTINGS) if connection.info[_POOLED] else {}
    if wait_ms := connection.get_execution_options().get("wait_ms"):
        settings["lock_timeout"] = str(wait_ms)
    if settings:
        connection.exec_driver_sql(*_statement_to_set(settings, local=True))


def is_pooled(connection: psycopg.Connection) -> bool:
    """A pooler greets its client with a process id of its own making."""
    return connection.execute("SELECT pg_backend_pid()").fetchone() != (connection.info.backend_pid,)


def _statement_to_set(settings: dict[str, str], *, local: bool) -> tuple[str, tuple[str, ...]]:
    calls = ", ".join(f"set_config('{name}', %s, {local})" for name in settings)
    return f"SELECT {calls}", tuple(settings.values())
