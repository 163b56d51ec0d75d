"""Why an order's open sentences can go to nobody. It asks what a claim would, of everyone at once."""

import math
from typing import Literal, NamedTuple

import numpy as np
from sqlalchemy import func, select

from app.db.scope import Scope
from app.db.tables import Order, OrderSentence
from app.orders.candidates import available_people, past_pairs
from app.orders.predictions import Predictions
from app.ranking.snapshot import current_snapshot

_MOST_EXAMINED = 50
"""Of more open sentences, those stand for all that are likeliest to find someone: the untried and the short."""


class Obstacles(NamedTuple):
    """None of these is set if some open sentence can be given out."""

    crowd: Literal["no_translators", "all_flagged", "no_capacity"] | None = None
    best_chance: float | None = None
    """Where `min_probability` keeps everyone out: what it would have to be for each sentence to find someone."""
    shortfall: int = 0
    """Where the budget buys nothing: about what it lacks for one translation of each open sentence."""


def obstacles_of(scope: Scope, order: Order, money_left: int | None) -> Obstacles:
    row = OrderSentence
    promising = select(row.sentence_pk, row.word_count).filter_by(order_pk=order.pk, state="open")
    sample = scope.session.execute(
        promising.order_by(row.judged.is_not(None), row.word_count, row.pk).limit(_MOST_EXAMINED)
    )
    pks, words = np.array(sorted(map(tuple, sample)), dtype=np.int64).reshape(-1, 2).T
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

    found = Obstacles()
    if order.min_probability:
        chances = Predictions.of_sentences(scope, snapshot, pks.tolist()).chances(pks, people.pks) * able
        if (passes := chances >= order.min_probability).any():
            able = passes
        else:
            found = Obstacles(best_chance=float(chances.max(axis=1)[able.any(axis=1)].min()))
    if money_left is None or (cheapest := int(people.prices_for(words)[able].min())) <= money_left:
        return found
    totals = select(func.count(), func.sum(row.word_count)).filter_by(order_pk=order.pk, state="open")
    count, all_words = scope.session.execute(totals).one()
    asked = people.only(np.flatnonzero(able.any(axis=0)))
    needed = math.ceil(count * asked.sentence_prices.mean() + int(all_words) * asked.word_prices.mean())
    return found._replace(shortfall=max(needed, cheapest) - money_left)
