"""A transaction confined to one project: what nearly every service function works in."""

import json
import random
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any, Self, TypeVar
from unicodedata import normalize

from sqlalchemy import (
    ARRAY,
    BindParameter,
    ColumnElement,
    Insert,
    Row,
    Select,
    bindparam,
    cast,
    func,
    insert,
    select,
    text,
    tuple_,
    union,
)
from sqlalchemy.orm import QueryableAttribute, Session

from app.db.lists import Column, in_list
from app.db.tables import Project, ProjectTable, Table
from app.errors import NotFound, quoted

RowT = TypeVar("RowT", bound=ProjectTable)

_ROWS_AT_ONCE = 1000
_MANY_ROWS = 1000
_STRETCHES = 10
_SHORT_LIST = 500
"""Up to here values are spelt out, which lets the planner see how few they are."""


def searchable(text: str) -> str:
    """Returns the text as a search compares it: without case, and with its accents composed."""
    return normalize("NFC", text).replace("İ", "i").casefold()


def shuffled(pk: QueryableAttribute[int]) -> ColumnElement[int]:
    """Returns a sort key for a sample that stays the same from one request to the next: a multiplicative hash."""
    return pk * 618_034 % 1_000_003


@dataclass(frozen=True)
class Scope:
    """A session, and the one project that it may touch."""

    session: Session
    project: Project

    @classmethod
    def open(cls, session: Session, project: int | str, *, lock: bool = False) -> Self | None:
        """Returns the scope of the project with this `pk` or `id`, or None.

        Every writer locks its project first. Within a project they then take turns, as they must on SQLite, so a rule
        that was checked still holds at the commit, and no two can deadlock.
        """
        row = session.scalar(_project_by("pk" if isinstance(project, int) else "id", lock), {"key": project})
        return cls(session, row) if row else None

    def owns(self, table: type[ProjectTable]) -> ColumnElement[bool]:
        """The SQL condition that a row of this table is the project's."""
        return table.project_pk == self.project.pk

    def rows(self, table: type[RowT], **equal: object) -> Select[RowT]:
        """Returns a query for the project's rows with these values. It refreshes objects that a bulk write passed
        by."""
        # Given a plain `=`, Postgres may page along the primary key, through every other project's rows. This keeps
        # `project_pk` in the order, which only the project's own index can then provide.
        own = select(table).where(table.project_pk.in_([self.project.pk] * 2)).order_by(table.project_pk)
        return own.filter_by(**equal).execution_options(populate_existing=True)

    def all(self, table: type[RowT], **equal: object) -> Sequence[RowT]:
        """Returns the project's rows with these values, oldest first."""
        return self.session.scalars(self.rows(table, **equal).order_by(table.pk)).all()

    def get(self, table: type[RowT], id_: str) -> RowT | None:
        """Returns the row with this `id`, if there is one."""
        row: RowT | None = self.session.scalar(_row_by_id(table), {"project": self.project.pk, "id": id_})
        return row

    def find(self, table: type[RowT], what: str, id_: str) -> RowT:
        """Returns the row with this `id`, or raises NotFound, whose message calls it a `what`."""
        if not (row := self.get(table, id_)):
            raise NotFound(f"there is no {what} {quoted(id_)}")
        return row

    def stream(self, query: Select[*tuple[Any, ...]]) -> Iterator[Row[*tuple[Any, ...]]]:
        """Yields the query's rows, with only a few in memory at a time."""
        with self.session.execute(query, execution_options={"yield_per": _ROWS_AT_ONCE}) as rows:
            yield from rows

    def insert(self, table: type[ProjectTable], rows: Sequence[Mapping[str, Any]]) -> None:
        """Inserts the rows. After many, Postgres is told to count the table's rows anew.

        It would otherwise plan for a project of a few rows, and check each foreign key by reading them all.
        """
        if rows:
            self.session.connection().execute(insert_into(table), rows)
        if len(rows) >= _MANY_ROWS and self._is_postgres:
            self.session.execute(text(f"ANALYZE (SKIP_LOCKED) {table.__tablename__} (project_pk)"))

    def among(self, column: Column, values: Collection[Any]) -> ColumnElement[bool]:
        """`column IN values`, for any number of values."""
        if isinstance(values, BindParameter):
            return in_list(column, values)
        if len(values) <= _SHORT_LIST:
            return column.in_(list(values))
        return self.keys_among([column], [(value,) for value in values])

    def keys_among(self, columns: Sequence[Column], keys: Collection[Sequence[Any]]) -> ColumnElement[bool]:
        """`(columns) IN keys`. The keys travel as arrays, since both databases limit the number of parameters."""
        if not self._is_postgres:
            each = func.json_each(json.dumps(list(map(tuple, keys)), ensure_ascii=False)).table_valued("value")
            parts = [func.json_extract(each.c.value, f"$[{n}]") for n in range(len(columns))]
            return tuple_(*columns).in_(select(*parts))
        arrays = [cast([key[n] for key in keys], ARRAY(column.type)) for n, column in enumerate(columns)]
        unnested = func.unnest(*arrays).table_valued(*(column.key for column in columns)).render_derived()
        return tuple_(*columns).in_(select(unnested))

    def sample(self, query: Select[int], size: int) -> tuple[Sequence[int], bool]:
        """Returns the `pk`s that a query selects, or `size` of them at random, and whether those are all.

        They are read from a few places in the index, since a random order would read every row.
        """
        pk = query.selected_columns[0]
        first = self.session.scalars(query.order_by(pk).limit(size + 1)).all()
        if len(first) <= size:
            return first, True
        last = self.session.scalars(query.order_by(pk.desc()).limit(1)).one()
        starts = [random.randint(first[0], last) for _ in range(_STRETCHES)]
        stretches = (query.where(pk >= start).order_by(pk).limit(size // _STRETCHES) for start in starts)
        drawn = set(self.session.scalars(union(*(select(each.subquery()) for each in stretches))))
        # Stretches may overlap.
        return [*drawn, *random.sample(sorted(set(first) - drawn), size - len(drawn))], False

    def contains(self, column: Column, sought: str) -> ColumnElement[bool]:
        """The SQL condition that the column holds this text, in any case."""
        if self._is_postgres:
            return func.strpos(func.lower(func.normalize(column)), func.lower(func.normalize(sought))) > 0
        return func.instr(func.searchable(column), searchable(sought)) > 0

    @property
    def _is_postgres(self) -> bool:
        return self.session.get_bind().dialect.name == "postgresql"


@cache
def insert_into(table: type[Table]) -> Insert:
    """A statement that is built once, and does not ask for the new row's `pk`."""
    return insert(table).inline()


@cache
def _project_by(key: str, lock: bool) -> Select[Project]:
    query = select(Project).filter_by(**{key: bindparam("key")})
    return query.with_for_update(key_share=True) if lock else query


@cache
def _row_by_id(table: type[RowT]) -> Select[RowT]:
    query = select(table).filter_by(project_pk=bindparam("project"), id=bindparam("id"))
    return query.execution_options(populate_existing=True)
