"""Why an order's open sentences can go to nobody. It asks what a claim would, of everyone at once."""

import math
from typing import Any, Literal, NamedTuple

import numpy as np
from sqlalchemy import SQLColumnExpression, func, select

from app.db.scope import Scope, shuffled
from app.db.tables import Order, OrderSentence
from app.numeric.arrays import FloatArray, IntArray
from app.orders.access import with_a_link
from app.orders.candidates import Candidates, People, available_people, past_pairs
from app.orders.predictions import Predictions
from app.ranking.snapshot import current_snapshot

_MOST_EXAMINED = 50
"""Of more open sentences, those stand for all that are likeliest to find someone: the untried and the short."""
_MOST_RECHECKED, _ABLEST = 1_000, 20


class Obstacles(NamedTuple):
    """None of these is set if some open sentence can be given out."""

    crowd: Literal["no_translators", "all_flagged", "no_capacity", "not_invited"] | None = None
    best_chance: float | None = None
    """Where `min_probability` keeps everyone out: what it would have to be for each sentence to find someone."""
    shortfall: int = 0
    """Where the budget buys nothing: about what it lacks for one translation of each open sentence."""


def obstacles_of(scope: Scope, order: Order, money_left: int | None) -> Obstacles:
    row = OrderSentence
    pks, words = _open_sentences(scope, order, _MOST_EXAMINED, row.judged.is_not(None), row.word_count, row.pk)
    if not len(pks):
        return Obstacles()
    snapshot = current_snapshot(scope)
    if not snapshot.active.any():
        return Obstacles("no_translators")
    if snapshot.active[snapshot.rows_of(snapshot.flagged(order.exclude_flags))].sum() == snapshot.active.sum():
        return Obstacles("all_flagged")
    people = available_people(scope, order.exclude_flags, counting_leases=False)
    # A sentence that everyone has tried is not open, so those who have not can only be without capacity.
    if not (able := ~past_pairs(scope, pks, people.pks)[0]).any():
        return Obstacles("no_capacity")
    if (linked := with_a_link(scope, order, "translator")) is not None:
        able &= np.isin(people.pks, list(map(int, linked)))
        if not able.any():
            return Obstacles("not_invited")

    found = Obstacles()
    if order.min_probability:
        chances = Predictions.of_sentences(scope, snapshot, pks.tolist()).chances(pks, people.pks) * able
        if (passes := chances >= order.min_probability).any():
            able = passes
        elif not _passes_elsewhere(scope, order, _ablest(people, chances.max(axis=0))):
            found = Obstacles(best_chance=float(chances.max(axis=1)[able.any(axis=1)].min()))
    if money_left is None or (cheapest := int(people.prices_for(words)[able].min())) <= money_left:
        return found
    needed = _cost_of_the_rest(scope, order, people.only(np.flatnonzero(able.any(axis=0))))
    return found._replace(shortfall=max(needed, cheapest) - money_left)


def _open_sentences(scope: Scope, order: Order, limit: int, *first: SQLColumnExpression[Any]) -> IntArray:
    """Returns two rows: the `pk`s of the first in this order, ascending, and their numbers of words."""
    query = select(OrderSentence.sentence_pk, OrderSentence.word_count).filter_by(order_pk=order.pk, state="open")
    found = scope.session.execute(query.order_by(*first).limit(limit))
    return np.array(sorted(map(tuple, found)), dtype=np.int64).reshape(-1, 2).T


def _passes_elsewhere(scope: Scope, order: Order, ablest: People) -> bool:
    """Whether one of them reaches `min_probability` on a wider sample, since a longer sentence may be an easier one."""
    pks, _ = _open_sentences(scope, order, _MOST_RECHECKED, shuffled(OrderSentence.pk))
    candidates = Candidates.of(Predictions.of_sentences(scope, current_snapshot(scope), pks.tolist()), pks, ablest)
    return bool(candidates.allowed(order.min_probability).any())


def _cost_of_the_rest(scope: Scope, order: Order, people: People) -> int:
    """Returns the price of one translation of each open sentence, at these people's mean prices."""
    totals = select(func.count(), func.sum(OrderSentence.word_count)).filter_by(order_pk=order.pk, state="open")
    count, words = scope.session.execute(totals).one()
    return math.ceil(float(count * people.sentence_prices.mean() + int(words) * people.word_prices.mean()))


def _ablest(people: People, chances: FloatArray) -> People:
    """Returns a few with the best chances. Someone who cannot be asked has a chance of 0, and is left out."""
    best = np.sort(np.argsort(-chances)[:_ABLEST])
    return people.only(best[chances[best] > 0])
