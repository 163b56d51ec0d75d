"""Every way in which a request or job can be refused, and the RFC 9457 document that says so."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import islice
from typing import ClassVar, Self

from pydantic import BaseModel, Field
from pydantic_core import ErrorDetails

MAX_FAULTS = 10_000
FAULTS_IN_DETAIL = 3
_FAULTS_SOUGHT = 3 * MAX_FAULTS
"""Enough for every item of a batch. A word list could have a million, which would take a gigabyte."""


class Fault(BaseModel):
    """One thing wrong with the input."""

    item: int | None = Field(default=None, description="The position in `items`, from 0, if the request is a batch.")
    field: str | None = Field(default=None, examples=["unknown"])
    detail: str = Field(examples=["'harbor' is not a word of the sentence"])
    row: int | None = Field(
        default=None, exclude_if=lambda row: row is None, description="In a file: the row, from 1, header included."
    )
    column: str | None = Field(
        default=None, exclude_if=lambda column: column is None, description="In a file: its name for the column."
    )

    check: str | None = Field(
        default=None,
        exclude_if=lambda check: check is None,
        description="For a refused translation: the check that it fails.",
    )

    @classmethod
    def from_validation(cls, error: ErrorDetails, path: Sequence[int | str]) -> Self:
        item = None
        if len(path) > 1 and path[0] == "items" and isinstance(path[1], int):
            item, path = path[1], path[2:]
        field = "".join(f"[{step}]" if isinstance(step, int) else f".{_shorten(step)}" for step in path)
        detail = _PLAIN_WORDS.get(error["type"], error["msg"].removeprefix("Value error, "))
        return cls(item=item, field=field.removeprefix(".") or None, detail=detail)

    def __str__(self) -> str:
        if self.row is not None:
            column = f", column {quoted(self.column)}" if self.column else ""
            return f"row {self.row}{column}: {self.detail}"
        place = ".".join(filter(None, [None if self.item is None else f"items[{self.item}]", self.field]))
        return f"{place}: {self.detail}" if place else self.detail


class Problem(BaseModel):
    """An error, as RFC 9457 lays it out."""

    type: str = "about:blank"
    title: str = Field(examples=["Unprocessable Content"])
    status: int = Field(examples=[422])
    detail: str = Field(examples=["items[3].unknown: 'harbor' is not a word of the sentence"])
    errors: list[Fault] = Field(default=[], description="Each bad item or field, where the input is at fault.")


class DragomanError(Exception):
    """The base of the errors that callers see. A subclass's docstring describes it in the OpenAPI document."""

    status: ClassVar[int] = 500
    title: ClassVar[str] = "Internal Server Error"
    headers: Mapping[str, str] = {}

    def __init__(self, detail: str, faults: Sequence[Fault] = ()) -> None:
        super().__init__(detail)
        self.detail = detail
        self.faults = list(faults)

    @classmethod
    def of(cls, faults: Sequence[Fault]) -> Self:
        """Returns the error that lists these faults."""
        detail = "; ".join(map(str, faults[:FAULTS_IN_DETAIL]))
        if len(faults) > FAULTS_IN_DETAIL:
            detail += f"; and {len(faults) - FAULTS_IN_DETAIL} more"
        return cls(detail, faults[:MAX_FAULTS])

    @classmethod
    def in_field(cls, field: str, detail: str) -> Self:
        """Returns the error with one fault, in this field."""
        return cls.of([Fault(field=field, detail=detail)])

    @classmethod
    def raise_any(cls, faults: Iterable[Fault]) -> None:
        """Raises the error if there are any faults."""
        if found := sorted(islice(faults, _FAULTS_SOUGHT), key=lambda fault: fault.item or fault.row or 0):
            raise cls.of(found)

    def as_problem(self) -> Problem:
        return Problem(title=self.title, status=self.status, detail=self.detail, errors=self.faults)


class Unauthorized(DragomanError):
    """The key is missing, unknown or revoked."""

    status, title = 401, "Unauthorized"
    headers: Mapping[str, str] = {"WWW-Authenticate": "Bearer"}


class Forbidden(DragomanError):
    """The key's role does not allow this."""

    status, title = 403, "Forbidden"


class NotFound(DragomanError):
    """Something named in the path does not exist, or belongs to a project that the key cannot see."""

    status, title = 404, "Not Found"


class Conflict(DragomanError):
    """The request is at odds with what is stored. Nothing was changed."""

    status, title = 409, "Conflict"


class TooLarge(DragomanError):
    """The body is past a stated limit. Send it in parts."""

    status, title = 413, "Content Too Large"


class Invalid(DragomanError):
    """The input is wrong: `errors` names each bad item, field and cause. Nothing was stored."""

    status, title = 422, "Unprocessable Content"


class TooManyRequests(DragomanError):
    """Try again after the seconds in `Retry-After`."""

    status, title = 429, "Too Many Requests"

    @classmethod
    def for_seconds(cls, seconds: int, detail: str) -> Self:
        error = cls(detail)
        error.headers = {"Retry-After": str(seconds)}
        return error


class Unavailable(DragomanError):
    """The database is away, or the request waited too long for its turn. Try again after `Retry-After` seconds."""

    status, title = 503, "Service Unavailable"
    headers: Mapping[str, str] = {"Retry-After": "2"}


class Busy(Unavailable):
    """A request's turn did not come in time."""

    def __init__(self) -> None:
        super().__init__("this request has waited too long behind others, and changed nothing; try again shortly")


class Cancelled(DragomanError):
    """Why a job ended that someone cancelled."""

    status, title = 409, "Cancelled"


class CannotStart(Exception):
    """A cause that the operator can mend, in one line."""


def quoted(text: str) -> str:
    """A user's text as it may stand in a message: short, with anything unprintable escaped."""
    return repr(_shorten(text))


def _shorten(text: str, length: int = 80) -> str:
    return text if len(text) <= length else f"{text[: length - 1]}…"


_PLAIN_WORDS = {
    "extra_forbidden": "this field is unknown",
    "missing": "this field is required",
    "model_attributes_type": "should be a JSON object",
    "model_type": "should be a JSON object",
    "string_unicode": "holds a lone surrogate, which is not Unicode text",
}
