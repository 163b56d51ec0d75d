"""The routes that list a project's events and manage its webhooks."""

from typing import Annotated

from fastapi import Depends, Path, Query

from app.runtime.events import service, webhooks
from app.runtime.events.schemas import (
    Delivery,
    DeliveryQuery,
    EventPage,
    EventQuery,
    NewWebhook,
    Redelivery,
    Rotation,
    Webhook,
    WebhookChanges,
    WebhookWithSecret,
)
from app.runtime.fields import Id, Nothing, Page, PageQuery
from app.runtime.web.access import Reader, Writer, settings_of
from app.runtime.web.idempotency import Idempotent
from app.runtime.web.routing import conflict, project_router
from app.settings import Settings

router = project_router("Events and webhooks")
routers = [router]

WebhookId = Annotated[Id, Path(description="The `id` that the webhook was given when it was made.")]
ServerSettings = Annotated[Settings, Depends(settings_of)]


@router.get("/events")
def list_events(scope: Reader, query: Annotated[EventQuery, Query()]) -> EventPage:
    """The last 30 days, oldest first: the same events that webhooks get. To poll, pass `resume_cursor` back."""
    return service.list_events(scope, query)


@router.post("/webhooks", status_code=201, responses=conflict("The project has as many webhooks as it may."))
def create_webhook(scope: Writer, new: NewWebhook, settings: ServerSettings, _: Idempotent) -> WebhookWithSecret:
    """Have events POSTed to you from now on, signed as the Standard Webhooks specification says. Keep the `secret`:
    it is shown only here."""
    return WebhookWithSecret.model_validate(webhooks.create_webhook(scope, new, settings))


@router.get("/webhooks")
def list_webhooks(scope: Reader, query: Annotated[PageQuery, Query()]) -> Page[Webhook]:
    """In the order in which they were made, without their secrets."""
    return webhooks.list_webhooks(scope, query)


@router.get("/webhooks/{webhook}")
def read_webhook(scope: Reader, webhook: WebhookId) -> Webhook:
    """One webhook, without its secret."""
    return Webhook.model_validate(webhooks.find_webhook(scope, webhook))


@router.patch("/webhooks/{webhook}")
def update_webhook(scope: Writer, webhook: WebhookId, changes: WebhookChanges, settings: ServerSettings) -> Webhook:
    """An omitted field stays as it is; `null` restores its default. Pending deliveries go to the new `url`."""
    found = webhooks.find_webhook(scope, webhook)
    return Webhook.model_validate(webhooks.update_webhook(scope, found, changes, settings))


@router.post("/webhooks/{webhook}/secret")
def replace_webhook_secret(
    scope: Writer, webhook: WebhookId, _: Idempotent, rotation: Rotation | None = None
) -> WebhookWithSecret:
    """Sign with a new secret. For a while each request has the old one's signature too, so the receiver misses
    nothing while you give it the new one."""
    return WebhookWithSecret.model_validate(webhooks.replace_secret(scope, webhook, rotation or Rotation()))


@router.get("/webhooks/{webhook}/deliveries")
def list_deliveries(scope: Reader, webhook: WebhookId, query: Annotated[DeliveryQuery, Query()]) -> Page[Delivery]:
    """Each event meant for this webhook, with every attempt to deliver it."""
    return webhooks.list_deliveries(scope, webhook, query)


@router.post("/webhooks/{webhook}/retry")
def retry_deliveries(scope: Writer, webhook: WebhookId, _: Idempotent, nothing: Nothing | None = None) -> Redelivery:
    """Send now whatever has not been delivered, including what was given up on."""
    return webhooks.retry_deliveries(scope, webhook)


@router.delete("/webhooks/{webhook}", status_code=204)
def delete_webhook(scope: Writer, webhook: WebhookId) -> None:
    """Delete it with its delivery log. What was pending is not sent."""
    webhooks.delete_webhook(scope, webhook)
