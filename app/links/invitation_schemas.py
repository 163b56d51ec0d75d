from datetime import datetime, timedelta
from typing import Annotated, Literal

from pydantic import AfterValidator, AwareDatetime, Field, HttpUrl, StringConstraints

from app.crowd.roles import Role
from app.db.tables import now
from app.links.schemas import MAX_LIFETIME_SECONDS, LinkStatus, PageTerms, Protocol
from app.runtime.fields import Count, EitherWayQuery, Id, Label, Money, Output, PricePerWord, Text, Whole, example

DEFAULT_JOINS_PER_MINUTE = 60


def _check_expiry(time: datetime) -> datetime:
    if abs(time - now()) > timedelta(seconds=MAX_LIFETIME_SECONDS):
        raise ValueError("must be within a year from now")
    return time


def _check_parameter(name: str) -> str:
    if name == "lang":
        raise ValueError("`lang` chooses the page's language, so it cannot hold an id")
    return name


Parameter = Annotated[str, StringConstraints(pattern=r"^[A-Za-z0-9_.-]{1,64}$"), AfterValidator(_check_parameter)]


class InvitationChanges(PageTerms):
    """An omitted field stays as it is; `null` restores its default."""

    model_config = example({"seats": 30})

    seats: Count | None = None
    """How many may join. Someone who is screened out, or whose link is revoked, frees theirs. By default, any
    number."""
    joins_per_minute: Annotated[int, Field(ge=1, le=10_000), Whole] | None = None
    """Further newcomers wait. The default is 60."""
    expires_at: Annotated[AwareDatetime, Field(strict=False), AfterValidator(_check_expiry)] | None = None
    """No one joins after this, and those who have joined get a day more. The default is a week from now."""
    price: Money | None = None
    """What a newcomer starts with, for each sentence or verdict. The default is 0."""
    price_per_word: PricePerWord | None = None
    """Likewise for each word of the source, on top of `price`."""
    capacity: Count | None = None
    """Likewise, for translators. By default, no limit."""
    min_word_test_score: Annotated[float, Field(ge=-1, le=1)] | None = None
    """A translator whose word test has a lower `score` is screened out, and gets no work."""
    screened_out_url: HttpUrl | None = None
    """Takes the place of `completion_url` for someone who is screened out."""
    screened_out_code: Label | None = None
    """Likewise for `completion_code`."""


class NewInvitation(InvitationChanges):
    model_config = example(
        {
            "role": "translator",
            "id_parameter": "PROLIFIC_PID",
            "seats": 20,
            "price_per_word": 4,
            "task_limit": 10,
            "completion_code": "C0FFEE",
        }
    )

    role: Role
    protocol: Protocol | None = None
    """For graders, as on a link."""
    id_parameter: Parameter | None = None
    """The query parameter in which your platform sends each person's id. By default, Dragoman makes the ids."""
    consent: Text | None = None
    """What a person must agree to before they join, as plain text. It cannot be changed afterwards."""


class InvitationQuery(EitherWayQuery):
    order: Id | None = None
    """Those for this order, and those for any."""


class Invitation(Output):
    id: str
    role: Role
    status: Literal[LinkStatus, "full"]
    """`expired` after `expires_at`, or once its order has been deleted."""
    protocol: Protocol | None
    id_parameter: str | None
    consent: str | None
    order: str | None
    task_limit: int | None
    language: str | None
    completion_url: str | None
    completion_code: str | None
    seats: int | None
    seats_taken: int
    joined: int
    """`GET /links?invitation=ID` lists them."""
    screened_out: int
    joins_per_minute: int
    price: int
    price_per_word: int
    capacity: int | None
    min_word_test_score: float | None
    screened_out_url: str | None
    screened_out_code: str | None
    created_at: datetime
    expires_at: datetime
    revoked_at: datetime | None


class IssuedInvitation(Invitation):
    url: str
    """Give this to the crowd. No reply to a read key has it."""
    path: str
    """The end of `url`, to put after the server's public address where that is not the one that you called."""
