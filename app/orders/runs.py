"""Runs: neighbouring sentences that go to one translator.

Each sentence is still leased for itself. The rest of a run waits for whoever holds a lease in it, and whoever has
worked in it is offered it first.
"""

from collections.abc import Iterable, Iterator
from itertools import chain
from typing import NamedTuple, Self

import numpy as np
from sqlalchemy import select

from app.db.scope import Scope
from app.db.tables import Assignment, Order, OrderSentence
from app.numeric.arrays import BoolArray, FloatArray, IntArray
from app.orders.contents import Place
from app.orders.ledger import NewLease

NOBODY = 0


def number_runs(places: Iterable[Place], run_length: int) -> list[int | None]:
    """Returns the run of each sentence. No run reaches from one document into the next."""
    numbers: dict[tuple[int | None, int], int] = {}
    runs = (numbers.setdefault((document, position // run_length), len(numbers)) for document, position in places)
    return [run if run_length > 1 else None for run in runs]


class Runs(NamedTuple):
    """For each of some open sentences: its run, and who is at work there."""

    numbers: IntArray
    positions: IntArray
    """Ascending in reading order."""
    holders: IntArray
    """The translator who holds a lease in the run, or NOBODY."""
    authors: IntArray
    """The last translator to be leased a sentence of it and not give that up, or NOBODY."""

    @classmethod
    def of(cls, scope: Scope, order: Order, sentence_pks: IntArray, planned: Iterable[NewLease] = ()) -> Self:
        """Counts the leases that are `planned` as made."""
        rows = select(OrderSentence.sentence_pk, OrderSentence.run, OrderSentence.pk).filter_by(order_pk=order.pk)
        places = {row.sentence_pk: (row.run, row.pk) for row in scope.session.execute(rows)}
        stored = select(Assignment.sentence_pk, Assignment.translator_pk, Assignment.status).where(
            Assignment.order_pk == order.pk,
            Assignment.status.in_(("leased", "submitted")),
            Assignment.sentence_pk.is_not(None),
        )
        new = ((lease.sentence_pk, lease.translator_pk, "leased") for lease in planned)
        holders, authors = {}, {}
        for pk, translator_pk, status in chain(scope.session.execute(stored.order_by(Assignment.pk)), new):
            run, _ = places[pk]
            authors[run] = translator_pk
            if status == "leased":
                holders[run] = translator_pk
        columns = [
            (run, position, holders.get(run) or NOBODY, authors.get(run) or NOBODY)
            for run, position in map(places.__getitem__, sentence_pks.tolist())
        ]
        return cls(*np.array(columns, dtype=np.int64).reshape(-1, len(cls._fields)).T)

    def only(self, kept: BoolArray) -> "Runs":
        return Runs(*(column[kept] for column in self))

    def free_for(self, translator_pk: int) -> BoolArray:
        return np.isin(self.holders, (NOBODY, translator_pk))

    def sort_keys(self, translator_pk: int, chances: FloatArray) -> list[FloatArray | IntArray]:
        """Returns keys for `lexsort`: the translator's own runs, then new ones, then those that others have begun;
        among equals, the best mean chance first; and within a run, reading order."""
        _, run, sizes = np.unique(self.numbers, return_inverse=True, return_counts=True)
        claim = np.where(self.authors == translator_pk, 0, np.where(self.authors == NOBODY, 1, 2))
        return [self.positions, self.numbers, -(np.bincount(run, chances) / sizes)[run], claim]

    def members(self) -> Iterator[IntArray]:
        """Yields the sentences of each run in reading order, the runs that have been begun first."""
        order = np.lexsort((self.positions, self.numbers, self.authors == NOBODY))
        yield from np.split(order, np.flatnonzero(np.diff(self.numbers[order])) + 1)
