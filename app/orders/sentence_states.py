"""The states of an order's sentences as arrays, kept in memory so that a claim reads only the rows that changed."""

from typing import Any, NamedTuple

import numpy as np
from sqlalchemy import Integer, Select, cast, func, literal, select
from sqlalchemy.orm import aliased

from app.db.cache import cache_of, note_change
from app.db.prepared import prepared
from app.db.scope import Scope
from app.db.tables import Assignment, Order, OrderSentence
from app.numeric.arrays import BoolArray, IntArray

NOBODY = 0


class SentenceStates(NamedTuple):
    """Each array has an element for each of the order's sentences."""

    pks: IntArray
    """Of the sentences, ascending."""
    is_open: IntArray
    is_leased: IntArray
    is_random: IntArray
    positions: IntArray
    """Ascending in reading order."""
    runs: IntArray
    """This and the rest are 0 unless the order gives out runs."""
    last_leases: IntArray
    """The `pk` of the order's latest lease on it that was not given up, or 0."""
    last_translators: IntArray
    """Whose that lease is, or NOBODY."""


def open_sentences(scope: Scope, order: Order) -> tuple[IntArray, BoolArray]:
    """Returns the `pk`s of the order's open sentences, ascending, and whether each is in the random slice."""
    states = sentence_states(scope, order)
    places = np.flatnonzero(states.is_open)
    return states.pks[places], states.is_random[places] > 0


def sentence_states(scope: Scope, order: Order) -> SentenceStates:
    slot = cache_of(scope.session).slot(("sentence states", order.pk))
    with slot.lock:
        revision, (edition, table) = slot.revision, slot.value or (None, None)
    if table is None or edition != order.edition or revision > order.revision:
        table = _read(scope, order, -1)
    elif revision < order.revision:
        table, changed = table.copy(), _read(scope, order, revision)
        table[:, np.searchsorted(table[0], changed[0])] = changed
    slot.keep(scope.session, order.revision, (order.edition, table))
    return SentenceStates(*table)


def next_revision(scope: Scope, order: Order) -> int:
    """Returns a new revision of the order, to stamp on the rows whose state changes."""
    note_change(scope.session, ("sentence states", order.pk))
    order.revision += 1
    return order.revision


def _read(scope: Scope, order: Order, since: int) -> IntArray:
    rows = (_changed_with_leases if order.run_length > 1 else _changed)(scope, order.pk, since)
    table = np.array(list(map(tuple, rows)), dtype=np.int64).reshape(-1, len(SentenceStates._fields))
    return table[np.argsort(table[:, 0])].T.copy()


@prepared
def _changed(scope: Scope, order_pk: int, since: int) -> Select[*tuple[Any, ...]]:
    return _select_changed(order_pk, since).add_columns(*[literal(0)] * 3)


@prepared
def _changed_with_leases(scope: Scope, order_pk: int, since: int) -> Select[*tuple[Any, ...]]:
    row, each = OrderSentence, aliased(Assignment)
    # The sums keep the planner from reading all the order's leases in search of the latest.
    its_own = (each.sentence_pk == row.sentence_pk) & (each.order_pk + 0 == row.order_pk)
    last = select(func.max(each.pk + 0)).where(its_own, each.status.in_(("leased", "submitted"))).correlate(row)
    numbers = (func.coalesce(column, 0) for column in (row.run, Assignment.pk, Assignment.translator_pk))
    rows = _select_changed(order_pk, since).add_columns(*numbers)
    return rows.outerjoin_from(row, Assignment, Assignment.pk == last.scalar_subquery())


def _select_changed(order_pk: int, since: int) -> Select[*tuple[Any, ...]]:
    row = OrderSentence
    flags = (cast(flag, Integer) for flag in (row.state == "open", row.state == "leased", row.random))
    return select(row.sentence_pk, *flags, row.pk).where(row.order_pk == order_pk, row.revision > since)
