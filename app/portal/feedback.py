"""Graders' comments and corrections, as their translator sees them: without who made them."""

from typing import Any

from sqlalchemy import Select, func, select

from app.crowd.verdicts import OF_THE_TRANSLATION, accepts
from app.db.prepared import prepared
from app.db.scope import Scope
from app.db.tables import Grade, Sentence, Translation
from app.portal.steps import Feedback

MAX_SHOWN = 50


def count_feedback(scope: Scope, translator_pk: int) -> int:
    return int(_count(scope, translator_pk).scalar_one())


def latest_feedback(scope: Scope, translator_pk: int) -> list[Feedback]:
    verdict = accepts(scope).label("acceptable")
    shown = select(Sentence.text.label("source"), Translation.text, verdict, Grade.comment, Grade.correction)
    query = _on_their_texts(shown, translator_pk).join(Sentence, Sentence.pk == Grade.sentence_pk)
    rows = scope.session.execute(query.order_by(Grade.updated_at.desc(), Grade.pk.desc()).limit(MAX_SHOWN))
    return list(map(Feedback.model_validate, rows))


@prepared
def _count(scope: Scope, translator_pk: int) -> Select[*tuple[Any, ...]]:
    return _on_their_texts(select(func.count()), translator_pk)


def _on_their_texts(query: Select[*tuple[Any, ...]], translator_pk: int) -> Select[*tuple[Any, ...]]:
    has_words = Grade.comment.is_not(None) | Grade.correction.is_not(None)
    joined = query.select_from(Grade).join(Translation, OF_THE_TRANSLATION)
    return joined.where(Grade.translator_pk == translator_pk, has_words)
