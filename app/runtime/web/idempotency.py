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
    reply: Response


def _answer_once(
    request: Request,
    body: RawBody,
    secret: Secret,
    session: WriteSession,
    idempotency_key: Annotated[str | None, Header(min_length=1, max_length=255, description=_DESCRIPTION)] = None,
) -> None:
    if idempotency_key is None:
        return
    ticket = stored_replies.Ticket(secret, idempotency_key, f"{request.url.path}?{request.url.query}\n".encode() + body)
    if earlier := stored_replies.recall_or_reserve(session, ticket):
        status, content = earlier
        raise Replay(Response(content, status, {"Idempotent-Replayed": "true"}, "application/json"))
    request.state.remember_reply = partial(stored_replies.remember, session, ticket)


Idempotent = Annotated[None, Depends(_answer_once)]
"""Goes after the route's `Writer`, so that the key is checked and the project locked first."""
