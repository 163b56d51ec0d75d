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


class IdempotentRequest:
    """The digests that identify a request with an `Idempotency-Key`, and the cipher for its stored reply.

    All derive from the caller's secret, which is not stored, so the table alone gives nothing away.
    """

    def __init__(self, secret: str, idempotency_key: str, content: bytes) -> None:
        def derive(purpose: bytes) -> bytes:
            return hmac.digest(secret.encode(), b"%b\0%b" % (idempotency_key.encode(), purpose), hashlib.sha256)

        self.digest = derive(b"name").hex()
        self.request_digest = derive(b"request\0" + content).hex()
        self.cipher = Fernet(urlsafe_b64encode(derive(b"cipher")))


def recall_or_reserve(session: Session, request: IdempotentRequest) -> tuple[int, bytes] | None:
    """The status and body of the earlier reply, or None after reserving a row for this request's.

    If the same request is still running, it holds the unique index, and this waits for it.
    """
    try:
        with session.begin_nested():
            session.add(IdempotentReply(digest=request.digest, request_digest=request.request_digest))
    except IntegrityError:
        return recall(session, request)
    return None


def recall(session: Session, request: IdempotentRequest) -> tuple[int, bytes] | None:
    """Raises Conflict if the key was used for another request."""
    if not (earlier := session.scalar(select(IdempotentReply).where(IdempotentReply.digest == request.digest))):
        return None
    if earlier.request_digest != request.request_digest:
        raise Conflict("this Idempotency-Key was already used for a different request") from None
    return earlier.status, request.cipher.decrypt(earlier.sealed_body)


def store_reply(session: Session, request: IdempotentRequest, status: int, body: bytes) -> None:
    """Puts the reply, encrypted, in the row that `recall_or_reserve` reserved."""
    reserved = update(IdempotentReply).where(IdempotentReply.digest == request.digest)
    session.execute(reserved.values(status=status, sealed_body=request.cipher.encrypt(body)))


def delete_old_replies(database: Database) -> None:
    """Deletes the replies older than `KEPT_FOR`, after which their keys can be used again."""
    with database.writing() as session:
        session.execute(delete(IdempotentReply).where(IdempotentReply.created_at < now() - KEPT_FOR))
