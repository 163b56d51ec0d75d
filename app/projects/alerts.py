"""What needs the requester's attention, and what would mend it. Orders and `oversight` raise these."""

from typing import Any, Literal
from urllib.parse import quote

from pydantic import Field

from app.db.scope import Scope
from app.runtime.fields import Output

Cause = Literal[
    "paused",
    "out_of_money",
    "no_translators",
    "all_flagged",
    "no_capacity",
    "min_probability",
    "not_invited",
    "idle",
    "no_graders",
    "awaiting_verdicts",
    "tied",
    "text_missing",
    "attempt_limit",
    "nobody_left",
    "in_another_order",
    "spot_checks_waiting",
    "spot_checks_failed",
    "flagged_translators",
    "flagged_graders",
    "job_failed",
    "webhook_failing",
    "webhook_gone",
]
Severity = Literal["blocked", "warning", "waiting"]
Action = Literal[
    "resume",
    "top_up",
    "change_terms",
    "new_order",
    "invite_translators",
    "invite_graders",
    "show_invitation",
    "move_invitation",
    "draw_spot_checks",
    "review_sentences",
    "review_translators",
    "review_graders",
    "retry",
    "switch_off",
]


class Call(Output):
    method: Literal["POST", "PATCH"]
    path: str
    body: dict[str, Any]

    @classmethod
    def to(cls, scope: Scope, method: Literal["POST", "PATCH"], *segments: str, **body: object) -> "Call":
        """Returns the call of a route under the project's own."""
        path = "/".join(quote(segment, safe="") for segment in (scope.project.id, *segments))
        return cls(method=method, path=f"/v1/projects/{path}", body=body)


class Remedy(Output):
    action: Action
    label: str
    """A few words, for a button."""
    detail: str
    calls: list[Call] = Field(default=[])
    """The requests that carry it out, in turn. There are none where it takes someone's judgement."""
    filters: dict[str, str] = Field(default={})
    """For a review: the query of `GET /work` or `GET /people` that lists what to look at."""


class Alert(Output):
    cause: Cause
    severity: Severity
    """`blocked`: work has stopped until you act. `warning`: the result is in doubt. `waiting`: it goes on when other
    people come."""
    order: str | None = None
    count: int
    """Of the sentences, people, jobs or deliveries that it is about."""
    title: str
    detail: str
    remedies: list[Remedy]
    """The likeliest to help first."""


class Alerts(Output):
    items: list[Alert]
    """By severity, and then the newest order's first."""
    orders_left_out: int
    """Older orders that may have alerts too. Each order has its own in `alerts`."""
