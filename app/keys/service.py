import hashlib
import hmac
import secrets
from dataclasses import dataclass
from uuid import uuid4

from pydantic import SecretStr
from sqlalchemy import ColumnElement, select, true
from sqlalchemy.orm import QueryableAttribute, Session

from app.db.paging import read_page
from app.db.scope import Scope
from app.db.tables import ApiKey, Project, now
from app.errors import Forbidden, Invalid, NotFound, Unauthorized, quoted
from app.fields import Page, PageQuery
from app.keys.schemas import IssuedKey, Key, NewKey, Role

_RANK = {"read": 0, "write": 1, "admin": 2}


@dataclass(frozen=True)
class Caller:
    role: str
    project_pk: int | None = None

    def require(self, role: Role) -> None:
        if _RANK[self.role] < _RANK[role]:
            raise Forbidden(f"this needs a key with the role '{role}', and this key's role is '{self.role}'")

    def sees(self, project_pk: QueryableAttribute[int]) -> ColumnElement[bool]:
        return true() if self.project_pk is None else project_pk == self.project_pk


OPERATOR = Caller("admin")
"""Whoever has the configured key, or runs a command on the database itself."""


def authenticate(session: Session, secret: str, configured_admin_key: SecretStr | None) -> Caller:
    digest = hash_secret(secret)
    if configured_admin_key and hmac.compare_digest(digest, hash_secret(configured_admin_key.get_secret_value())):
        return OPERATOR
    query = select(ApiKey.role, ApiKey.project_pk).where(ApiKey.digest == digest, ApiKey.revoked_at.is_(None))
    if not (key := session.execute(query).first()):
        raise Unauthorized("this API key is unknown or has been revoked")
    return Caller(*key)


def hash_secret(secret: str) -> str:
    """A slow hash would add nothing: 256 random bits cannot be guessed."""
    return hashlib.sha256(secret.encode()).hexdigest()


def issue_key(session: Session, new: NewKey) -> IssuedKey:
    if (new.role == "admin") != (new.project is None):
        raise Invalid.in_field("project", "an admin key has no project, and any other key must have one")
    scope = Scope.open(session, Project.id == new.project, lock=True)
    if new.project and not scope:
        raise Invalid.in_field("project", f"there is no project {quoted(new.project)}")
    secret = f"drg_{secrets.token_urlsafe(32)}"
    project_pk = scope.project.pk if scope else None
    key = ApiKey(id=uuid4().hex, digest=hash_secret(secret), name=new.name, role=new.role, project_pk=project_pk)
    session.add(key)
    session.flush()
    return IssuedKey(**dict(Key.model_validate(key)), key=secret)


def issue_first_key(session: Session) -> IssuedKey | None:
    """An admin key, unless there is one already."""
    if session.scalar(select(ApiKey.pk).where(ApiKey.role == "admin", ApiKey.revoked_at.is_(None)).limit(1)):
        return None
    return issue_key(session, NewKey(role="admin", name="first start"))


def list_keys(session: Session, query: PageQuery) -> Page[Key]:
    return read_page(session, select(ApiKey), query, lambda keys: map(Key.model_validate, keys))


def find_key(session: Session, id_: str) -> ApiKey:
    if not (key := session.scalar(select(ApiKey).where(ApiKey.id == id_))):
        raise NotFound(f"there is no key {quoted(id_)}")
    return key


def revoke_key(session: Session, id_: str) -> None:
    key = find_key(session, id_)
    key.revoked_at = key.revoked_at or now()
