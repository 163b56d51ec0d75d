"""Issuing, checking and revoking links."""

from collections.abc import Collection
from datetime import timedelta

from sqlalchemy import delete

from app.crowd.ids import named_in_body
from app.crowd.task_leases import withdraw_tasks
from app.db import tables
from app.db.scope import Scope
from app.errors import Invalid, Unauthorized
from app.intake.graders import add_missing_graders, follow_same_people
from app.links.addresses import (
    columns_of,
    has_lost_its_order,
    new_address,
    page_of,
    status_of,
)
from app.links.schemas import DEFAULT_LIFETIME_SECONDS, IssuedLink, Link, LinkQuery, NewLink, StoredLink
from app.runtime.fields import Page
from app.runtime.paging import read_page
from app.text.messages import Message


def issue_link(scope: Scope, new: NewLink, address: str) -> IssuedLink:
    """Stores a new link, and returns it with its URL under the server's `address`."""
    if not getattr(new, new.role):
        raise Invalid.in_field(new.role, f"a {new.role}'s link needs this field")
    for field in ("grader", "protocol"):
        if new.role == "translator" and getattr(new, field):
            raise Invalid.in_field(field, f"a translator's link has no {field}")
    link = tables.Link(
        **new_address(scope),
        **columns_of(scope, new, but={"translator", "protocol", "renew_leases", "lifetime_seconds"}),
        translator_pk=named_in_body(scope, tables.Translator, new.translator).pk if new.translator else None,
        protocol=new.grader and (new.protocol or "blind"),
        renew_leases=bool(new.renew_leases),
        expires_at=tables.now() + timedelta(seconds=new.lifetime_seconds or DEFAULT_LIFETIME_SECONDS),
    )
    scope.session.add(link)
    scope.session.flush()
    if link.grader:
        add_missing_graders(scope, [link.grader])
        if link.translator_pk:
            follow_same_people(scope)
    path = f"/pages/{page_of(link)}"
    return IssuedLink(**dict(read_link(scope, link.id)), path=path, url=address.rstrip("/") + path)


def list_links(scope: Scope, query: LinkQuery) -> Page[Link]:
    rows = scope.rows(tables.Link, **query.filters())
    return read_page(scope.session, rows, query, lambda found: map(_present, found))


def read_link(scope: Scope, id_: str) -> Link:
    return _present(scope.find(tables.Link, "link", id_))


def revoke_link(scope: Scope, id_: str) -> None:
    link = scope.find(tables.Link, "link", id_)
    link.revoked_at = link.revoked_at or tables.now()
    withdraw_tasks(scope, "link_revoked", tables.GradingTask.link_pk == link.pk)
    if link.grader and link.translator_pk:
        follow_same_people(scope)


def require_open(link: tables.Link) -> None:
    """Raises Unauthorized if the link has ended."""
    if link.revoked_at:
        raise Unauthorized(Message("this link has been withdrawn"))
    if has_lost_its_order(link):
        raise Unauthorized(Message("this link has ended with its order"))
    if status_of(link) == "expired":
        raise Unauthorized(Message("this link has expired"))


def export_links(scope: Scope, translator_pks: Collection[int], graders: Collection[str]) -> list[StoredLink]:
    """Returns a person's links, as a translator and as a grader, without their tokens."""
    theirs = tables.Link.translator_pk.in_(translator_pks) | tables.Link.grader.in_(graders)
    links = scope.session.scalars(scope.rows(tables.Link).where(theirs).order_by(tables.Link.pk))
    return list(map(StoredLink.model_validate, links))


def delete_grader_links(scope: Scope, grader: str) -> None:
    scope.session.execute(delete(tables.Link).where(scope.owns(tables.Link), tables.Link.grader == grader))


def _present(link: tables.Link) -> Link:
    return Link.model_validate(vars(link) | {"order": link.order_id, "status": status_of(link)})
