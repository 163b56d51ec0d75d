"""The translations on which orders want verdicts, and the graders' leases that they no longer need."""

from collections import Counter
from collections.abc import Collection

from sqlalchemy import ColumnElement, Select, exists, literal, select

from app.crowd.task_leases import IS_REAL, held_tasks_on, withdraw_tasks
from app.db.scope import Scope
from app.db.tables import Assignment, GradingTask, Order, OrderSentence, Translation

IS_AWAITED = (OrderSentence.sentence_pk == Translation.sentence_pk) & (
    OrderSentence.awaited_pk == Translation.translator_pk
)
_IS_PAID_FOR = (Assignment.sentence_pk == Translation.sentence_pk) & (
    Assignment.translator_pk == Translation.translator_pk
)
_AWAITS_SPOT_CHECK = Assignment.judged.in_(("pending", "ungraded")) & Assignment.spot_check


def awaited_translations(scope: Scope) -> list[Select[int, int, int, str, int]]:
    """Returns queries for the translations that hold an order up, and for those drawn for a spot check.

    Each joins `orders`, and gives `translation_pk`, `sentence_pk`, `order_pk`, `purpose` and the number of graders
    `wanted`. The oldest come first, as an index has them, so that finding a few does not read them all.
    """
    row, paid = OrderSentence, Assignment
    text = Translation.pk.label("translation_pk"), Translation.sentence_pk
    holding_up = (
        select(*text, row.order_pk, literal("order").label("purpose"), row.verdicts_wanted.label("wanted"))
        .join_from(row, Translation, IS_AWAITED)
        .join(Order, Order.pk == row.order_pk)
        .where(scope.owns(row), row.awaited_pk.is_not(None))
    )
    spot_checks = (
        select(*text, paid.order_pk, literal("spot_check").label("purpose"), literal(1).label("wanted"))
        .join_from(paid, Translation, _IS_PAID_FOR)
        .join(Order, Order.pk == paid.order_pk)
        .where(scope.owns(paid), _AWAITS_SPOT_CHECK)
        .where(~paid.tied | (Order.on_tie != "wait"), ~exists().where(IS_AWAITED).correlate(Translation))
    )
    return [holding_up.order_by(row.pk), spot_checks.order_by(paid.pk)]


def is_awaited(scope: Scope, translation_pk: int | None) -> bool:
    """Whether an order wants a grader for this translation."""
    queries = (each.where(Translation.pk == translation_pk) for each in awaited_translations(scope))
    return any(row.wanted for query in queries for row in scope.session.execute(query))


def is_left_to_orders() -> ColumnElement[bool]:
    """The SQL condition that an order's terms decide how many graders a translation gets."""
    paid_for = exists().where(_IS_PAID_FOR, Assignment.tied | _AWAITS_SPOT_CHECK)
    return exists().where(IS_AWAITED).correlate(Translation) | paid_for.correlate(Translation)


def withdraw_needless_tasks(scope: Scope, sentence_pks: Collection[int]) -> None:
    """Withdraws, newest first, the leases on these sentences that are beyond what their orders want."""
    tasks = [task for task in held_tasks_on(scope, sentence_pks) if task.purpose != "attention_check"]
    if not tasks:
        return
    theirs, room = scope.among(Translation.pk, {task.translation_pk for task in tasks}), Counter[int | None]()
    for awaited in awaited_translations(scope):
        room.update(
            {row.translation_pk: row.wanted for row in scope.session.execute(awaited.where(theirs).order_by(None))}
        )
    needless = []
    for task in tasks:
        room[task.translation_pk] -= 1
        if room[task.translation_pk] < 0 and task.purpose != "suggestion":
            needless.append(task.pk)
    if needless:
        withdraw_tasks(scope, "not_needed", scope.among(GradingTask.pk, needless))


def withdraw_tasks_of(scope: Scope, order: Order) -> None:
    """When an order ends: withdraws the leases whose answers could open it again. Spot checks are meant to."""
    on_its_sentences = GradingTask.sentence_pk.in_(select(OrderSentence.sentence_pk).filter_by(order_pk=order.pk))
    withdraw_tasks(scope, "order_ended", GradingTask.purpose.in_(("order", "suggestion")), on_its_sentences)
    # One that stayed would show itself to be a check.
    withdraw_tasks(scope, "order_ended", ~IS_REAL, GradingTask.order_pk == order.pk)
