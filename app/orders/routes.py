from collections.abc import AsyncIterator
from functools import partial
from typing import Annotated

from fastapi import Depends, Path, Query, Request

from app.crowd.ids import named_in_body
from app.db.tables import Translator
from app.orders import assigning, assignments, claiming, progress, quotes, results, saving, service
from app.orders.assignment_schemas import Assignment, AssignmentQuery, AssignRequest, Claim, Leases
from app.orders.cost_schemas import Quote, QuoteRequest, Saving
from app.orders.progress import describe_order
from app.orders.schemas import (
    NewOrder,
    Order,
    OrderChanges,
    OrderQuery,
    OrderResult,
    OrderResultQuery,
    Payment,
    SpotCheckDraw,
    TopUp,
)
from app.runtime.fields import Id, Nothing, Page, PageQuery
from app.runtime.web.access import AnyKey, ProjectId, Reader, Writer, read_before_writing
from app.runtime.web.idempotency import Idempotent
from app.runtime.web.routing import conflict, project_router

router = project_router("Orders")

OrderId = Annotated[Id, Path(description="The order's id, percent-encoded.")]
AssignmentId = Annotated[Id, Path(description="The `id` that a claim or `assign` gave the lease.")]

_ENDED = conflict("The order has ended.")


@router.post("/quotes")
def quote_order(scope: Reader, request: QuoteRequest) -> Quote:
    """The attempts and cost to expect from an order for these sentences or documents, beside random assignment. It
    stores nothing, so a read-only key will do."""
    return quotes.quote(scope, request)


@router.post("/orders", status_code=201, responses=conflict("The id is taken, or a sentence is in another order."))
def create_order(scope: Writer, new: NewOrder, _: Idempotent) -> Order:
    """Take these sentences or documents to accepted translations. Give out the work with `claim` or `assign`, and
    post translations and grades as usual: the order follows them. A sentence is in at most one unfinished order."""
    return describe_order(scope, service.create_order(scope, new))


@router.get("/orders")
def list_orders(scope: Reader, query: Annotated[OrderQuery, Query()]) -> Page[Order]:
    """In the order in which they were made, each with its progress and spending."""
    return progress.list_orders(scope, query)


@router.get("/orders/{order}")
def read_order(scope: Reader, order: OrderId) -> Order:
    """An order's terms, progress and spending."""
    return describe_order(scope, service.find_order(scope, order))


@router.patch("/orders/{order}", responses=conflict("The order is cancelled, or has used more than the new budget."))
def update_order(scope: Writer, order: OrderId, changes: OrderChanges) -> Order:
    """An omitted field stays as it is; `null` restores its default. Leases that are out keep their price and time.
    `accept_above` applies at once, also to work that awaits a verdict; clearing it takes no acceptance back."""
    return describe_order(scope, service.update_order(scope, order, changes))


@router.post("/orders/{order}/top-up", responses=conflict("The order is cancelled, or has no budget."))
def top_up_order(scope: Writer, order: OrderId, top_up: TopUp, _: Idempotent) -> Order:
    """Add to the budget."""
    return describe_order(scope, service.top_up(scope, order, top_up.amount))


@router.post("/orders/{order}/spot-checks", responses=conflict("The order is cancelled."))
def draw_spot_checks(scope: Writer, order: OrderId, draw: SpotCheckDraw, _: Idempotent) -> Order:
    """Put so many more of its ungraded acceptances before graders, at random. It works on a finished order too."""
    return describe_order(scope, service.draw_spot_checks(scope, order, draw.count))


@router.post("/orders/{order}/pause", responses=_ENDED)
def pause_order(scope: Writer, order: OrderId, _: Idempotent, nothing: Nothing | None = None) -> Order:
    """Give out no more work. Leases that are out run on, and are paid."""
    return describe_order(scope, service.pause_order(scope, order))


@router.post("/orders/{order}/resume", responses=conflict("It is cancelled, or its sentences are in another order."))
def resume_order(scope: Writer, order: OrderId, _: Idempotent, nothing: Nothing | None = None) -> Order:
    """Give out work again. A finished order looks afresh at the sentences marked for attention, which helps after
    raising `max_attempts` or adding translators."""
    return describe_order(scope, service.resume_order(scope, order))


