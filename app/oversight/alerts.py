"""All of a project's alerts: its orders', and those of its people, jobs and webhooks."""

from collections.abc import Iterator, Sequence
from datetime import timedelta
from typing import get_args

from sqlalchemy import exists, func, select
from sqlalchemy.orm import defer

from app.db.scope import Scope
from app.db.tables import Assignment, Delivery, Grader, Job, Order, OrderSentence, Sentence, Webhook, now
from app.errors import quoted
from app.orders.diagnosis import is_given_up
from app.orders.progress import describe_orders
from app.oversight.flags import flagged_graders, translators_roster
from app.oversight.work_filters import FLAGGED_GRADERS_ONLY, count_work, passing
from app.projects.alerts import Alert, Alerts, Call, Remedy, Severity
from app.text.plain_words import counted

MOST_ORDERS = 20
_STALE_AFTER = timedelta(days=1)
"""A failed experiment or evaluation is forgotten then. A failed training matters until one succeeds."""
_SUSPECTED_OF = {
    "machine_translation": ("Machine translation", "seems to paste", "seem to paste", "an engine's output"),
    "copying": ("Copying", "seems to copy", "seem to copy", "the work of others"),
    "overclaiming": ("Overclaiming", "seems to claim", "seem to claim", "words that they do not know"),
    "many_errors": ("Many errors", "often hands in", "often hand in", "text in which the checks find an error"),
}


def list_alerts(scope: Scope) -> Alerts:
    given_up = exists().where(OrderSentence.order_pk == Order.pk, is_given_up())
    checked = exists().where(Assignment.order_pk == Order.pk, Assignment.spot_check, Assignment.judged != "accepted")
    in_doubt = scope.owns(Order), Order.ended_at.is_(None) | given_up | checked
    first = select(Order).where(*in_doubt).order_by(Order.ended_at.is_not(None), Order.pk.desc()).limit(MOST_ORDERS)
    orders = scope.session.scalars(first).all()
    unfinished = [order for order in orders if not order.ended_at]
    alerts = [
        *(alert for order in describe_orders(scope, orders) for alert in order.alerts or ()),
        *_of_translators(scope, unfinished),
        *_of_graders(scope),
        *_of_jobs(scope),
        *_of_failing_webhooks(scope),
        *_of_gone_webhooks(scope),
    ]
    return Alerts(
        items=sorted(alerts, key=lambda alert: get_args(Severity).index(alert.severity)),
        orders_left_out=scope.session.scalars(select(func.count()).where(*in_doubt)).one() - len(orders),
    )


def _of_translators(scope: Scope, orders: Sequence[Order]) -> Iterator[Alert]:
    """Someone who has been deactivated has been dealt with."""
    roster = translators_roster(scope)
    for flag, (title, one, several, what) in _SUSPECTED_OF.items():
        if flag not in roster.flags or not (count := int((roster.flags[flag] & roster.active).sum())):
            continue
        advice = "Deactivate them" + ("." if flag == "many_errors" else ", or clear a flag that is mistaken.")
        remedies = [
            Remedy(action="review_translators", label="See the evidence", detail=advice, filters={"flag": flag})
        ]
        calls = [
            Call.to(scope, "PATCH", "orders", order.id, exclude_flags=[*order.exclude_flags, flag])
            for order in orders
            if flag not in (*order.exclude_flags, "many_errors")
        ]
        if calls:
            detail = "No one with this flag gets more work in the orders that are under way."
            remedies.append(Remedy(action="change_terms", label="Keep them out", detail=detail, calls=calls))
        detail = f"{counted(count, f'active translator {one}', f'active translators {several}')} {what}."
        yield Alert(
            cause="flagged_translators", severity="warning", count=count, title=title, detail=detail, remedies=remedies
        )


