"""Connections to Postgres: what the URL says, and what each connection is told, directly or through a pooler."""

import os
import re
from typing import Any

import psycopg
from psycopg.conninfo import conninfo_to_dict
from sqlalchemy import Connection, Engine, event, make_url
from sqlalchemy.dialects.postgresql.psycopg import PGDialect_psycopg
from sqlalchemy.exc import ArgumentError
from sqlalchemy.pool import ConnectionPoolEntry

from app.errors import CannotStart

Parameters = dict[str, Any]
"""By libpq's keywords."""

_CONNECT_SECONDS = 5
_PLANNER_SETTINGS = {
    # The default of 4 is for spinning disks. Under it, Postgres reads a small table whole, every project's rows.
    "random_page_cost": "1.1",
    # A query with many subqueries looks costly, and compiling it then takes far longer than running it.
    "jit": "off",
}
_FORMS = "the database URL must be sqlite:///path/to/file or postgresql://user:password@host/name"
_POOLED = "leads to a pooler"
_SCHEME = re.compile(r"^postgres(?:ql)?(?:\+\w+)?://")
_SQLALCHEMYS_OWN = re.compile(
    r"""//[^@?]*[/\s][^@?]*@ | @[^/?]*@ | %(?![0-9a-fA-F]{2})  # A name or password that is not percent-encoded
      | [?&]host=[\w.-]+(?::|%3A)\d+(?:&|$)                    # A host with its port, in the query
      | [?&]options=[^&]*\+                                    # A plus for a space
    """,
    re.VERBOSE,
)
"""Spellings that release 0.1.0 took, and that libpq refuses or misreads."""


def parse_connection_string(text: str) -> Parameters:
    """Reads a URL, or `keyword=value` pairs, as libpq does. Raises CannotStart, with no word of the password."""
    text = _SCHEME.sub("postgresql://", text)
    try:
        if _SCHEME.match(text) and _SQLALCHEMYS_OWN.search(text):
            given = conninfo_to_dict(**PGDialect_psycopg().create_connect_args(make_url(text))[1])  # type: ignore[no-untyped-call]
        else:
            given = conninfo_to_dict(text)
    except (psycopg.ProgrammingError, ArgumentError, ValueError) as error:
        if unknown := re.search(r'invalid URI query parameter: ("\w+")', str(error)):
            raise CannotStart(f"the database URL has a parameter that Postgres does not know: {unknown[1]}") from None
        raise CannotStart(_FORMS) from None
    if not text.strip():
        raise CannotStart(_FORMS)
    defaults = {"connect_timeout": os.environ.get("PGCONNECT_TIMEOUT", _CONNECT_SECONDS), "keepalives_idle": 30}
    return defaults | given | {"client_encoding": "UTF8"}


def describe(parameters: Parameters) -> str:
    """Returns a URL that tells which database is meant, and holds no secret."""
    user, port = parameters.get("user"), parameters.get("port")
    place = parameters.get("host") or parameters.get("hostaddr") or parameters.get("service", "")
    return (
        f"postgresql://{f'{user}@' if user else ''}{place}{f':{port}' if port else ''}/{parameters.get('dbname', '')}"
    )


def configure(engine: Engine) -> None:
    """Behind a pooler, each transaction may get another of the server's connections. So there no statement is
    prepared, and no setting outlasts its transaction."""

    @event.listens_for(engine, "connect")
    def connect(connection: psycopg.Connection, record: ConnectionPoolEntry) -> None:
        record.info[_POOLED] = is_pooled(connection)
        if record.info[_POOLED]:
            connection.prepare_threshold = None
        else:
            connection.execute(*_setting(_PLANNER_SETTINGS, local=False))
        connection.commit()

    @event.listens_for(engine, "begin")
    def begin(connection: Connection) -> None:
        settings = dict(_PLANNER_SETTINGS) if connection.info[_POOLED] else {}
        if wait_ms := connection.get_execution_options().get("wait_ms"):
            settings["lock_timeout"] = str(wait_ms)
        if settings:
            connection.exec_driver_sql(*_setting(settings, local=True))


def is_pooled(connection: psycopg.Connection) -> bool:
    """A pooler greets its client with a process id of its own making."""
    return connection.execute("SELECT pg_backend_pid()").fetchone() != (connection.info.backend_pid,)


def _setting(settings: dict[str, str], *, local: bool) -> tuple[str, tuple[str, ...]]:
    calls = ", ".join(f"set_config('{name}', %s, {local})" for name in settings)
    return f"SELECT {calls}", tuple(settings.values())
