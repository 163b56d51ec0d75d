"""Documents as callers see them: how much of each is done."""

from collections import Counter
from collections.abc import Sequence

from sqlalchemy import exists, func, select

from app.crowd.delivered import delivery_of
from app.db import tables
from app.db.scope import Scope
from app.documents.schemas import Document
from app.orders.rules import UNDER_WAY
from app.runtime.fields import Page, PageQuery
from app.runtime.paging import read_page

_COUNTED = ("sentences", "kept", "accepted", "accepted_ungraded", "remaining", "remaining_words", "ordered")


def list_documents(scope: Scope, query: PageQuery) -> Page[Document]:
    return read_page(scope.session, scope.rows(tables.Document), query, lambda found: describe_documents(scope, found))


def describe_documents(scope: Scope, documents: Sequence[tables.Document]) -> list[Document]:
    unit, totals = tables.DocumentUnit, {document.pk: Counter[str]() for document in documents}
    row = tables.OrderSentence
    units = select(
        unit.document_pk,
        unit.word_count,
        unit.sentence_pk.is_(None).label("is_kept"),
        delivery_of(scope, unit.sentence_pk).label("delivery"),
        exists().where(row.sentence_pk == unit.sentence_pk, row.state.in_(UNDER_WAY)).label("is_ordered"),
    )
    each = units.where(scope.among(unit.document_pk, totals), ~unit.is_repeat).subquery().c
    kinds = each.document_pk, each.is_kept, each.delivery, each.is_ordered
    sums = select(*kinds, func.count(), func.sum(each.word_count)).group_by(*kinds)
    for document_pk, is_kept, delivery, is_ordered, count, words in scope.session.execute(sums):
        if is_kept:
            totals[document_pk].update(kept=count)
        elif delivery:
            ungraded = count * (delivery == "ungraded")
            totals[document_pk].update(sentences=count, accepted=count, accepted_ungraded=ungraded)
        else:
            ordered = count * is_ordered
            totals[document_pk].update(sentences=count, remaining=count, remaining_words=int(words), ordered=ordered)
    return [_present(document, totals[document.pk]) for document in documents]


def _present(document: tables.Document, totals: Counter[str]) -> Document:
    done = 1 - totals["remaining"] / max(totals["sentences"] + totals["kept"], 1)
    return Document.model_validate(vars(document) | {name: totals[name] for name in _COUNTED} | {"done": done})
