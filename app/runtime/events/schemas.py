"""Events, webhooks and deliveries as the API takes and shows them."""

from datetime import datetime
from typing import Annotated, Any, Literal

from pydantic import MISSING, AfterValidator, AnyHttpUrl, Field, StringConstraints, ValidationError

from app.runtime.fields import Input, Output, Page, PageQuery, Whole, example

EventType = Literal[
    "assignment.created",
    "assignment.submitted",
    "assignment.declined",
    "assignment.expired",
    "assignment.withdrawn",
    "sentence.accepted",
    "sentence.reopened",
    "sentence.needs_attention",
    "sentence.tied",
    "order.finished",
    "order.reopened",
    "model.trained",
]
DeliveryStatus = Literal["pending", "delivered", "failed"]
DEFAULT_OVERLAP_SECONDS, MAX_OVERLAP_SECONDS = 86_400, 30 * 86_400


def _check_url(text: str) -> str:
    try:
        url = AnyHttpUrl(text)
    except ValidationError as error:
        raise ValueError(error.errors()[0]["msg"]) from None
    if url.username or url.password:
        raise ValueError("must not hold a user name or password; the signature tells the receiver who is calling")
    return str(url)


Url = Annotated[str, StringConstraints(max_length=2_000), AfterValidator(_check_url)]
EventTypes = Annotated[list[EventType], Field(min_length=1, max_length=100)]


class Event(Output):
    """A webhook's body is one of these."""

    id: str
    """The same in every delivery, as its `webhook-id` header."""
    type: EventType
    project: str
    timestamp: datetime
    data: dict[str, Any]
    """Depends on `type`. A `translator` who has since been erased is null."""


class EventPage(Page[Event]):
    resume_cursor: str = Field(description="Never null: poll with this as `cursor` to get only what comes next.")


class EventQuery(PageQuery):
    type: EventType | None = None


class WebhookChanges(Input):
    model_config = example({"events": ["order.finished"]})

    url: Url | MISSING = MISSING
    events: EventTypes | None = None
    """The types to send. The default is all, including any that a later release adds."""
    active: bool | None = None
    """While false, nothing is sent, and new events are not kept for it. The default is true."""


class NewWebhook(WebhookChanges):
    model_config = example({"url": "https://platform.example/dragoman", "active": False})

    url: Url
    """Where to POST each event."""


class Rotation(Input):
    model_config = example({})

    overlap_seconds: Annotated[int, Field(ge=0, le=MAX_OVERLAP_SECONDS), Whole] | None = None
    """For how long earlier secrets still sign, beside the new one. The default is a day."""


class Webhook(Output):
    id: str
    url: str
    events: list[EventType] | None
    active: bool
    gone_at: datetime | None
    """When its receiver answered 410, which switched it off. Null once you set `active`."""
    created_at: datetime
    updated_at: datetime


class WebhookWithSecret(Webhook):
    secret: str
    """Verifies signatures, with any Standard Webhooks library. It is never shown again."""


class DeliveryAttempt(Output):
    at: datetime
    seconds: float
    status_code: int | None = None
    """Null if no answer came. What the receiver writes in its answer is not kept."""
    error: str | None = None
    """Null if the event was delivered."""
    retry_after_seconds: float | None = None
    """The wait that a receiver who refused it asked for in `Retry-After`, up to a day."""


class Delivery(Output):
    event: Event
    status: DeliveryStatus
    attempts: list[DeliveryAttempt]
    next_attempt_at: datetime | None


class DeliveryQuery(PageQuery):
    status: DeliveryStatus | None = None


class Redelivery(Output):
    pending: int
    """How many deliveries are now due."""
