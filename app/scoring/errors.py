"""Turns the metrics' refusals into the errors that callers see."""

from collections.abc import Iterator
from contextlib import contextmanager

from app.errors import Invalid
from app.metrics.errors import UnscorableError


@contextmanager
def unscorable_as_invalid() -> Iterator[None]:
    try:
        yield
    except UnscorableError as error:
        raise Invalid.in_field(error.field, str(error)) from None
