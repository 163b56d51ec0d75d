"""What there is to give out, and who may be given it."""

import math
from itertools import chain
from typing import Any, NamedTuple

import numpy as np
from sqlalchemy import Select, func, select, union_all

from app.db.scope import Scope
from app.db.tables import Assignment, Grade, Order, OrderSentence, Translation, Translator
from app.numeric.arrays import BoolArray, IntArray
from app.orders.history import RULES_OUT

UNLIMITED = 10**9


class People(NamedTuple):
    pks: IntArray
    """Ascending."""
    prices: IntArray
    room: IntArray

    def only(self, kept: BoolArray | IntArray) -> "People":
        return People(self.pks[kept], self.prices[kept], self.room[kept])


def open_sentences(scope: Scope, order: Order) -> tuple[IntArray, BoolArray]:
    """Their `pk`s, ascending, and whether each is in the random slice."""
    query = select(OrderSentence.sentence_pk).filter_by(order_pk=order.pk, state="open")
    pks = np.sort(_numbers(scope, query)[:, 0])
    return pks, np.isin(pks, _numbers(scope, query.filter_by(random=True)) if order.random_share else [])


def workers(scope: Scope, *, counting_leases: bool = True) -> People:
    query = select(Translator.pk, Translator.price, func.coalesce(Translator.capacity, UNLIMITED))
    people = People(*_numbers(scope, query.where(scope.owns(Translator), Translator.active).order_by(Translator.pk)).T)
    if counting_leases:
        leases = select(Assignment.translator_pk, func.count()).where(scope.owns(Assignment)).filter_by(status="leased")
        held = dict(scope.session.execute(leases.group_by(Assignment.translator_pk)).all())
        people.room[:] -= np.array([held.get(pk, 0) for pk in people.pks.tolist()], dtype=np.int64)
    return people.only(people.room > 0)


def past_pairs(scope: Scope, sentence_pks: IntArray, translator_pks: IntArray) -> tuple[BoolArray, BoolArray]:
    """For each sentence (rows) and translator: whether they have tried it, and whether they let a lease on it lapse."""
    # From whichever side there are fewer of.
    by_translator = len(translator_pks) == 1

    def pairs(table: type[Assignment | Translation | Grade]) -> Select[int | None, int | None]:
        column, pks = (table.translator_pk, translator_pks) if by_translator else (table.sentence_pk, sentence_pks)
        known = table.translator_pk.is_not(None) & table.sentence_pk.is_not(None)
        return select(table.sentence_pk, table.translator_pk).where(scope.among(column, pks.tolist()), known)

    def marked(found: IntArray) -> BoolArray:
        sentence, translator = found[np.isin(found[:, 0], sentence_pks) & np.isin(found[:, 1], translator_pks)].T
        cells = np.zeros((len(sentence_pks), len(translator_pks)), dtype=np.bool_)
        cells[np.searchsorted(sentence_pks, sentence), np.searchsorted(translator_pks, translator)] = True
        return cells

    tried = union_all(pairs(Translation), pairs(Grade), pairs(Assignment).where(Assignment.status.in_(RULES_OUT)))
    lapsed = pairs(Assignment).filter_by(status="expired")
    return marked(_numbers(scope, select(tried.subquery()))), marked(_numbers(scope, lapsed))


def trials_allowed(order: Order, upcoming: int) -> int:
    """How many of the next `upcoming` leases may be trials."""
    return max(math.floor(order.trial_share * (order.leases_made + upcoming)) - order.trials_made, 0)


def _numbers(scope: Scope, query: Select[*tuple[Any, ...]]) -> IntArray:
    scope.session.flush()
    rows = scope.session.connection().execute(query).all()
    return np.fromiter(chain.from_iterable(rows), dtype=np.int64).reshape(-1, len(query.selected_columns))
