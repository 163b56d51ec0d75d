from collections.abc import Sequence

from app.crowd.ids import PAIR_KEY, find_pair, pair_rows, pair_values
from app.crowd.schemas import DEFAULT_GRADER, Grade, GradeChanges, GradeItem, GradeQuery
from app.crowd.verdicts import with_verdicts
from app.db import tables
from app.db.scope import Scope
from app.db.upsert import Change, Upsert
from app.errors import Fault
from app.orders.settling import settle
from app.ranking.training import request_training
from app.runtime.fields import Counts, Page
from app.runtime.paging import read_page

_BLANK = dict.fromkeys(GradeChanges.model_fields)


def save_grades(scope: Scope, items: Sequence[GradeItem]) -> Counts:
    named = [item.model_copy(update={"grader": item.grader or DEFAULT_GRADER}) for item in items]
    rows = [
        [_without_rating(position)] if isinstance(row, dict) and row.keys().isdisjoint(_BLANK) else row
        for position, row in enumerate(pair_values(scope, named))
    ]
    upsert = Upsert(scope, tables.Grade, (*PAIR_KEY, "grader"), _BLANK, rows, _find_emptied)
    if upsert.changes:
        request_training(scope, {change.after["translator_pk"] for change in upsert.changes})
    counts = upsert.apply()
    settle(scope, {change.after["sentence_pk"] for change in upsert.changes})
    return counts


def list_grades(scope: Scope, query: GradeQuery) -> Page[Grade]:
    rows = pair_rows(scope, tables.Grade, query, **query.model_dump(include={"grader"}, exclude_none=True))
    return read_page(scope.session, rows, query, lambda found: with_verdicts(scope, Grade, found))


def read_grade(scope: Scope, translator: str, sentence: str, grader: str) -> Grade:
    return with_verdicts(scope, Grade, [find_pair(scope, tables.Grade, translator, sentence, grader=grader)])[0]


def delete_grade(scope: Scope, translator: str, sentence: str, grader: str) -> None:
    grade = find_pair(scope, tables.Grade, translator, sentence, grader=grader)
    request_training(scope, [grade.translator_pk])
    scope.session.delete(grade)
    settle(scope, [grade.sentence_pk])


def _find_emptied(changes: list[Change]) -> list[Fault]:
    return [
        _without_rating(position) for position, _, grade in changes if all(grade[field] is None for field in _BLANK)
    ]


def _without_rating(position: int) -> Fault:
    return Fault(item=position, field="acceptable", detail=f"a grade needs at least one of {', '.join(_BLANK)}")
