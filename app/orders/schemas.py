from datetime import datetime
from typing import Annotated, Literal

from pydantic import Field

from app.crowd.schemas import Flags
from app.numeric.intervals import Interval
from app.projects.alerts import Alert
from app.runtime.fields import (
    MAX_BATCH_ITEMS,
    Count,
    EitherWayQuery,
    Id,
    Input,
    Money,
    Output,
    PageQuery,
    Text,
    Whole,
    example,
)

DEFAULT_ATTEMPTS, MAX_ATTEMPTS = 3, 100
DOUBTFUL_BELOW = 0.55
"""Stands for `accept_above` in an order without graders that sets none."""
MAX_ORDER_SENTENCES, MAX_ORDER_DOCUMENTS = 200_000, 1_000
MAX_RUN_LENGTH = 100
MAX_VERDICTS = 15
MAX_LEASE_SECONDS = 90 * 86_400
MAX_LEASE_TERMS = 4
"""However often it is renewed, a lease lasts at most so many times its order's `lease_seconds`."""
DEFAULT_TERMS: dict[str, object] = {
    "budget": None,
    "max_attempts": DEFAULT_ATTEMPTS,
    "lease_seconds": 3_600,
    "min_probability": 0.0,
    "accept_above": None,
    "trial_share": 0.05,
    "random_share": 0.0,
    "refuse_errors": False,
    "exclude_flags": [],
    "spot_check_share": 0.0,
    "without_graders": False,
    "min_verdicts": 1,
    "weigh_by_reliability": False,
    "on_tie": "ask_another",
    "instructions": None,
    "max_skips": None,
    "run_length": 1,
}

Fraction = Annotated[float, Field(ge=0, le=1)]
Attempts = Annotated[int, Field(ge=1, le=MAX_ATTEMPTS), Whole]
RunLength = Annotated[int, Field(ge=1, le=MAX_RUN_LENGTH), Whole]
OrderStatus = Literal["open", "paused", "finished", "cancelled"]
SentenceState = Literal["open", "leased", "grading", "accepted", "attention", "cancelled"]
Judgement = Literal["accepted", "ungraded", "pending", "rejected"]
TieRule = Literal["ask_another", "wait", "reject"]
Awaited = Literal["verdicts", "another_grader", "tie_break", "text"]

EXAMPLE_SENTENCES = ["tickets", "luggage", "deck"]


class Reach(Input):
    """The terms that decide how far an order will go for one sentence."""

    max_attempts: Attempts | None = None
    """How many translations of one sentence to pay for. The default is 3."""
    min_probability: Fraction | None = None
    """No one gets a sentence with a lower chance than this, except as a trial or in the random slice."""
    accept_above: Fraction | None = None
    """Accept without grading a translation whose own `probability` is at least this, unless it has an error or its
    author is flagged for `machine_translation`. By default every one needs a verdict."""
    without_graders: bool | None = None
    """Wait for no verdict. Buy another translation while the best so far is below `accept_above` (by default 0.55) and
    the limits allow, and then deliver the likeliest as `ungraded`. The default is false."""
    exclude_flags: Flags | None = None
    """Give no work to anyone who has one of these flags. By default there are none."""


class Wanted(Input):
    """What is to be translated. At least one of these fields must be given."""

    sentences: Annotated[list[Id], Field(max_length=MAX_BATCH_ITEMS)] | None = None
    """One that already has a translation that graders accept is accepted at once, at no cost."""
    documents: Annotated[list[Id], Field(max_length=MAX_ORDER_DOCUMENTS)] | None = None
    """Each adds those of its sentences that have no accepted translation and are in no unfinished order."""
    outside_documents: bool | None = None
    """Likewise add the sentences that did not come with a document. The default is false."""


class OrderChanges(Reach):
    model_config = example({"max_attempts": 4})

    budget: Money | None = None
    """The most that may be spent and reserved together. The default is no limit."""
    lease_seconds: Annotated[int, Field(ge=1, le=MAX_LEASE_SECONDS), Whole] | None = None
    """How long a translator has for a sentence. The default is an hour."""
    refuse_errors: bool | None = None
    """Refuse with 422 a translation that has an error, so that it is neither stored nor paid and the lease runs on. The
    default is false."""
    spot_check_share: Fraction | None = None
    """The share of ungraded acceptances to put before graders afterwards. The default is 0."""
    trial_share: Fraction | None = None
    """The share of leases kept for newcomers and uncertain translators who would get none. The default is 0.05."""
    min_verdicts: Annotated[int, Field(ge=1, le=MAX_VERDICTS), Whole] | None = None
    """How many graders must give a verdict on a translation before their majority counts. The default is 1."""
    weigh_by_reliability: bool | None = None
    """Count each verdict by its grader's `reliability`. The `unreliable` then count for nothing, and get none of this
    order's tasks. The default is false."""
    on_tie: TieRule | None = None
    """`ask_another`, the default, offers a tied translation to one more grader. `wait` leaves it until you post a grade
    or change this term. `reject` buys another translation."""
    instructions: Text | None = None
    """Shown to translators and graders beside this order's sentences, after the project's own."""
    max_skips: Count | None = None
    """How many of its sentences one translator may decline. The default is no limit."""


