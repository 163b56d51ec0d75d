from datetime import datetime
from typing import Annotated, Literal

from pydantic import Field, HttpUrl

from app.crowd.roles import Role
from app.runtime.fields import Id, Input, Label, Language, Output, PageQuery, Whole, example

DEFAULT_LIFETIME_SECONDS = 7 * 86_400
MAX_LIFETIME_SECONDS = 365 * 86_400

Protocol = Literal["blind", "review"]
LinkStatus = Literal["active", "expired", "revoked"]


class PageTerms(Input):
    """What a link's page does. An invitation hands these on to the link of each person who joins."""

    order: Id | None = None
    """Work on this order's sentences only, until it is deleted. By default, on any."""
    task_limit: Annotated[int, Field(ge=1, le=1_000_000), Whole] | None = None
    """The page ends after this many translations, or verdicts. By default it ends when no work is left."""
    language: Language | None = None
    """Of the page's own wording. By default, or if Dragoman has no catalog for it, the browser's."""
    completion_url: HttpUrl | None = None
    """Where the last screen leads. The browser is not told it before then."""
    completion_code: Label | None = None
    """Shown on the last screen, for the person to give to their platform."""


class NewLink(PageTerms):
    model_config = example(
        {
            "role": "translator",
            "translator": "newcomer",
            "task_limit": 5,
            "completion_url": "https://platform.example/done?code=C0FFEE",
        }
    )

    role: Role
    """Which page the link opens."""
    translator: Id | None = None
    """Whose work a translator's link opens. On a grader's link: the grader's own id as a translator, if it differs from
    `grader`, so that they never get their own work."""
    grader: Id | None = None
    """For a grader's link: the id under which the grades are stored."""
    protocol: Protocol | None = None
    """For a grader's link. `blind`, the default, asks for fluency without the source, then adequacy, then the verdict.
    `review` shows all on one screen, where errors can be marked and corrected."""
    lifetime_seconds: Annotated[int, Field(ge=1, le=MAX_LIFETIME_SECONDS), Whole] | None = None
    """The default is a week."""
    renew_leases: bool | None = None
    """Whether a translator's lease is renewed while they type. The default is false. A grader's always is."""


class LinkQuery(PageQuery):
    role: Role | None = None
    translator: Id | None = None
    grader: Id | None = None
    invitation: Id | None = None
    """Those who joined by it."""


class Link(Output):
    id: str
    role: Role
    status: LinkStatus
    """`expired` after `expires_at`, or once its order has been deleted."""
    translator: str | None
    grader: str | None
    protocol: Protocol | None
    order: str | None
    task_limit: int | None
    tasks_done: int
    """Translations, or verdicts, given through this link."""
    language: str | None
    completion_url: str | None
    completion_code: str | None
    renew_leases: bool
    invitation: str | None
    screened_out: bool
    """Whether their word test was below the invitation's bar."""
    created_at: datetime
    expires_at: datetime
    revoked_at: datetime | None


class IssuedLink(Link):
    url: str
    """Give this to the person. It is in no other reply, since a read key must not be able to get it."""
    path: str
    """The end of `url`, to put after the server's public address where that is not the one that you called."""


class StoredLink(Output):
    id: str
    role: str
    tasks_done: int
    completion_url: str | None
    invitation: str | None
    """By joining, at `created_at`, they agreed to its `consent`."""
    screened_out: bool
    created_at: datetime
    expires_at: datetime
    revoked_at: datetime | None
