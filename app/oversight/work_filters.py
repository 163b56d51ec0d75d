"""A sentence's status, and the filters on sentences, as SQL."""

from collections.abc import Iterator

from sqlalchemy import ColumnElement, SQLColumnExpression, case, func, select

from app.crowd.delivered import delivery_of
from app.crowd.findings import has_error
from app.crowd.ids import named_in_body
from app.crowd.in_documents import OUTSIDE_DOCUMENTS
from app.crowd.verdicts import accepts, translation_margin
from app.db.scope import Scope
from app.db.tables import (
    Assignment,
    Document,
    DocumentUnit,
    Grade,
    Order,
    OrderSentence,
    Sentence,
    Translation,
    Translator,
)
from app.orders.waiting import is_tied
from app.oversight.flags import flagged_graders, translators_roster
from app.oversight.work_schemas import Having, Part, WorkFilters

FLAGGED_GRADERS_ONLY = WorkFilters(having="flagged_graders_only")


def status_of(scope: Scope) -> ColumnElement[str]:
    """Returns a column for a query on sentences. An unfinished order has the last word, and otherwise the latest."""
    row = OrderSentence
    state = case(
        (row.state == "accepted", "no_text"),
        (row.state == "cancelled", "unordered"),
        ((row.state == "grading") & (is_tied().correlate(row) | (row.verdicts_wanted == 0)), "tied"),
        else_=row.state,
    )
    in_order = select(state).where(row.sentence_pk == Sentence.pk).order_by(row.held.desc(), row.pk.desc()).limit(1)
    dropped = case((Sentence.dropped & ~_has(row, ~row.obsolete), "dropped"))
    return func.coalesce(
        dropped, delivery_of(scope, Sentence.pk), in_order.correlate(Sentence).scalar_subquery(), "unordered"
    )


def within(scope: Scope, part: Part) -> Iterator[ColumnElement[bool]]:
    """Yields the conditions that a sentence is in this part of the project."""
    yield scope.owns(Sentence)
    if part.document:
        units = select(DocumentUnit.sentence_pk).filter_by(document_pk=named_in_body(scope, Document, part.document).pk)
        yield Sentence.pk.in_(units.correlate(None))
    if part.order:
        ordered = select(OrderSentence.sentence_pk).filter_by(order_pk=named_in_body(scope, Order, part.order).pk)
        yield Sentence.pk.in_(ordered.correlate(None))
    if part.outside_documents is not None:
        yield OUTSIDE_DOCUMENTS if part.outside_documents else ~OUTSIDE_DOCUMENTS


def passing(scope: Scope, filters: WorkFilters) -> Iterator[ColumnElement[bool]]:
    """Yields the conditions that a sentence passes all the filters."""
    yield from within(scope, filters)
    if filters.sentence:
        yield Sentence.id == filters.sentence
    if filters.translator:
        author = named_in_body(scope, Translator, filters.translator).pk
        yield Sentence.pk.in_(select(Translation.sentence_pk).filter_by(translator_pk=author))
    if filters.grader:
        yield Sentence.pk.in_(select(Grade.sentence_pk).where(scope.owns(Grade)).filter_by(grader=filters.grader))
    if sought := filters.search:
        yield (
            (Sentence.id == sought)
            | scope.contains(Sentence.text, sought)
            | _has(Translation, scope.contains(Translation.text, sought))
            | _has(Grade, Grade.correction.is_not(None), scope.contains(Grade.correction, sought))
        )
    if filters.having:
        yield _having(scope, filters.having)
    if filters.status:
        yield status_of(scope) == filters.status


def count_work(scope: Scope, filters: WorkFilters) -> int:
    return scope.session.scalars(select(func.count()).select_from(Sentence).where(*passing(scope, filters))).one()


def _having(scope: Scope, having: Having) -> ColumnElement[bool]:
    match having:
        case "error":
            return _has(Translation, has_error(scope.project))
        case "correction":
            return _has(Grade, Grade.correction.is_not(None))
        case "rejection":
            return _has(Translation, translation_margin(scope) < 0)
        case "own_acceptance":
            return _has(Grade, Grade.overrules, accepts(scope))
        case "failed_spot_check":
            return _has(Assignment, Assignment.spot_check, Assignment.judged == "rejected")
        case "flagged_translator":
            roster = translators_roster(scope)
            return _has(Translation, scope.among(Translation.translator_pk, roster.pks[roster.flagged].tolist()))
        case "flagged_graders_only":
            is_believed = Grade.overrules | ~scope.among(Grade.grader, flagged_graders(scope))
            return ~_has(Grade, accepts(scope), is_believed) & (status_of(scope) == "accepted")


def _has(
    table: type[Translation | Grade | Assignment | OrderSentence], *conditions: SQLColumnExpression[bool]
) -> ColumnElement[bool]:
    # Postgres takes a status to be rare, and would join an EXISTS by reading the whole table for each sentence.
    first = select(table.sentence_pk).where(table.sentence_pk == Sentence.pk, *conditions).limit(1).correlate(Sentence)
    return first.scalar_subquery().is_not(None)
