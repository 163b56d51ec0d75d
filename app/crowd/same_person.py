"""Which graders and translators are known to be one person, and what follows from that."""

from collections.abc import Callable, Collection
from typing import Any

from sqlalchemy import ColumnElement, Select, Subquery, exists, select, union

from app.crowd.grade_schemas import DEFAULT_GRADER
from app.db.lists import Column
from app.db.scope import Scope
from app.db.tables import Grade, Grader, GradingTask, Link, Translator


def same_people(scope: Scope) -> Subquery:
    """Returns the pairs of `grader` and `translator_pk`: by the grader's record, by one id, or by a link. A link that
    was revoked unused is taken for a mistake."""
    was_used = (Link.tasks_done > 0) | exists().where(GradingTask.link_pk == Link.pk).correlate(Link)
    namesake = (Translator.project_pk == Grader.project_pk) & (Translator.id == Grader.id)
    return union(
        select(Grader.id.label("grader"), Grader.translator_pk).where(
            scope.owns(Grader), Grader.translator_pk.is_not(None)
        ),
        select(Grader.id, Translator.pk)
        .join(Translator, namesake)
        .where(scope.owns(Grader), Grader.id != DEFAULT_GRADER),
        select(Link.grader, Link.translator_pk).where(
            scope.owns(Link),
            Link.role == "grader",
            Link.translator_pk.is_not(None),
            Link.revoked_at.is_(None) | was_used,
        ),
    ).subquery()


def translator_pks_of(scope: Scope, grader: str) -> list[int]:
    """Returns the translators who are this grader."""
    same = same_people(scope)
    return list(scope.session.scalars(select(same.c.translator_pk).where(same.c.grader == grader)))


def grader_ids_of(scope: Scope, translator_pks: Collection[int]) -> list[str]:
    """Returns the graders who are any of these translators."""
    same = same_people(scope)
    theirs = select(same.c.grader).where(same.c.translator_pk.in_(translator_pks)).distinct().order_by(same.c.grader)
    return list(scope.session.scalars(theirs)) if translator_pks else []


def seen_as_grader(scope: Scope, which: Callable[[Column, Column], ColumnElement[bool]]) -> list[Select[Any, Any]]:
    """Returns queries for the sentences and translators such that the person has seen a translation of the sentence.
    `which` makes a condition of those two columns."""
    same = same_people(scope)
    graded, leased = (
        select(table.sentence_pk, same.c.translator_pk)
        .join(same, same.c.grader == table.grader)
        .where(scope.owns(table), table.sentence_pk.is_not(None), which(table.sentence_pk, same.c.translator_pk))
        for table in (Grade, GradingTask)
    )
    # Anyone's grades may be stored under `default`.
    return [graded.where(Grade.grader != DEFAULT_GRADER), leased]
