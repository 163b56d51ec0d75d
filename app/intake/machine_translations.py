"""Storing and deleting what engines made of the sentences."""

from collections.abc import Sequence

from app.crowd.ids import pks_by_id
from app.crowd.reads import find_machine_translation
from app.crowd.schemas import MachineTranslationItem
from app.db import tables
from app.db.scope import Scope
from app.errors import Fault, quoted
from app.intake.upsert import Upsert, Values
from app.ranking.training import request_training
from app.runtime.fields import Counts


def save_machine_translations(scope: Scope, items: Sequence[MachineTranslationItem]) -> Counts:
    """Stores the batch. The next training compares everyone's work with it."""
    pks = pks_by_id(scope, tables.Sentence, {item.sentence for item in items})
    rows: list[Values | list[Fault]] = [
        {"sentence_pk": pks[item.sentence], "engine": item.engine, "text": item.text}
        if item.sentence in pks
        else [Fault(item=position, field="sentence", detail=f"there is no sentence {quoted(item.sentence)}")]
        for position, item in enumerate(items)
    ]
    upsert = Upsert(scope, tables.MachineTranslation, ("sentence_pk", "engine"), {"text": None}, rows)
    if upsert.changes:
        request_training(scope)
    return upsert.apply()


def delete_machine_translation(scope: Scope, engine: str, sentence: str) -> None:
    scope.session.delete(find_machine_translation(scope, engine, sentence))
    request_training(scope)
