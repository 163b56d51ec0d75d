"""Why there is nothing for someone to do, as they are told it. A flag is never given away."""

from collections.abc import Iterable, Sequence
from typing import get_args

from sqlalchemy import Select, exists, select

from app.db.prepared import prepared
from app.db.scope import Scope
from app.db.tables import Order, OrderSentence
from app.orders.assignment_schemas import NoLeaseReason
from app.portal.steps import NoWorkReason
from app.portal.visits import Visit

_WITH_OTHERS = ("leased", "grading")


def orders_of(visit: Visit) -> Sequence[Order]:
    """Returns the link's own order, or else all that are unfinished, oldest first."""
    scope, pk = visit.scope, visit.link.order_pk
    return [scope.session.get_one(Order, pk)] if pk else _unfinished_orders(scope).scalars().all()


def most_hopeful(reasons: Iterable[NoWorkReason]) -> NoWorkReason:
    return min(reasons, key=get_args(NoWorkReason).index, default="no_orders")


def translators_reason(visit: Visit, order: Order, refusal: NoLeaseReason | None) -> NoWorkReason:
    """Words why a claim on the order got nothing."""
    match refusal:
        case "order_not_open":
            return "paused" if order.status == "paused" else "ended"
        case "capacity" | "inactive":
            return refusal
        case "budget":
            # What is reserved comes back if its lease is not used.
            return "all_taken" if order.reserved else "budget"
        case "no_sentences":
            with_others = exists().where(OrderSentence.order_pk == order.pk, OrderSentence.state.in_(_WITH_OTHERS))
            return "all_taken" if visit.scope.session.scalar(select(with_others)) else "none_suitable"
    return "none_suitable"


def graders_reason(order: Order) -> NoWorkReason:
    return "ended" if order.ended_at else "paused" if order.status == "paused" else "all_taken"


@prepared
def _unfinished_orders(scope: Scope) -> Select[Order]:
    return select(Order).where(scope.owns(Order), Order.ended_at.is_(None)).order_by(Order.pk)
