"""Copies one database into another, of either kind."""

from collections.abc import Callable

from sqlalchemy import Table as CoreTable
from sqlalchemy import column, delete, func, insert, select
from sqlalchemy import table as bare_table
from sqlalchemy.orm import Session

from app.db.database import Database
from app.db.tables import Table, Worker
from app.errors import CannotStart

_ROWS_AT_A_TIME = 2_000
_SQLITE_SEQUENCES = bare_table("sqlite_sequence", column("name"), column("seq"))
_POSTGRES_SEQUENCES = bare_table("pg_sequences", column("schemaname"), column("sequencename"), column("last_value"))


def copy_database(source: Database, target: Database, report: Callable[[str, int], None]) -> None:
    """Copies every row, in one transaction so that a failure leaves the target empty. Both must be migrated."""
    tables = [table for table in Table.metadata.sorted_tables if table is not Worker.__table__]
    with source.reading() as reader, target.writing() as writer:
        if any(writer.scalar(select(table.c.pk).limit(1)) for table in tables):
            raise CannotStart(f"{target} holds data already; the target must be an empty database")
        for table in tables:
            copied = 0
            rows = reader.execute(select(table).order_by(table.c.pk).execution_options(yield_per=_ROWS_AT_A_TIME))
            for batch in rows.mappings().partitions():
                writer.execute(insert(table), list(map(dict, batch)))
                copied += len(batch)
            if last_pk := _last_pk_given(source, reader, table):
                _number_on_from(last_pk, target, writer, table)
            report(table.name, copied)


def _last_pk_given(database: Database, session: Session, table: CoreTable) -> int:
    """Returns the highest `pk` ever used. Its row may be gone, while a client still holds it as a cursor."""
    if database.file:
        counter = select(_SQLITE_SEQUENCES.c.seq).filter_by(name=table.name)
    else:
        name = {"schemaname": func.current_schema(), "sequencename": f"{table.name}_pk_seq"}
        counter = select(_POSTGRES_SEQUENCES.c.last_value).filter_by(**name)
    return session.scalar(counter) or session.scalar(select(func.max(table.c.pk))) or 0


def _number_on_from(last_pk: int, database: Database, session: Session, table: CoreTable) -> None:
    if not database.file:
        session.execute(select(func.setval(func.pg_get_serial_sequence(table.name, "pk"), last_pk)))
    elif table.dialect_options["sqlite"]["autoincrement"]:
        session.execute(delete(_SQLITE_SEQUENCES).filter_by(name=table.name))
        session.execute(insert(_SQLITE_SEQUENCES).values(name=table.name, seq=last_pk))
