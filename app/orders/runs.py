"""Runs: neighbouring sentences that go to one translator.

Each sentence is still leased for itself. The rest of a run waits for whoever holds a lease in it, and whoever has
worked in it is offered it first.
"""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple, Self

import numpy as np

from app.db.scope import Scope
from app.db.tables import Order
from app.numeric.arrays import BoolArray, FloatArray, IntArray
from app.orders.contents import Place
from app.orders.ledger import NewLease
from app.orders.sentence_states import NOBODY, sentence_states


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
    def of(cls, scope: Scope, order: Order, sentence_pks: IntArray, planned: Sequence[NewLease] = ()) -> Self:
        """Counts the leases that are `planned` as made."""
        states = sentence_states(scope, order)
        leased = np.flatnonzero(states.last_leases)
        leased = leased[np.argsort(states.last_leases[leased])]
        new_runs = states.runs[np.searchsorted(states.pks, [lease.sentence_pk for lease in planned])]
        run = np.append(states.runs[leased], new_runs)
        translator = np.append(states.last_translators[leased], np.array([each.translator_pk for each in planned], int))
        is_held = np.append(states.is_leased[leased], np.ones_like(new_runs)) > 0
        # Of several values for one place, numpy keeps the last.
        holders, authors = np.full((2, states.runs.max(initial=0) + 1), NOBODY)
        holders[run[is_held]], authors[run] = translator[is_held], translator
        places = np.searchsorted(states.pks, sentence_pks)
        numbers = states.runs[places]
        return cls(numbers, states.positions[places], holders[numbers], authors[numbers])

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
