"""Which translations a grader may be given, and which first."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import product
from typing import NamedTuple

from sqlalchemy import ColumnElement, exists, func, select

from app.crowd.same_person import grader_ids_of, translator_pks_of
from app.crowd.task_leases import BARS_ITS_GRADER, IS_REAL, held
from app.crowd.verdicts import IS_VERDICT, OF_THE_TRANSLATION, translation_margin
from app.db.lists import Column
from app.db.scope import Scope
from app.db.tables import Assignment, Grade, Grader, GradingTask, Order, OrderSentence, Translation
from app.grading.schemas import Purpose
from app.orders.awaited import awaited_translations, is_left_to_orders
from app.orders.ledger import live
from app.orders.rules import UNDER_WAY
from app.ranking.graders import vote_weights
from app.ranking.overlap import creates_overlap
from app.ranking.suggestions import most_informative

RANKED_AT_ONCE = 1_000
"""Suggestions come from a random sample of so many, since the project's other writers wait while they are ranked."""
_ON_THE_TRANSLATION = GradingTask.translation_pk == Translation.pk


class Offer(NamedTuple):
    """What a new task is to be about."""

    purpose: Purpose
    sentence_pk: int
    translation_pk: int | None
    order_pk: int | None = None
    text: str | None = None
    expected: bool | None = None


@dataclass(frozen=True)
class Claimant:
    """A grader who asks for tasks, in one order or in any."""

    scope: Scope
    grader: Grader
    order_pk: int | None = None

    @cached_property
    def translator_pks(self) -> list[int]:
        return translator_pks_of(self.scope, self.grader.id)

    @cached_property
    def ids(self) -> list[str]:
        """Every id under which this person grades."""
        return [self.grader.id, *grader_ids_of(self.scope, self.translator_pks)]

    @cached_property
    def begun_pks(self) -> Sequence[int]:
        """The translations that they have rated without giving a verdict."""
        rated = select(Translation.pk).join(Grade, OF_THE_TRANSLATION).where(self.scope.owns(Grade), ~IS_VERDICT)
        return self.scope.session.scalars(rated.where(Grade.grader == self.grader.id)).all()

    def spares_orders(self, sentence_pk: Column) -> list[ColumnElement[bool]]:
        """Returns the conditions for a task that no order needs. Seeing a translation bars the person from translating
        its sentence, so a translator gets none that an order may still offer."""
        return [~is_under_way(sentence_pk)] if self.translator_pks else []

    def may_see(self, sentence_pk: Column) -> list[ColumnElement[bool]]:
        """Returns the conditions that a sentence is in the order, and that the person is not translating it now."""
        conditions: list[ColumnElement[bool]] = []
        if self.order_pk:
            ordered = select(OrderSentence.sentence_pk).filter_by(order_pk=self.order_pk)
            conditions.append(sentence_pk.in_(ordered.correlate(None)))
        if self.translator_pks:
            leased = select(Assignment.sentence_pk).where(Assignment.translator_pk.in_(self.translator_pks), live())
            conditions.append(sentence_pk.not_in(leased.correlate(None)))
        return conditions

    def may_grade(self) -> list[ColumnElement[bool]]:
        """Returns the conditions that a translation is someone else's, and that they have not dealt with it yet."""
        judged = exists().where(OF_THE_TRANSLATION, Grade.grader.in_(self.ids), IS_VERDICT)
        dealt_with = held() | BARS_ITS_GRADER
        return [
            Translation.translator_pk.not_in(self.translator_pks),
            ~judged.correlate(Translation),
            ~exists().where(_ON_THE_TRANSLATION, GradingTask.grader.in_(self.ids), dealt_with).correlate(Translation),
            *self.may_see(Translation.sentence_pk),
        ]


def is_under_way(sentence_pk: Column) -> ColumnElement[bool]:
    return exists().where(OrderSentence.sentence_pk == sentence_pk, OrderSentence.state.in_(UNDER_WAY))


def awaited_offers(claimant: Claimant, limit: int, *conditions: ColumnElement[bool]) -> list[Offer]:
    """Returns the translations that hold an order up and then the spot checks, so far as fewer graders hold them than
    their orders want. Of each kind, those that the grader has begun come first, and then the oldest."""
    scope, grader = claimant.scope, claimant.grader
    holders = select(func.count()).where(_ON_THE_TRANSLATION, held(), IS_REAL).correlate(Translation).scalar_subquery()
    allowed = [*claimant.may_grade(), *conditions]
    if not vote_weights(scope, [grader])[grader.id]:
        allowed.append(~Order.weigh_by_reliability)
    begun = [[scope.among(Translation.pk, claimant.begun_pks)]] if claimant.begun_pks else []
    offers: list[Offer] = []
    for awaited, preferred in product(awaited_translations(scope), [*begun, []]):
        if len(offers) < limit:
            new = Translation.pk.not_in([offer.translation_pk for offer in offers])
            query = awaited.where(awaited.selected_columns.wanted > holders, new, *allowed, *preferred)
            rows = scope.session.execute(query.limit(limit - len(offers)))
            offers += [Offer(row.purpose, row.sentence_pk, row.translation_pk, row.order_pk) for row in rows]
    return offers


def suggested_offers(claimant: Claimant, limit: int, *conditions: ColumnElement[bool]) -> list[Offer]:
    """Returns the translations without a verdict that would teach the model most, among those that no one holds."""
    scope, grader = claimant.scope, claimant.grader
    if claimant.order_pk and scope.session.get_one(Order, claimant.order_pk).status == "cancelled":
        return []
    # To offer again what was taken back as needless would undo that.
    taken_back = (GradingTask.grader == grader.id) & GradingTask.cause.in_(("not_needed", "order_ended"))
    taken = exists().where(_ON_THE_TRANSLATION, (held() & IS_REAL) | taken_back).correlate(Translation)
    free = [~taken, ~is_left_to_orders(), *claimant.may_grade(), *claimant.spares_orders(Translation.sentence_pk)]
    was_reference = (GradingTask.grader == grader.id) & ~IS_REAL & GradingTask.translation_pk.is_(None)
    free.append(
        ~exists().where(GradingTask.sentence_pk == Translation.sentence_pk, was_reference).correlate(Translation)
    )
    chosen: list[Translation] = []
    for preferred in _preferences(claimant, conditions):
        new = Translation.pk.not_in([each.pk for each in chosen])
        chosen += most_informative(scope, limit - len(chosen), new, *free, *conditions, *preferred)
        if len(chosen) == limit:
            break
    return [Offer("suggestion", each.sentence_pk, each.pk) for each in chosen]


def _preferences(claimant: Claimant, conditions: Sequence[ColumnElement[bool]]) -> Iterator[list[ColumnElement[bool]]]:
    """Yields the conditions on a suggestion, from the most wanted to the least."""
    scope, grader = claimant.scope, claimant.grader
    if claimant.begun_pks:
        yield [scope.among(Translation.pk, claimant.begun_pks)]
    undecided = select(Translation.pk).where(scope.owns(Translation), translation_margin(scope) == 0, *conditions)
    sample, is_all = scope.sample(undecided.where(*claimant.may_see(Translation.sentence_pk)), RANKED_AT_ONCE)
    in_sample = scope.among(Translation.pk, sample)
    # Someone who has seen a sentence's source can no longer rate fluency without it.
    unseen = ~exists().where(Grade.sentence_pk == Translation.sentence_pk, Grade.grader == grader.id)
    if (overlap := creates_overlap(scope, grader)) is not None:
        yield [in_sample, overlap, unseen]
    yield [in_sample, unseen]
    yield [in_sample]
    if not is_all:
        yield []
