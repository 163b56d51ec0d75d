"""What an order's sentences wait for while they are being graded."""

from collections import Counter, defaultdict
from typing import Literal, NamedTuple

from sqlalchemy import ColumnElement, Subquery, case, exists, func, select, union_all

from app.crowd.grade_schemas import DEFAULT_GRADER
from app.crowd.same_person import same_people
from app.crowd.task_leases import BARS_ITS_GRADER
from app.crowd.verdicts import IS_VERDICT
from app.db.scope import Scope
from app.db.tables import Assignment, Grade, Grader, GradingTask, Order, OrderSentence, Translation
from app.orders.access import NOT_IN_AN_ID, with_a_link
from app.orders.awaited import IS_AWAITED
from app.orders.schemas import Awaited, Wait
from app.ranking.graders import vote_weights

_DETAILS: dict[Awaited, str] = {
    "verdicts": "Graders have yet to give their verdicts.",
    "another_grader": "No grader is left who may judge these. Add a grader, or post a grade yourself.",
    "tie_break": "The graders are evenly split. Post a grade yourself, or change `on_tie`.",
    "text": "The translation's text is not stored, so no grader can be given it. Post it, or post a grade yourself.",
}


def is_tied() -> ColumnElement[bool]:
    """The SQL condition that an order's sentence waits on a translation whose graders are evenly split."""
    row, paid = OrderSentence, Assignment
    return exists().where(paid.sentence_pk == row.sentence_pk, paid.translator_pk == row.awaited_pk, paid.tied)


Need = Literal[Awaited, "uninvited_grader"]
"""The last is `verdicts` that only graders could give who cannot reach the order."""


class Waits(NamedTuple):
    """How many of an order's sentences have each need, and how many of those are tied."""

    sentences: Counter[Need]
    tied: Counter[Need]

    def worded(self) -> list[Wait]:
        counts = self.sentences + Counter[Need]({"verdicts": self.sentences["uninvited_grader"]})
        return [Wait(what=name, sentences=counts[name], detail=text) for name, text in _DETAILS.items() if counts[name]]


def waits_of(scope: Scope, order: Order) -> Waits:
    """The database counts the sentences that are alike in who may still judge them, so that few rows are read."""
    row, done = OrderSentence, _graders_done(order)
    ids_of_translator, other_ids = _ids_of_one_person(scope)
    sentences = select(
        case((scope.among(row.awaited_pk, ids_of_translator), row.awaited_pk)).label("author_who_grades"),
        done.c.graders,
        (row.verdicts_wanted > 0).label("wants_verdicts"),
        exists().where(IS_AWAITED).correlate(row).label("has_text"),
        is_tied().label("tied"),
    )
    kinds = sentences.outerjoin_from(row, done, done.c.pk == row.pk).where(_in_grading(order)).subquery().c
    heard, linked, waits = (
        _graders_heard(scope, order),
        with_a_link(scope, order, "grader"),
        Waits(Counter(), Counter()),
    )
    for kind in scope.session.execute(select(*kinds, func.count().label("sentences")).group_by(*kinds)):
        # `default` stands for the requester's own posts: a first verdict may come that way, but no later one.
        judged = {*kind.graders.split(NOT_IN_AN_ID), DEFAULT_GRADER} if kind.graders else set()
        barred = ids_of_translator[kind.author_who_grades].union(judged, *(other_ids[id_] for id_ in judged))
        needed: Need
        if not kind.wants_verdicts:
            needed = "tie_break"
        elif not kind.has_text:
            needed = "text"
        elif heard <= barred:
            needed = "another_grader"
        else:
            needed = "uninvited_grader" if linked is not None and heard & linked <= barred else "verdicts"
        waits.sentences[needed] += kind.sentences
        waits.tied[needed] += kind.sentences * kind.tied
    return waits


def _in_grading(order: Order) -> ColumnElement[bool]:
    return (OrderSentence.order_pk == order.pk) & (OrderSentence.state == "grading")


def _graders_heard(scope: Scope, order: Order) -> set[str]:
    """Returns the active graders whose verdicts count in this order."""
    active = scope.all(Grader, active=True)
    weights = vote_weights(scope, active) if order.weigh_by_reliability else {}
    return {grader.id for grader in active if weights.get(grader.id, 1)}


def _graders_done(order: Order) -> Subquery:
    """Returns, for each of the order's rows in `grading`, the `graders` who have judged or declined the work that it
    waits on."""
    row = OrderSentence
    of_the_work = (Grade.sentence_pk == row.sentence_pk) & (Grade.translator_pk == row.awaited_pk)
    judged = select(row.pk, Grade.grader).join(Grade, of_the_work).where(_in_grading(order), IS_VERDICT)
    declined = select(row.pk, GradingTask.grader).join_from(row, Translation, IS_AWAITED)
    declined = declined.join(GradingTask, GradingTask.translation_pk == Translation.pk)
    pk, grader = union_all(judged, declined.where(_in_grading(order), BARS_ITS_GRADER)).subquery().c
    return select(pk, func.aggregate_strings(grader, NOT_IN_AN_ID).label("graders")).group_by(pk).subquery()


def _ids_of_one_person(scope: Scope) -> tuple[defaultdict[int | None, set[str]], defaultdict[str, set[str]]]:
    """Returns the ids under which a person grades: by their `pk` as a translator, and by each of those ids."""
    by_translator, by_grader = defaultdict[int | None, set[str]](set), defaultdict[str, set[str]](set)
    for grader, translator_pk in scope.session.execute(select(same_people(scope))):
        by_translator[translator_pk].add(grader)
    for ids in by_translator.values():
        for id_ in ids - {DEFAULT_GRADER}:
            by_grader[id_] |= ids
    return by_translator, by_grader
