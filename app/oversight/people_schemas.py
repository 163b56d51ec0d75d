"""Translators and graders, each with their evidence, work and pay in one item."""

from typing import Annotated, Literal

from pydantic import Field

from app.crowd.grader_schemas import AttentionChecks
from app.crowd.roles import Role
from app.numeric.intervals import Interval
from app.oversight.flags import Suspicion
from app.runtime.fields import Id, Output, PageQuery, Search

SortKey = Literal["rank", "id", "work", "accepted", "earned"]


class PeopleQuery(PageQuery):
    limit: Annotated[int, Field(ge=1, le=1_000)] = 25
    role: Role = "translator"
    id: Id | None = None
    """Only this person."""
    search: Search | None = None
    """A piece of the id, in any case."""
    status: Literal["active", "inactive", "flagged"] | None = None
    flag: Suspicion | None = None
    sort: SortKey = "rank"
    """The best, the first in the alphabet or the greatest comes first."""
    reverse: bool = False


class Person(Output):
    id: str
    role: Role
    active: bool
    flags: list[str]
    """The model's, and `many_errors` for a translator with an error in 30% of their texts or more."""
    cleared_flags: list[str]
    reasons: list[str]
    """The model's evidence, in words."""
    rank: int | None
    """1 for the ablest translator or the most reliable grader. Null where the model knows nothing of them."""
    ranked: int
    """How many in this role have a rank."""
    work: int
    """Their translations, or their grades."""
    accepted: int
    """A translator's work that graders accepted, or the verdicts by which a grader did so."""
    rejected: int
    accepted_ungraded: int
    """A translator's work that an order accepted, and no grader has seen."""
    price: int
    price_per_word: int
    earned: int
    """In this role."""
    owed: int
    """In both roles, if they have both under this id."""
    capacity: int | None = None
    """This and the next two are a translator's, as in `GET /abilities`. The last three are a grader's."""
    translation_ability: float | None = None
    interval: Interval | None = None
    trusted: bool | None = None
    reliability: float | None = None
    attention_checks: AttentionChecks | None = None
