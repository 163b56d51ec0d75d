"""Assignments across a project's orders: reading, renewing and ending them, and what a deletion does to them."""

from collections.abc import Collection, Iterable, Sequence
from datetime import timedelta

from sqlalchemy import ColumnElement, func, select, union, update

from app.crowd.ids import rows_naming
from app.crowd.verdicts import PairPks
from app.db import tables
from app.db.scope import Scope
from app.errors import Conflict
from app.orders.assignment_schemas import Assignment, AssignmentQuery
from app.orders.expiry import expire_leases
from app.orders.ledger import end_leases, live, overdue
from app.orders.schemas import MAX_LEASE_TERMS
from app.orders.settling import settle
from app.runtime.fields import Page
from app.runtime.paging import read_page


def list_assignments(scope: Scope, query: AssignmentQuery) -> Page[Assignment]:
    rows = rows_naming(
        scope, tables.Assignment, order=query.order, translator=query.translator, sentence=query.sentence
    )
    rows = rows.filter_by(**query.model_dump(include={"judged", "spot_check"}, exclude_none=True))
    if query.status:
        rows = rows.where(_has_status(query.status))
    return read_page(scope.session, rows, query, present_assignments)


def read_assignment(scope: Scope, id_: str) -> Assignment:
    return present_assignments([scope.find(tables.Assignment, "assignment", id_)])[0]


def leased_among(scope: Scope, sentence_pks: Collection[int]) -> set[int]:
    """Returns those of the sentences that someone holds a lease on."""
    column = tables.Assignment.sentence_pk
    return set(scope.session.scalars(select(column).where(scope.among(column, sentence_pks), live())))


def leases_refusing_errors(scope: Scope, pairs: Collection[PairPks]) -> set[PairPks]:
    """Returns those of the pairs that are leased by an order which refuses a text with an error."""
    pair = [tables.Assignment.translator_pk, tables.Assignment.sentence_pk]
    leased = select(*pair).join(tables.Order).where(scope.keys_among(pair, pairs), live(), tables.Order.refuse_errors)
    return {(row.translator_pk, row.sentence_pk) for row in scope.session.execute(leased)}


def accepted_ungraded_among(scope: Scope, pairs: Collection[PairPks]) -> set[PairPks]:
    """Returns those of the translations that an order has accepted without a grade."""
    pair = [tables.Assignment.translator_pk, tables.Assignment.sentence_pk]
    accepted = select(*pair).where(scope.keys_among(pair, pairs), tables.Assignment.judged == "ungraded")
    return {(row.translator_pk, row.sentence_pk) for row in scope.session.execute(accepted)}


def export_assignments(scope: Scope, translator_pk: int) -> list[Assignment]:
    """Returns all of one translator's assignments, oldest first."""
    return present_assignments(scope.all(tables.Assignment, translator_pk=translator_pk))


def decline(scope: Scope, id_: str) -> Assignment:
    """Ends the lease unpaid, and opens its sentence to others. Declining twice is no error."""
    expire_leases(scope)
    lease = scope.find(tables.Assignment, "assignment", id_)
    if lease.status == "leased":
        if skips_left(scope, lease) == 0:
            raise Conflict("this translator has declined as many of the order's sentences as its `max_skips` allows")
        end_leases(scope, [lease], "declined")
        settle(scope, [lease.sentence_pk])
    elif lease.status != "declined":
        raise Conflict(f"this assignment is {lease.status}, so it can no longer be declined")
    return present_assignments([lease])[0]


def skips_left(scope: Scope, lease: tables.Assignment) -> int | None:
    """Returns how many more of its order's sentences the lease's translator may decline, or None for any number."""
    if (cap := scope.session.get_one(tables.Order, lease.order_pk).max_skips) is None:
        return None
    theirs = select(func.count()).select_from(tables.Assignment).filter_by(translator_pk=lease.translator_pk)
    return max(cap - scope.session.scalars(theirs.filter_by(order_pk=lease.order_pk, status="declined")).one(), 0)


def renew(scope: Scope, lease: tables.Assignment) -> bool:
    """Gives a lease that is still held its order's `lease_seconds` again. Returns whether it is held."""
    if not is_held(lease):
        return False
    term = timedelta(seconds=scope.session.get_one(tables.Order, lease.order_pk).lease_seconds)
    lease.expires_at = max(lease.expires_at, min(tables.now() + term, lease.created_at + MAX_LEASE_TERMS * term))
    return True


def renew_assignment(scope: Scope, id_: str) -> Assignment:
    lease = scope.find(tables.Assignment, "assignment", id_)
    was_held, [assignment] = renew(scope, lease), present_assignments([lease])
    if not was_held:
        raise Conflict(f"this assignment is {assignment.status}, so it can no longer be renewed")
    return assignment


def is_held(lease: tables.Assignment) -> bool:
    return lease.status == "leased" and lease.expires_at > tables.now()


def take_back_leases(scope: Scope, translator_pks: Collection[int]) -> None:
    """Withdraws these translators' leases, unpaid, and opens their sentences to others."""
    settle(scope, _withdraw_leases(scope, scope.among(tables.Assignment.translator_pk, translator_pks)))


def write_off_translation(scope: Scope, translator_pk: int, sentence_pk: int) -> None:
    """Records that a paid translation was deleted. It stays paid, and still counts as an attempt."""
    paid = update(tables.Assignment).filter_by(translator_pk=translator_pk, sentence_pk=sentence_pk, status="submitted")
    scope.session.execute(paid.values(judged="deleted"))


def write_off_sentence(scope: Scope, sentence_pk: int) -> None:
    """Before a sentence is deleted: withdraws its lease, and stops waiting for verdicts on its translations."""
    _withdraw_leases(scope, tables.Assignment.sentence_pk == sentence_pk)
    waiting = update(tables.Assignment).filter_by(sentence_pk=sentence_pk, judged="pending")
    scope.session.execute(waiting.values(judged="deleted"))


def withdraw_translator(scope: Scope, translator_pk: int) -> Sequence[int | None]:
    """Before a translator is deleted: withdraws their leases, and returns the sentences to settle afterwards."""
    _withdraw_leases(scope, tables.Assignment.translator_pk == translator_pk)
    theirs = (
        select(table.sentence_pk).where(table.translator_pk == translator_pk, table.sentence_pk.is_not(None))
        for table in (tables.Assignment, tables.OrderSentence)
    )
    awaited = select(tables.OrderSentence.sentence_pk).where(scope.owns(tables.OrderSentence))
    return scope.session.scalars(union(*theirs, awaited.filter_by(awaited_pk=translator_pk))).all()


def present_assignments(rows: Iterable[tables.Assignment]) -> list[Assignment]:
    """Returns the rows as replies. An overdue lease shows as expired, even if that is not yet stored."""
    time, assignments = tables.now(), list(map(Assignment.model_validate, rows))
    for each in assignments:
        if each.status == "leased" and each.expires_at <= time:
            each.status, each.ended_at = "expired", each.expires_at
    return assignments


def _withdraw_leases(scope: Scope, which: ColumnElement[bool]) -> list[int | None]:
    """Returns their sentences."""
    expire_leases(scope)
    leases = scope.session.scalars(scope.rows(tables.Assignment, status="leased").where(which)).all()
    end_leases(scope, leases, "withdrawn")
    scope.session.flush()
    return [lease.sentence_pk for lease in leases]


def _has_status(status: str) -> ColumnElement[bool]:
    stored = tables.Assignment.status == status
    return {"leased": live(), "expired": stored | overdue()}.get(status, stored)
