"""The events that tell of a change in an order's sentences."""

from collections.abc import Sequence
from typing import NamedTuple, Self

from sqlalchemy import select

from app.crowd.delivered import ACCEPTED
from app.db.scope import Scope
from app.db.tables import Assignment, Order, OrderSentence, Sentence, Translation
from app.runtime.events.service import NewEvent, record_events


class Announced(NamedTuple):
    """The part of a sentence's row that events report: its state and, if it is accepted, whose work and how."""

    state: str
    acceptance: tuple[int | None, str | None, str | None] | None

    @classmethod
    def of(cls, row: OrderSentence) -> Self:
        correction = row.correction if row.translator_pk else None
        return cls(row.state, (row.translator_pk, row.judged, correction) if row.state == "accepted" else None)


def announce_changes(scope: Scope, order: Order, changes: Sequence[tuple[OrderSentence, str]]) -> None:
    """Records an event for each row that became, or ceased to be, accepted or marked for attention. Each comes with the
    state that it had."""
    notable = [(row, was) for row, was in changes if {row.state, was} & {"accepted", "attention"}]
    if not notable:
        return
    best = (Translation.sentence_pk == Sentence.pk) & (Translation.translator_pk == OrderSentence.translator_pk)
    query = select(OrderSentence.pk, Sentence.id, Translation.text).join_from(OrderSentence, Sentence)
    query = query.outerjoin(Translation, best)
    which = scope.among(OrderSentence.pk, [row.pk for row, _ in notable])
    named = {found.pk: found for found in scope.session.execute(query.where(which))}
    events = []
    for row, was in notable:
        about = {"order": order.id, "sentence": named[row.pk].id}
        if row.judged in ACCEPTED:
            delivered = {"text": row.correction or named[row.pk].text, "corrected": row.correction is not None}
            data = about | {"translator": None, "judged": row.judged} | delivered
            events.append(NewEvent("sentence.accepted", data, row.translator_pk))
        elif row.state == "attention":
            events.append(NewEvent("sentence.needs_attention", about | {"attention": row.attention}))
        elif was == "accepted" or row.state != "cancelled":
            events.append(NewEvent("sentence.reopened", about))
    record_events(scope, events)


def announce_ties(scope: Scope, order: Order, tied: Sequence[Assignment]) -> None:
    about = {"order": order.id, "translator": None, "on_tie": order.on_tie}
    record_events(
        scope, [NewEvent("sentence.tied", about | {"sentence": paid.sentence}, paid.translator_pk) for paid in tied]
    )
