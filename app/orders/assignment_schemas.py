from datetime import datetime
from typing import Annotated, Literal

from pydantic import Field

from app.models.catalog import ModelName
from app.orders.schemas import Judgement
from app.runtime.fields import MAX_BATCH_ITEMS, Id, Input, Output, PageQuery, Whole, example

MAX_CLAIM = 1_000

AssignmentStatus = Literal["leased", "submitted", "expired", "declined", "withdrawn"]
Basis = Literal["best", "trial", "random"]
NoLeaseReason = Literal[
    "order_not_open", "no_sentences", "no_translators", "inactive", "capacity", "budget", "min_probability", "flagged"
]


class Claim(Input):
    model_config = example({"translator": "newcomer"})

    translator: Id
    limit: Annotated[int, Field(ge=1, le=MAX_CLAIM), Whole] | None = None
    """The default is 1."""


class AssignRequest(Input):
    model_config = example({})

    limit: Annotated[int, Field(ge=1, le=MAX_BATCH_ITEMS), Whole] | None = None
    """Share out only this many sentences. The next call then knows what their grades have taught."""


class Assignment(Output):
    id: str
    order: str
    translator: str | None
    """Null once the translator has been erased."""
    sentence: str | None
    """Null once the sentence has been deleted."""
    status: AssignmentStatus
    """Only `submitted` is paid. A lease is `withdrawn` when its work is no longer wanted."""
    judged: Literal[Judgement, "deleted"] | None
    """What became of the submitted translation."""
    price: int
    """The translator's price for this sentence when the lease was made."""
    basis: Basis
    """`best`: chosen by the model. `trial`: to learn about the translator. `random`: in the random slice."""
    probability: float
    """Of an acceptable translation, as the model saw it when the lease was made."""
    spot_check: bool
    """Whether its ungraded acceptance was drawn for grading."""
    tied: bool
    """Whether its graders are evenly split."""
    model_name: ModelName
    model_version: int
    created_at: datetime
    expires_at: datetime
    ended_at: datetime | None


class Leases(Output):
    items: list[Assignment]
    reason: NoLeaseReason | None = None
    """Why `items` is empty."""


class AssignmentQuery(PageQuery):
    order: Id | None = None
    translator: Id | None = None
    sentence: Id | None = None
    status: AssignmentStatus | None = None
    judged: Literal[Judgement, "deleted"] | None = None
    """`pending` lists the work that awaits a verdict."""
    spot_check: bool | None = None
    """With `judged=ungraded`, true lists the spot checks that await a verdict."""
