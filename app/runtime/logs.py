"""One line for each event on standard error, marked with the request or job that caused it."""

import logging
from contextvars import ContextVar

request_id: ContextVar[str] = ContextVar("request_id", default="-")


def start_logging(level: str) -> None:
    handler = logging.StreamHandler()
    handler.addFilter(_add_request_id)
    line = "%(asctime)s %(levelname)s [%(request_id)s] %(message)s"
    logging.basicConfig(level=logging.WARNING, format=line, datefmt="%Y-%m-%dT%H:%M:%S%z", handlers=[handler])
    logging.getLogger("app").setLevel(level.upper())


def _add_request_id(record: logging.LogRecord) -> bool:
    record.request_id = request_id.get()
    return True
