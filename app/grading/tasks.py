"""Reading grading tasks."""

from collections.abc import Collection, Sequence

from sqlalchemy import ColumnElement, case, select

from app.crowd.findings import Source
from app.crowd.ids import rows_naming
from app.crowd.task_leases import IS_REAL, held
from app.db import tables
from app.db.scope import Scope
from app.db.tables import Order, Sentence, Translation, Translator
from app.grading.schemas import GradingTask, TaskQuery
from app.runtime.fields import Page
from app.runtime.paging import read_page

Task = tables.GradingTask


def find_task(scope: Scope, id_: str) -> Task:
    return scope.find(Task, "grading task", id_)


def list_tasks(scope: Scope, query: TaskQuery) -> Page[GradingTask]:
    rows = rows_naming(scope, Task, order=query.order, sentence=query.sentence)
    rows = rows.filter_by(**query.model_dump(include={"grader", "purpose"}, exclude_none=True))
    if query.status:
        rows = rows.where(_status() == query.status)
    return read_page(scope.session, rows, query, lambda found: present_tasks(scope, found))


def present_task(scope: Scope, task: Task) -> GradingTask:
    return present_tasks(scope, [task])[0]


def source_of(scope: Scope, task: Task) -> Source:
    return Source.of(scope.session.get(Sentence, task.sentence_pk) if task.sentence_pk else None)


def present_tasks(scope: Scope, tasks: Sequence[Task]) -> list[GradingTask]:
    """Returns the tasks as they are stored now, oldest first. A lease whose time is up shows as expired."""
    scope.session.flush()
    return _read(scope, scope.among(Task.pk, [task.pk for task in tasks]))


def export_tasks(scope: Scope, graders: Collection[str]) -> list[GradingTask]:
    return _read(scope, scope.owns(Task) & Task.grader.in_(graders))


def _read(scope: Scope, which: ColumnElement[bool]) -> list[GradingTask]:
    query = (
        select(
            *(Task.id, Task.grader, Task.purpose, Task.cause),
            *(Task.price, Task.passed, Task.answer, Task.created_at, Task.expires_at),
            Order.id.label("order"),
            Translator.id.label("translator"),
            Sentence.id.label("sentence"),
            Sentence.text.label("source"),
            case((IS_REAL, Translation.text), else_=Task.text).label("text"),
            _status().label("status"),
            case((_status() == "expired", Task.expires_at), else_=Task.ended_at).label("ended_at"),
        )
        .select_from(Task)
        .outerjoin(Order, Order.pk == Task.order_pk)
        .outerjoin(Sentence, Sentence.pk == Task.sentence_pk)
        .outerjoin(Translation, (Translation.pk == Task.translation_pk) & IS_REAL)
        .outerjoin(Translator, Translator.pk == Translation.translator_pk)
    )
    return list(map(GradingTask.model_validate, scope.session.execute(query.where(which).order_by(Task.pk))))


def _status() -> ColumnElement[str]:
    return case(((Task.status == "leased") & ~held(), "expired"), else_=Task.status)
