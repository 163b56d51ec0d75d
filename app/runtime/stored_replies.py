"""Replies kept for a day, so that a retried request can be given the same one."""

import hashlib
import hmac
from base64 import urlsafe_b64encode
from datetime import timedelta

from cryptography.fernet import Fernet
from sqlalchemy import delete, select, update
from sqlalchemy.exc import IntegrityError
from sqlalchemy.orm import Session

from app.db.database import Database
from app.db.tables import IdempotentReply, now
from app.errors import Conflict

KEPT_FOR = timedelta(hours=24)


class Ticket:
    """Everything here derives from the caller's key, which is not stored: the table alone gives nothing away."""

    def __init__(self, secret: str, idempotency_key: str, request: bytes) -> None:
        def derive(purpose: bytes) -> bytes:
            return hmac.digest(secret.encode(), b"%b\0%b" % (idempotency_key.encode(), purpose), hashlib.sha256)

        self.digest = derive(b"name").hex()
        self.request_digest = derive(b"request\0" + request).hex()
        self.cipher = Fernet(urlsafe_b64encode(derive(b"cipher")))


def recall_or_reserve(session: Session, ticket: Ticket) -> tuple[int, bytes] | None:
    """The earlier status and body, if any. A twin that is still at work holds the unique index, so this waits."""
    try:
        with session.begin_nested():
            session.add(IdempotentReply(digest=ticket.digest, request_digest=ticket.request_digest))
    except IntegrityError:
        earlier = session.scalars(select(IdempotentReply).where(IdempotentReply.digest == ticket.digest)).one()
        if earlier.request_digest != ticket.request_digest:
            raise Conflict("this Idempotency-Key was already used for a different request") from None
        return earlier.status, ticket.cipher.decrypt(earlier.sealed_body)
    return None


def remember(session: Session, ticket: Ticket, status: int, body: bytes) -> None:
    reserved = update(IdempotentReply).where(IdempotentReply.digest == ticket.digest)
    session.execute(reserved.values(status=status, sealed_body=ticket.cipher.encrypt(body)))


def forget_old_replies(database: Database) -> None:
    with database.writing() as session:
        session.execute(delete(IdempotentReply).where(IdempotentReply.created_at < now() - KEPT_FOR))
