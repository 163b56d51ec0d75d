"""Shares open sentences out at once. The plan takes seconds, so it is made before the project is locked, and then held
to what has changed meanwhile."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from app.db.scope import Scope
from app.db.tables import Assignment, Order
from app.orders.assignment_schemas import Leases, NoLeaseReason
from app.orders.assignments import present_assignments
from app.orders.candidates import available_people, past_pairs
from app.orders.expiry import has_overdue_leases
from app.orders.ledger import NewLease, make_leases, money_left, within
from app.orders.planning import PlannedLeases, plan_leases
from app.orders.predictions import Predictions
from app.orders.runs import Runs
from app.orders.sentence_states import NOBODY, open_sentences
from app.orders.service import order_to_change
from app.ranking.snapshot import current_snapshot


class EarlyPlan(NamedTuple):
    """A plan that was made without the project's lock, and the state of the order that it was made for."""

    limit: int | None
    planned: PlannedLeases | NoLeaseReason | None = None
    terms: tuple[object, ...] = ()
    trials_made: int = 0


def plan_early(scope: Scope, order_id: str, limit: int | None) -> EarlyPlan:
    """Plans nothing while leases are overdue, which only a writer can end. The worker does so on time."""
    if not (order := scope.get(Order, order_id)) or has_overdue_leases(scope):
        return EarlyPlan(limit)
    return EarlyPlan(limit, plan_leases(scope, order, limit), _terms_of(order), order.trials_made)


def assign(scope: Scope, order_id: str, early: EarlyPlan) -> Leases:
    """Makes the leases of the plan, and plans again for any that no longer hold. Returns the leases, or the reason why
    there are none."""
    order, limit, made = order_to_change(scope, order_id), early.limit, list[Assignment]()
    if early.planned and early.terms == _terms_of(order):
        if isinstance(early.planned, str):
            return Leases(items=[], reason=early.planned)
        leases = [
            each for each in early.planned.leases if each.basis != "trial" or order.trials_made == early.trials_made
        ]
        if leases := list(within(money_left(order), _still_possible(scope, order, leases))):
            made += make_leases(scope, order, leases, early.planned.model)
        if len(made) == len(early.planned.leases):
            return Leases(items=present_assignments(made))
    planned = plan_leases(scope, order, limit and limit - len(made))
    if not isinstance(planned, str):
        made += make_leases(scope, order, *planned)
    elif not made:
        return Leases(items=[], reason=planned)
    return Leases(items=present_assignments(made))


def _terms_of(order: Order) -> tuple[object, ...]:
    return order.pk, order.edition, order.status, order.min_probability, order.trial_share


def _still_possible(scope: Scope, order: Order, leases: Sequence[NewLease]) -> Iterator[NewLease]:
    """Yields the leases whose sentence is open to their translator, who is free to take it at the same price."""
    people, pks = available_people(scope, order.exclude_flags), open_sentences(scope, order)[0]
    people = people.only(np.isin(people.pks, [lease.translator_pk for lease in leases]))
    pks = pks[np.isin(pks, [lease.sentence_pk for lease in leases])]
    tried, words = (
        past_pairs(scope, pks, people.pks)[0],
        Predictions.of_order(scope, current_snapshot(scope), order).words_in(pks),
    )
    holders = Runs.of(scope, order, pks).holders if order.run_length > 1 else np.full(len(pks), NOBODY)
    rows, columns = ({pk: place for place, pk in enumerate(each.tolist())} for each in (pks, people.pks))
    for lease in leases:
        row, column = rows.get(lease.sentence_pk), columns.get(lease.translator_pk)
        if row is None or column is None or tried[row, column] or holders[row] not in (NOBODY, lease.translator_pk):
            continue
        price = people.sentence_prices[column] + people.word_prices[column] * words[row]
        if people.capacity[column] and price == lease.price:
            people.capacity[column] -= 1
            yield lease
