"""Finds the stored rows that have the keys of a batch."""

from collections.abc import Collection, Iterable, Sequence
from functools import cache
from typing import Any

from sqlalchemy import Row, Select, bindparam, select

from app.db.scope import Scope
from app.db.tables import ProjectTable

Names = tuple[str, ...]


def rows_with_keys(
    scope: Scope, table: type[ProjectTable], key: Names, others: Names, keys: Collection[Sequence[Any]]
) -> Iterable[Row[*tuple[Any, ...]]]:
    """Returns the `key` columns and then the `others`, of each of the project's rows that has one of these keys."""
    scope.session.flush()
    connection, of_project = scope.session.connection(), {"project": scope.project.pk}
    if len(keys) == 1:
        return connection.execute(_with_one_key(table, key, others), dict(zip(key, *keys, strict=True)) | of_project)
    among = scope.keys_among([getattr(table, name) for name in key], keys)
    return connection.execute(_select(table, key, others).where(among), of_project)


@cache
def _with_one_key(table: type[ProjectTable], key: Names, others: Names) -> Select[*tuple[Any, ...]]:
    return _select(table, key, others).filter_by(**{name: bindparam(name) for name in key})


def _select(table: type[ProjectTable], key: Names, others: Names) -> Select[*tuple[Any, ...]]:
    query = select(*(getattr(table, name) for name in (*key, *others)))
    # A key of row numbers implies the project. Saying so again makes SQLite read all the project's rows.
    return query if key[0].endswith("_pk") else query.where(table.project_pk == bindparam("project"))
