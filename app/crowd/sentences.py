from collections.abc import Collection, Sequence

from sqlalchemy import select, union

from app.crowd.schemas import Sentence, SentenceItem, SentenceQuery
from app.db import tables
from app.db.scope import Scope
from app.db.upsert import Upsert, Values
from app.errors import Conflict, Fault, quoted
from app.orders.hooks import after_sentences_edited, deleting_sentence, leased_among
from app.ranking.training import request_training
from app.runtime.fields import Counts, Page
from app.runtime.paging import read_page
from app.text.words import split_words

_BLANK: Values = {"text": None, "references": [], "domain": None}


def save_sentences(scope: Scope, items: Sequence[SentenceItem]) -> Counts:
    upsert = Upsert(scope, tables.Sentence, ["id"], _BLANK, [item.given() for item in items])
    altered = [change for change in upsert.changes if change.before]
    altered_pks = [change.after["pk"] for change in altered]
    work = _work_on(scope, altered_pks)
    in_use = {sentence_pk for _, sentence_pk in work} | leased_among(scope, altered_pks)
    Conflict.raise_any(
        Fault(
            item=change.position,
            field="text",
            detail=f"the text of sentence {quoted(change.after['id'])} cannot change, because clicks, translations, "
            "grades or a lease refer to it; post the new text under a new id",
        )
        for change in altered
        if change.rewords("text") and change.after["pk"] in in_use
    )
    if work:
        request_training(scope)
    after_sentences_edited(scope, altered_pks)
    return upsert.apply()


def list_sentences(scope: Scope, query: SentenceQuery) -> Page[Sentence]:
    rows = scope.rows(tables.Sentence, **query.filters())
    return read_page(scope.session, rows, query, lambda found: (_with_words(scope, sentence) for sentence in found))


def find_sentence(scope: Scope, id_: str) -> tables.Sentence:
    return scope.find(tables.Sentence, "sentence", id_)


def read_sentence(scope: Scope, id_: str) -> Sentence:
    return _with_words(scope, find_sentence(scope, id_))


def delete_sentence(scope: Scope, id_: str) -> None:
    sentence = find_sentence(scope, id_)
    if work := _work_on(scope, [sentence.pk]):
        request_training(scope, {translator_pk for translator_pk, _ in work})
    with deleting_sentence(scope, sentence.pk):
        scope.session.delete(sentence)


def _with_words(scope: Scope, sentence: tables.Sentence) -> Sentence:
    return Sentence.model_validate(
        vars(sentence) | {"words": split_words(sentence.text, scope.project.source_language)}
    )


def _work_on(scope: Scope, sentence_pks: Collection[int]) -> list[tuple[int, int]]:
    """The (translator, sentence) pairs that have clicks, a translation or a grade."""
    selects = [
        select(table.translator_pk, table.sentence_pk).where(scope.among(table.sentence_pk, sentence_pks))
        for table in (tables.Click, tables.Translation, tables.Grade)
    ]
    return [(translator_pk, sentence_pk) for translator_pk, sentence_pk in scope.session.execute(union(*selects))]
