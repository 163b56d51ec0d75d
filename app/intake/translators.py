"""Adding translators, and changing their price, capacity, availability and cleared flags."""

from collections.abc import Collection, Sequence

from sqlalchemy import select

from app.crowd.schemas import TranslatorItem
from app.db import tables
from app.db.scope import Scope
from app.intake.upsert import Upsert, Values
from app.orders.assignments import take_back_leases
from app.orders.settling import settle_after_crowd_change, settle_ungraded
from app.ranking.snapshot import next_revision
from app.ranking.training import request_training
from app.runtime.fields import Counts

_DEFAULTS: Values = {"price": 0, "price_per_word": 0, "capacity": None, "active": True, "cleared_flags": []}


def save_translators(scope: Scope, items: Sequence[TranslatorItem]) -> Counts:
    """Stores the batch. If anyone came or went, orders look again at whom they have left to ask."""
    upsert = Upsert(scope, tables.Translator, ["id"], _DEFAULTS, [item.given() for item in items])
    counts = upsert.apply(revision=next_revision(scope))
    if moves := {_is_active(change.after) - _is_active(change.before) for change in upsert.changes} - {0}:
        settle_after_crowd_change(scope, someone_left=-1 in moves)
    if upsert.alters("cleared_flags"):
        request_training(scope)
    if upsert.alters("cleared_flags", "price", "price_per_word"):
        settle_ungraded(scope)
    return counts


def take_back_from_inactive(scope: Scope, ids: Collection[str]) -> None:
    """Withdraws the leases of those of these translators who are inactive."""
    inactive = select(tables.Translator.pk).where(scope.owns(tables.Translator)).filter_by(active=False)
    take_back_leases(scope, scope.session.scalars(inactive.where(scope.among(tables.Translator.id, ids))).all())


def _is_active(translator: Values | None) -> bool:
    return bool(translator and translator["active"])
