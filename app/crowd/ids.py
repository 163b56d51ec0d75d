"""From the ids that callers use to the rows that they name."""

from collections.abc import Collection, Iterator, Sequence
from typing import Any, TypeVar

from sqlalchemy import Select, select

from app.crowd.schemas import Pair, PairQuery
from app.db.scope import Scope
from app.db.tables import PairTable, Sentence, Translator
from app.db.upsert import Values
from app.errors import Fault, Invalid, NotFound, quoted

PAIR_KEY = ("translator_pk", "sentence_pk")

PairT = TypeVar("PairT", bound=PairTable)


def pks_by_id(scope: Scope, table: type[Translator | Sentence], ids: Collection[str]) -> dict[str, int]:
    """An id that the project lacks is left out."""
    rows = scope.session.execute(select(table.id, table.pk).where(scope.owns(table), scope.among(table.id, ids)))
    return dict(rows.all())


def pair_values(scope: Scope, items: Sequence[Pair]) -> list[Values]:
    """The fields that each item gives, with its two ids replaced by their rows' numbers."""
    translators = pks_by_id(scope, Translator, {item.translator for item in items})
    sentences = pks_by_id(scope, Sentence, {item.sentence for item in items})

    def unknown_ids() -> Iterator[Fault]:
        for position, item in enumerate(items):
            for field, id_, known in (
                ("translator", item.translator, translators),
                ("sentence", item.sentence, sentences),
            ):
                if id_ not in known:
                    yield Fault(item=position, field=field, detail=f"there is no {field} {quoted(id_)}")

    Invalid.raise_any(unknown_ids())
    return [
        item.model_dump(exclude_unset=True, exclude={"translator", "sentence"})
        | {"translator_pk": translators[item.translator], "sentence_pk": sentences[item.sentence]}
        for item in items
    ]


def pair_rows(scope: Scope, table: type[PairT], query: PairQuery, **equal: Any) -> Select[PairT]:
    rows = scope.rows(table, **equal)
    for id_, column, named in (
        (query.translator, table.translator_pk, Translator),
        (query.sentence, table.sentence_pk, Sentence),
    ):
        if id_ is not None:
            rows = rows.where(column == select(named.pk).where(scope.owns(named), named.id == id_).scalar_subquery())
    return rows


def find_pair(scope: Scope, table: type[PairT], translator: str, sentence: str, **rest_of_key: str) -> PairT:
    rows = pair_rows(scope, table, PairQuery(translator=translator, sentence=sentence), **rest_of_key)
    if not (row := scope.session.scalar(rows)):
        key = {"translator": translator, "sentence": sentence, **rest_of_key}
        named = " and ".join(f"{field} {quoted(id_)}" for field, id_ in key.items())
        raise NotFound(f"there is nothing in {table.__tablename__} for {named}")
    return row
