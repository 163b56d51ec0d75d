from typing import Annotated

from fastapi import Query

from app.crowd import sentences
from app.crowd.edits import save_one
from app.crowd.schemas import Sentence, SentenceBatch, SentenceChanges, SentenceItem, SentenceQuery
from app.runtime.fields import Counts, Page
from app.runtime.web.access import Reader, Writer
from app.runtime.web.paths import SentenceId
from app.runtime.web.routing import conflict, project_router

router = project_router("Sentences")

_TEXT_IN_USE = conflict("A sentence's text would change, but clicks, translations, grades or a lease refer to it.")


@router.post("/sentences", responses=_TEXT_IN_USE)
def save_sentences(scope: Writer, batch: SentenceBatch) -> Counts:
    """Add sentences in the source language, under your own ids."""
    return sentences.save_sentences(scope, batch.items)


@router.get("/sentences")
def list_sentences(scope: Reader, query: Annotated[SentenceQuery, Query()]) -> Page[Sentence]:
    """In the order in which they were added."""
    return sentences.list_sentences(scope, query)


@router.get("/sentences/{sentence}")
def read_sentence(scope: Reader, sentence: SentenceId) -> Sentence:
    """A sentence with its words and their offsets: all that a page needs to make them clickable."""
    return sentences.read_sentence(scope, sentence)


@router.patch("/sentences/{sentence}", responses=_TEXT_IN_USE)
def update_sentence(scope: Writer, sentence: SentenceId, changes: SentenceChanges) -> Sentence:
    """An omitted field stays as it is; `null` clears `references` or `domain`."""
    fields = {"text": sentences.find_sentence(scope, sentence).text} | changes.given()
    save_one(scope, sentences.save_sentences, SentenceItem.checked(id=sentence, **fields))
    return sentences.read_sentence(scope, sentence)


@router.delete("/sentences/{sentence}", status_code=204)
def delete_sentence(scope: Writer, sentence: SentenceId) -> None:
    """Delete the sentence with its clicks, translations and grades. It leaves its orders; what they spent on it stays
    spent."""
    sentences.delete_sentence(scope, sentence)
