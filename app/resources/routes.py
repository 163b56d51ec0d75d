from typing import Annotated

from fastapi import Path, Query

from app.resources import service
from app.resources.schemas import MAX_LISTS, Corpus, NewWordList, WordList
from app.runtime.decoding import decode
from app.runtime.fields import Id, Label, Page, PageQuery
from app.runtime.web.access import Reader, Writer
from app.runtime.web.bodies import RawBody, a_file_such_as
from app.runtime.web.routing import conflict, project_router

router = project_router("Word lists and corpus")

ListName = Annotated[Id, Path(description="Your name for the list, which names its feature too.")]

_CORPUS = "The ferry leaves the harbour at dawn.\nThe harbour was quiet before the storm.\n"


@router.put("/word-lists/{word_list}", responses=conflict(f"The project has {MAX_LISTS} lists already."))
def save_word_list(scope: Writer, word_list: ListName, new: NewWordList) -> WordList:
    """Add or replace a list. From the next training on, it is a feature of every word."""
    return service.save_word_list(scope, word_list, new)


@router.get("/word-lists")
def list_word_lists(scope: Reader, query: Annotated[PageQuery, Query()]) -> Page[WordList]:
    """The uploaded lists. The built-in frequencies are not among them."""
    return service.list_word_lists(scope, query)


@router.get("/word-lists/{word_list}")
def read_word_list(scope: Reader, word_list: ListName) -> WordList:
    """A list's kind and size."""
    return WordList.model_validate(service.find_word_list(scope, word_list))


@router.delete("/word-lists/{word_list}", status_code=204)
def delete_word_list(scope: Writer, word_list: ListName) -> None:
    """Later trainings do without it. Model versions that were trained with it keep it until they are pruned."""
    service.retire(scope, service.find_word_list(scope, word_list))


@router.put("/corpus", openapi_extra=a_file_such_as(_CORPUS))
def save_corpus(
    scope: Writer,
    body: RawBody,
    encoding: Annotated[
        Label | None, Query(description="For a file that is not UTF-8, such as `windows-1252`.")
    ] = None,
) -> Corpus:
    """Add or replace the text, one sentence a line, from which the next training builds a trigram model. A
    sentence's perplexity under it is a sign of how hard the sentence is."""
    return service.save_corpus(scope, decode(body, encoding))


@router.get("/corpus")
def read_corpus(scope: Reader) -> Corpus:
    """The corpus's size; 404 if there is none."""
    return Corpus.model_validate(service.find_corpus(scope))


@router.delete("/corpus", status_code=204)
def delete_corpus(scope: Writer) -> None:
    """Later trainings take perplexity from word frequencies."""
    service.retire(scope, service.find_corpus(scope))
