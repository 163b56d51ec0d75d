"""The routes `/health` and `/metrics`."""

from typing import Literal

from fastapi import APIRouter, Response
from prometheus_client import CONTENT_TYPE_LATEST

from app.runtime.fields import Output
from app.runtime.health import service
from app.runtime.web.access import AdminReader, ReadSession

router = APIRouter(tags=["Health"])


class Health(Output):
    status: Literal["ok"] = "ok"


@router.head("/health", include_in_schema=False)
@router.get("/health")
def check_health(session: ReadSession) -> Health:
    """200 if the database answers, 503 if not. Needs no key."""
    service.check_database(session)
    return Health()


@router.get("/metrics", response_class=Response, responses={200: {"content": {"text/plain": {}}}})
def read_metrics(session: AdminReader) -> Response:
    """Request and job figures in Prometheus's text format. Needs an admin key."""
    return Response(service.prometheus_text(session), media_type=CONTENT_TYPE_LATEST)
