"""Sends due deliveries from the worker, records each attempt, and schedules retries."""

import asyncio
import logging
import random
from datetime import datetime, timedelta
from http import HTTPStatus
from threading import Event, Thread

from sqlalchemy import ColumnElement, case, exists, func, select

from app.db.database import OUTAGES, Database
from app.db.tables import Delivery, Project, Webhook, now
from app.runtime.events.schemas import DeliveryAttempt
from app.runtime.events.sending import BATCH_SECONDS, send_events
from app.runtime.events.service import present_event
from app.settings import Settings

MAX_FAILURES = 24
MAX_BACKOFF = timedelta(hours=6)
JITTER = 0.2
_OVERLOADED = (HTTPStatus.TOO_MANY_REQUESTS, HTTPStatus.BAD_GATEWAY, HTTPStatus.GATEWAY_TIMEOUT)
_MAX_THROTTLING_FAILURES = 7
"""One event that a gateway always times out on must not hold the others up for hours."""
_MAX_THREADS = 100
_BATCH_EVENTS = 200
_LOGGED_ATTEMPTS = 50
_GRACE_SECONDS = 10

logger = logging.getLogger(__name__)


def backoff(failures: int, settings: Settings) -> timedelta:
    """How long to wait after so many failed attempts: it doubles each time, up to `MAX_BACKOFF`."""
    return min(timedelta(seconds=settings.webhook_retry_seconds * 2 ** (failures - 1)), MAX_BACKOFF)


def _wait(failures: int, attempt: DeliveryAttempt, settings: Settings) -> timedelta:
    """No less than the receiver asked for, and a little more at random, so that retries do not come together."""
    asked = timedelta(seconds=attempt.retry_after_seconds or 0)
    return max(backoff(failures, settings), asked) * random.uniform(1, 1 + JITTER)


class WebhookDispatcher:
    """Sends due events in batches, with a thread for each webhook, so that a slow receiver delays only itself."""

    def __init__(self, database: Database, settings: Settings) -> None:
        self._database, self._settings = database, settings
        self._threads: list[Thread] = []
        self.batch_ended = Event()

    def send_due(self) -> datetime | None:
        """Starts the batches that are due. Returns when to look again."""
        if (due := self._next_due()) is None or due > now():
            return due
        self.start_batches()
        return self._next_due()

    def start_batches(self) -> list[Thread]:
        """Starts a batch for each idle webhook that has due deliveries, and returns the new threads."""
        self._threads = [thread for thread in self._threads if thread.is_alive()]
        taken = self._lease_webhooks(_MAX_THREADS - len(self._threads))
        threads = [Thread(target=self._send_batch, args=(webhook,), daemon=True) for webhook in taken]
        for thread in threads:
            thread.start()
        self._threads += threads
        return threads

    def _next_due(self) -> datetime | None:
        first = select(func.min(Delivery.next_attempt_at)).where(Delivery.webhook_pk == Webhook.pk).scalar_subquery()
        due = case((first > Webhook.busy_until, first), (first.is_not(None), Webhook.busy_until))
        with self._database.reading() as session:
            earliest: datetime | None = session.scalar(select(func.min(due)).where(Webhook.active))
        return earliest

    def _lease_webhooks(self, count: int) -> list[Webhook]:
        """Reserves webhooks for as long as a batch can last. If this worker dies, another then takes over."""
        waiting = select(Webhook).where(
            Webhook.active, Webhook.busy_until <= now(), exists().where(Delivery.webhook_pk == Webhook.pk, _due())
        )
        if not self._database.finds(waiting):
            return []
        longest_batch = timedelta(seconds=BATCH_SECONDS + self._settings.webhook_timeout_seconds + _GRACE_SECONDS)
        with self._database.writing() as session:
            first = waiting.order_by(Webhook.busy_until).limit(count)
            webhooks = list(session.scalars(first.with_for_update(skip_locked=True, key_share=True)))
            for webhook in webhooks:
                _set_busy_until(webhook, now() + longest_batch)
            return webhooks

    def _send_batch(self, webhook: Webhook) -> None:
        """Reads the due events, sends them with no transaction open, and records the attempts."""
        try:
            with self._database.reading() as session:
                project = session.scalar(select(Project.id).filter_by(pk=webhook.project_pk))
                due = select(Delivery).filter_by(webhook_pk=webhook.pk).where(_due())
                first = due.order_by(Delivery.next_attempt_at, Delivery.pk).limit(_BATCH_EVENTS)
                events = {each.pk: present_event(each.event, project or "") for each in session.scalars(first)}
            attempts = asyncio.run(send_events(webhook, list(events.values()), self._settings))
            self._record(webhook, dict(zip(events, attempts, strict=False)))
        except OUTAGES:
            logger.warning("a batch of webhook deliveries lost its database, and will be sent again")
        self.batch_ended.set()

    def _record(self, sent_to: Webhook, attempts: dict[int, DeliveryAttempt]) -> None:
        with self._database.writing() as session:
            if not (webhook := session.get(Webhook, sent_to.pk, with_for_update={"key_share": True})):
                return
            _set_busy_until(webhook, now())
            for delivery in session.scalars(select(Delivery).where(Delivery.pk.in_(attempts))).all():
                self._record_attempt(delivery, attempt := attempts[delivery.pk])
                if attempt.error and webhook.url == sent_to.url:
                    self._hold_off(webhook, attempt, delivery.failures)

    def _hold_off(self, webhook: Webhook, attempt: DeliveryAttempt, failures: int) -> None:
        """A receiver that is down is not sent its whole backlog, only to fail each event of it. The statuses mean what
        the Standard Webhooks specification says."""
        if attempt.status_code == HTTPStatus.GONE:
            webhook.active, webhook.gone_at = False, attempt.at
        else:
            steps = min(failures, _MAX_THROTTLING_FAILURES) if attempt.status_code in _OVERLOADED else 1
            _set_busy_until(webhook, now() + _wait(steps, attempt, self._settings), is_paused=True)

    def _record_attempt(self, delivery: Delivery, attempt: DeliveryAttempt) -> None:
        delivery.attempts = [*delivery.attempts, attempt.model_dump(mode="json")][-_LOGGED_ATTEMPTS:]
        delivery.failures += attempt.error is not None
        if attempt.error and delivery.failures < MAX_FAILURES:
            delivery.next_attempt_at = now() + _wait(delivery.failures, attempt, self._settings)
        else:
            delivery.status, delivery.next_attempt_at = "failed" if attempt.error else "delivered", None


def _due() -> ColumnElement[bool]:
    return Delivery.next_attempt_at <= now()


def _set_busy_until(webhook: Webhook, until: datetime, *, is_paused: bool = False) -> None:
    """Keeps workers off the webhook until then. `updated_at` stays, since its owner changed nothing."""
    webhook.busy_until, webhook.is_paused, webhook.updated_at = until, is_paused, Webhook.updated_at
