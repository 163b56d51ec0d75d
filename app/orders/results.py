"""What an order has bought, and whom it owes."""

from collections.abc import Iterator, Sequence
from typing import Any

from sqlalchemy import ColumnElement, Select, case, exists, func, select

from app.crowd.delivered import ACCEPTED
from app.db.scope import Scope
from app.db.tables import Assignment, Order, OrderSentence, Sentence, Translation, Translator
from app.orders.ledger import overdue
from app.orders.schemas import OrderResult, OrderResultQuery, Payment
from app.orders.waiting import is_tied
from app.runtime.fields import Page, PageQuery
from app.runtime.paging import read_page


def list_results(scope: Scope, order: Order, query: OrderResultQuery) -> Page[OrderResult]:
    rows = select(OrderSentence).filter_by(order_pk=order.pk)
    if query.state:
        rows = rows.where(_state() == query.state)
    return read_page(
        scope.session,
        rows,
        query,
        lambda found: _results(scope, scope.among(OrderSentence.pk, [row.pk for row in found])),
    )


def all_results(scope: Scope, order: Order) -> Iterator[OrderResult]:
    """Yields every sentence's result, in the order in which they were named. Finished work is `accepted`."""
    return _results(scope, OrderSentence.order_pk == order.pk)


def list_payments(scope: Scope, order: Order, query: PageQuery) -> Page[Payment]:
    """Returns a page of the translators whom the order has paid for, with their totals."""
    paid = select(Assignment.translator_pk).filter_by(order_pk=order.pk, status="submitted")

    def payments(people: Sequence[Translator]) -> Iterator[Payment]:
        sums = paid.add_columns(
            func.count().label("translations"),
            func.count(case((Assignment.judged.in_(ACCEPTED), 1))).label("accepted"),
            func.count(case((Assignment.judged == "ungraded", 1))).label("accepted_ungraded"),
            func.sum(Assignment.price).label("owed"),
        ).where(scope.among(Assignment.translator_pk, [person.pk for person in people]))
        by_pk = {row.translator_pk: row._asdict() for row in scope.session.execute(sums.group_by("translator_pk"))}
        return (Payment.model_validate(by_pk[person.pk] | {"translator": person.id}) for person in people)

    return read_page(scope.session, scope.rows(Translator).where(Translator.pk.in_(paid)), query, payments)


def _results(scope: Scope, which: ColumnElement[bool]) -> Iterator[OrderResult]:
    row = OrderSentence
    query = (
        select(
            Sentence.id.label("sentence"),
            Sentence.text.label("source"),
            _state().label("state"),
            row.attention,
            Translator.id.label("translator"),
            func.coalesce(row.correction, Translation.text).label("text"),
            row.correction.is_not(None).label("corrected"),
            is_tied().label("tied"),
            row.judged,
            row.score.label("mean_score"),
            _paid(func.count()).label("attempts"),
            _paid(func.coalesce(func.sum(Assignment.price), 0)).label("cost"),
            _paid(func.max(Assignment.text_probability))
            .where(Assignment.translator_pk == row.translator_pk, Assignment.judged == "ungraded")
            .label("probability"),
        )
        .select_from(row)
        .join(Sentence, Sentence.pk == row.sentence_pk)
        .outerjoin(Translator, Translator.pk == row.translator_pk)
        .outerjoin(
            Translation, (Translation.translator_pk == row.translator_pk) & (Translation.sentence_pk == row.sentence_pk)
        )
    )
    return map(OrderResult.model_validate, scope.stream(query.where(which).order_by(row.pk)))


def _paid(total: ColumnElement[Any]) -> Select[Any]:
    """Returns a subquery for this total over one sentence's paid assignments."""
    # Adding 0 keeps SQLite from reaching them through the index of the whole order's.
    return select(total).where(
        Assignment.sentence_pk == OrderSentence.sentence_pk,
        Assignment.order_pk + 0 == OrderSentence.order_pk,
        Assignment.status == "submitted",
    )


def _state() -> ColumnElement[str]:
    lapsed = exists().where(Assignment.sentence_pk == OrderSentence.sentence_pk, overdue())
    return case(((OrderSentence.state == "leased") & lapsed, "open"), else_=OrderSentence.state)
