from typing import Annotated

from fastapi import Query

from app.crowd import translations
from app.crowd.edits import save_one
from app.crowd.schemas import Translation, TranslationBatch, TranslationChanges, TranslationItem, TranslationQuery
from app.runtime.fields import Counts, Page
from app.runtime.web.access import Reader, Writer
from app.runtime.web.paths import SentenceId, TranslatorId
from app.runtime.web.routing import conflict, project_router

router = project_router("Translations")

_JUDGED = conflict("A translation that has been graded, or accepted by an order, would get a different text.")


@router.post("/translations", responses=_JUDGED)
def save_translations(scope: Writer, batch: TranslationBatch) -> Counts:
    """Record what translators wrote. Their agreement with each other is evidence even before any is graded."""
    return translations.save_translations(scope, batch.items)


@router.get("/translations")
def list_translations(scope: Reader, query: Annotated[TranslationQuery, Query()]) -> Page[Translation]:
    """In the order in which they were added, each with its graders' verdict."""
    return translations.list_translations(scope, query)


@router.get("/translations/{translator}/{sentence}")
def read_translation(scope: Reader, translator: TranslatorId, sentence: SentenceId) -> Translation:
    """One translation, with its graders' verdict."""
    return translations.read_translation(scope, translator, sentence)


@router.patch("/translations/{translator}/{sentence}", responses=_JUDGED)
def update_translation(
    scope: Writer, translator: TranslatorId, sentence: SentenceId, changes: TranslationChanges
) -> Translation:
    """Replace the text of a translation that has been neither graded nor accepted by an order."""
    translations.read_translation(scope, translator, sentence)
    item = TranslationItem(translator=translator, sentence=sentence, text=changes.text)
    save_one(scope, translations.save_translations, item)
    return translations.read_translation(scope, translator, sentence)


@router.delete("/translations/{translator}/{sentence}", status_code=204)
def delete_translation(scope: Writer, translator: TranslatorId, sentence: SentenceId) -> None:
    """Delete the translation with its grades."""
    translations.delete_translation(scope, translator, sentence)
