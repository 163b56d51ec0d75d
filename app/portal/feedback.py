"""Graders' comments and corrections, as their translator sees them: without who made them."""

from typing import Any

from sqlalchemy import ScalarSelect, Select, func, select

from app.crowd.verdicts import OF_THE_TRANSLATION, accepts
from app.db.lists import Column
from app.db.scope import Scope
from app.db.tables import Grade, Sentence, Translation
from app.portal.steps import Feedback

MAX_SHOWN = 50


def count_feedback(translator_pk: Column) -> ScalarSelect[int]:
    return _on_their_texts(select(func.count()), translator_pk).scalar_subquery()


def latest_feedback(scope: Scope, translator_pk: int) -> list[Feedback]:
    verdict = accepts(scope).label("acceptable")
    shown = select(Sentence.text.label("source"), Translation.text, verdict, Grade.comment, Grade.correction)
    query = _on_their_texts(shown, translator_pk).join(Sentence, Sentence.pk == Grade.sentence_pk)
    rows = scope.session.execute(query.order_by(Grade.updated_at.desc(), Grade.pk.desc()).limit(MAX_SHOWN))
    return list(map(Feedback.model_validate, rows))


def _on_their_texts(query: Select[*tuple[Any, ...]], translator_pk: int | Column) -> Select[*tuple[Any, ...]]:
    has_words = Grade.comment.is_not(None) | Grade.correction.is_not(None)
    joined = query.select_from(Grade).join(Translation, OF_THE_TRANSLATION)
    return joined.where(Grade.translator_pk == translator_pk, has_words)
