"""Ends the translators' leases whose time is up."""

from datetime import datetime

from sqlalchemy import Select, func, select

from app.db.database import Database, unless_locked
from app.db.prepared import prepared
from app.db.scope import Scope
from app.db.tables import Assignment, now
from app.orders.ledger import overdue
from app.orders.settling import settle

_WAIT_FOR_PROJECT_SECONDS = 1


def has_overdue_leases(scope: Scope) -> bool:
    return bool(_overdue_sentences(scope).all())


def expire_leases(scope: Scope) -> None:
    """Ends the project's overdue leases, which opens their sentences again."""
    settle(scope, _overdue_sentences(scope).scalars().all())


def expire_all_leases(database: Database) -> datetime | None:
    """Does so for every project that is not held for long, each in a transaction of its own. Returns when the next
    lease ends."""
    first_ends = select(Assignment.project_pk, func.min(Assignment.expires_at)).filter_by(status="leased")
    with database.reading() as session:
        ends = dict(session.execute(first_ends.group_by(Assignment.project_pk)).all())
    for project_pk in [pk for pk, end in ends.items() if end <= now()]:
        with unless_locked(), database.writing(_WAIT_FOR_PROJECT_SECONDS) as session:
            if scope := Scope.open(session, project_pk, lock=True):
                expire_leases(scope)
    return min(ends.values(), default=None)


@prepared
def _overdue_sentences(scope: Scope) -> Select[int | None]:
    return select(Assignment.sentence_pk).where(scope.owns(Assignment), overdue())
