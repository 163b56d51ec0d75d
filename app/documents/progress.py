"""Documents as callers see them: how much of each is done."""

from collections import Counter
from collections.abc import Sequence

from sqlalchemy import select

from app.crowd.delivered import delivered_texts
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
    query = select(unit.document_pk, unit.sentence_pk, unit.word_count).filter_by(is_repeat=False)
    units = scope.session.execute(query.where(scope.among(unit.document_pk, totals))).all()
    sentence_pks, row = {each.sentence_pk for each in units if each.sentence_pk}, tables.OrderSentence
    delivered = delivered_texts(scope, sentence_pks)
    under_way = select(row.sentence_pk).where(scope.among(row.sentence_pk, sentence_pks), row.state.in_(UNDER_WAY))
    ordered = set(scope.session.scalars(under_way))
    for document_pk, sentence_pk, words in units:
        if sentence_pk is None:
            totals[document_pk].update(kept=1)
        elif translation := delivered.get(sentence_pk):
            totals[document_pk].update(sentences=1, accepted=1, accepted_ungraded=int(not translation.is_graded))
        else:
            totals[document_pk].update(
                sentences=1, remaining=1, remaining_words=words, ordered=int(sentence_pk in ordered)
            )
    return [_present(document, totals[document.pk]) for document in documents]


def _present(document: tables.Document, totals: Counter[str]) -> Document:
    done = 1 - totals["remaining"] / max(totals["sentences"] + totals["kept"], 1)
    return Document.model_validate(vars(document) | {name: totals[name] for name in _COUNTED} | {"done": done})
