"""Every way in which a request or job can be refused.

`Fault` and `Problem` are imported on first use, since Pydantic takes longer to load than `dragoman score` to run.
"""

from collections.abc import Iterable, Mapping, Sequence
from itertools import islice
from typing import TYPE_CHECKING, ClassVar, Self

from app.errors.quoting import quoted as quoted

if TYPE_CHECKING:
    from app.errors.problems import Fault as Fault
    from app.errors.problems import Problem as Problem
else:

    def __getattr__(name: str) -> type:
        if name not in ("Fault", "Problem"):
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        from app.errors import problems

        return getattr(problems, name)


MAX_FAULTS = 10_000
FAULTS_IN_DETAIL = 3
_FAULTS_SOUGHT = 3 * MAX_FAULTS
"""Enough for every item of a batch. A word list could have a million, which would take a gigabyte."""


class DragomanError(Exception):
    """The base of the errors that callers see. A subclass's docstring describes it in the OpenAPI document."""

    status: ClassVar[int] = 500
    title: ClassVar[str] = "Internal Server Error"
    headers: Mapping[str, str] = {}

    def __init__(self, detail: str, faults: Sequence["Fault"] = ()) -> None:
        super().__init__(detail)
        self.detail = detail
        self.faults = list(faults)

    @classmethod
    def of(cls, faults: Sequence["Fault"]) -> Self:
        """Returns the error that lists these faults."""
        detail = "; ".join(map(str, faults[:FAULTS_IN_DETAIL]))
        if len(faults) > FAULTS_IN_DETAIL:
            detail += f"; and {len(faults) - FAULTS_IN_DETAIL} more"
        return cls(detail, faults[:MAX_FAULTS])

    @classmethod
    def in_field(cls, field: str | None, detail: str) -> Self:
        """Returns the error with one fault, in this field."""
        from app.errors.problems import Fault

        return cls.of([Fault(field=field, detail=detail)])

    @classmethod
    def raise_any(cls, faults: Iterable["Fault"]) -> None:
        """Raises the error if there are any faults."""
        if found := sorted(islice(faults, _FAULTS_SOUGHT), key=lambda fault: fault.item or fault.row or 0):
            raise cls.of(found)

    def as_problem(self) -> "Problem":
        from app.errors.problems import Problem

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
