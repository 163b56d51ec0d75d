"""Issues, lists and revokes API keys."""

import secrets
from uuid import uuid4

from sqlalchemy import select
from sqlalchemy.orm import Session

from app.db.tables import ApiKey, Project, now
from app.errors import Invalid, NotFound, quoted
from app.runtime.auth import Caller, hash_secret
from app.runtime.fields import Page
from app.runtime.keys.schemas import IssuedKey, Key, KeyHolder, KeyQuery, NewKey
from app.runtime.paging import read_page


def issue_key(session: Session, new: NewKey) -> IssuedKey:
    """Makes a key and returns it with its secret, of which only the hash is stored."""
    if (new.role == "admin") != (new.project is None):
        raise Invalid.in_field("project", "an admin key has no project, and any other key must have one")
    # This lock keeps the project from being deleted, and waits for no other writer.
    project_pk = session.scalar(select(Project.pk).filter_by(id=new.project).with_for_update(read=True, key_share=True))
    if new.project and not project_pk:
        raise Invalid.in_field("project", f"there is no project {quoted(new.project)}")
    secret = f"drg_{secrets.token_urlsafe(32)}"
    key = ApiKey(id=uuid4().hex, digest=hash_secret(secret), name=new.name, role=new.role, project_pk=project_pk)
    session.add(key)
    session.flush()
    return IssuedKey(**dict(Key.model_validate(key)), key=secret)


def issue_first_key(session: Session) -> IssuedKey | None:
    """Issues an admin key, unless there is one that has not been revoked."""
    if session.scalar(select(ApiKey.pk).where(ApiKey.role == "admin", ApiKey.revoked_at.is_(None)).limit(1)):
        return None
    return issue_key(session, NewKey(role="admin", name="first start"))


def describe_caller(session: Session, caller: Caller) -> KeyHolder:
    project = session.scalar(select(Project.id).filter_by(pk=caller.project_pk))
    return KeyHolder.model_validate({"role": caller.role, "project": project})


def list_keys(session: Session, query: KeyQuery) -> Page[Key]:
    rows = select(ApiKey).where(ApiKey.project == query.project) if query.project else select(ApiKey)
    if query.revoked is not None:
        rows = rows.where(ApiKey.revoked_at.is_not(None) == query.revoked)
    return read_page(session, rows, query, lambda keys: map(Key.model_validate, keys))


def find_key(session: Session, id_: str) -> ApiKey:
    if not (key := session.scalar(select(ApiKey).where(ApiKey.id == id_))):
        raise NotFound(f"there is no key {quoted(id_)}")
    return key


def revoke_key(session: Session, id_: str) -> None:
    key = find_key(session, id_)
    key.revoked_at = key.revoked_at or now()
