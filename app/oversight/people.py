"""Searching, sorting and paging the crowd. Of the translators, only those on the page are read from the database."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import Any, Literal, get_args

import numpy as np
from sqlalchemy import Select, case, func, select

from app.crowd.roles import Role
from app.crowd.verdicts import BY_THE_GRADER, accepts, verdicts
from app.db.scope import Scope, searchable
from app.db.tables import Assignment, Grade, Grader, GradingTask, Translation, Translator
from app.numeric.arrays import BoolArray, IntArray
from app.oversight.flags import Roster, graders_roster, translators_roster
from app.oversight.people_schemas import PeopleQuery, Person
from app.payments.balances import Selection, balances
from app.ranking.abilities import abilities_of
from app.ranking.graders import present_graders
from app.runtime.fields import CountedPage

Figure = Literal["work", "accepted", "rejected", "accepted_ungraded", "earned"]
Figures = dict[Figure, Select[Any, Any]]
"""Queries for a person's `pk` and their figure, with no row where that is 0."""


def list_people(scope: Scope, query: PeopleQuery) -> CountedPage[Person]:
    """The cursor is a place in the order, since ranks and counts give no lasting key."""
    roster = translators_roster(scope) if query.role == "translator" else graders_roster(scope)
    rows, start = np.flatnonzero(_passing(roster, query)), int(query.cursor or 0)
    shown = _page_of(scope, roster, rows, query, start) if start < len(rows) else rows[:0]
    cursor = str(start + query.limit) if start + query.limit < len(rows) else None
    return CountedPage(items=list(_present(scope, roster, shown, query.role)), next_cursor=cursor, total=len(rows))


def _passing(roster: Roster, query: PeopleQuery) -> BoolArray:
    passes = np.ones_like(roster.active)
    if query.id:
        passes &= np.array([id_ == query.id for id_ in roster.ids], dtype=np.bool_)
    if sought := searchable(query.search or "").strip():
        passes &= np.array([sought in searchable(id_) for id_ in roster.ids], dtype=np.bool_)
    if query.status:
        passes &= {"active": roster.active, "inactive": ~roster.active, "flagged": roster.flagged}[query.status]
    if query.flag:
        passes &= roster.flags.get(query.flag, False)
    return passes


def _page_of(scope: Scope, roster: Roster, rows: IntArray, query: PeopleQuery, start: int) -> IntArray:
    if query.sort == "rank":
        # Either way, NaN sorts last.
        in_order = rows[np.argsort(roster.merit[rows] * (1 if query.reverse else -1), kind="stable")]
    elif query.sort == "id":
        in_order = np.array(sorted(rows.tolist(), key=lambda row: searchable(roster.ids[row]), reverse=query.reverse))
    else:
        table = Translator if query.role == "translator" else Grader
        pk, figure = (figures := _figures(scope, query.role)[query.sort].subquery()).c
        amount = func.coalesce(figure, 0)
        sorted_pks = select(table.pk).outerjoin(figures, pk == table.pk).where(scope.owns(table))
        if len(rows) < len(roster.pks):
            sorted_pks = sorted_pks.where(scope.among(table.pk, roster.pks[rows].tolist()))
        sorted_pks = sorted_pks.order_by(amount if query.reverse else amount.desc(), table.pk)
        return roster.pks.searchsorted(scope.session.scalars(sorted_pks.offset(start).limit(query.limit)).all())
    return in_order[start : start + query.limit]


def _figures(scope: Scope, role: Role, pks: Sequence[int] | None = None) -> Figures:
    """Returns the queries for everyone in the role, or for these people."""
    if role == "grader":
        whose = scope.owns(Grader) if pks is None else scope.among(Grader.pk, pks)
        grades = select(Grader.pk, func.count()).join(Grade, BY_THE_GRADER).where(whose).group_by(Grader.pk)
        theirs = (GradingTask.project_pk == Grader.project_pk) & (GradingTask.grader == Grader.id)
        tasks = select(Grader.pk, func.sum(GradingTask.price)).join(GradingTask, theirs).filter_by(status="submitted")
        by_verdict = grades.where(accepts(scope)), grades.where(~accepts(scope))
        earned = tasks.where(whose).group_by(Grader.pk)
        return {"work": grades, "accepted": by_verdict[0], "rejected": by_verdict[1], "earned": earned}

    def of(table: type[Translation | Assignment], figure: Any) -> Select[Any, Any]:
        whose = scope.owns(table) if pks is None else scope.among(table.translator_pk, pks)
        return select(table.translator_pk, figure).where(whose).group_by(table.translator_pk)

    graded = scope.owns(Grade) if pks is None else scope.among(Grade.translator_pk, pks)
    author, _, is_accepted, _ = verdicts(scope, graded).subquery().c
    decided = select(author, func.count()).group_by(author)
    return {
        "work": of(Translation, func.count()),
        "accepted": decided.where(is_accepted),
        "rejected": decided.where(~is_accepted),
        "accepted_ungraded": of(Assignment, func.count(case((Assignment.judged == "ungraded", 1)))),
        "earned": of(Assignment, func.sum(Assignment.price)).filter_by(status="submitted"),
    }


def _present(scope: Scope, roster: Roster, rows: IntArray, role: Role) -> Iterator[Person]:
    pks, figures = roster.pks[rows].tolist(), defaultdict[int, Counter[str]](Counter)
    for name, query in _figures(scope, role, pks).items():
        for pk, figure in scope.session.execute(query):
            figures[pk][name] = int(figure)
    records = _records(scope, role, pks)
    accounts = balances(scope, Selection(), [roster.ids[row] for row in rows])
    merits = np.sort(roster.merit[~np.isnan(roster.merit)])
    for row, pk in zip(rows.tolist(), pks, strict=True):
        id_, merit = roster.ids[row], roster.merit[row]
        standing = {
            "role": role,
            "flags": roster.flags_of(row),
            "rank": None if np.isnan(merit) else 1 + len(merits) - int(merits.searchsorted(merit, side="right")),
            "ranked": len(merits),
            "owed": accounts[id_].owed if id_ in accounts else 0,
        }
        yield Person.model_validate(records[id_] | {name: figures[pk][name] for name in get_args(Figure)} | standing)


def _records(scope: Scope, role: Role, pks: Sequence[int]) -> dict[str, dict[str, Any]]:
    """Returns, by id, each one's settings and the model's reasons."""
    if role == "grader":
        graders = scope.session.scalars(select(Grader).where(scope.among(Grader.pk, pks))).all()
        return {grader.id: dict(grader) for grader in present_graders(scope, graders)}
    people = scope.session.scalars(select(Translator).where(scope.among(Translator.pk, pks))).all()
    abilities = abilities_of(scope, people) if people else []
    return {each.id: vars(each) | dict(known) for each, known in zip(people, abilities, strict=True)}
