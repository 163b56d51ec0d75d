"""Which other origins' scripts may call the server."""

from collections.abc import Sequence
from functools import partial

from starlette.middleware.cors import CORSMiddleware
from starlette.types import ASGIApp, Receive, Scope, Send

from app.runtime.web.proxies import own_path

_EXPOSED = ["X-Request-Id", "Retry-After", "Content-Disposition", "Idempotent-Replayed"]


def with_cors(app: ASGIApp, origins: Sequence[str]) -> ASGIApp:
    """In a sandboxed frame, a page has the origin `null` even towards its own server. Allowing that gives nothing away,
    since no cookie or other ambient credential opens anything."""
    allowing = partial(CORSMiddleware, app, allow_methods=["*"], allow_headers=["*"], expose_headers=_EXPOSED)
    api, pages = allowing(allow_origins=origins), allowing(allow_origins=[*origins, "null"])

    async def by_path(scope: Scope, receive: Receive, send: Send) -> None:
        await (pages if own_path(scope).startswith("/pages/") else api)(scope, receive, send)

    return by_path
