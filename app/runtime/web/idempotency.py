"""`Idempotency-Key`: a repeated POST gets the first one's reply, and does nothing again."""

import re
from dataclasses import dataclass
from functools import partial
from typing import Annotated

from fastapi import Depends, Header, Request, Response

from app.runtime import stored_replies
from app.runtime.web.access import Secret, WriteSession
from app.runtime.web.bodies import RawBody
from app.runtime.web.proxies import own_path

_DESCRIPTION = (
    "Any unique text, such as a UUID, with or without double quotes around it. For 24 hours, the same request with the "
    "same value gets the first reply and changes nothing."
)
_QUOTED = re.compile(r'"((?:[^"\\]|\\["\\])+)"(?:;.*)?')
"""A string of RFC 8941, as the IETF's draft has the key. Parameters may follow, and mean nothing."""
_MAX_LENGTH = 512
"""A key of 255 characters may take that many once it is quoted."""


@dataclass
class Replay(Exception):
    """Raised before the route runs, to answer with the stored reply instead."""

    reply: Response


def _replay_or_reserve(
    request: Request,
    body: RawBody,
    secret: Secret,
    session: WriteSession,
    idempotency_key: Annotated[
        str | None, Header(min_length=1, max_length=_MAX_LENGTH, description=_DESCRIPTION)
    ] = None,
) -> None:
    if idempotency_key is None:
        return
    content = f"{own_path(request.scope)}?{request.url.query}\n".encode() + body
    idempotent, earlier = stored_replies.IdempotentRequest(secret, idempotency_key, content), None
    if quoted := _QUOTED.fullmatch(idempotency_key):
        # Release 0.1.0 kept the quotes, and a retry may span an upgrade.
        earlier = stored_replies.recall(session, idempotent)
        idempotent = stored_replies.IdempotentRequest(secret, re.sub(r"\\(.)", r"\1", quoted[1]), content)
    if earlier := earlier or stored_replies.recall_or_reserve(session, idempotent):
        status, reply = earlier
        raise Replay(Response(reply, status, {"Idempotent-Replayed": "true"}, "application/json"))
    request.state.remember_reply = partial(stored_replies.store_reply, session, idempotent)


Idempotent = Annotated[None, Depends(_replay_or_reserve)]
"""Makes a route honour `Idempotency-Key`. Put it after `Writer`, which checks the key and locks the project first."""
