"""Whether a database can still store anything."""

import shutil

from psycopg.errors import InsufficientPrivilege
from sqlalchemy import text
from sqlalchemy.exc import DBAPIError

from app.db.database import Database

LEAST_FREE_BYTES = 64 * 2**20
"""Twice the largest request, which SQLite first writes to its log."""


def free_bytes(database: Database) -> int | None:
    """Returns the room on a SQLite file's disk. Postgres does not tell."""
    return shutil.disk_usage(database.file.parent).free if database.file else None


def why_not_writable(database: Database) -> str | None:
    if (free := free_bytes(database)) is not None:
        return f"the database's disk has only {free // 2**20} MiB free" if free < LEAST_FREE_BYTES else None
    try:
        # A change to a stored row could fit in room that the table has already. A new table needs new blocks.
        with database.reading() as session:
            session.execute(text("CREATE TEMPORARY TABLE probe AS SELECT generate_series(1, 10000)"))
    except DBAPIError as error:
        if not isinstance(error.orig, InsufficientPrivilege):
            return f"the database refuses to write ({type(error.orig).__name__})"
    return None
