"""Issuing, opening and revoking links. A token is the link's id, signed with a key that only its row holds."""

import hmac
from datetime import timedelta
from uuid import uuid4

from cryptography.fernet import Fernet
from sqlalchemy import delete, select
from sqlalchemy.orm import Session

from app.crowd.ids import named_in_body
from app.db import tables
from app.db.scope import Scope
from app.errors import Invalid, Unauthorized
from app.links.schemas import (
    DEFAULT_LIFETIME_SECONDS,
    IssuedLink,
    Link,
    LinkQuery,
    LinkRole,
    NewLink,
    StoredLink,
)
from app.runtime.fields import Page
from app.runtime.paging import read_page

_UNKNOWN = "this link is incomplete or unknown"


def issue_link(scope: Scope, new: NewLink, address: str) -> IssuedLink:
    """Stores a new link, and returns it with its URL under the server's `address`."""
    if not getattr(new, new.role):
        raise Invalid.in_field(new.role, f"a {new.role}'s link needs this field")
    if new.role == "translator" and new.grader:
        raise Invalid.in_field("grader", "a translator's link has no grader")
    order_pk = named_in_body(scope, tables.Order, new.order).pk if new.order else None
    link = tables.Link(
        id=uuid4().hex,
        project_pk=scope.project.pk,
        signing_key=Fernet.generate_key().decode(),
        role=new.role,
        translator_pk=named_in_body(scope, tables.Translator, new.translator).pk if new.translator else None,
        grader=new.grader,
        order_id=new.order,
        order_pk=order_pk,
        task_limit=new.task_limit,
        completion_url=str(new.completion_url) if new.completion_url else None,
        expires_at=tables.now() + timedelta(seconds=new.lifetime_seconds or DEFAULT_LIFETIME_SECONDS),
    )
    scope.session.add(link)
    scope.session.flush()
    # A browser sends a fragment to no server, so the token is in no proxy's log and no Referer.
    path = f"/pages/{link.role}#{_token(link)}"
    return IssuedLink(**dict(read_link(scope, link.id)), path=path, url=address.rstrip("/") + path)


def list_links(scope: Scope, query: LinkQuery) -> Page[Link]:
    rows = scope.rows(tables.Link, **query.filters())
    return read_page(scope.session, rows, query, lambda found: map(_present, found))


def read_link(scope: Scope, id_: str) -> Link:
    return _present(scope.find(tables.Link, "link", id_))


def revoke_link(scope: Scope, id_: str) -> None:
    link = scope.find(tables.Link, "link", id_)
    link.revoked_at = link.revoked_at or tables.now()


def open_link(session: Session, token: str, role: LinkRole) -> tuple[Scope, tables.Link]:
    """Returns the token's link with its project's scope, locked. Raises Unauthorized if it is unknown or has ended."""
    link = session.scalar(select(tables.Link).filter_by(id=token.partition(".")[0], role=role))
    if not (link and hmac.compare_digest(token.encode(), _token(link).encode())):
        raise Unauthorized(_UNKNOWN)
    scope = Scope.open(session, tables.Project.pk == link.project_pk, lock=True)
    # Read again: it may have been used, revoked or deleted during the wait for the lock.
    if not (scope and session.scalar(scope.rows(tables.Link, pk=link.pk))):
        raise Unauthorized(_UNKNOWN)
    if cause := _why_ended(link):
        raise Unauthorized(cause)
    return scope, link


def export_links(scope: Scope, person: tables.Translator) -> list[StoredLink]:
    """Returns the person's links, as a translator and as a grader, without their tokens."""
    as_grader = scope.all(tables.Link, grader=person.id, translator_pk=None)
    return [StoredLink.model_validate(link) for link in (*scope.all(tables.Link, translator_pk=person.pk), *as_grader)]


def delete_grader_links(scope: Scope, grader: str) -> None:
    scope.session.execute(delete(tables.Link).where(scope.owns(tables.Link), tables.Link.grader == grader))


def _token(link: tables.Link) -> str:
    signature = hmac.digest(link.signing_key.encode(), f"{link.role} {link.id}".encode(), "sha256")
    return f"{link.id}.{signature[:16].hex()}"


def _why_ended(link: tables.Link) -> str | None:
    if link.revoked_at:
        return "this link has been withdrawn"
    if link.order_id and link.order_pk is None:
        return "this link has ended with its order"
    return "this link has expired" if link.expires_at <= tables.now() else None


def _present(link: tables.Link) -> Link:
    status = "revoked" if link.revoked_at else "expired" if _why_ended(link) else "active"
    return Link.model_validate(vars(link) | {"order": link.order_id, "status": status})
