from typing import Annotated

from fastapi import Query

from app.crowd import clicks
from app.crowd.edits import save_one
from app.crowd.schemas import Click, ClickBatch, ClickChanges, ClickItem, PairQuery
from app.runtime.fields import Counts, Page
from app.runtime.web.access import Reader, Writer
from app.runtime.web.paths import SentenceId, TranslatorId
from app.runtime.web.routing import project_router

router = project_router("Clicks")


@router.post("/clicks")
def save_clicks(scope: Writer, batch: ClickBatch) -> Counts:
    """Record which words of a sentence a translator does not know. Post `[]` for someone who knew them all: that is
    evidence, where no item at all means that they were not asked."""
    return clicks.save_clicks(scope, batch.items)


@router.get("/clicks")
def list_clicks(scope: Reader, query: Annotated[PairQuery, Query()]) -> Page[Click]:
    """In the order in which they were added."""
    return clicks.list_clicks(scope, query)


@router.get("/clicks/{translator}/{sentence}")
def read_click(scope: Reader, translator: TranslatorId, sentence: SentenceId) -> Click:
    """One translator's unknown words in one sentence; 404 if they were not asked."""
    return clicks.read_click(scope, translator, sentence)


@router.patch("/clicks/{translator}/{sentence}")
def update_click(scope: Writer, translator: TranslatorId, sentence: SentenceId, changes: ClickChanges) -> Click:
    """An omitted field stays as it is; a null `asked` means the whole sentence."""
    fields = {"unknown": clicks.read_click(scope, translator, sentence).unknown} | changes.given()
    save_one(scope, clicks.save_clicks, ClickItem.checked(translator=translator, sentence=sentence, **fields))
    return clicks.read_click(scope, translator, sentence)


@router.delete("/clicks/{translator}/{sentence}", status_code=204)
def delete_click(scope: Writer, translator: TranslatorId, sentence: SentenceId) -> None:
    """The translator then counts as not asked about this sentence."""
    clicks.delete_click(scope, translator, sentence)
