"""Copies one database into another, of either kind."""

from collections.abc import Callable

from sqlalchemy import Table as CoreTable
from sqlalchemy import func, insert, select
from sqlalchemy.orm import Session

from app.db.database import Database
from app.db.tables import Table
from app.errors import CannotStart

_ROWS_AT_A_TIME = 2_000


def copy_database(source: Database, target: Database, report: Callable[[str, int], None]) -> None:
    """From one snapshot into one transaction, so that a failure leaves the target empty. Both are migrated already."""
    tables = Table.metadata.sorted_tables
    with source.reading() as reader, target.writing() as writer:
        if any(writer.scalar(select(table.c.pk).limit(1)) for table in tables):
            raise CannotStart(f"{target} holds data already; the target must be an empty database")
        for table in tables:
            copied = 0
            rows = reader.execute(select(table).order_by(table.c.pk).execution_options(yield_per=_ROWS_AT_A_TIME))
            for batch in rows.mappings().partitions():
                writer.execute(insert(table), list(map(dict, batch)))
                copied += len(batch)
            if not target.file:
                _number_on_from_last_row(writer, table)
            report(table.name, copied)


def _number_on_from_last_row(session: Session, table: CoreTable) -> None:
    """Rows that bring their own numbers do not advance a Postgres sequence."""
    sequence = func.pg_get_serial_sequence(table.name, "pk")
    session.execute(select(func.setval(sequence, func.max(table.c.pk))))
