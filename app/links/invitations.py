"""Issuing, changing and revoking invitations."""

from collections import Counter
from collections.abc import Sequence
from datetime import timedelta
from typing import Any

from sqlalchemy import case, func, select, update

from app.crowd.ids import named_in_body
from app.crowd.task_leases import withdraw_tasks
from app.db import tables
from app.db.scope import Scope
from app.db.tables import Link, now
from app.errors import Conflict, Invalid
from app.links.addresses import columns_of, new_address, status_of, token_of
from app.links.invitation_schemas import (
    DEFAULT_JOINS_PER_MINUTE,
    Invitation,
    InvitationChanges,
    InvitationQuery,
    IssuedInvitation,
    NewInvitation,
)
from app.links.schemas import DEFAULT_LIFETIME_SECONDS
from app.orders.access import TAKES_A_SEAT
from app.runtime.fields import Page
from app.runtime.paging import read_page
from app.text.word_test import why_no_word_test

_TIME_TO_FINISH = timedelta(days=1)
_HANDED_ON = ("order_id", "order_pk", "task_limit", "language", "completion_url", "completion_code")
_NOT_FOR = {
    "translator": ["protocol"],
    "grader": ["capacity", "min_word_test_score", "screened_out_url", "screened_out_code"],
}


def issue_invitation(scope: Scope, new: NewInvitation, address: str) -> IssuedInvitation:
    """Stores a new invitation, and returns it with its URL under the server's `address`."""
    if new.expires_at and new.expires_at <= now():
        raise Invalid.in_field("expires_at", "has passed already")
    defaults = _defaults() | ({"protocol": "blind"} if new.role == "grader" else {})
    given = {name: value for name, value in columns_of(scope, new).items() if value is not None}
    invitation = tables.Invitation(**new_address(scope), **defaults | given)
    _check(scope, invitation)
    scope.session.add(invitation)
    scope.session.flush()
    return with_address(scope, invitation.id, address)


def with_address(scope: Scope, id_: str, address: str) -> IssuedInvitation:
    invitation = _find(scope, id_)
    # The token is in the path, since a platform adds its parameters to the end of an address.
    path = f"/pages/join/{token_of(invitation)}"
    return IssuedInvitation(**dict(present(scope, [invitation])[0]), path=path, url=address.rstrip("/") + path)


def update_invitation(scope: Scope, id_: str, changes: InvitationChanges) -> Invitation:
    """Changes the links of those who have joined too. With another order, their tasks are counted from 0 again."""
    invitation, defaults = _find(scope, id_), _defaults()
    if invitation.revoked_at:
        raise Conflict("this invitation has been revoked")
    order_before = invitation.order_pk
    for name, value in columns_of(scope, changes).items():
        setattr(invitation, name, defaults.get(name) if value is None else value)
    _check(scope, invitation)
    recount = {"tasks_done": 0} if invitation.order_pk != order_before else {}
    _change_links(scope, invitation, **terms_of_links(invitation), **recount)
    return read_invitation(scope, id_)


def revoke_invitation(scope: Scope, id_: str) -> None:
    invitation = _find(scope, id_)
    invitation.revoked_at = invitation.revoked_at or now()
    _change_links(scope, invitation, revoked_at=invitation.revoked_at)
    its_links = select(Link.pk).filter_by(invitation_pk=invitation.pk)
    withdraw_tasks(scope, "link_revoked", tables.GradingTask.link_pk.in_(its_links))


def list_invitations(scope: Scope, query: InvitationQuery) -> Page[Invitation]:
    rows = scope.rows(tables.Invitation)
    if query.order:
        own = named_in_body(scope, tables.Order, query.order).pk
        rows = rows.where((tables.Invitation.order_pk == own) | tables.Invitation.order_id.is_(None))
    return read_page(scope.session, rows, query, lambda found: present(scope, found))


def read_invitation(scope: Scope, id_: str) -> Invitation:
    return present(scope, [_find(scope, id_)])[0]


def terms_of_links(invitation: tables.Invitation) -> dict[str, Any]:
    """Returns the columns that the links of those who join take from the invitation."""
    terms = {name: getattr(invitation, name) for name in _HANDED_ON}
    return terms | {"expires_at": invitation.expires_at + _TIME_TO_FINISH}


def present(scope: Scope, invitations: Sequence[tables.Invitation]) -> list[Invitation]:
    counts = {
        "joined": func.count(),
        "screened_out": func.count(case((Link.screened_out, 1))),
        "seats_taken": func.count(case((TAKES_A_SEAT, 1))),
    }
    totals = {each.pk: Counter(dict.fromkeys(counts, 0)) for each in invitations}
    grouped = select(Link.invitation_pk, *counts.values()).group_by(Link.invitation_pk)
    for pk, *numbers in scope.session.execute(grouped.where(scope.among(Link.invitation_pk, totals))):
        totals[pk or 0].update(dict(zip(counts, numbers, strict=True)))
    return [_with_totals(each, totals[each.pk]) for each in invitations]


def _with_totals(invitation: tables.Invitation, totals: Counter[str]) -> Invitation:
    status = status_of(invitation)
    is_full = status == "active" and invitation.seats is not None and totals["seats_taken"] >= invitation.seats
    shown = {"order": invitation.order_id, "status": "full" if is_full else status}
    return Invitation.model_validate(vars(invitation) | dict(totals) | shown)


def _defaults() -> dict[str, Any]:
    expiry = now() + timedelta(seconds=DEFAULT_LIFETIME_SECONDS)
    return {"joins_per_minute": DEFAULT_JOINS_PER_MINUTE, "price": 0, "price_per_word": 0, "expires_at": expiry}


def _check(scope: Scope, invitation: tables.Invitation) -> None:
    for field in _NOT_FOR[invitation.role]:
        if getattr(invitation, field) is not None:
            raise Invalid.in_field(field, f"an invitation for {invitation.role}s has no `{field}`")
    if invitation.min_word_test_score is not None and (reason := why_no_word_test(scope.project.source_language)):
        raise Invalid.in_field("min_word_test_score", f"this project cannot have a word test. {reason}")


def _change_links(scope: Scope, invitation: tables.Invitation, **values: object) -> None:
    scope.session.execute(update(Link).filter_by(invitation_pk=invitation.pk, revoked_at=None).values(**values))


def _find(scope: Scope, id_: str) -> tables.Invitation:
    return scope.find(tables.Invitation, "invitation", id_)
