"""The one translation of a sentence that goes into a document."""

from collections.abc import Collection
from typing import NamedTuple

from sqlalchemy import func, select

from app.crowd.verdicts import accepted_translations
from app.db.scope import Scope
from app.db.tables import Grade, OrderSentence, Translation


class Delivered(NamedTuple):
    text: str
    """Corrected, where an accepting grader did so."""
    is_graded: bool


def delivered_texts(scope: Scope, sentence_pks: Collection[int]) -> dict[int, Delivered]:
    """Returns the accepted translation of each of these sentences that has one.

    For a sentence in an order, only an order's terms can accept one: they may need more verdicts, or discount a
    careless grader's. A graded acceptance goes before an ungraded one, and a later order before an earlier.
    """
    row, delivered, in_an_order = OrderSentence, {}, set()
    its_best = (Translation.translator_pk == row.translator_pk) & (Translation.sentence_pk == row.sentence_pk)
    ordered = select(row.sentence_pk, row.judged, func.coalesce(row.correction, Translation.text))
    ordered = ordered.outerjoin(Translation, its_best).where(scope.among(row.sentence_pk, sentence_pks))
    for pk, judged, text in scope.stream(ordered.order_by(row.judged == "accepted", row.pk)):
        in_an_order.add(pk)
        if text and judged in ("accepted", "ungraded"):
            delivered[pk] = Delivered(text, judged == "accepted")
    by_majority = accepted_translations(scope, scope.among(Grade.sentence_pk, set(sentence_pks) - in_an_order))
    for text, pk in scope.stream(by_majority.add_columns(Translation.sentence_pk)):
        delivered.setdefault(pk, Delivered(text, True))
    return delivered