class NewOrder(Wanted, OrderChanges):
    model_config = example({"id": "spring", "sentences": EXAMPLE_SENTENCES, "budget": 1000})

    id: Id
    run_length: RunLength | None = None
    """Give up to so many neighbouring sentences to the same translator. The default is 1."""
    random_share: Fraction | None = None
    """The share of sentences to give out at random, against which the saving is measured. The default is 0."""


class TopUp(Input):
    model_config = example({"amount": 500})

    amount: Money


class SpotCheckDraw(Input):
    model_config = example({"count": 30})

    count: Annotated[int, Field(ge=1, le=MAX_BATCH_ITEMS), Whole]


class OrderQuery(EitherWayQuery):
    status: OrderStatus | None = None
    with_alerts: bool = False
    """Diagnose each order, which takes a few queries for each that is unfinished."""


class Progress(Output):
    """How many sentences are in each state."""

    open: int = 0
    leased: int = 0
    grading: int = 0
    """Translated and paid for, and awaiting a verdict."""
    accepted: int = 0
    attention: int = 0
    cancelled: int = 0
    """With the order, or because they have gone from their document."""


class SpotChecks(Output):
    """Ungraded acceptances that were drawn at random for grading."""

    drawn: int
    awaiting: int
    passed: int
    failed: int
    failed_share: float | None
    """Of those that have a verdict: an estimate of the share of all ungraded acceptances that graders would reject."""
    interval: Interval | None
    """Its 95% interval."""


class Wait(Output):
    what: Awaited
    """`verdicts` that some grader can give; `another_grader`, since none that the project has can; your own
    `tie_break`; or the translation's `text`, without which no grader can be given it."""
    sentences: int
    detail: str


class Order(Output):
    id: str
    status: OrderStatus
    """An order is `finished` when every sentence is accepted or marked for attention."""
    budget: int | None
    spent: int
    reserved: int
    """The prices of the leases that are out."""
    spent_on_erased: int
    """The part of `spent` that is in no one's payment, because the translator has been erased."""
    sentence_count: int
    accepted: int
    accepted_ungraded: int
    """How many of `accepted` no grader has seen."""
    attempts: int
    """Translations paid for."""
    progress: Progress
    tied: int
    """How many of the sentences in `grading` have graders who are evenly split."""
    waiting_for: list[Wait]
    """What the sentences in `grading` need."""
    alerts: list[Alert] | None
    """Why it is not getting on, or why its result is in doubt, and what would mend that. Empty if all is well,
    and null in a list that did not ask for it."""
    grading_cost: int
    """What graders have earned on its tasks. It is no part of `spent`, and `budget` does not limit it."""
    max_attempts: int
    lease_seconds: int
    min_probability: float
    accept_above: float | None
    trial_share: float
    random_share: float
    without_graders: bool
    refuse_errors: bool
    exclude_flags: list[str]
    spot_check_share: float
    spot_checks: SpotChecks
    min_verdicts: int
    weigh_by_reliability: bool
    on_tie: TieRule
    instructions: str | None
    max_skips: int | None
    run_length: int
    created_at: datetime
    updated_at: datetime
    ended_at: datetime | None


class OrderResult(Output):
    sentence: str
    source: str
    state: SentenceState
    attention: Literal["attempt_limit", "nobody_left", "in_another_order"] | None
    """Why the order has given up on the sentence."""
    translator: str | None
    """Who made the best translation so far. Null if there is none, or they have been erased."""
    text: str | None
    """That translation as it is delivered: corrected, where an accepting grader did so. Null where there is only a
    grade."""
    judged: Judgement | None
    """`accepted` or `rejected` by graders, accepted `ungraded`, or `pending` a verdict."""
    mean_score: float | None
    attempts: int
    cost: int
    probability: float | None
    """For an `ungraded` text: the chance that graders would accept it, as it stood when the order did."""
    corrected: bool
    """Whether `text` is a grader's correction."""
    tied: bool
    """Whether the sentence waits on a translation whose graders are evenly split."""


class OrderResultQuery(PageQuery):
    state: SentenceState | None = None


class Payment(Output):
    translator: str
    translations: int
    accepted: int
    accepted_ungraded: int
    """How many of `accepted` no grader has seen."""
    owed: int
    """All that they have earned in this order. `GET /balances` takes off what has been paid."""
