"""A translator asks for work, and gets the open sentences on which their chance is best."""

import numpy as np
from sqlalchemy import func, select

from app.db.scope import Scope
from app.db.tables import Assignment, Order, Translator
from app.numeric.arrays import BoolArray, FloatArray, IntArray
from app.orders.assignments import present_assignments
from app.orders.candidates import UNLIMITED, has_usable_text, open_sentences, past_pairs, trials_allowed
from app.orders.ledger import NewLease, make_leases, money_left
from app.orders.predictions import Predictions
from app.orders.schemas import Basis, Leases
from app.orders.service import order_to_change
from app.ranking.snapshot import current_snapshot

TRIALS_EACH = 3
"""The most that one person gets in one order, so that the first newcomer to ask cannot take them all."""


def claim(scope: Scope, order_id: str, translator: Translator, limit: int = 1) -> Leases:
    """Leases up to `limit` sentences to the translator. Returns the leases, or the reason why there are none."""
    order = order_to_change(scope, order_id)
    if order.status != "open":
        return Leases(items=[], reason="order_not_open")
    if not translator.active:
        return Leases(items=[], reason="inactive")
    if order.exclude_flags and translator.pk in current_snapshot(scope).flagged(order.exclude_flags):
        return Leases(items=[], reason="flagged")
    if translator.capacity is not None:
        limit = min(limit, translator.capacity - _count(scope, translator_pk=translator.pk, status="leased"))
    if limit <= 0:
        return Leases(items=[], reason="capacity")
    left = money_left(order)
    affordable = left // translator.price if translator.price and left is not None else UNLIMITED
    limit = min(limit, affordable)
    if limit <= 0:
        return Leases(items=[], reason="budget")

    person = np.array([translator.pk])
    pks, random = open_sentences(scope, order)
    tried, lapsed = (cells[:, 0] for cells in past_pairs(scope, pks, person))
    pks, random, lapsed = pks[~tried], random[~tried], lapsed[~tried]
    if not len(pks):
        return Leases(items=[], reason="no_sentences")

    predictions = Predictions.of_order(scope, order)
    chances = predictions.chances(pks, person)[:, 0]
    drawn = _drawn_from_random_slice(order, translator, random, limit)
    best_first = _best_first(chances, lapsed | has_usable_text(scope, order, pks), ~random)
    passes = chances[best_first] >= order.min_probability
    best = best_first[passes][: limit - len(drawn)]
    trials = best_first[~passes][: limit - len(drawn) - len(best)]
    if len(trials):
        trials = trials[: _trials_for(scope, order, translator, predictions, min(len(pks), affordable))]
    if len(trials):
        trials = trials[predictions.chances(pks, person, optimistic=True)[trials, 0] >= order.min_probability]

    picks: dict[Basis, IntArray] = {"best": best, "trial": trials, "random": drawn}
    leases = [
        NewLease(translator.pk, int(pks[place]), translator.price, float(chances[place]), basis)
        for basis, places in picks.items()
        for place in places
    ]
    if not leases:
        return Leases(items=[], reason="min_probability")
    return Leases(items=present_assignments(make_leases(scope, order, leases, predictions.snapshot.loaded.about)))


def _drawn_from_random_slice(order: Order, translator: Translator, random: BoolArray, limit: int) -> IntArray:
    """Draws from all the open sentences, as first come, first served would, and returns the draws in the slice.

    Handing the slice to whoever has no other work would fill it with the weakest, and overstate the saving.
    """
    rng = np.random.default_rng([order.pk, order.leases_made, translator.pk])
    drawn = rng.choice(len(random), min(limit, len(random)), replace=False)
    return drawn[random[drawn]]


def _best_first(chances: FloatArray, last: BoolArray, among: BoolArray) -> IntArray:
    """Returns the positions `among` these, by falling chance, except that some come `last`."""
    places = np.flatnonzero(among)
    return places[np.lexsort((-chances[places], last[places]))]


def _trials_for(scope: Scope, order: Order, translator: Translator, predictions: Predictions, upcoming: int) -> int:
    """Returns how many trials this translator may have now."""
    allowed = trials_allowed(order, upcoming)
    if not (allowed and predictions.uncertain(np.array([translator.pk]))[0]):
        return 0
    had = _count(scope, translator_pk=translator.pk, order_pk=order.pk, basis="trial")
    return max(min(allowed, TRIALS_EACH - had), 0)


def _count(scope: Scope, **equal: object) -> int:
    return scope.session.scalars(select(func.count()).select_from(Assignment).filter_by(**equal)).one()
