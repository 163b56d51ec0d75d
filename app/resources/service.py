"""Storing word lists and the corpus. None is changed in place, so a pinned version keeps its features."""

import json
import operator
from collections.abc import Iterator, Mapping

from sqlalchemy import Select, func, select

from app.db.scope import Scope
from app.db.tables import Resource
from app.errors import Conflict, Fault, Invalid, NotFound, quoted
from app.ranking.training import request_training
from app.resources.schemas import MAX_LISTS, Corpus, ListKind, NewWordList, WordList
from app.runtime.fields import Page, PageQuery
from app.runtime.paging import read_page
from app.text.words import word_key

MAX_VALUE = 1e15

_CEFR_LEVELS = {name: float(level) for level, name in enumerate(["A1", "A2", "B1", "B2", "C1", "C2"], start=1)}


def save_word_list(scope: Scope, name: str, new: NewWordList) -> WordList:
    """Stores the list in place of any with that name, and asks for a training."""
    values = _values_by_key(new.kind, new.words)
    others = _word_lists(scope).where(Resource.name != name)
    if scope.session.scalars(select(func.count()).select_from(others.subquery())).one() >= MAX_LISTS:
        raise Conflict(f"a project can have {MAX_LISTS} word lists; delete one first")
    resource = Resource(kind=new.kind, name=name, size=len(values), content=json.dumps(values, ensure_ascii=False))
    _replace(scope, scope.session.scalar(_word_lists(scope).where(Resource.name == name)), resource)
    return WordList.model_validate(resource)


def list_word_lists(scope: Scope, query: PageQuery) -> Page[WordList]:
    return read_page(scope.session, _word_lists(scope), query, lambda found: map(WordList.model_validate, found))


def find_word_list(scope: Scope, name: str) -> Resource:
    if not (resource := scope.session.scalar(_word_lists(scope).where(Resource.name == name))):
        raise NotFound(f"there is no word list {quoted(name)}")
    return resource


def save_corpus(scope: Scope, text: str) -> Corpus:
    """Stores the text's non-blank lines as the project's corpus, and asks for a training."""
    if "\0" in text:
        line = text.count("\n", 0, text.index("\0")) + 1
        raise Invalid(f"line {line} of the corpus holds a NUL character; if the file is UTF-16, name its `encoding`")
    if not any(map(str.isalnum, text)):
        raise Invalid("the corpus has no words")
    lines = [line for line in text.splitlines() if line.strip()]
    resource = Resource(kind="corpus", name="corpus", size=len(lines), content="\n".join(lines))
    _replace(scope, scope.session.scalar(_corpus(scope)), resource)
    return Corpus.model_validate(resource)


def find_corpus(scope: Scope) -> Resource:
    if not (resource := scope.session.scalar(_corpus(scope))):
        raise NotFound("the project has no corpus, so perplexity comes from word frequencies")
    return resource


def retire(scope: Scope, resource: Resource) -> None:
    """Takes an upload out of use. It is deleted once no model version needs it."""
    resource.retired = True
    request_training(scope)


def _replace(scope: Scope, old: Resource | None, new: Resource) -> None:
    if old:
        old.retired = True
        scope.session.flush()
    new.project_pk = scope.project.pk
    scope.session.add(new)
    scope.session.flush()
    request_training(scope)


def _word_lists(scope: Scope) -> Select[Resource]:
    return scope.rows(Resource, retired=False).where(Resource.kind != "corpus")


def _corpus(scope: Scope) -> Select[Resource]:
    return scope.rows(Resource, retired=False, kind="corpus")


def _values_by_key(kind: ListKind, words: Mapping[str, float | str]) -> dict[str, float]:
    values: dict[str, float] = {}
    names, merge = (_CEFR_LEVELS, min) if kind == "graded" else ({}, operator.add)

    def collect() -> Iterator[Fault]:
        for word, given in words.items():
            value = names.get(given.strip().upper()) if isinstance(given, str) else given
            if value is None or not 0 <= value <= MAX_VALUE:
                allowed = f"a number from 0 to {MAX_VALUE:.0e}" + (", or a CEFR level from A1 to C2" if names else "")
                yield Fault(field=f"words.{word}", detail=f"should be {allowed}")
            else:
                key = word_key(word)
                values[key] = merge(values[key], value) if key in values else value

    Invalid.raise_any(collect())
    return values
