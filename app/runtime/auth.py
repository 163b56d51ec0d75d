"""Who is calling, and which projects they may read or write."""

import hashlib
import hmac
from dataclasses import dataclass
from typing import Literal

from pydantic import SecretStr
from sqlalchemy import ColumnElement, select, true
from sqlalchemy.orm import QueryableAttribute, Session

from app.db.scope import Scope
from app.db.tables import ApiKey
from app.errors import Forbidden, NotFound, Unauthorized, quoted

Role = Literal["admin", "write", "read"]

_RANK = {"read": 0, "write": 1, "admin": 2}


@dataclass(frozen=True)
class Caller:
    """The holder of an API key. An admin has no project."""

    role: str
    project_pk: int | None = None
    project: str | None = None

    def require(self, role: Role) -> None:
        """Raises Forbidden unless the caller has this role or a higher one."""
        if _RANK[self.role] < _RANK[role]:
            raise Forbidden(f"this needs a key with the role '{role}', and this key's role is '{self.role}'")

    def sees(self, project_pk: QueryableAttribute[int]) -> ColumnElement[bool]:
        """The SQL condition that this column names a project of the caller's."""
        return true() if self.project_pk is None else project_pk == self.project_pk


OPERATOR = Caller("admin")
"""Whoever has the configured key, or runs a command on the database itself."""


def authenticate(session: Session, secret: str, configured_admin_key: SecretStr | None) -> Caller:
    """Returns the holder of this key, or raises Unauthorized."""
    digest = hash_secret(secret)
    if configured_admin_key and hmac.compare_digest(digest, hash_secret(configured_admin_key.get_secret_value())):
        return OPERATOR
    query = select(ApiKey.role, ApiKey.project_pk, ApiKey.project).filter_by(digest=digest, revoked_at=None)
    if not (key := session.execute(query).first()):
        raise Unauthorized("this API key is unknown or has been revoked")
    return Caller(*key)


def hash_secret(secret: str) -> str:
    """Returns the SHA-256 digest that is stored. A slow hash would add nothing: 256 random bits cannot be guessed."""
    return hashlib.sha256(secret.encode()).hexdigest()


def open_project(session: Session, caller: Caller, id_: str, role: Role) -> Scope:
    """Returns the project's scope, locked unless `role` is `read`. To a key of another project, it does not exist."""
    scope = caller.project in (None, id_) and Scope.open(session, caller.project_pk or id_, lock=role != "read")
    if not scope:
        raise NotFound(f"there is no project {quoted(id_)}")
    caller.require(role)
    return scope
