from collections.abc import Iterator, Mapping, Sequence

from sqlalchemy import delete, select

from app.crowd.ids import PAIR_KEY, find_pair, pair_rows, pair_values
from app.crowd.schemas import Translation, TranslationItem, TranslationQuery
from app.crowd.verdicts import PairPks, translation_margin, with_verdicts
from app.db import tables
from app.db.scope import Scope
from app.db.upsert import Upsert
from app.errors import Conflict, Fault
from app.orders.hooks import accepted_ungraded_among, after_translation_deleted
from app.orders.settling import settle
from app.ranking.training import request_training
from app.runtime.fields import Counts, Page
from app.runtime.paging import read_page


def save_translations(scope: Scope, items: Sequence[TranslationItem]) -> Counts:
    upsert = Upsert(scope, tables.Translation, PAIR_KEY, {"text": None}, pair_values(scope, items))
    reworded = {
        (change.after["translator_pk"], change.after["sentence_pk"]): change.position
        for change in upsert.changes
        if change.rewords("text")
    }
    if reworded:
        Conflict.raise_any(_judged_already(scope, reworded))
    if upsert.changes:
        request_training(scope)
    counts = upsert.apply()
    settle(scope, {change.after["sentence_pk"] for change in upsert.changes if not change.before})
    return counts


def _judged_already(scope: Scope, positions: Mapping[PairPks, int]) -> Iterator[Fault]:
    """A grade or an order's acceptance is of one text, and must not pass to another."""
    causes = dict.fromkeys(accepted_ungraded_among(scope, positions), "an order has accepted this translation")
    columns = [tables.Grade.translator_pk, tables.Grade.sentence_pk]
    for grade in scope.session.execute(select(*columns).where(scope.keys_among(columns, positions))):
        causes[grade.translator_pk, grade.sentence_pk] = "this translation has been graded"
    for pair, cause in causes.items():
        yield Fault(
            item=positions[pair], field="text", detail=f"{cause}, so its text cannot be replaced; delete it first"
        )


def list_translations(scope: Scope, query: TranslationQuery) -> Page[Translation]:
    rows, margin = pair_rows(scope, tables.Translation, query), translation_margin(scope)
    if query.decided is not None:
        rows = rows.where(margin != 0 if query.decided else margin == 0)
    if query.verdict is not None:
        rows = rows.where(margin > 0 if query.verdict else margin < 0)
    return read_page(scope.session, rows, query, lambda found: with_verdicts(scope, Translation, found))


def read_translation(scope: Scope, translator: str, sentence: str) -> Translation:
    return with_verdicts(scope, Translation, [find_pair(scope, tables.Translation, translator, sentence)])[0]


def delete_translation(scope: Scope, translator: str, sentence: str) -> None:
    """Its grades go too, or they would pass to whatever text was posted next."""
    translation = find_pair(scope, tables.Translation, translator, sentence)
    pair = {"translator_pk": translation.translator_pk, "sentence_pk": translation.sentence_pk}
    scope.session.execute(delete(tables.Grade).filter_by(**pair))
    request_training(scope, [translation.translator_pk])
    scope.session.delete(translation)
    after_translation_deleted(scope, **pair)
