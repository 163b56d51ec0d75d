"""The demo's API keys. Only hashes are stored, so each start makes new ones and revokes the last."""

from sqlalchemy import update
from sqlalchemy.orm import Session

from app.db.tables import ApiKey, now
from app.runtime.auth import Role
from app.runtime.keys.schemas import NewKey
from app.runtime.keys.service import issue_key

_NAME = "demo, until the next start"


def issue_demo_key(session: Session, role: Role, project: str | None = None) -> str:
    return issue_key(session, NewKey(role=role, project=project, name=_NAME)).key


def revoke_demo_keys(session: Session) -> None:
    session.execute(update(ApiKey).filter_by(name=_NAME, revoked_at=None).values(revoked_at=now()))
