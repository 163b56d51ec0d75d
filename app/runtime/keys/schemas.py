"""API keys as the API takes and shows them."""

from datetime import datetime

from app.runtime.auth import Role
from app.runtime.fields import Id, Input, Label, Output, PageQuery, example


class NewKey(Input):
    model_config = example({"role": "read", "project": "manuals", "name": "dashboard"})

    role: Role
    """`admin` may do anything. `write` reads and writes one project. `read` reads one, and may ask for queues and
    scores."""
    project: Id | None = None
    """Required, except for an admin key."""
    name: Label | None = None
    """A reminder of who holds the key."""


class KeyQuery(PageQuery):
    project: Id | None = None
    revoked: bool | None = None


class Key(Output):
    id: str
    role: Role
    project: str | None
    name: str | None
    created_at: datetime
    revoked_at: datetime | None


class IssuedKey(Key):
    key: str
    """The secret. Only its hash is stored, so it cannot be shown again."""


class KeyHolder(Output):
    role: Role
    project: str | None
    """Null for an admin."""
