from typing import Annotated

from fastapi import Path, Query

from app.payments import balances, service
from app.payments.schemas import (
    Balance,
    BalanceQuery,
    NewPayment,
    PaymentDetails,
    RecordedPayment,
)
from app.runtime.fields import EitherWayQuery, Id, Page
from app.runtime.web.access import Reader, Writer
from app.runtime.web.idempotency import Idempotent
from app.runtime.web.routing import conflict, project_router

router = project_router("Payments")

PaymentId = Annotated[Id, Path(description="Your name for the payment.")]


@router.get("/balances")
def list_balances(scope: Reader, query: Annotated[BalanceQuery, Query()]) -> Page[Balance]:
    """What everyone who has worked has earned, been paid and is still owed, in one order or in all."""
    return balances.list_balances(scope, query)


@router.post("/payments", status_code=201, responses=conflict(service.NOT_OWED))
def record_payment(scope: Writer, new: NewPayment, _: Idempotent) -> PaymentDetails:
    """Record what you have paid, whole or not at all, so that it is no longer owed. No money is moved."""
    return service.record_payment(scope, new.id, new, new.items)


@router.get("/payments")
def list_recorded_payments(scope: Reader, query: Annotated[EitherWayQuery, Query()]) -> Page[RecordedPayment]:
    """In the order in which they were recorded."""
    return service.list_payments(scope, query)


@router.get("/payments/{payment}")
def read_recorded_payment(scope: Reader, payment: PaymentId) -> PaymentDetails:
    """Who got how much."""
    return service.read_payment(scope, payment)


@router.delete("/payments/{payment}", status_code=204)
def delete_recorded_payment(scope: Writer, payment: PaymentId) -> None:
    """Take back a record that was a mistake. Its amounts are owed again."""
    service.delete_payment(scope, payment)
