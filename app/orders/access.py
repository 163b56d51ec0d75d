"""Whether people can reach an order on the pages."""

from typing import Literal

from sqlalchemy import ColumnElement, exists, func, select

from app.db.scope import Scope
from app.db.tables import AddressTable, Invitation, Link, Order, now

Role = Literal["translator", "grader"]


def is_open_to_newcomers(scope: Scope, order: Order, role: Role) -> bool:
    """Whether an invitation with a free seat leads to the order."""
    seated = select(func.count()).where(Link.invitation_pk == Invitation.pk, ~Link.screened_out)
    taken = seated.where(Link.revoked_at.is_(None)).scalar_subquery()
    has_room = Invitation.seats.is_(None) | (Invitation.seats > taken)
    return bool(scope.session.scalar(select(exists().where(*_leads_to(scope, Invitation, order, role), has_room))))


def is_out_of_reach(scope: Scope, order: Order, role: Role) -> bool:
    """Whether the project works through the pages, and yet no link or invitation of this role leads to the order."""
    uses_pages = exists().where(scope.owns(Link)) | exists().where(scope.owns(Invitation))
    has_tasks_left = Link.task_limit.is_(None) | (Link.tasks_done < Link.task_limit)
    has_link = exists().where(*_leads_to(scope, Link, order, role), has_tasks_left, ~Link.screened_out)
    return bool(scope.session.scalar(select(uses_pages & ~has_link))) and not is_open_to_newcomers(scope, order, role)


def idle_invitation(scope: Scope, order: Order, role: Role) -> Invitation | None:
    """Returns the latest invitation that people have joined by, and that has expired or whose order has ended."""
    has_members = exists().where(Link.invitation_pk == Invitation.pk)
    at_work = exists().where(Order.pk == Invitation.order_pk, Order.ended_at.is_(None) | (Order.pk == order.pk))
    is_idle = (Invitation.expires_at <= now()) | (Invitation.order_id.is_not(None) & ~at_work)
    theirs = (
        select(Invitation).where(scope.owns(Invitation), has_members, is_idle).filter_by(role=role, revoked_at=None)
    )
    return scope.session.scalar(theirs.order_by(Invitation.pk.desc()).limit(1))


def _leads_to(scope: Scope, table: type[AddressTable], order: Order, role: Role) -> list[ColumnElement[bool]]:
    is_live = table.revoked_at.is_(None) & (table.expires_at > now())
    return [scope.owns(table), table.role == role, is_live, table.order_id.is_(None) | (table.order_pk == order.pk)]
