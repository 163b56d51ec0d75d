"""Recording payments. Each amount is set against the person's work, oldest first, so every order knows its share."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Select, func, insert, select, update

from app.crowd.ids import pks_by_id
from app.db.scope import Scope
from app.db.tables import Assignment, Grader, GradingTask, Payment, PaymentLine, Translator
from app.errors import Conflict, Fault, Invalid, quoted
from app.payments.balances import Selection, Work, balances, person_of
from app.payments.schemas import PaidAmount, PaymentDetails, PaymentItem, ReceivedPayment, RecordedPayment, WorkFilter
from app.runtime.fields import Page, PageQuery
from app.runtime.paging import read_page

NOT_OWED = "The id has been used, or someone would get more than they are owed."


class _Account(NamedTuple):
    """One person's work in one role and one order, which a payment has one line for."""

    translator_pk: int | None
    grader: str | None
    order_pk: int | None


def record_payment(scope: Scope, id_: str, paid_for: WorkFilter, items: Sequence[PaymentItem]) -> PaymentDetails:
    """Raises Conflict if the id is taken, or if anyone would get more than they are owed."""
    if scope.get(Payment, id_):
        raise Conflict.in_field("id", f"the payment {quoted(id_)} has been recorded already")
    selection, left = Selection.named(scope, paid_for), {item.id: item.amount for item in items}
    translators = pks_by_id(scope, Translator, left)
    Invalid.raise_any(_unknown_or_repeated(items, translators.keys() | pks_by_id(scope, Grader, left).keys()))
    Conflict.raise_any(_more_than_owed(scope, selection, items))

    lines, ids = Counter[_Account](), {pk: person for person, pk in translators.items()}
    for work, theirs in _work_of(scope, ids, left):
        unpaid = _rows(work).where(theirs, work.status == "submitted", work.paid_out < work.price).order_by(work.pk)
        changes = []
        for row in scope.session.execute(unpaid.where(*selection.conditions(work))):
            account = _account(work, row)
            person = account.grader or ids[account.translator_pk or 0]
            if part := min(left[person], row.price - row.paid_out):
                left[person] -= part
                lines[account] += part
                changes.append({"pk": row.pk, "paid_out": row.paid_out + part})
        _store(scope, work, changes)

    payment = Payment(project_pk=scope.project.pk, id=id_, order_id=paid_for.order)
    scope.session.add(payment)
    scope.session.flush()
    shared = {"project_pk": scope.project.pk, "payment_pk": payment.pk}
    if lines:
        rows = [shared | account._asdict() | {"amount": amount} for account, amount in lines.items()]
        scope.session.connection().execute(insert(PaymentLine), rows)
    return read_payment(scope, id_)


def delete_payment(scope: Scope, id_: str) -> None:
    """What it paid for is owed again."""
    payment, left = scope.find(Payment, "payment", id_), Counter[_Account]()
    for line in scope.session.scalars(select(PaymentLine).filter_by(payment_pk=payment.pk)):
        left[_Account(line.translator_pk, line.grader, line.order_pk)] += line.amount
    for work, theirs in _work_of(scope, {each.translator_pk for each in left}, {each.grader for each in left}):
        changes = []
        for row in scope.session.execute(_rows(work).where(theirs, work.paid_out > 0).order_by(work.pk.desc())):
            if part := min(left[account := _account(work, row)], row.paid_out):
                left[account] -= part
                changes.append({"pk": row.pk, "paid_out": row.paid_out - part})
        _store(scope, work, changes)
    scope.session.delete(payment)


def list_payments(scope: Scope, query: PageQuery) -> Page[RecordedPayment]:
    def present(payments: Sequence[Payment]) -> Iterator[RecordedPayment]:
        sums = select(PaymentLine.payment_pk, func.sum(PaymentLine.amount)).group_by(PaymentLine.payment_pk)
        shown = scope.among(PaymentLine.payment_pk, [payment.pk for payment in payments])
        totals = dict(scope.session.execute(sums.where(shown)).all())
        return (_present(payment, int(totals.get(payment.pk, 0))) for payment in payments)

    return read_page(scope.session, scope.rows(Payment), query, present)


def read_payment(scope: Scope, id_: str) -> PaymentDetails:
    payment, person = scope.find(Payment, "payment", id_), func.coalesce(Translator.id, PaymentLine.grader)
    amounts = (
        select(person, func.sum(PaymentLine.amount))
        .select_from(PaymentLine)
        .outerjoin(Translator)
        .where(PaymentLine.payment_pk == payment.pk)
        .group_by(person)
        .order_by(func.min(PaymentLine.pk))
    )
    items = [PaidAmount(id=who, amount=int(amount)) for who, amount in scope.session.execute(amounts)]
    return PaymentDetails(**dict(_present(payment, sum(item.amount for item in items))), items=items)


def export_payments(scope: Scope, translator_pks: Collection[int], graders: Collection[str]) -> list[ReceivedPayment]:
    """Returns what one person has been paid, as a translator and as a grader."""
    theirs = PaymentLine.translator_pk.in_(translator_pks) | PaymentLine.grader.in_(graders)
    received = (
        select(Payment.id.label("payment"), func.sum(PaymentLine.amount).label("amount"), Payment.created_at)
        .join(PaymentLine)
        .where(scope.owns(PaymentLine), theirs)
        .group_by(Payment.pk)
        .order_by(Payment.pk)
    )
    return list(map(ReceivedPayment.model_validate, scope.session.execute(received)))


def _unknown_or_repeated(items: Sequence[PaymentItem], known: Collection[str]) -> Iterator[Fault]:
    seen = set()
    for position, item in enumerate(items):
        if item.id not in known:
            yield Fault(item=position, field="id", detail=f"there is no translator or grader {quoted(item.id)}")
        elif item.id in seen:
            yield Fault(item=position, field="id", detail=f"{quoted(item.id)} is named twice")
        seen.add(item.id)


def _more_than_owed(scope: Scope, selection: Selection, items: Sequence[PaymentItem]) -> Iterator[Fault]:
    by_id = balances(scope, selection, [item.id for item in items])
    for position, item in enumerate(items):
        if item.amount > (owed := by_id[item.id].owed if item.id in by_id else 0):
            detail = f"{quoted(item.id)} is owed only {owed:,}, not {item.amount:,}; has this been recorded before?"
            yield Fault(item=position, field="amount", detail=detail)


def _work_of(
    scope: Scope, translator_pks: Collection[int | None], graders: Collection[str | None]
) -> list[tuple[Work, ColumnElement[bool]]]:
    return [
        (Assignment, scope.among(Assignment.translator_pk, translator_pks)),
        (GradingTask, scope.owns(GradingTask) & scope.among(GradingTask.grader, graders)),
    ]


def _rows(work: Work) -> Select[*tuple[Any, ...]]:
    return select(work.pk, person_of(work).label("person"), work.order_pk, work.price, work.paid_out)


def _account(work: Work, row: Any) -> _Account:
    return _Account(row.person, None, row.order_pk) if work is Assignment else _Account(None, row.person, row.order_pk)


def _store(scope: Scope, work: Work, changes: list[dict[str, int]]) -> None:
    if changes:
        scope.session.execute(update(work), changes)


def _present(payment: Payment, total: int) -> RecordedPayment:
    return RecordedPayment(id=payment.id, order=payment.order_id, total=total, created_at=payment.created_at)
