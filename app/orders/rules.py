"""What a sentence's history means for an order. A first grade, a regrade and a deletion all follow these same rules."""

from collections.abc import Callable
from typing import NamedTuple

from app.db.tables import Assignment, Order, OrderSentence
from app.orders.history import History, Work

ACCEPTED = ("accepted", "ungraded")
UNDER_WAY = ("open", "leased", "grading")
_WORST_FIRST = ("rejected", "pending", "ungraded", "accepted")


class Best(NamedTuple):
    translator_pk: int | None = None
    judged: str | None = None
    score: float | None = None


def judge(paid: Assignment, work: Work | None, order: Order) -> str | None:
    if paid.translator_pk is None:
        return "deleted" if paid.judged == "pending" else paid.judged
    if work is None:
        # Unless it was deleted, the translation is still with the platform, and only its grade was withdrawn.
        return "deleted" if paid.judged == "deleted" else "pending"
    sure = order.accept_above is not None and paid.probability >= order.accept_above and paid.basis != "random"
    if work.has_text and not work.has_votes and (sure or paid.judged == "ungraded"):
        return "ungraded"
    return _by_verdict(work)


def best_translation(row: OrderSentence, history: History) -> Best:
    """Of equals, the one already chosen stays."""
    ungraded = {paid.translator_pk for paid in history.paid_by(row.order_pk) if paid.judged == "ungraded"}
    ranked = [
        (_WORST_FIRST.index(judged), work.has_text, work.score or 0, pk == row.translator_pk, -pk)
        for pk, work in history.work.items()
        for judged in ["ungraded" if pk in ungraded else _by_verdict(work)]
    ]
    best = Best()
    if ranked:
        rank, *_, negated_pk = max(ranked)
        best = Best(-negated_pk, _WORST_FIRST[rank], history.work[-negated_pk].score)
    return best if best.judged in ACCEPTED else _accepted_from_erased(row, history) or best


def state_of(
    row: OrderSentence, order: Order, history: History, nobody_left: Callable[[set[int]], bool]
) -> tuple[str, str | None]:
    """With the cause, if it needs attention."""
    paid, lease = history.paid_by(order.pk), history.lease
    if row.judged in ACCEPTED:
        return "accepted", None
    if order.status == "cancelled":
        return "cancelled", None
    if lease and lease.order_pk == order.pk:
        return "leased", None
    if any(each.judged == "pending" for each in paid):
        return "grading", None
    if len(paid) >= order.max_attempts:
        return "attention", "attempt_limit"
    if history.tried_by and nobody_left(history.tried_by):
        return "attention", "nobody_left"
    return "open", None


def _accepted_from_erased(row: OrderSentence, history: History) -> Best | None:
    """The text and its grades are gone. The row remembers it, or else the payment does."""
    if row.translator_pk is None and row.judged in ACCEPTED:
        return Best(None, row.judged, row.score)
    erased = (paid for paid in history.paid_by(row.order_pk) if paid.translator_pk is None)
    return next((Best(None, paid.judged) for paid in erased if paid.judged in ACCEPTED), None)


def _by_verdict(work: Work) -> str:
    return {True: "accepted", False: "rejected", None: "pending"}[work.verdict]
