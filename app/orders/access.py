"""Who can reach an order on the pages."""

from sqlalchemy import ColumnElement, Text, cast, exists, func, select

from app.crowd.roles import Role
from app.db.scope import Scope
from app.db.tables import AddressTable, Assignment, GradingTask, Invitation, Link, Order, now

_RECENT_LEASES = 20
NOT_IN_AN_ID = "/"
TAKES_A_SEAT = ~Link.screened_out & Link.revoked_at.is_(None)


def with_a_link(scope: Scope, order: Order, role: Role) -> set[str] | None:
    """Returns the graders' ids, or the translators' `pk`s, whose links lead to the order. Returns None if people in
    this role need none, because they do not work on the pages alone."""
    if not _works_on_pages(scope, role):
        return None
    person = Link.grader if role == "grader" else cast(Link.translator_pk, Text)
    has_tasks_left = Link.task_limit.is_(None) | (Link.tasks_done < Link.task_limit)
    linked = select(func.aggregate_strings(person, NOT_IN_AN_ID)).where(has_tasks_left, ~Link.screened_out)
    people = scope.session.scalar(linked.where(*_leads_to(scope, Link, order, role)))
    return set(people.split(NOT_IN_AN_ID)) if people else set()


def open_invitation(scope: Scope, order: Order, role: Role) -> str | None:
    """Returns the id of the latest invitation that has a free seat and leads to the order."""
    taken = select(func.count()).where(Link.invitation_pk == Invitation.pk, TAKES_A_SEAT).scalar_subquery()
    has_room = Invitation.seats.is_(None) | (Invitation.seats > taken)
    invitations = select(Invitation.id).where(*_leads_to(scope, Invitation, order, role), has_room)
    return scope.session.scalar(invitations.order_by(Invitation.pk.desc()).limit(1))


def idle_invitation(scope: Scope, order: Order, role: Role) -> str | None:
    """Returns the id of the latest invitation that people have joined by, and that has expired or whose order has
    ended."""
    has_members = exists().where(Link.invitation_pk == Invitation.pk)
    at_work = exists().where(Order.pk == Invitation.order_pk, Order.ended_at.is_(None) | (Order.pk == order.pk))
    is_idle = (Invitation.expires_at <= now()) | (Invitation.order_id.is_not(None) & ~at_work)
    idle = (
        select(Invitation.id).filter_by(role=role, revoked_at=None).where(scope.owns(Invitation), has_members, is_idle)
    )
    return scope.session.scalar(idle.order_by(Invitation.pk.desc()).limit(1))


def _works_on_pages(scope: Scope, role: Role) -> bool:
    """Whether the role has links or invitations, and none of its latest leases went to someone without a link."""
    if role == "grader":
        work = select(GradingTask.link_pk.is_(None)).where(scope.owns(GradingTask)).order_by(GradingTask.pk.desc())
    else:
        is_unlinked = ~exists().where(Link.translator_pk == Assignment.translator_pk)
        work = select(is_unlinked).where(scope.owns(Assignment), Assignment.translator_pk.is_not(None))
        work = work.order_by(Assignment.pk.desc())
    links, invitations = (exists().where(scope.owns(table), table.role == role) for table in (Link, Invitation))
    return bool(scope.session.scalar(select(links | invitations))) and not any(
        scope.session.scalars(work.limit(_RECENT_LEASES)).all()
    )


def _leads_to(scope: Scope, table: type[AddressTable], order: Order, role: Role) -> list[ColumnElement[bool]]:
    is_live = table.revoked_at.is_(None) & (table.expires_at > now())
    return [scope.owns(table), table.role == role, is_live, table.order_id.is_(None) | (table.order_pk == order.pk)]
