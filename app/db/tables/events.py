"""What has happened in a project, and who is told."""

from datetime import datetime
from typing import Any

from sqlalchemy import JSON, ForeignKey, Index, false, select
from sqlalchemy.orm import Mapped, column_property, mapped_column, relationship

from app.db.tables.base import NEVER_REUSE_PKS, ProjectTable, Table, Timestamps, now, one_of
from app.db.tables.crowd import Translator


class Event(ProjectTable):
    __tablename__ = "events"
    __table_args__ = (Index(None, "project_pk", "pk"), Index(None, "project_pk", "type", "pk"), NEVER_REUSE_PKS)

    id: Mapped[str]
    type: Mapped[str]
    data: Mapped[dict[str, Any]]
    translator_pk: Mapped[int | None] = mapped_column(ForeignKey("translators.pk", ondelete="SET NULL"), index=True)
    """A person's id is looked up whenever the event is shown or sent, so an erasure leaves no copy of it."""
    created_at: Mapped[datetime] = mapped_column(default=now, index=True)

    translator: Mapped[str | None] = column_property(
        select(Translator.id).where(Translator.pk == translator_pk).scalar_subquery()
    )


class Webhook(Timestamps, ProjectTable):
    __tablename__ = "webhooks"
    __table_args__ = (Index(None, "project_pk", "pk"), NEVER_REUSE_PKS)

    id: Mapped[str] = mapped_column(unique=True)
    url: Mapped[str]
    secret: Mapped[str]
    old_secrets: Mapped[list[dict[str, Any]] | None]
    """Each has a `secret` that was replaced, and the time in seconds since 1970 `until` which it still signs."""
    events: Mapped[list[str] | None]
    active: Mapped[bool]
    gone_at: Mapped[datetime | None]
    """When its receiver's 410 switched it off."""
    busy_until: Mapped[datetime] = mapped_column(default=now)
    """Until then a worker is sending to it, or else it `is_paused` after a failure."""
    is_paused: Mapped[bool] = mapped_column(default=False, server_default=false())


class Delivery(Table):
    __tablename__ = "deliveries"
    __table_args__ = (
        one_of("status", "pending", "delivered", "failed"),
        Index(None, "webhook_pk", "pk"),
        Index(None, "webhook_pk", "next_attempt_at", "pk"),
        NEVER_REUSE_PKS,
    )

    webhook_pk: Mapped[int] = mapped_column(ForeignKey("webhooks.pk", ondelete="CASCADE"))
    event_pk: Mapped[int] = mapped_column(ForeignKey("events.pk", ondelete="CASCADE"), index=True)
    status: Mapped[str] = mapped_column(default="pending")
    failures: Mapped[int] = mapped_column(default=0)
    next_attempt_at: Mapped[datetime | None] = mapped_column(default=now)
    attempts: Mapped[list[dict[str, Any]]] = mapped_column(JSON, default=list)

    event: Mapped[Event] = relationship(lazy="joined", innerjoin=True)
