"""Finds rows by the ids that callers use."""

from collections.abc import Collection
from typing import Any, TypeVar

from sqlalchemy import Select, select

from app.crowd.schemas import PairQuery
from app.db.scope import RowT, Scope
from app.db.tables import Document, Grader, Invitation, Order, PairTable, ProjectTable, Sentence, Translator
from app.errors import Invalid, NotFound, quoted

_NAMED_BY: dict[str, type[ProjectTable]] = {"translator": Translator, "sentence": Sentence, "order": Order}

NamedT = TypeVar("NamedT", Translator, Sentence, Order, Grader, Invitation, Document)
PairT = TypeVar("PairT", bound=PairTable)


def pks_by_id(
    scope: Scope, table: type[Translator | Grader | Sentence | Document], ids: Collection[str]
) -> dict[str, int]:
    """Returns the `pk` for each id. One that the project lacks is left out."""
    rows = scope.session.execute(select(table.id, table.pk).where(scope.owns(table), scope.among(table.id, ids)))
    return dict(rows.all())


def named_in_body(scope: Scope, table: type[NamedT], id_: str) -> NamedT:
    """Returns the row that a request's field of the table's own name refers to, or raises Invalid."""
    if not (row := scope.get(table, id_)):
        field = table.__name__.lower()
        raise Invalid.in_field(field, f"there is no {field} {quoted(id_)}")
    return row


def rows_naming(scope: Scope, table: type[RowT], **ids: str | None) -> Select[RowT]:
    """Returns a query for the rows of the `translator`, `sentence` or `order` with each id that is given."""
    named = [
        getattr(table, f"{field}_pk") == select(other.pk).where(scope.owns(other)).filter_by(id=id_).scalar_subquery()
        for field, other in _NAMED_BY.items()
        if (id_ := ids.get(field))
    ]
    # Each of those implies the project. Saying so again would tempt SQLite to read all the project's rows.
    return select(table).where(*named).execution_options(populate_existing=True) if named else scope.rows(table)


def pair_rows(scope: Scope, table: type[PairT], query: PairQuery, **equal: Any) -> Select[PairT]:
    """Returns a query for the clicks, translations or grades that pass a list's filters."""
    return rows_naming(scope, table, translator=query.translator, sentence=query.sentence).filter_by(**equal)


def find_pair(scope: Scope, table: type[PairT], translator: str, sentence: str, **rest_of_key: str) -> PairT:
    """Returns one translator's row for one sentence, or raises NotFound."""
    rows = pair_rows(scope, table, PairQuery(translator=translator, sentence=sentence), **rest_of_key)
    if not (row := scope.session.scalar(rows)):
        key = {"translator": translator, "sentence": sentence, **rest_of_key}
        named = " and ".join(f"{field} {quoted(id_)}" for field, id_ in key.items())
        raise NotFound(f"there is nothing in {table.__tablename__} for {named}")
    return row