@router.post("/orders/{order}/claim")
def claim_sentences(scope: Writer, order: OrderId, claim: Claim, _: Idempotent) -> Leases:
    """Lease to this translator the open sentences on which their chance is best. Posting the translation before
    `expires_at` spends the price. If there is nothing for them, `reason` says why."""
    return claiming.claim(scope, order, named_in_body(scope, Translator, claim.translator), claim.limit or 1)


async def _plan_early(
    http: Request,
    project: ProjectId,
    order: OrderId,
    caller: AnyKey,
    request: AssignRequest | None = None,
) -> AsyncIterator[assigning.EarlyPlan]:
    plan = partial(assigning.plan_early, order_id=order, limit=request.limit if request else None)
    async with read_before_writing(http, project, caller, plan) as early:
        yield early


EarlyPlan = Annotated[assigning.EarlyPlan, Depends(_plan_early, scope="function")]


@router.post("/orders/{order}/assign")
def assign_sentences(early: EarlyPlan, scope: Writer, order: OrderId, _: Idempotent) -> Leases:
    """Share out the open sentences at the least expected cost, within everyone's capacity and the budget. Call it
    again as translations and grades come in."""
    return assigning.assign(scope, order, early)


@router.get("/assignments")
def list_assignments(scope: Reader, query: Annotated[AssignmentQuery, Query()]) -> Page[Assignment]:
    """Leases and what became of them, in the order in which they were made."""
    return assignments.list_assignments(scope, query)


@router.get("/assignments/{assignment}")
def read_assignment(scope: Reader, assignment: AssignmentId) -> Assignment:
    """One lease, with the model version and probability behind it."""
    return assignments.read_assignment(scope, assignment)


@router.post("/assignments/{assignment}/renew", responses=conflict("The lease has ended."))
def renew_assignment(
    scope: Writer, assignment: AssignmentId, _: Idempotent, nothing: Nothing | None = None
) -> Assignment:
    """Give the translator the order's `lease_seconds` again from now, as while they are typing. In all, a lease lasts
    at most four times that long."""
    return assignments.renew_assignment(scope, assignment)


@router.post(
    "/assignments/{assignment}/decline",
    responses=conflict("The lease has ended in another way, or the translator has reached the order's `max_skips`."),
)
def decline_assignment(
    scope: Writer, assignment: AssignmentId, _: Idempotent, nothing: Nothing | None = None
) -> Assignment:
    """Give the sentence back. Its price is freed, and this translator is not offered it again."""
    return assignments.decline(scope, assignment)


@router.get("/orders/{order}/results")
def list_results(scope: Reader, order: OrderId, query: Annotated[OrderResultQuery, Query()]) -> Page[OrderResult]:
    """Each sentence's best translation so far, with who made it and how it was judged."""
    return results.list_results(scope, service.find_order(scope, order), query)


@router.get("/orders/{order}/payments")
def list_payments(scope: Reader, order: OrderId, query: Annotated[PageQuery, Query()]) -> Page[Payment]:
    """What each translator has earned. With the order's `spent_on_erased`, these add up to its `spent`."""
    return results.list_payments(scope, service.find_order(scope, order), query)


@router.get("/orders/{order}/saving")
def read_saving(scope: Reader, order: OrderId) -> Saving:
    """What the model has saved, measured against the sentences that `random_share` gave out at random."""
    return saving.measure_saving(scope, service.find_order(scope, order))


@router.post("/orders/{order}/cancel", responses=conflict("The order is finished."))
def cancel_order(scope: Writer, order: OrderId, _: Idempotent, nothing: Nothing | None = None) -> Order:
    """End the order for good. Leases that are out are withdrawn unpaid; to let them finish, pause it first."""
    return describe_order(scope, service.cancel_order(scope, order))


@router.delete("/orders/{order}", status_code=204, responses=conflict("The order has not ended."))
def delete_order(scope: Writer, order: OrderId) -> None:
    """Forget an ended order, with its record of what is owed. Its links end. Translations and grades stay."""
    service.delete_order(scope, order)
