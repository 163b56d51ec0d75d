"""The one translation of a sentence that goes into a document."""

from collections.abc import Collection
from typing import NamedTuple

from sqlalchemy import ColumnElement, case, exists, func, select

from app.crowd.verdicts import IS_THE_BEST, accepted_translations, translation_margin
from app.db.lists import Column
from app.db.scope import Scope
from app.db.tables import Grade, OrderSentence, Translation

ACCEPTED = ("accepted", "ungraded")
"""How an order judges a translation that it delivers."""


class Delivered(NamedTuple):
    text: str
    """Corrected, where an accepting grader did so."""
    is_graded: bool
    translator_pk: int | None


def delivered_texts(scope: Scope, sentence_pks: Collection[int]) -> dict[int, Delivered]:
    """Returns the accepted translation of each of these sentences that has one.

    For a sentence in an order, only an order's terms can accept one: they may need more verdicts, or discount a
    careless grader's. A graded acceptance goes before an ungraded one, and a later order before an earlier.
    """
    row, delivered, in_an_order = OrderSentence, {}, set()
    ordered = select(
        row.sentence_pk, row.judged, func.coalesce(row.correction, Translation.text), Translation.translator_pk
    )
    ordered = ordered.outerjoin(Translation, IS_THE_BEST).where(scope.among(row.sentence_pk, sentence_pks))
    for pk, judged, text, author in scope.stream(ordered.order_by(row.judged == "accepted", row.pk)):
        in_an_order.add(pk)
        if text and judged in ACCEPTED:
            delivered[pk] = Delivered(text, judged == "accepted", author)
    by_majority = accepted_translations(scope, scope.among(Grade.sentence_pk, set(sentence_pks) - in_an_order))
    for text, pk, author in scope.stream(by_majority.add_columns(Translation.sentence_pk, Translation.translator_pk)):
        delivered.setdefault(pk, Delivered(text, True, author))
    return delivered


def delivery_of(scope: Scope, sentence_pk: Column) -> ColumnElement[str | None]:
    """Returns a column that says what `delivered_texts` would give: `accepted` by graders, `ungraded`, or NULL."""
    row, own_tables = OrderSentence, (OrderSentence, Translation)
    has_text = row.correction.is_not(None) | exists().where(IS_THE_BEST).correlate(row)
    # `accepted` sorts before `ungraded`.
    by_orders = select(func.min(row.judged)).where(row.sentence_pk == sentence_pk, row.judged.in_(ACCEPTED), has_text)
    in_an_order = exists().where(row.sentence_pk == sentence_pk)
    by_majority = exists().where(Translation.sentence_pk == sentence_pk, translation_margin(scope) > 0)
    return case(
        (in_an_order.correlate_except(*own_tables), by_orders.correlate_except(*own_tables).scalar_subquery()),
        (by_majority.correlate_except(*own_tables), "accepted"),
    )
