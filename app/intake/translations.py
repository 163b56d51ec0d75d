"""Storing and deleting translations."""

from collections.abc import Iterator, Mapping, Sequence

from sqlalchemy import delete, select

from app.crowd.ids import find_pair
from app.crowd.schemas import TranslationItem
from app.crowd.verdicts import PairPks
from app.db import tables
from app.db.scope import Scope
from app.errors import Conflict, Fault
from app.intake.upsert import PAIR_KEY, Upsert, pair_values
from app.orders.assignments import accepted_ungraded_among, write_off_translation
from app.orders.settling import settle
from app.ranking.training import request_training
from app.runtime.fields import Counts


def save_translations(scope: Scope, items: Sequence[TranslationItem]) -> Counts:
    """Stores the batch, which pays the leases that it fulfils. Raises Conflict if it would replace a judged text."""
    upsert = Upsert(scope, tables.Translation, PAIR_KEY, {"text": None}, pair_values(scope, items))
    replaced = {
        (change.after["translator_pk"], change.after["sentence_pk"]): change.position
        for change in upsert.changes
        if change.replaces_text("text")
    }
    if replaced:
        Conflict.raise_any(_judged_already(scope, replaced))
    if upsert.changes:
        request_training(scope)
    counts = upsert.apply()
    settle(scope, {change.after["sentence_pk"] for change in upsert.changes if not change.before})
    return counts


def delete_translation(scope: Scope, translator: str, sentence: str) -> None:
    """Deletes the translation with its grades, which would otherwise pass to whatever text was posted next."""
    translation = find_pair(scope, tables.Translation, translator, sentence)
    pair = {"translator_pk": translation.translator_pk, "sentence_pk": translation.sentence_pk}
    scope.session.execute(delete(tables.Grade).filter_by(**pair))
    request_training(scope, [translation.translator_pk])
    scope.session.delete(translation)
    write_off_translation(scope, **pair)
    settle(scope, [translation.sentence_pk])


def _judged_already(scope: Scope, positions: Mapping[PairPks, int]) -> Iterator[Fault]:
    """Yields a fault for each pair that is graded or accepted: a judgement must not pass to another text."""
    causes = dict.fromkeys(accepted_ungraded_among(scope, positions), "an order has accepted this translation")
    columns = [tables.Grade.translator_pk, tables.Grade.sentence_pk]
    for grade in scope.session.execute(select(*columns).where(scope.keys_among(columns, positions))):
        causes[grade.translator_pk, grade.sentence_pk] = "this translation has been graded"
    for pair, cause in causes.items():
        yield Fault(
            item=positions[pair], field="text", detail=f"{cause}, so its text cannot be replaced; delete it first"
        )
