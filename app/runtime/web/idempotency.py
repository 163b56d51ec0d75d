"""`Idempotency-Key`: a repeated POST gets the first one's reply, and does nothing again."""

from dataclasses import dataclass
from functools import partial
from typing import Annotated

from fastapi import Depends, Header, Request, Response

from app.runtime import stored_replies
from app.runtime.web.access import Secret, WriteSession
from app.runtime.web.bodies import RawBody

_DESCRIPTION = (
    "Any unique text, such as a UUID. For 24 hours, the same request with the same value gets the first reply and "
    "changes nothing."
)


@dataclass
class Replay(Exception):
    """Raised before the route runs, to answer with the stored reply instead."""

    reply: Response


def _replay_or_reserve(
    request: Request,
    body: RawBody,
    secret: Secret,
    session: WriteSession,
    idempotency_key: Annotated[str | None, Header(min_length=1, max_length=255, description=_DESCRIPTION)] = None,
) -> None:
    if idempotency_key is None:
        return
    content = f"{request.url.path}?{request.url.query}\n".encode() + body
    idempotent = stored_replies.IdempotentRequest(secret, idempotency_key, content)
    if earlier := stored_replies.recall_or_reserve(session, idempotent):
        status, reply = earlier
        raise Replay(Response(reply, status, {"Idempotent-Replayed": "true"}, "application/json"))
    request.state.remember_reply = partial(stored_replies.store_reply, session, idempotent)


Idempotent = Annotated[None, Depends(_replay_or_reserve)]
"""Makes a route honour `Idempotency-Key`. Put it after `Writer`, which checks the key and locks the project first."""
