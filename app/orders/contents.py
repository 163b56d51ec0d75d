"""Which sentences a quote or a new order is for."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from sqlalchemy import select

from app.crowd.delivered import delivered_texts
from app.crowd.ids import pks_by_id
from app.crowd.in_documents import OUTSIDE_DOCUMENTS
from app.db.scope import Scope
from app.db.tables import Document, DocumentUnit, Order, OrderSentence, Sentence
from app.errors import Fault, Invalid, TooLarge, quoted
from app.orders.schemas import MAX_ORDER_SENTENCES, Wanted


class Place(NamedTuple):
    """Where a sentence stands: in a document, or else in the request's list."""

    document_pk: int | None
    position: int


class Contents(NamedTuple):
    places: dict[int, Place]
    """Of the sentences to order, by `pk`: those that are named, those outside documents, and then the documents' in
    reading order."""
    delivered: int
    """How many of the others are left out because they have an accepted translation."""
    conflicts: list[Fault]
    """Why unfinished orders stand in the way of a new one."""


def contents_of(scope: Scope, wanted: Wanted) -> Contents:
    """Of the sentences that are not named one by one, only those count that have no accepted translation and are in no
    unfinished order."""
    if not (wanted.sentences or wanted.documents or wanted.outside_documents):
        raise Invalid.in_field("sentences", "name at least one sentence, or a document in `documents`")
    ids = wanted.sentences or []
    named = _pks_of(scope, Sentence, "sentence", ids)
    added = _places_outside(scope, len(named)) if wanted.outside_documents else {}
    added |= _places_in(scope, _pks_of(scope, Document, "document", wanted.documents or []))
    holders = _holders(scope, [*named, *added])
    conflicts = [
        Fault(field=f"sentences[{position}]", detail=f"{quoted(id_)} is in the unfinished order {quoted(holders[pk])}")
        for position, (id_, pk) in enumerate(zip(ids, named, strict=True))
        if pk in holders
    ]
    places = {pk: Place(None, position) for position, pk in enumerate(named)}
    delivered = delivered_texts(scope, added.keys() - places.keys()) if added else {}
    undone = {pk: place for pk, place in added.items() if pk not in delivered and pk not in places}
    places |= {pk: place for pk, place in undone.items() if pk not in holders}
    if undone and not places:
        detail = f"what is left to translate is in the unfinished order {quoted(holders[next(iter(undone))])}"
        conflicts.append(Fault(field="documents" if wanted.documents else "outside_documents", detail=detail))
    if len(places) > MAX_ORDER_SENTENCES:
        raise TooLarge(f"these are more than the limit of {MAX_ORDER_SENTENCES:,} sentences for one order")
    return Contents(places, len(delivered), conflicts)


def _pks_of(scope: Scope, table: type[Sentence | Document], what: str, ids: Sequence[str]) -> list[int]:
    """Returns the `pk`s in the order given. Raises Invalid for an id that is unknown or repeated."""
    pks = pks_by_id(scope, table, ids) if ids else {}

    def faults() -> Iterator[Fault]:
        seen = set()
        for position, id_ in enumerate(ids):
            if id_ not in pks or id_ in seen:
                detail = f"{quoted(id_)} is named twice" if id_ in pks else f"there is no {what} {quoted(id_)}"
                yield Fault(field=f"{what}s[{position}]", detail=detail)
            seen.add(id_)

    Invalid.raise_any(faults())
    return [pks[id_] for id_ in ids]


def _places_in(scope: Scope, document_pks: Sequence[int]) -> dict[int, Place]:
    """Returns the first place of each of the documents' sentences."""
    places: dict[int, Place] = {}
    for document_pk in document_pks:
        units = select(DocumentUnit.sentence_pk).filter_by(document_pk=document_pk).order_by(DocumentUnit.pk)
        for position, pk in enumerate(scope.session.scalars(units)):
            if pk:
                places.setdefault(pk, Place(document_pk, position))
    return places


def _places_outside(scope: Scope, start: int) -> dict[int, Place]:
    pks = select(Sentence.pk).where(scope.owns(Sentence), OUTSIDE_DOCUMENTS).order_by(Sentence.pk)
    return {pk: Place(None, position) for position, pk in enumerate(scope.session.scalars(pks), start)}


def _holders(scope: Scope, sentence_pks: Sequence[int]) -> dict[int, str]:
    """Returns the id of the unfinished order that each sentence is in, if it is in one."""
    taken = select(OrderSentence.sentence_pk, Order.id).join(Order).where(OrderSentence.held)
    return dict(scope.session.execute(taken.where(scope.among(OrderSentence.sentence_pk, sentence_pks))).all())
