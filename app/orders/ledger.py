"""The one place where an order's money moves: a lease reserves its price, and its end spends or frees it."""

from collections.abc import Sequence
from datetime import timedelta
from typing import NamedTuple
from uuid import uuid4

from sqlalchemy import ColumnElement, insert, select, update

from app.db.scope import Scope
from app.db.tables import Assignment, Order, OrderSentence, now
from app.orders.schemas import AssignmentStatus, Basis
from app.ranking.schemas import ActiveModel
from app.runtime.events.schemas import EventType
from app.runtime.events.service import NewEvent, record_events

_EVENTS: dict[str, EventType] = {
    "leased": "assignment.created",
    "submitted": "assignment.submitted",
    "declined": "assignment.declined",
    "expired": "assignment.expired",
    "withdrawn": "assignment.withdrawn",
}


class Offer(NamedTuple):
    translator_pk: int
    sentence_pk: int
    price: int
    probability: float
    basis: Basis


def overdue() -> ColumnElement[bool]:
    """A lease ends at its time, whether or not a worker has yet written that down."""
    return (Assignment.status == "leased") & (Assignment.expires_at <= now())


def live() -> ColumnElement[bool]:
    return (Assignment.status == "leased") & (Assignment.expires_at > now())


def money_left(order: Order) -> int | None:
    return None if order.budget is None else order.budget - order.spent - order.reserved


def make_leases(scope: Scope, order: Order, offers: Sequence[Offer], model: ActiveModel) -> Sequence[Assignment]:
    shared = {
        "project_pk": scope.project.pk,
        "order_pk": order.pk,
        "model_name": model.name,
        "model_version": model.version,
        "expires_at": now() + timedelta(seconds=order.lease_seconds),
    }
    rows = [offer._asdict() | shared | {"id": uuid4().hex} for offer in offers]
    pks = scope.session.connection().scalars(insert(Assignment).returning(Assignment.pk), rows).all()
    leased = scope.among(OrderSentence.sentence_pk, [offer.sentence_pk for offer in offers])
    scope.session.execute(
        update(OrderSentence).where(leased, OrderSentence.held).values(state="leased"),
        execution_options={"synchronize_session": False},
    )
    order.reserved += sum(offer.price for offer in offers)
    order.leases_made += len(offers)
    order.trials_made += sum(offer.basis == "trial" for offer in offers)
    leases = scope.session.scalars(
        select(Assignment).where(scope.among(Assignment.pk, pks)).order_by(Assignment.pk)
    ).all()
    record_events(scope, [_news(lease) for lease in leases])
    return leases


def end_leases(scope: Scope, leases: Sequence[Assignment], status: AssignmentStatus) -> None:
    """Their sentences must be settled afterwards."""
    time = now()
    for lease in leases:
        order = scope.session.get_one(Order, lease.order_pk)
        order.reserved -= lease.price
        lease.status, lease.ended_at = status, min(time, lease.expires_at)
        if status == "submitted":
            order.spent += lease.price
            lease.judged = "pending"
    record_events(scope, [_news(lease) for lease in leases])


def _news(lease: Assignment) -> NewEvent:
    data = {
        "assignment": lease.id,
        "order": lease.order,
        "translator": None,
        "sentence": lease.sentence,
        "price": lease.price,
        "expires_at": lease.expires_at.isoformat().replace("+00:00", "Z"),
    }
    return NewEvent(_EVENTS[lease.status], data, lease.translator_pk)
