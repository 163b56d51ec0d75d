"""A translator's leases, as their page may reach and show them."""

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Select, exists, func, select
from sqlalchemy.orm import aliased

from app.checks.markup import find_codes
from app.crowd.document_schemas import Neighbours
from app.crowd.in_documents import neighbours_of
from app.db.prepared import prepared
from app.db.scope import Scope
from app.db.tables import Assignment, Click, DocumentUnit, Draft, Order, Sentence, Translation, now
from app.errors import NotFound, quoted
from app.orders.assignments import is_held, skips_left
from app.portal.briefing import briefing_for
from app.portal.steps import LeaseState, SentenceStep
from app.portal.visits import Visit
from app.text.words import split_words


class Lease(NamedTuple):
    """An assignment with all that a page needs to know about it, which one statement reads."""

    assignment: Assignment
    order: Order
    sentence: Sentence | None
    draft: str | None
    translation: str | None
    has_tapped: bool
    is_in_a_document: bool

    @property
    def pair(self) -> dict[str, Any]:
        return {"translator_pk": self.assignment.translator_pk, "sentence_pk": self.assignment.sentence_pk}

    @property
    def source(self) -> str:
        return self.sentence.text if self.sentence else ""

    @property
    def state(self) -> LeaseState:
        if is_held(assignment := self.assignment):
            return LeaseState(seconds_left=(assignment.expires_at - now()).total_seconds(), ended=None)
        return LeaseState.model_validate({"seconds_left": 0, "ended": assignment.status.replace("leased", "expired")})


def own_lease(visit: Visit, id_: str) -> Lease:
    """Another person's lease is NotFound."""
    return _one(_within_reach(visit, _named(visit.scope, visit.translator.pk, id_)), id_)


def current_lease(visit: Visit, id_: str) -> Lease:
    """Returns the translator's latest lease on the same sentence, which may have returned to them in another tab."""
    return _one(_within_reach(visit, _on_the_same_sentence(visit.scope, visit.translator.pk, id_)), id_)


def held_lease(visit: Visit) -> Lease | None:
    """Returns the oldest that the translator holds."""
    leases = _within_reach(visit, _leased(visit.scope, visit.translator.pk))
    return next((lease for lease in leases if is_held(lease.assignment)), None)


def last_lease(visit: Visit) -> Lease | None:
    theirs = _select_leases(Assignment.translator_pk == visit.translator.pk).order_by(Assignment.pk.desc())
    if order_pk := _only_order(visit):
        theirs = theirs.where(Assignment.order_pk == order_pk)
    return next(map(Lease._make, visit.scope.session.execute(theirs.limit(1))), None)


def sentence_step(visit: Visit, lease: Lease) -> SentenceStep:
    """The briefing's context and terms come after the tapping, since they would explain the words."""
    scope, assignment, state = visit.scope, lease.assignment, lease.state
    in_codes = {offset for code in find_codes(lease.source) for offset in range(code.start, code.end)}
    words = [word for word in split_words(lease.source, scope.project.source_language) if word.start not in in_codes]
    is_to_tap = not (lease.has_tapped or state.ended or lease.draft) and _wants_taps(visit, len(words))
    if is_to_tap or not lease.sentence:
        briefing, suggestion = briefing_for(scope, lease.order.pk, None), None
    else:
        neighbours = Neighbours(before=[], after=[])
        if lease.is_in_a_document:
            neighbours = neighbours_of(scope, lease.sentence.pk, assignment.translator_pk)
        briefing = briefing_for(scope, lease.order.pk, lease.sentence.pk, neighbours)
        suggestion = lease.sentence.suggestion
    return SentenceStep.model_validate(
        {
            "name": "tap" if is_to_tap else "translate",
            "assignment": assignment.id,
            "sentence": assignment.sentence,
            "text": lease.source,
            "words": words,
            "has_tapping": is_to_tap or lease.has_tapped,
            "briefing": briefing,
            "price": visit.money(assignment.price),
            "skips_left": skips_left(scope, assignment),
            "draft": lease.draft,
            "suggestion": suggestion,
            **dict(state),
        }
    )


def _wants_taps(visit: Visit, words: int) -> bool:
    project = visit.scope.project
    if words < project.min_words_to_tap:
        return False
    if project.max_sentences_to_tap is None:
        return True
    answers = select(func.count()).select_from(Click).filter_by(translator_pk=visit.link.translator_pk)
    return visit.scope.session.scalars(answers).one() < project.max_sentences_to_tap


def _only_order(visit: Visit) -> int | None:
    """An invitation's order can change, and a lease from the last one must still be within reach."""
    return None if visit.link.invitation_pk else visit.link.order_pk


def _within_reach(visit: Visit, rows: Iterable[Sequence[Any]]) -> list[Lease]:
    return [lease for lease in map(Lease._make, rows) if _only_order(visit) in (None, lease.order.pk)]


def _one(leases: Sequence[Lease], id_: str) -> Lease:
    """Returns the latest, if the one with this id is among them."""
    if not any(lease.assignment.id == id_ for lease in leases):
        raise NotFound(f"there is no assignment {quoted(id_)}")
    return leases[-1]


@prepared
def _named(scope: Scope, translator_pk: int, id_: str) -> Select[*tuple[Any, ...]]:
    return _select_leases((Assignment.id == id_) & (Assignment.translator_pk == translator_pk))


@prepared
def _on_the_same_sentence(scope: Scope, translator_pk: int, id_: str) -> Select[*tuple[Any, ...]]:
    named = aliased(Assignment)
    its_sentence = select(named.sentence_pk).where(named.id == id_).scalar_subquery()
    alike = (Assignment.id == id_) | (Assignment.sentence_pk == its_sentence)
    return _select_leases(alike & (Assignment.translator_pk == translator_pk)).order_by(Assignment.pk)


@prepared
def _leased(scope: Scope, translator_pk: int) -> Select[*tuple[Any, ...]]:
    return _select_leases((Assignment.translator_pk == translator_pk) & (Assignment.status == "leased")).order_by(
        Assignment.pk
    )


def _select_leases(which: ColumnElement[bool]) -> Select[*tuple[Any, ...]]:
    def of_the_pair(table: type[Draft | Translation | Click]) -> ColumnElement[bool]:
        return (table.translator_pk == Assignment.translator_pk) & (table.sentence_pk == Assignment.sentence_pk)

    draft, translation = (
        select(table.text).where(of_the_pair(table)).scalar_subquery() for table in (Draft, Translation)
    )
    has_tapped = exists().where(of_the_pair(Click), Click.asked.is_(None))
    is_in_a_document = exists().where(DocumentUnit.sentence_pk == Assignment.sentence_pk)
    rows = select(Assignment, Order, Sentence, draft, translation, has_tapped, is_in_a_document)
    rows = rows.join_from(Assignment, Order).outerjoin(Sentence, Sentence.pk == Assignment.sentence_pk)
    return rows.where(which).execution_options(populate_existing=True)
