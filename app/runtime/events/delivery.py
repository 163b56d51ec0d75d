"""The worker's deliveries. Each receiver gets turns in a thread of its own, so a slow one delays only itself."""

import asyncio
import logging
from datetime import datetime, timedelta
from threading import Thread

from sqlalchemy import ColumnElement, exists, select

from app.db.database import OUTAGES, Database
from app.db.tables import Delivery, Project, Webhook, now
from app.runtime.events.schemas import DeliveryAttempt
from app.runtime.events.sending import TURN_SECONDS, send_events
from app.runtime.events.service import present_event
from app.settings import Settings

MOST_FAILURES = 24
LONGEST_WAIT = timedelta(hours=6)
_RECEIVERS_AT_ONCE = 100
_EVENTS_A_TURN = 200
_LOGGED_ATTEMPTS = 50
_GRACE_SECONDS = 10

logger = logging.getLogger(__name__)


def wait_after(failures: int, settings: Settings) -> timedelta:
    return min(timedelta(seconds=settings.webhook_retry_seconds * 2 ** (failures - 1)), LONGEST_WAIT)


class Courier:
    def __init__(self, database: Database, settings: Settings) -> None:
        self._database, self._settings = database, settings
        self._turns: list[Thread] = []

    def start_turns(self) -> list[Thread]:
        self._turns = [turn for turn in self._turns if turn.is_alive()]
        taken = self._take_webhooks(_RECEIVERS_AT_ONCE - len(self._turns))
        turns = [Thread(target=self._turn, args=(webhook,), daemon=True) for webhook in taken]
        for turn in turns:
            turn.start()
        self._turns += turns
        return turns

    def _take_webhooks(self, count: int) -> list[Webhook]:
        """Other workers leave them alone for as long as a turn can last. If this one dies, another then takes over."""
        waiting = select(Webhook).where(
            Webhook.active, Webhook.busy_until <= now(), exists().where(Delivery.webhook_pk == Webhook.pk, _due())
        )
        if not self._database.finds(waiting):
            return []
        longest_turn = timedelta(seconds=TURN_SECONDS + self._settings.webhook_timeout_seconds + _GRACE_SECONDS)
        with self._database.writing() as session:
            first = waiting.order_by(Webhook.busy_until).limit(count)
            webhooks = list(session.scalars(first.with_for_update(skip_locked=True, key_share=True)))
            for webhook in webhooks:
                _keep_busy(webhook, now() + longest_turn)
            return webhooks

    def _turn(self, webhook: Webhook) -> None:
        """No transaction is open while the receiver is being waited for."""
        try:
            with self._database.reading() as session:
                project = session.scalar(select(Project.id).filter_by(pk=webhook.project_pk))
                due = select(Delivery).filter_by(webhook_pk=webhook.pk).where(_due())
                first = due.order_by(Delivery.next_attempt_at, Delivery.pk).limit(_EVENTS_A_TURN)
                events = {each.pk: present_event(each.event, project or "") for each in session.scalars(first)}
            attempts = asyncio.run(send_events(webhook.url, webhook.secret, list(events.values()), self._settings))
            self._record(webhook.pk, dict(zip(events, attempts, strict=False)))
        except OUTAGES:
            logger.warning("a webhook's turn lost its database, and will be taken again")

    def _record(self, webhook_pk: int, attempts: dict[int, DeliveryAttempt]) -> None:
        with self._database.writing() as session:
            if not (webhook := session.get(Webhook, webhook_pk, with_for_update={"key_share": True})):
                return
            for delivery in session.scalars(select(Delivery).where(Delivery.pk.in_(attempts))):
                self._note(delivery, attempts[delivery.pk])
            # A receiver that is down is not sent its whole backlog, only to fail each event of it.
            failed = any(attempt.error for attempt in attempts.values())
            _keep_busy(webhook, now() + wait_after(1, self._settings) * failed)

    def _note(self, delivery: Delivery, attempt: DeliveryAttempt) -> None:
        delivery.attempts = [*delivery.attempts, attempt.model_dump(mode="json")][-_LOGGED_ATTEMPTS:]
        delivery.failures += attempt.error is not None
        if attempt.error and delivery.failures < MOST_FAILURES:
            delivery.next_attempt_at = now() + wait_after(delivery.failures, self._settings)
        else:
            delivery.status, delivery.next_attempt_at = "failed" if attempt.error else "delivered", None


def _due() -> ColumnElement[bool]:
    return Delivery.next_attempt_at <= now()


def _keep_busy(webhook: Webhook, until: datetime) -> None:
    """It is no change by the caller, so `updated_at` stays."""
    webhook.busy_until, webhook.updated_at = until, Webhook.updated_at
