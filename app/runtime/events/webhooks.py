"""Creates, changes and deletes a project's webhooks, and lists and retries their deliveries."""

from collections.abc import Iterator, Sequence
from urllib.parse import urlsplit
from uuid import uuid4

from sqlalchemy import ColumnElement, func, select, update

from app.db import tables
from app.db.notifications import notify
from app.db.scope import Scope
from app.errors import Conflict, Invalid, quoted
from app.runtime.events.addresses import NOT_PUBLIC, is_private_without_lookup
from app.runtime.events.schemas import (
    DEFAULT_OVERLAP_SECONDS,
    Delivery,
    DeliveryQuery,
    NewWebhook,
    Redelivery,
    Rotation,
    Webhook,
    WebhookChanges,
)
from app.runtime.events.service import present_event
from app.runtime.events.signing import new_secret, rotate_secret
from app.runtime.fields import Page, PageQuery
from app.runtime.paging import read_page
from app.settings import Settings

MAX_WEBHOOKS = 10
_DEFAULTS = {"events": None, "active": True}


def create_webhook(scope: Scope, new: NewWebhook, settings: Settings) -> tables.Webhook:
    """Adds a webhook with a new signing secret. Raises Conflict if the project has `MAX_WEBHOOKS` already."""
    if scope.session.scalars(select(func.count()).where(scope.owns(tables.Webhook))).one() >= MAX_WEBHOOKS:
        raise Conflict(f"a project may have {MAX_WEBHOOKS} webhooks; delete one first")
    webhook = tables.Webhook(id=uuid4().hex, project_pk=scope.project.pk, secret=new_secret(), **_DEFAULTS)
    scope.session.add(webhook)
    return update_webhook(scope, webhook, new, settings)


def find_webhook(scope: Scope, id_: str) -> tables.Webhook:
    return scope.find(tables.Webhook, "webhook", id_)


def list_webhooks(scope: Scope, query: PageQuery) -> Page[Webhook]:
    return read_page(scope.session, scope.rows(tables.Webhook), query, lambda found: map(Webhook.model_validate, found))


def update_webhook(
    scope: Scope, webhook: tables.Webhook, changes: WebhookChanges, settings: Settings
) -> tables.Webhook:
    """Applies the given fields; null restores a default. A URL with a private host is refused unless allowed."""
    given = changes.given()
    host = urlsplit(given.get("url", "")).hostname
    if host and is_private_without_lookup(host) and not settings.allow_private_webhooks:
        raise Invalid.in_field("url", f"{quoted(host)} {NOT_PUBLIC}")
    if webhook.url and given.get("url", webhook.url) != webhook.url:
        _make_due(scope, webhook, tables.Delivery.status == "pending")
    if "active" in given:
        webhook.gone_at = None
    for field, value in given.items():
        setattr(webhook, field, _DEFAULTS[field] if value is None else value)
    scope.session.flush()
    notify(scope.session, "deliveries")
    return webhook


def replace_secret(scope: Scope, id_: str, rotation: Rotation) -> tables.Webhook:
    webhook = find_webhook(scope, id_)
    rotate_secret(webhook, DEFAULT_OVERLAP_SECONDS if rotation.overlap_seconds is None else rotation.overlap_seconds)
    scope.session.flush()
    return webhook


def delete_webhook(scope: Scope, id_: str) -> None:
    scope.session.delete(find_webhook(scope, id_))


def list_deliveries(scope: Scope, id_: str, query: DeliveryQuery) -> Page[Delivery]:
    def present(found: Sequence[tables.Delivery]) -> Iterator[Delivery]:
        for each in found:
            yield Delivery.model_validate(vars(each) | {"event": present_event(each.event, scope.project.id)})

    rows = select(tables.Delivery).filter_by(webhook_pk=find_webhook(scope, id_).pk, **query.filters())
    return read_page(scope.session, rows, query, present)


def retry_deliveries(scope: Scope, id_: str) -> Redelivery:
    """Makes every pending or failed delivery due now, with its count of failures reset."""
    unsent = tables.Delivery.status != "delivered"
    return Redelivery(pending=_make_due(scope, find_webhook(scope, id_), unsent))


def _make_due(scope: Scope, webhook: tables.Webhook, which: ColumnElement[bool]) -> int:
    """Ends the webhook's pause and these deliveries' waits, and returns how many they are."""
    # The dispatcher locks the webhook before its deliveries; so must this, or the two could deadlock.
    scope.session.refresh(webhook, with_for_update={"key_share": True})
    if webhook.is_paused:
        webhook.busy_until, webhook.is_paused = tables.now(), False
    deliveries = update(tables.Delivery).filter_by(webhook_pk=webhook.pk).where(which)
    due = deliveries.values(status="pending", failures=0, next_attempt_at=tables.now())
    notify(scope.session, "deliveries")
    return scope.session.connection().execute(due).rowcount
