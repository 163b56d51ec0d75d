"""Orders as callers see them: their terms, progress, spending and alerts."""

from collections import Counter
from collections.abc import Sequence

from sqlalchemy import case, func, select

from app.db import tables
from app.db.scope import Scope
from app.db.tables import Assignment, GradingTask, OrderSentence
from app.numeric.intervals import wilson_interval
from app.orders.diagnosis import Diagnosis
from app.orders.ledger import overdue
from app.orders.schemas import Order, OrderQuery, Progress, SpotChecks
from app.orders.waiting import Waits, waits_of
from app.runtime.fields import Page
from app.runtime.paging import read_page

_SPOT_CHECKS = {
    "awaiting": Assignment.judged.in_(("ungraded", "pending"))
    & Assignment.translator_pk.is_not(None)
    & Assignment.sentence_pk.is_not(None),
    "passed": Assignment.judged == "accepted",
    "failed": Assignment.judged == "rejected",
}


def list_orders(scope: Scope, query: OrderQuery) -> Page[Order]:
    filters = query.filters()
    with_alerts = filters.pop("with_alerts")
    rows = scope.rows(tables.Order, **filters)
    return read_page(scope.session, rows, query, lambda found: describe_orders(scope, found, with_alerts))


def describe_order(scope: Scope, order: tables.Order) -> Order:
    return describe_orders(scope, [order])[0]


def describe_orders(scope: Scope, orders: Sequence[tables.Order], with_alerts: bool = True) -> list[Order]:
    """Returns the orders with their counts and sums, in which an overdue lease counts as expired."""
    totals = {order.pk: Counter[str]() for order in orders}
    grouped = OrderSentence.order_pk, OrderSentence.state, OrderSentence.judged
    states = select(*grouped, func.count()).where(scope.among(OrderSentence.order_pk, totals)).group_by(*grouped)
    for pk, state, judged, count in scope.session.execute(states):
        totals[pk].update({state: count, "sentence_count": count, "accepted_ungraded": count * (judged == "ungraded")})

    paid, lapsed = Assignment.status == "submitted", overdue()
    money = select(
        Assignment.order_pk,
        func.count(case((paid, 1))).label("attempts"),
        func.sum(case((paid & Assignment.translator_pk.is_(None), Assignment.price), else_=0)).label("spent_on_erased"),
        func.count(case((lapsed, 1))).label("lapsed"),
        func.count(case((Assignment.spot_check, 1))).label("drawn"),
        *(func.count(case((Assignment.spot_check & which, 1))).label(name) for name, which in _SPOT_CHECKS.items()),
        func.sum(case((lapsed, Assignment.price), else_=0)).label("freed"),
    )
    for row in scope.session.execute(money.where(scope.among(Assignment.order_pk, totals)).group_by("order_pk")):
        totals[row.order_pk].update({name: int(value) for name, value in row._asdict().items()})

    earned = select(GradingTask.order_pk, func.sum(GradingTask.price)).filter_by(status="submitted")
    earned = earned.where(scope.among(GradingTask.order_pk, totals)).group_by("order_pk")
    for order_pk, cost in scope.session.execute(earned):
        totals[order_pk or 0]["grading_cost"] = int(cost)
    return [_present(scope, order, totals[order.pk], with_alerts) for order in orders]


def _present(scope: Scope, order: tables.Order, totals: Counter[str], with_alerts: bool) -> Order:
    waits = waits_of(scope, order) if totals["grading"] else Waits(Counter(), Counter())
    totals.update(open=totals["lapsed"], leased=-totals["lapsed"])
    counted = ("sentence_count", "accepted", "accepted_ungraded", "attempts", "spent_on_erased", "grading_cost")
    described = Order.model_validate(
        vars(order)
        | {name: totals[name] for name in counted}
        | {"reserved": order.reserved - totals["freed"], "progress": Progress.model_validate(totals)}
        | {
            "spot_checks": _spot_checks(totals),
            "waiting_for": waits.worded(),
            "tied": waits.tied.total(),
            "alerts": None,
        }
    )
    if with_alerts:
        described.alerts = Diagnosis(scope, order, described, waits).alerts()
    return described


def _spot_checks(totals: Counter[str]) -> SpotChecks:
    failed, decided = totals["failed"], totals["failed"] + totals["passed"]
    return SpotChecks(
        **{name: totals[name] for name in ("drawn", *_SPOT_CHECKS)},
        failed_share=failed / decided if decided else None,
        interval=wilson_interval(failed, decided) if decided else None,
    )
