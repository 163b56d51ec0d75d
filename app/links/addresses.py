"""What links and invitations share. A token is the row's id, signed with a key that only the row holds."""

import hmac
from collections.abc import Collection
from typing import Any, TypeVar
from urllib.parse import urlencode
from uuid import uuid4

from cryptography.fernet import Fernet
from sqlalchemy import select
from sqlalchemy.orm import Session

from app.crowd.ids import named_in_body
from app.db.scope import Scope
from app.db.tables import AddressTable, Link, Order, now
from app.errors import Unauthorized
from app.links.schemas import LinkStatus, PageTerms
from app.text.messages import Message

AddressT = TypeVar("AddressT", bound=AddressTable)


def new_address(scope: Scope) -> dict[str, Any]:
    """Returns the columns that identify a new link or invitation."""
    return {"project_pk": scope.project.pk, "id": uuid4().hex, "signing_key": Fernet.generate_key().decode()}


def columns_of(scope: Scope, terms: PageTerms, *, but: Collection[str] = ()) -> dict[str, Any]:
    """Returns the fields that were given, as columns."""
    columns = terms.model_dump(exclude_unset=True, exclude=set(but))
    columns |= {name: str(value) for name, value in columns.items() if value and name.endswith("_url")}
    if "order" in columns:
        order = columns.pop("order")
        columns |= {"order_id": order, "order_pk": named_in_body(scope, Order, order).pk if order else None}
    return columns


def sign(address: AddressTable, text: str) -> str:
    return hmac.digest(address.signing_key.encode(), text.encode(), "sha256")[:16].hex()


def token_of(address: AddressTable) -> str:
    return f"{address.id}.{sign(address, f'{address.role} {address.id}')}"


def page_of(link: Link) -> str:
    """Returns the link's address within /pages. A browser sends a fragment to no server, so the token is in no proxy's
    log and no Referer."""
    query = f"?{urlencode({'lang': link.language})}" if link.language else ""
    return f"{link.role}{query}#{token_of(link)}"


def find_address(session: Session, table: type[AddressT], token: str) -> AddressT | None:
    address = session.scalar(select(table).where(table.id == token.partition(".")[0])) if token.isprintable() else None
    return address if address and hmac.compare_digest(token.encode(), token_of(address).encode()) else None


def unknown_address() -> Unauthorized:
    return Unauthorized(Message("this link is incomplete or unknown"))


def has_lost_its_order(address: AddressTable) -> bool:
    return bool(address.order_id) and address.order_pk is None


def status_of(address: AddressTable) -> LinkStatus:
    if address.revoked_at:
        return "revoked"
    return "expired" if has_lost_its_order(address) or address.expires_at <= now() else "active"
