"""The routes `/health`, `/ready` and `/metrics`."""

from typing import Annotated, Literal

from fastapi import APIRouter, Query, Request, Response
from prometheus_client import CONTENT_TYPE_LATEST

from app.runtime.fields import Output
from app.runtime.health import service
from app.runtime.web.access import AdminReader, ReadSession, database_of

router = APIRouter(tags=["Health"])


class Health(Output):
    status: Literal["ok"] = "ok"


@router.head("/health", include_in_schema=False)
@router.get("/health")
def check_health(session: ReadSession) -> Health:
    """200 if the database answers, 503 if not. Needs no key."""
    service.check_database(session)
    return Health()


@router.head("/ready", include_in_schema=False)
@router.get("/ready")
def check_readiness(
    request: Request,
    session: ReadSession,
    worker: Annotated[bool, Query(description="Send false if the API is to take requests without a worker.")] = True,
) -> Health:
    """200 if the database answers and has room, and a worker is alive. Otherwise 503, whose `errors` name the causes.
    Needs no key."""
    service.check_readiness(database_of(request), session, needs_worker=worker)
    return Health()


@router.get(
    "/metrics", response_class=Response, responses={200: {"content": {"text/plain": {"schema": {"type": "string"}}}}}
)
def read_metrics(request: Request, session: AdminReader) -> Response:
    """Figures on requests, jobs, workers and storage, in Prometheus's text format. Needs an admin key."""
    return Response(service.prometheus_text(database_of(request), session), media_type=CONTENT_TYPE_LATEST)
