"""Records, lists and expires a project's events."""

from collections.abc import Sequence
from datetime import timedelta
from typing import Any, NamedTuple
from uuid import uuid4

from sqlalchemy import bindparam, delete, insert, select

from app.db import tables
from app.db.database import Database
from app.db.notifications import notify
from app.db.scope import Scope, insert_into
from app.runtime.events.schemas import Event, EventPage, EventQuery, EventType

KEPT_FOR = timedelta(days=30)
_DELETED_AT_A_TIME = 10_000
_ACTIVE_WEBHOOKS = select(tables.Webhook.pk, tables.Webhook.events).filter_by(
    project_pk=bindparam("project"), active=True
)


class NewEvent(NamedTuple):
    """An event that is yet to be recorded."""

    type: EventType
    data: dict[str, Any]
    translator_pk: int | None = None
    """Stands for `data["translator"]`, which must be given as null."""


def record_event(scope: Scope, type_: EventType, data: dict[str, Any]) -> None:
    record_events(scope, [NewEvent(type_, data)])


def record_events(scope: Scope, events: Sequence[NewEvent]) -> None:
    """Stores the events in the caller's transaction, with a delivery for each active webhook that wants them.

    The caller holds the project's lock, so events commit in the order of their numbers and a poller misses none.
    """
    if not events:
        return
    connection = scope.session.connection()
    rows = [each._asdict() | {"id": uuid4().hex, "project_pk": scope.project.pk} for each in events]
    if (key := ("webhooks", scope.project.pk)) not in scope.session.info:
        scope.session.info[key] = connection.execute(_ACTIVE_WEBHOOKS, {"project": scope.project.pk}).all()
    if not scope.session.info[key]:
        # Faster than an insert that returns its rows.
        connection.execute(insert_into(tables.Event), rows)
        return
    stored = connection.execute(insert(tables.Event).returning(tables.Event.pk, tables.Event.type), rows).all()
    deliveries = [
        {"webhook_pk": webhook.pk, "event_pk": event.pk}
        for webhook in scope.session.info[key]
        for event in sorted(stored)
        if webhook.events is None or event.type in webhook.events
    ]
    if deliveries:
        connection.execute(insert_into(tables.Delivery), deliveries)
        notify(scope.session, "deliveries")


def list_events(scope: Scope, query: EventQuery) -> EventPage:
    """A page of events, oldest first, with a cursor to resume from even when it is the last page."""
    rows = scope.rows(tables.Event, **query.filters()).where(tables.Event.pk > int(query.cursor or 0))
    found = scope.session.scalars(rows.order_by(tables.Event.pk).limit(query.limit + 1)).all()
    shown = found[: query.limit]
    cursor = str(shown[-1].pk) if shown else query.cursor or "0"
    return EventPage(
        items=[present_event(event, scope.project.id) for event in shown],
        next_cursor=cursor if len(found) > len(shown) else None,
        resume_cursor=cursor,
    )


def present_event(event: tables.Event, project: str) -> Event:
    """A stored event as the API shows it, with its translator's id filled in unless they have been erased."""
    data = event.data | {"translator": event.translator} if event.translator else event.data
    return Event.model_validate(vars(event) | {"project": project, "timestamp": event.created_at, "data": data})


def export_events(scope: Scope, translator_pk: int) -> list[Event]:
    """Returns the events that name one translator, oldest first."""
    return [present_event(event, scope.project.id) for event in scope.all(tables.Event, translator_pk=translator_pk)]


def erase_texts_from_events(scope: Scope, translator_pk: int) -> None:
    """Before a translator is deleted: takes their translations out of the events that delivered them."""
    for event in scope.all(tables.Event, translator_pk=translator_pk, type="sentence.accepted"):
        event.data = event.data | {"text": None}


def delete_old_events(database: Database) -> None:
    """Deletes the events older than `KEPT_FOR`, in several short transactions."""
    old = select(tables.Event.pk).where(tables.Event.created_at < tables.now() - KEPT_FOR)
    while database.finds(old):
        with database.writing() as session:
            session.execute(delete(tables.Event).where(tables.Event.pk.in_(old.limit(_DELETED_AT_A_TIME))))
