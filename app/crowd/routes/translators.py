from typing import Annotated

from fastapi import Query

from app.crowd import erasure, export, translators
from app.crowd.edits import save_one
from app.crowd.schemas import Translator, TranslatorBatch, TranslatorChanges, TranslatorItem, TranslatorQuery
from app.ranking.abilities import read_record
from app.ranking.schemas import TranslatorRecord
from app.runtime.fields import Counts, Page
from app.runtime.web.access import Reader, Writer
from app.runtime.web.paths import TranslatorId
from app.runtime.web.routing import project_router

router = project_router("Translators")


@router.post("/translators")
def save_translators(scope: Writer, batch: TranslatorBatch) -> Counts:
    """Add people, or MT systems, under your own ids; or change their price, capacity or availability."""
    return translators.save_translators(scope, batch.items)


@router.get("/translators")
def list_translators(scope: Reader, query: Annotated[TranslatorQuery, Query()]) -> Page[Translator]:
    """In the order in which they were added. `GET …/abilities` lists what the model makes of them."""
    return translators.list_translators(scope, query)


@router.get("/translators/{translator}")
def read_translator(scope: Reader, translator: TranslatorId) -> TranslatorRecord:
    """A translator, with their abilities and any flags."""
    return read_record(scope, translators.find_translator(scope, translator))


@router.patch("/translators/{translator}")
def update_translator(scope: Writer, translator: TranslatorId, changes: TranslatorChanges) -> Translator:
    """An omitted field stays as it is; `null` restores its default."""
    translators.find_translator(scope, translator)
    save_one(scope, translators.save_translators, TranslatorItem(id=translator, **changes.given()))
    return Translator.model_validate(translators.find_translator(scope, translator))


@router.get("/translators/{translator}/export")
def export_translator(scope: Reader, translator: TranslatorId) -> export.TranslatorExport:
    """All that is stored on the person, in one document. Take it before an erasure."""
    return export.export_translator(scope, translator)


@router.delete("/translators/{translator}", status_code=204)
def erase_translator(scope: Writer, translator: TranslatorId) -> None:
    """Erase the person with their clicks, tests, translations, grades and fitted parameters, and take their id out of
    orders, events and evaluations. Orders keep their totals. To stop giving them work,
    set `active` to false instead."""
    erasure.erase_translator(scope, translator)
