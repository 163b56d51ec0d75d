"""Assignments across a project's orders."""

from collections.abc import Iterable

from sqlalchemy import ColumnElement, Select, select

from app.crowd.ids import rows_naming
from app.db import tables
from app.db.scope import Scope
from app.errors import Conflict
from app.orders.ledger import end_leases, live, overdue
from app.orders.schemas import Assignment, AssignmentQuery
from app.orders.settling import expire_leases, settle
from app.runtime.fields import Page
from app.runtime.paging import read_page


def list_assignments(scope: Scope, query: AssignmentQuery) -> Page[Assignment]:
    rows = rows_naming(
        scope, tables.Assignment, order=query.order, translator=query.translator, sentence=query.sentence
    )
    if query.judged:
        rows = rows.filter_by(judged=query.judged)
    if query.status:
        rows = rows.where(_has_status(query.status))
    return read_page(scope.session, rows, query, present_assignments)


def read_assignment(scope: Scope, id_: str) -> Assignment:
    return present_assignments([scope.find(tables.Assignment, "assignment", id_)])[0]


def live_leases(scope: Scope, translator_pk: int) -> list[Assignment]:
    """Across orders, oldest first."""
    rows = select(tables.Assignment).filter_by(translator_pk=translator_pk).where(live())
    return present_assignments(scope.session.scalars(rows.order_by(tables.Assignment.pk)))


def holding_up_orders(scope: Scope) -> Select[tables.Translation]:
    """A query for the stored translations whose verdict an unfinished order awaits, longest waiting first."""
    paid, text, row = tables.Assignment, tables.Translation, tables.OrderSentence
    return (
        select(text)
        .join(paid, (paid.translator_pk == text.translator_pk) & (paid.sentence_pk == text.sentence_pk))
        .join(row, (row.order_pk == paid.order_pk) & (row.sentence_pk == paid.sentence_pk))
        .where(scope.owns(paid), paid.judged == "pending", row.state == "grading")
        .order_by(text.pk)
    )


def decline(scope: Scope, id_: str) -> Assignment:
    expire_leases(scope)
    lease = scope.find(tables.Assignment, "assignment", id_)
    if lease.status == "leased":
        end_leases(scope, [lease], "declined")
        settle(scope, [lease.sentence_pk])
    elif lease.status != "declined":
        raise Conflict(f"this assignment is {lease.status}, so it can no longer be declined")
    return present_assignments([lease])[0]


def present_assignments(rows: Iterable[tables.Assignment]) -> list[Assignment]:
    time, assignments = tables.now(), list(map(Assignment.model_validate, rows))
    for each in assignments:
        if each.status == "leased" and each.expires_at <= time:
            each.status, each.ended_at = "expired", each.expires_at
    return assignments


def _has_status(status: str) -> ColumnElement[bool]:
    stored = tables.Assignment.status == status
    return {"leased": live(), "expired": stored | overdue()}.get(status, stored)
