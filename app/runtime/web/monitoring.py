"""A request id, a log line and Prometheus figures for every request. None holds a key, a text or a caller's id."""

import logging
import re
import time
from uuid import uuid4

from prometheus_client import Counter, Histogram
from starlette.datastructures import Headers, MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from app.runtime.logs import request_id

_USABLE_ID = re.compile(r"[A-Za-z0-9._-]{1,64}")
_REQUESTS = Counter("dragoman_requests", "Requests answered.", ["route", "status"])
_SECONDS = Histogram("dragoman_request_seconds", "Time to answer a request.", ["route"])

logger = logging.getLogger(__name__)


class MonitoringMiddleware:
    """Wraps the whole application, so that a reply of 500 has its request id too."""

    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self.app(scope, receive, send)
        offered = Headers(scope=scope).get("x-request-id", "")
        request_id.set(offered if _USABLE_ID.fullmatch(offered) else uuid4().hex)
        started, status = time.perf_counter(), 500

        async def send_with_id(message: Message) -> None:
            nonlocal status
            if message["type"] == "http.response.start":
                status = message["status"]
                MutableHeaders(scope=message)["X-Request-Id"] = request_id.get()
            await send(message)

        try:
            return await self.app(scope, receive, send_with_id)
        finally:
            seconds = time.perf_counter() - started
            known = "route" in scope and status != 405
            route = f"{scope['method']} {scope['route'].path}" if known else "other"
            _REQUESTS.labels(route, status).inc()
            _SECONDS.labels(route).observe(seconds)
            logger.info("%s %d %.1f ms", route, status, 1000 * seconds)
