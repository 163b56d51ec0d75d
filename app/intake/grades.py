"""Storing and deleting grades."""

from collections.abc import Sequence

from app.crowd.ids import find_pair
from app.crowd.schemas import DEFAULT_GRADER, GradeChanges, GradeItem
from app.db import tables
from app.db.scope import Scope
from app.errors import Fault
from app.intake.upsert import PAIR_KEY, Change, Upsert, pair_values
from app.orders.settling import settle
from app.ranking.training import request_training
from app.runtime.fields import Counts

_DEFAULTS = dict.fromkeys(GradeChanges.model_fields)


def save_grades(scope: Scope, items: Sequence[GradeItem]) -> Counts:
    """Stores the batch. Orders then accept or reopen sentences by the new verdicts."""
    named = [item.model_copy(update={"grader": item.grader or DEFAULT_GRADER}) for item in items]
    rows = [
        [_without_rating(position)] if isinstance(row, dict) and row.keys().isdisjoint(_DEFAULTS) else row
        for position, row in enumerate(pair_values(scope, named))
    ]
    upsert = Upsert(scope, tables.Grade, (*PAIR_KEY, "grader"), _DEFAULTS, rows, _find_emptied)
    if upsert.changes:
        request_training(scope, {change.after["translator_pk"] for change in upsert.changes})
    counts = upsert.apply()
    settle(scope, {change.after["sentence_pk"] for change in upsert.changes})
    return counts


def delete_grade(scope: Scope, translator: str, sentence: str, grader: str) -> None:
    """Deletes one grader's grade. Orders then follow the verdict of the others."""
    grade = find_pair(scope, tables.Grade, translator, sentence, grader=grader)
    request_training(scope, [grade.translator_pk])
    scope.session.delete(grade)
    settle(scope, [grade.sentence_pk])


def _find_emptied(changes: list[Change]) -> list[Fault]:
    return [
        _without_rating(position) for position, _, grade in changes if all(grade[field] is None for field in _DEFAULTS)
    ]


def _without_rating(position: int) -> Fault:
    return Fault(item=position, field="acceptable", detail=f"a grade needs at least one of {', '.join(_DEFAULTS)}")
