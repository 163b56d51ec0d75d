"""The one place where an order's money moves: a lease reserves its price, and its end spends or frees it."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from datetime import timedelta
from typing import NamedTuple
from uuid import uuid4

from sqlalchemy import ColumnElement, Select, Update, select, update

from app.db.notifications import notify
from app.db.prepared import prepared
from app.db.scope import Scope
from app.db.tables import NOW, Assignment, Order, OrderSentence, now
from app.orders.assignment_schemas import AssignmentStatus, Basis
from app.orders.sentence_states import next_revision
from app.ranking.schemas import ActiveModel
from app.runtime.events.schemas import EventType
from app.runtime.events.service import NewEvent, record_events
from app.runtime.jobs.scheduling import IDLE_SECONDS

_EVENTS: dict[str, EventType] = {
    "leased": "assignment.created",
    "submitted": "assignment.submitted",
    "declined": "assignment.declined",
    "expired": "assignment.expired",
    "withdrawn": "assignment.withdrawn",
}


class NewLease(NamedTuple):
    """A lease that is about to be made. `basis` says why this translator: the best, a trial, or at random."""

    translator_pk: int
    sentence_pk: int
    price: int
    probability: float
    basis: Basis


def overdue() -> ColumnElement[bool]:
    """The SQL condition that a lease's time is up, though no worker has yet recorded its expiry."""
    return (Assignment.status == "leased") & (Assignment.expires_at <= NOW)


def live() -> ColumnElement[bool]:
    """The SQL condition that a lease is held and its time is not up."""
    return (Assignment.status == "leased") & (Assignment.expires_at > NOW)


def money_left(order: Order) -> int | None:
    """Returns what is neither spent nor reserved, or None if there is no budget."""
    return None if order.budget is None else order.budget - order.spent - order.reserved


def within(money: int | None, leases: Iterable[NewLease]) -> Iterator[NewLease]:
    """Yields each lease that the money still buys after those before it."""
    spent = 0
    for lease in leases:
        if money is None or spent + lease.price <= money:
            spent += lease.price
            yield lease


def make_leases(scope: Scope, order: Order, new: Sequence[NewLease], model: ActiveModel) -> Sequence[Assignment]:
    """Stores the leases, reserves their prices and records their events. Returns their rows."""
    shared = {
        "project_pk": scope.project.pk,
        "order_pk": order.pk,
        "model_name": model.name,
        "model_version": model.version,
        "expires_at": now() + timedelta(seconds=order.lease_seconds),
    }
    rows = [lease._asdict() | shared | {"id": uuid4().hex} for lease in new]
    scope.insert(Assignment, rows)
    order.reserved += sum(lease.price for lease in new)
    order.leases_made += len(new)
    order.trials_made += sum(lease.basis == "trial" for lease in new)
    _mark_leased(scope, [lease.sentence_pk for lease in new], next_revision(scope, order))
    if order.lease_seconds < IDLE_SECONDS:
        notify(scope.session, "leases")
    leases = _read_leases(scope, [str(row["id"]) for row in rows]).scalars().all()
    record_events(scope, [_event_for(lease) for lease in leases])
    return leases


def end_leases(scope: Scope, leases: Sequence[Assignment], status: AssignmentStatus) -> None:
    """Ends the leases. A `submitted` one's price is spent, any other's is freed. Settle their sentences afterwards."""
    time = now()
    for lease in leases:
        order = scope.session.get_one(Order, lease.order_pk)
        order.reserved -= lease.price
        lease.status, lease.ended_at = status, min(time, lease.expires_at)
        if status == "submitted":
            order.spent += lease.price
            lease.judged = "pending"
    record_events(scope, [_event_for(lease) for lease in leases])


@prepared
def _mark_leased(scope: Scope, sentence_pks: Collection[int], revision: int) -> Update:
    held = update(OrderSentence).where(scope.among(OrderSentence.sentence_pk, sentence_pks), OrderSentence.held)
    return held.values(state="leased", revision=revision)


@prepared
def _read_leases(scope: Scope, ids: Collection[str]) -> Select[Assignment]:
    return select(Assignment).where(scope.among(Assignment.id, ids)).order_by(Assignment.pk)


def _event_for(lease: Assignment) -> NewEvent:
    data = {
        "assignment": lease.id,
        "order": lease.order,
        "translator": None,
        "sentence": lease.sentence,
        "price": lease.price,
        "expires_at": lease.expires_at.isoformat().replace("+00:00", "Z"),
    }
    return NewEvent(_EVENTS[lease.status], data, lease.translator_pk)
