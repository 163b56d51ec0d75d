"""What each person has earned, been paid and is still owed, from the rows of their work."""

from collections import Counter, defaultdict
from collections.abc import Collection
from typing import Any, NamedTuple, Self

from sqlalchemy import ColumnElement, Select, case, exists, func, select, union_all

from app.crowd.ids import named_in_body
from app.crowd.personal_data import IS_ERASED
from app.db.lists import Column
from app.db.prepared import prepared
from app.db.scope import Scope
from app.db.tables import Assignment, Grader, GradingTask, Invitation, Link, Order, Translator
from app.payments.schemas import Balance, BalanceQuery, Totals, WorkFilter
from app.runtime.fields import Page

Work = type[Assignment] | type[GradingTask]

_OF_THE_TRANSLATOR = Assignment.translator_pk == Translator.pk
_OF_THE_GRADER = (GradingTask.project_pk == Grader.project_pk) & (GradingTask.grader == Grader.id)
_ROLES = (
    (Translator, Assignment, _OF_THE_TRANSLATOR, "translations", "earned_translating"),
    (Grader, GradingTask, _OF_THE_GRADER & ~IS_ERASED, "grading_tasks", "earned_grading"),
)


class Selection(NamedTuple):
    """The work to count: in one order, by those who joined by one invitation, or all."""

    order_pk: int | None = None
    invitation_pk: int | None = None

    @classmethod
    def named(cls, scope: Scope, names: WorkFilter) -> Self:
        order_pk = named_in_body(scope, Order, names.order).pk if names.order else None
        return cls(order_pk, named_in_body(scope, Invitation, names.invitation).pk if names.invitation else None)

    def conditions(self, work: Work) -> list[ColumnElement[bool]]:
        conditions: list[ColumnElement[bool]] = [(work.status == "submitted") | (work.paid_out > 0)]
        if self.order_pk:
            conditions.append(work.order_pk == self.order_pk)
        if self.invitation_pk:
            members = select(Link.translator_pk if work is Assignment else Link.grader)
            conditions.append(person_of(work).in_(members.where(Link.invitation_pk == self.invitation_pk)))
        return conditions


def person_of(work: Work) -> Column:
    return Assignment.translator_pk if work is Assignment else GradingTask.grader


def balances(scope: Scope, selection: Selection, ids: Collection[str] | None = None) -> dict[str, Balance]:
    """Returns the balance of everyone who has worked, or of those with these ids."""
    sums = defaultdict[str, Counter[str]](Counter)
    for person, work, theirs, done, earned in _ROLES:
        submitted = work.status == "submitted"
        query = (
            select(
                person.id,
                func.count(case((submitted, 1))),
                func.sum(case((submitted, work.price), else_=0)),
                func.sum(work.paid_out),
            )
            .join(work, theirs)
            .where(scope.owns(person), *selection.conditions(work))
            .group_by(person.pk)
            .order_by(person.pk)
        )
        for id_, *numbers in scope.session.execute(query if ids is None else query.where(scope.among(person.id, ids))):
            sums[id_].update(dict(zip((done, earned, "paid"), map(int, numbers), strict=True)))
    return {id_: Balance(id=id_, **own, owed=_owed(own)) for id_, own in sums.items()}


def earned_by(scope: Scope, person: int | str, order_pk: int | None) -> int:
    """Returns what a translator, by `pk`, or a grader, by id, has earned in one order or in all."""
    by_order = _earned_translating(scope, person) if isinstance(person, int) else _earned_grading(scope, person)
    return sum(int(amount) for pk, amount in by_order if order_pk in (None, pk))


def totals(scope: Scope, selection: Selection) -> Totals:
    sums = Counter[str]()
    for person, work, theirs, _, earned in _ROLES:
        query = select(func.sum(case((work.status == "submitted", work.price), else_=0)), func.sum(work.paid_out))
        query = query.join_from(person, work, theirs).where(scope.owns(person), *selection.conditions(work))
        sums.update(
            dict(zip((earned, "paid"), (int(each or 0) for each in scope.session.execute(query).one()), strict=True))
        )
    return Totals(**sums, owed=_owed(sums))


def list_balances(scope: Scope, query: BalanceQuery) -> Page[Balance]:
    selection = Selection.named(scope, query)
    translated, graded = (exists().where(theirs, *selection.conditions(work)) for _, work, theirs, *_ in _ROLES)
    listed_as_translator = exists().where(scope.owns(Translator), Translator.id == Grader.id, translated)
    # One cursor runs through both tables: translators have the even places, and graders the odd ones.
    people = union_all(
        select(Translator.id, (2 * Translator.pk).label("place")).where(scope.owns(Translator), translated),
        select(Grader.id, 2 * Grader.pk + 1).where(scope.owns(Grader), graded, ~listed_as_translator),
    ).subquery()
    following = select(people).where(people.c.place > int(query.cursor or 0)).order_by(people.c.place)
    found = scope.session.execute(following.limit(query.limit + 1)).all()
    shown = found[: query.limit]
    by_id = balances(scope, selection, [person.id for person in shown])
    cursor = str(shown[-1].place) if len(found) > len(shown) else None
    return Page(items=[by_id[person.id] for person in shown], next_cursor=cursor)


@prepared
def _earned_translating(scope: Scope, translator_pk: int) -> Select[int | None, int]:
    return _earnings(Assignment).where(Assignment.translator_pk == translator_pk)


@prepared
def _earned_grading(scope: Scope, grader: str) -> Select[int | None, int]:
    return _earnings(GradingTask).where(scope.owns(GradingTask), GradingTask.grader == grader)


def _earnings(work: Work) -> Select[Any, int]:
    return select(work.order_pk, func.sum(work.price)).where(work.status == "submitted").group_by(work.order_pk)


def _owed(sums: Counter[str]) -> int:
    return max(sums["earned_translating"] + sums["earned_grading"] - sums["paid"], 0)