def _of_graders(scope: Scope) -> Iterator[Alert]:
    if not (flagged := flagged_graders(scope)):
        return
    active = select(func.count()).where(scope.owns(Grader), Grader.active, scope.among(Grader.id, flagged))
    count, sentences = scope.session.scalars(active).one(), count_work(scope, FLAGGED_GRADERS_ONLY)
    if not (count or sentences):
        return
    detail = f"The verdicts of {counted(len(flagged), 'grader')} say too little about quality."
    if scope.session.scalar(select(exists().where(scope.owns(Order), Order.weigh_by_reliability))):
        detail += " Orders that discount them have withdrawn what only they had accepted, for others to grade."
    advice = "Deactivate them, or clear a flag that is mistaken."
    remedies = [Remedy(action="review_graders", label="See the evidence", detail=advice, filters={"status": "flagged"})]
    if orders := _orders_that_believe_them(scope):
        calls = [Call.to(scope, "PATCH", "orders", id_, weigh_by_reliability=True) for id_ in orders]
        effect = "What only they have judged goes to other graders, which can open a finished order again."
        remedies.append(Remedy(action="change_terms", label="Discount their verdicts", detail=effect, calls=calls))
    if sentences:
        detail += f" {counted(sentences, 'accepted sentence rests', 'accepted sentences rest')} on their word alone."
        advice, filters = "Reject or correct any that are poor.", FLAGGED_GRADERS_ONLY.model_dump(exclude_none=True)
        remedies.append(Remedy(action="review_sentences", label="See those sentences", detail=advice, filters=filters))
    yield Alert(
        cause="flagged_graders",
        severity="warning",
        count=len(flagged),
        title="Unreliable grading",
        detail=detail,
        remedies=remedies,
    )


def _orders_that_believe_them(scope: Scope) -> Sequence[str]:
    """Returns those that count a flagged grader like any other, and are under way or have accepted on their word."""
    doubtful = select(OrderSentence.order_pk).join(Sentence).where(*passing(scope, FLAGGED_GRADERS_ONLY))
    at_stake = Order.ended_at.is_(None) | ((Order.status == "finished") & Order.pk.in_(doubtful))
    believing = select(Order.id).where(scope.owns(Order), ~Order.weigh_by_reliability, at_stake)
    return scope.session.scalars(believing.order_by(Order.pk.desc()).limit(MOST_ORDERS)).all()


def _of_jobs(scope: Scope) -> Iterator[Alert]:
    """Only the latest job of each kind counts, so that starting another ends the alert."""
    latest = select(func.max(Job.pk)).where(scope.owns(Job)).group_by(Job.kind)
    matters = (Job.kind == "training") | (Job.finished_at > now() - _STALE_AFTER)
    failed = select(Job).where(Job.pk.in_(latest), Job.status == "failed", ~Job.cancelled, matters)
    for job in scope.session.scalars(failed.options(defer(Job.result)).order_by(Job.pk)):
        detail = f"The cause: {(job.error or {})['detail'].removesuffix('.')}."
        if job.kind == "training":
            detail += " Until one succeeds, queues and flags rest on the model before it."
        else:
            detail += " No order depends on it, and this note goes by itself after a day."
        call = Call.to(scope, "POST", f"{job.kind}s", **job.options)
        retry = Remedy(action="retry", label="Run it again", detail="It starts with the same options.", calls=[call])
        title = f"The last {job.kind} failed"
        yield Alert(cause="job_failed", severity="warning", count=1, title=title, detail=detail, remedies=[retry])


def _of_gone_webhooks(scope: Scope) -> Iterator[Alert]:
    for webhook in scope.session.scalars(scope.rows(Webhook).where(Webhook.gone_at.is_not(None)).order_by(Webhook.pk)):
        on, off = (Call.to(scope, "PATCH", "webhooks", webhook.id, active=active) for active in (True, False))
        yield Alert(
            cause="webhook_gone",
            severity="warning",
            count=1,
            title="A webhook has been switched off",
            detail=f"The webhook to {quoted(webhook.url)} got the answer 410, which asks for no more events.",
            remedies=[
                Remedy(action="resume", label="Switch it on", detail="Mend the receiver first.", calls=[on]),
                Remedy(action="switch_off", label="Leave it off", detail="This note then goes.", calls=[off]),
            ],
        )


def _of_failing_webhooks(scope: Scope) -> Iterator[Alert]:
    unsent = select(Webhook, func.count(), func.min(Delivery.pk)).join(Delivery).group_by(Webhook.pk)
    unsent = unsent.where(scope.owns(Webhook), Webhook.active, Delivery.status != "delivered", Delivery.failures > 0)
    for webhook, count, oldest in scope.session.execute(unsent.order_by(Webhook.pk)).all():
        cause = scope.session.get_one(Delivery, oldest).attempts[-1]["error"]
        retry = Call.to(scope, "POST", "webhooks", webhook.id, "retry")
        stop = Call.to(scope, "PATCH", "webhooks", webhook.id, active=False)
        yield Alert(
            cause="webhook_failing",
            severity="warning",
            count=count,
            title="A webhook is failing",
            detail=f"{counted(count, 'event')} could not be sent to {quoted(webhook.url)}: {cause}.",
            remedies=[
                Remedy(action="retry", label="Send again", detail="Mend the receiver first.", calls=[retry]),
                Remedy(action="switch_off", label="Switch it off", detail="No events are kept for it.", calls=[stop]),
            ],
        )
