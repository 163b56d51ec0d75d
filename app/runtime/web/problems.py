"""Turns whatever a request raised into a problem document."""

import json
import logging
from collections.abc import Iterator, Mapping
from http import HTTPMethod, HTTPStatus

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect
from starlette.routing import Match

from app.db.database import OUTAGES, is_lock_timeout
from app.errors import MAX_FAULTS, Busy, DragomanError, Fault, Invalid, Problem, Unavailable, quoted

MEDIA_TYPE = "application/problem+json"

logger = logging.getLogger(__name__)


def add_problem_handlers(app: FastAPI) -> None:
    for kind in (DragomanError, RequestValidationError, HTTPException, ClientDisconnect, *OUTAGES, Exception):
        app.add_exception_handler(kind, _answer)


async def _answer(request: Request, error: Exception) -> Response:
    if isinstance(error, HTTPException):
        return _no_route(request, error)
    refusal = _as_refusal(error)
    return _reply(refusal.as_problem(), refusal.headers)


def _no_route(request: Request, error: HTTPException) -> Response:
    headers, hint = dict(error.headers or {}), f"{request.base_url.path}docs lists them all"
    if "Allow" in headers:
        # Starlette names only the methods of the first route with this path.
        headers["Allow"] = ", ".join(_methods_at(request)) or headers["Allow"]
        hint = f"this path takes {headers['Allow']}"
    detail = f"there is no route {request.method} {quoted(request.url.path)}; {hint}"
    return _reply(Problem(title=HTTPStatus(error.status_code).phrase, status=error.status_code, detail=detail), headers)


def _methods_at(request: Request) -> Iterator[str]:
    for method in HTTPMethod:
        if any(route.matches({**request.scope, "method": method})[0] is Match.FULL for route in request.app.routes):
            yield method


def _as_refusal(error: Exception) -> DragomanError:
    if isinstance(error, DragomanError):
        return error
    if isinstance(error, RequestValidationError):
        found = error.errors()[:MAX_FAULTS]
        return Invalid.of([Fault.from_validation(each, each["loc"][1:] or each["loc"]) for each in found])
    if isinstance(error, ClientDisconnect):
        return Invalid("the connection closed before the body was complete")
    if is_lock_timeout(error):
        return Busy()
    if isinstance(error, OUTAGES):
        logger.warning("the database is unavailable: %s", str(error).splitlines()[0])
        return Unavailable("the database is unavailable; try again shortly")
    return DragomanError("a fault in Dragoman; the server's log has the cause under this reply's X-Request-Id")


def _reply(problem: Problem, headers: Mapping[str, str] | None) -> Response:
    # `json.dumps` escapes a lone surrogate in a field's name, where pydantic's encoder would fail.
    return Response(json.dumps(problem.model_dump()), problem.status, headers, MEDIA_TYPE)
