"""The routes with which an admin manages API keys, and any caller learns their own role."""

from typing import Annotated

from fastapi import Path, Query

from app.runtime.fields import Id, Page
from app.runtime.keys import service
from app.runtime.keys.schemas import IssuedKey, Key, KeyHolder, KeyQuery, NewKey
from app.runtime.web.access import AdminReader, AdminWriter, AnyKey, ReadSession
from app.runtime.web.idempotency import Idempotent
from app.runtime.web.routing import api_router

router = api_router("Keys")

KeyId = Annotated[Id, Path(description="The key's `id`, not its secret.")]


@router.get("/caller")
def read_caller(caller: AnyKey, session: ReadSession) -> KeyHolder:
    """The role and project of the key that asks, so that a page can offer only what it may do. Any key will do."""
    return service.describe_caller(session, caller)


@router.post("/keys", status_code=201)
def create_key(session: AdminWriter, new: NewKey, _: Idempotent) -> IssuedKey:
    """Make a key. Its secret is in this reply and nowhere else."""
    return service.issue_key(session, new)


@router.get("/keys")
def list_keys(session: AdminReader, query: Annotated[KeyQuery, Query()]) -> Page[Key]:
    """Every key, revoked ones too, without secrets."""
    return service.list_keys(session, query)


@router.get("/keys/{key}")
def read_key(session: AdminReader, key: KeyId) -> Key:
    """One key, without its secret."""
    return Key.model_validate(service.find_key(session, key))


@router.delete("/keys/{key}", status_code=204)
def revoke_key(session: AdminWriter, key: KeyId) -> None:
    """The key stops working at once. Its record stays."""
    service.revoke_key(session, key)
