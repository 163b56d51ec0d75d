from datetime import datetime
from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field

from app.runtime.fields import MAX_BATCH_ITEMS, Id, Input, Money, Output, PageQuery, example


class Balance(Output):
    id: str
    """A translator's, a grader's, or both, where they have the same."""
    translations: int = 0
    grading_tasks: int = 0
    earned_translating: int = 0
    """With an order's `spent_on_erased`, these add up to its `spent`."""
    earned_grading: int = 0
    paid: int = 0
    owed: int = 0
    """Never below 0, although a grader may have been paid for an answer that they then undid."""


class Totals(Output):
    """The sums of everyone's balances."""

    earned_translating: int = 0
    earned_grading: int = 0
    paid: int = 0
    owed: int = 0


class WorkFilter(BaseModel):
    """Which work to count. By default, all."""

    model_config = ConfigDict(use_attribute_docstrings=True)

    order: Id | None = None
    """Only the work in this order."""
    invitation: Id | None = None
    """Only the work of those who joined by this invitation, in its role."""


class BalanceQuery(WorkFilter, PageQuery):
    pass


class PaymentItem(Input):
    id: Id
    """The translator's or grader's."""
    amount: Money


class NewPayment(WorkFilter, Input):
    model_config = example({"id": "week-1", "items": [{"id": "reviewer", "amount": 2}]})

    id: Id
    """Your name for the payment. No two have the same, so none is recorded twice."""
    items: Annotated[list[PaymentItem], Field(min_length=1, max_length=MAX_BATCH_ITEMS)]


class RecordedPayment(Output):
    id: str
    order: str | None
    total: int
    created_at: datetime


class PaidAmount(Output):
    id: str | None
    """Null for translators who have since been erased."""
    amount: int


class PaymentDetails(RecordedPayment):
    items: list[PaidAmount]


class ReceivedPayment(Output):
    payment: str
    amount: int
    created_at: datetime
