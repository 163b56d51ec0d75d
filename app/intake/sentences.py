"""Adding, changing and deleting sentences."""

from collections.abc import Collection, Sequence

from sqlalchemy import delete, select, union

from app.crowd.in_documents import documents_of
from app.crowd.reads import find_sentence
from app.crowd.schemas import SentenceItem
from app.crowd.task_leases import forget_texts
from app.db import tables
from app.db.scope import Scope
from app.errors import Conflict, Fault, quoted
from app.intake.upsert import Upsert, Values
from app.orders.assignments import leased_among, write_off_sentence
from app.orders.predictions import forget_features
from app.orders.service import recount_words, unfinished_order_with
from app.orders.settling import finish_if_done
from app.ranking.training import request_training
from app.runtime.fields import Counts

_DEFAULTS: Values = {"text": None, "references": [], "domain": None, "context": None, "note": None}


def save_sentences(scope: Scope, items: Sequence[SentenceItem]) -> Counts:
    """Stores the batch. Raises Conflict if it would change a text that work, a lease or a document refers to.

    A sentence that is reworded loses its machine translations and drafts.
    """
    upsert = Upsert(scope, tables.Sentence, ["id"], _DEFAULTS, [item.given() for item in items])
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
        if change.replaces_text("text") and change.after["pk"] in in_use
    )
    reworded = [change.after["pk"] for change in altered if change.replaces_text("text")]
    in_documents = documents_of(scope, reworded) if reworded else {}
    Conflict.raise_any(
        Fault(item=change.position, field="text", detail=f"this text is in the document {quoted(id_)}; change it there")
        for change in altered
        if (id_ := in_documents.get(change.after["pk"]))
    )
    if work:
        # A translator's ability in each domain is learnt from their verdicts in it.
        moved = {change.after["pk"] for change in altered if change.alters("domain")}
        request_training(scope, {translator_pk for translator_pk, sentence_pk in work if sentence_pk in moved})
    if reworded:
        engines = tables.MachineTranslation
        scope.session.execute(delete(engines).where(scope.among(engines.sentence_pk, reworded)))
        forget_texts(scope, "text_changed", scope.among(tables.GradingTask.sentence_pk, reworded))
        scope.session.execute(delete(tables.Draft).where(scope.among(tables.Draft.sentence_pk, reworded)))
    forget_features(scope, altered_pks)
    counts = upsert.apply()
    recount_words(scope, reworded)
    return counts


def delete_sentence(scope: Scope, id_: str) -> None:
    """Deletes the sentence with its work, and takes it out of its orders. What they spent on it stays spent."""
    sentence = find_sentence(scope, id_)
    write_off_sentence(scope, sentence.pk)
    if work := _work_on(scope, [sentence.pk]):
        request_training(scope, {translator_pk for translator_pk, _ in work})
    forget_texts(scope, "deleted", tables.GradingTask.sentence_pk == sentence.pk)
    order = unfinished_order_with(scope, sentence.pk)
    forget_features(scope, [sentence.pk])
    scope.session.delete(sentence)
    if order:
        finish_if_done(scope, order)


def _work_on(scope: Scope, sentence_pks: Collection[int]) -> list[tuple[int, int]]:
    """Returns the (translator, sentence) pairs that have clicks, a translation or a grade."""
    selects = [
        select(table.translator_pk, table.sentence_pk).where(scope.among(table.sentence_pk, sentence_pks))
        for table in (tables.Click, tables.Translation, tables.Grade)
    ]
    return [(translator_pk, sentence_pk) for translator_pk, sentence_pk in scope.session.execute(union(*selects))]
