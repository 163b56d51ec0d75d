"""From the ids that callers use to the rows that they name."""

from collections.abc import Collection, Sequence
from typing import Any, TypeVar

from sqlalchemy import Select, select

from app.crowd.schemas import Pair, PairQuery
from app.db.scope import RowT, Scope
from app.db.tables import Order, PairTable, ProjectTable, Sentence, Translator
from app.db.upsert import Values
from app.errors import Fault, Invalid, NotFound, quoted

PAIR_KEY = ("translator_pk", "sentence_pk")
_NAMED_BY: dict[str, type[ProjectTable]] = {"translator": Translator, "sentence": Sentence, "order": Order}

NamedT = TypeVar("NamedT", Translator, Sentence)
PairT = TypeVar("PairT", bound=PairTable)


def pks_by_id(scope: Scope, table: type[Translator | Sentence], ids: Collection[str]) -> dict[str, int]:
    """An id that the project lacks is left out."""
    rows = scope.session.execute(select(table.id, table.pk).where(scope.owns(table), scope.among(table.id, ids)))
    return dict(rows.all())


def pair_values(scope: Scope, items: Sequence[Pair]) -> list[Values | list[Fault]]:
    """The fields that each item gives, with its two ids replaced by their rows' numbers, or else the ids at fault."""
    translators = pks_by_id(scope, Translator, {item.translator for item in items})
    sentences = pks_by_id(scope, Sentence, {item.sentence for item in items})

    def values(position: int, item: Pair) -> Values | list[Fault]:
        ids = (("translator", item.translator, translators), ("sentence", item.sentence, sentences))
        if unknown := [(field, id_) for field, id_, known in ids if id_ not in known]:
            return [
                Fault(item=position, field=field, detail=f"there is no {field} {quoted(id_)}") for field, id_ in unknown
            ]
        pks = {"translator_pk": translators[item.translator], "sentence_pk": sentences[item.sentence]}
        return item.model_dump(exclude_unset=True, exclude={"translator", "sentence"}) | pks

    return [values(position, item) for position, item in enumerate(items)]


def named_in_body(scope: Scope, table: type[NamedT], id_: str) -> NamedT:
    """The row that a request's `translator` or `sentence` field names. If there is none, the body is at fault."""
    if not (row := scope.session.scalar(scope.rows(table, id=id_))):
        field = table.__name__.lower()
        raise Invalid.in_field(field, f"there is no {field} {quoted(id_)}")
    return row


def rows_naming(scope: Scope, table: type[RowT], **ids: str | None) -> Select[RowT]:
    """The project's rows of the `translator`, `sentence` or `order` with each id that is given."""
    named = [
        getattr(table, f"{field}_pk") == select(other.pk).where(scope.owns(other)).filter_by(id=id_).scalar_subquery()
        for field, other in _NAMED_BY.items()
        if (id_ := ids.get(field))
    ]
    # Each of those implies the project. Saying so again would tempt SQLite to read all the project's rows.
    return select(table).where(*named).execution_options(populate_existing=True) if named else scope.rows(table)


def pair_rows(scope: Scope, table: type[PairT], query: PairQuery, **equal: Any) -> Select[PairT]:
    return rows_naming(scope, table, translator=query.translator, sentence=query.sentence).filter_by(**equal)


def find_pair(scope: Scope, table: type[PairT], translator: str, sentence: str, **rest_of_key: str) -> PairT:
    rows = pair_rows(scope, table, PairQuery(translator=translator, sentence=sentence), **rest_of_key)
    if not (row := scope.session.scalar(rows)):
        key = {"translator": translator, "sentence": sentence, **rest_of_key}
        named = " and ".join(f"{field} {quoted(id_)}" for field, id_ in key.items())
        raise NotFound(f"there is nothing in {table.__tablename__} for {named}")
    return row
