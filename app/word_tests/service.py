"""Yes/no vocabulary tests: making them, and storing their answers."""

from uuid import uuid4

import numpy as np
from sqlalchemy import select

from app.crowd.ids import named_in_body, rows_naming
from app.db import tables
from app.db.scope import Scope
from app.errors import Conflict, Fault, Invalid, quoted
from app.ranking.training import request_training
from app.runtime.fields import Page
from app.runtime.paging import read_page
from app.text.word_test import make_word_test, why_no_word_test
from app.text.words import word_key
from app.word_tests.schemas import StoredWordTest, WordTest, WordTestQuery, WordTestResult


def create_word_test(scope: Scope, translator_id: str, rng: np.random.Generator | None = None) -> WordTest:
    """Returns a new test, of words that the translator's earlier tests did not have."""
    language, translator = scope.project.source_language, named_in_body(scope, tables.Translator, translator_id)
    if reason := why_no_word_test(language):
        raise Invalid(f"this project cannot have a word test. {reason}")
    earlier = scope.session.scalars(select(tables.WordTest.words).filter_by(translator_pk=translator.pk))
    words, made_up = make_word_test(
        language, np.random.default_rng(rng), avoid={word for test in earlier for word in test}
    )
    test = tables.WordTest(
        id=uuid4().hex, project_pk=scope.project.pk, translator_pk=translator.pk, words=words, made_up=made_up
    )
    scope.session.add(test)
    scope.session.flush()
    return _present(test)


def replace_word_tests(scope: Scope, translator_id: str) -> WordTest:
    """Returns a new test, and deletes the translator's earlier ones."""
    new = create_word_test(scope, translator_id)
    for test in scope.session.scalars(rows_naming(scope, tables.WordTest, translator=translator_id)).all():
        if test.id != new.id:
            delete_word_test(scope, test.id)
    return new


def word_tests_of(scope: Scope, translator_pk: int) -> list[WordTest]:
    """Returns the translator's tests, oldest first."""
    return list(map(_present, scope.all(tables.WordTest, translator_pk=translator_pk)))


def latest_score(scope: Scope, translator_pk: int) -> float | None:
    return next((test.result.score for test in reversed(word_tests_of(scope, translator_pk)) if test.result), None)


def answer_word_test(scope: Scope, id_: str, unknown: list[str]) -> WordTest:
    """Stores the words that were marked unknown, and returns the test with its result."""
    test = _find(scope, id_)
    if test.answered_at:
        raise Conflict("this word test has been answered already; ask for a new one")
    asked = set(map(word_key, test.words))
    Invalid.raise_any(
        Fault(field=f"unknown[{position}]", detail=f"{quoted(word)} is not a word of this test")
        for position, word in enumerate(unknown)
        if word_key(word) not in asked
    )
    marked = set(map(word_key, unknown))
    test.unknown, test.answered_at = [word for word in test.words if word_key(word) in marked], tables.now()
    request_training(scope, [test.translator_pk])
    return _present(test)


def list_word_tests(scope: Scope, query: WordTestQuery) -> Page[WordTest]:
    rows = rows_naming(scope, tables.WordTest, translator=query.translator)
    if query.answered is not None:
        rows = rows.where(tables.WordTest.answered_at.is_not(None) == query.answered)
    return read_page(scope.session, rows, query, lambda found: map(_present, found))


def read_word_test(scope: Scope, id_: str) -> WordTest:
    return _present(_find(scope, id_))


def delete_word_test(scope: Scope, id_: str) -> None:
    test = _find(scope, id_)
    if test.answered_at:
        request_training(scope, [test.translator_pk])
    scope.session.delete(test)


def export_word_tests(scope: Scope, translator_pk: int) -> list[StoredWordTest]:
    """Returns all of one translator's tests. An unanswered one does not say which words are made up."""
    return [
        StoredWordTest.model_validate(vars(test) | {"made_up": test.answered_at and test.made_up})
        for test in scope.all(tables.WordTest, translator_pk=translator_pk)
    ]


def _find(scope: Scope, id_: str) -> tables.WordTest:
    return scope.find(tables.WordTest, "word test", id_)


def _present(test: tables.WordTest) -> WordTest:
    result = None
    if test.answered_at:
        made_up, claimed = set(test.made_up), set(test.words).difference(test.unknown or ())
        result = WordTestResult(
            real_words=len(test.words) - len(made_up),
            real_words_known=len(claimed - made_up),
            made_up_words=len(made_up),
            made_up_words_claimed=len(claimed & made_up),
            answered_at=test.answered_at,
        )
    return WordTest(id=test.id, translator=test.translator, words=test.words, result=result, created_at=test.created_at)
