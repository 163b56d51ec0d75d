"""A translator asks for work, and gets the open sentences on which their chance is best."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from sqlalchemy import Select, func, select

from app.db.prepared import prepared
from app.db.scope import Scope
from app.db.tables import Assignment, Order, Translator
from app.numeric.arrays import BoolArray, IntArray
from app.numeric.sorting import first_in_order
from app.orders.assignment_schemas import Basis, Leases, NoLeaseReason
from app.orders.assignments import present_assignments
from app.orders.candidates import has_usable_text, past_pairs, trials_allowed
from app.orders.ledger import NewLease, make_leases, money_left, within
from app.orders.predictions import Predictions
from app.orders.runs import Runs
from app.orders.sentence_states import open_sentences
from app.orders.service import order_to_change
from app.ranking.snapshot import UNLIMITED, claimants_snapshot

TRIALS_EACH = 3
"""The most that one person gets in one order, so that the first newcomer to ask cannot take them all."""


class _Choice(NamedTuple):
    """The open sentences that a translator could be given, whatever their chances, and how many at most."""

    predictions: Predictions
    pks: IntArray
    prices: IntArray
    random: BoolArray
    lapsed: BoolArray
    runs: Runs | None
    limit: int
    affordable: int


def claim(scope: Scope, order_id: str, translator: Translator, limit: int = 1) -> Leases:
    """Leases up to `limit` sentences to the translator. Returns the leases, or the reason why there are none."""
    made = lease_to(scope, order_to_change(scope, order_id), translator, limit)
    return Leases(items=[], reason=made) if isinstance(made, str) else Leases(items=present_assignments(made))


def lease_to(
    scope: Scope, order: Order, translator: Translator, limit: int = 1
) -> Sequence[Assignment] | NoLeaseReason:
    """The same for a caller who has the order, and has ended the overdue leases."""
    if isinstance(choice := _choice(scope, order, translator, limit), str):
        return choice
    predictions, pks, prices, random, lapsed, runs, limit, affordable = choice

    person = np.array([translator.pk])
    chances = predictions.chances(pks, person)[:, 0]
    drawn = _drawn_from_random_slice(order, translator, random, limit)
    preference = runs.sort_keys(translator.pk, chances) if runs else [-chances]
    keys, passes = [*preference, lapsed | has_usable_text(scope, order, pks)], chances >= order.min_probability
    best = first_in_order(keys, limit - len(drawn), among=~random & passes)
    trials = first_in_order(keys, limit - len(drawn) - len(best), among=~random & ~passes)
    if len(trials):
        trials = trials[: _trials_for(scope, order, translator, predictions, min(len(pks), affordable))]
    if len(trials):
        trials = trials[predictions.chances(pks, person, optimistic=True)[trials, 0] >= order.min_probability]

    picks: dict[Basis, IntArray] = {"best": best, "trial": trials, "random": drawn}
    leases = [
        NewLease(translator.pk, int(pks[place]), int(prices[place]), float(chances[place]), basis)
        for basis, places in picks.items()
        for place in places
    ]
    if not leases:
        return "min_probability"
    return make_leases(scope, order, list(within(money_left(order), leases)), predictions.snapshot.loaded.about)


def obstacle_to_claim(scope: Scope, order: Order, translator: Translator) -> NoLeaseReason | None:
    """Returns why `lease_to` would give nothing however able the translator proved to be, if it would."""
    choice = _choice(scope, order, translator, 1)
    return choice if isinstance(choice, str) else None


def _choice(scope: Scope, order: Order, translator: Translator, limit: int) -> _Choice | NoLeaseReason:
    if order.status != "open":
        return "order_not_open"
    if not translator.active:
        return "inactive"
    snapshot = claimants_snapshot(scope, translator, with_taps="overclaiming" in order.exclude_flags)
    if order.exclude_flags and len(snapshot.flagged(order.exclude_flags)):
        return "flagged"
    if translator.capacity is not None:
        limit = min(limit, translator.capacity - _count_held(scope, translator.pk).scalar_one())
    if limit <= 0:
        return "capacity"
    if (left := money_left(order)) is not None and left < translator.price:
        return "budget"

    pks, random = open_sentences(scope, order)
    tried, lapsed = (cells[:, 0] for cells in past_pairs(scope, pks, np.array([translator.pk])))
    runs = Runs.of(scope, order, pks) if order.run_length > 1 else None
    free = ~tried & runs.free_for(translator.pk) if runs else ~tried
    if not free.any():
        return "no_sentences"
    predictions = Predictions.of_order(scope, snapshot, order)
    words = predictions.words_in(pks) if translator.price_per_word else np.zeros_like(pks)
    prices = translator.price + translator.price_per_word * words
    kept = free if left is None else free & (prices <= left)
    if not kept.any():
        return "budget"
    lowest = int(prices[kept].min())
    affordable = left // lowest if lowest and left is not None else UNLIMITED
    runs = runs and runs.only(kept)
    limit = min(limit, affordable)
    return _Choice(predictions, pks[kept], prices[kept], random[kept], lapsed[kept], runs, limit, affordable)


def _drawn_from_random_slice(order: Order, translator: Translator, random: BoolArray, limit: int) -> IntArray:
    """Draws from all the open sentences, as first come, first served would, and returns the draws in the slice.

    Handing the slice to whoever has no other work would fill it with the weakest, and overstate the saving.
    """
    rng = np.random.default_rng([order.pk, order.leases_made, translator.pk])
    drawn = rng.choice(len(random), min(limit, len(random)), replace=False)
    return drawn[random[drawn]]


def _trials_for(scope: Scope, order: Order, translator: Translator, predictions: Predictions, upcoming: int) -> int:
    """Returns how many trials this translator may have now."""
    allowed = trials_allowed(order, upcoming)
    if not (allowed and predictions.uncertain(np.array([translator.pk]))[0]):
        return 0
    theirs = select(func.count()).select_from(Assignment).filter_by(translator_pk=translator.pk, order_pk=order.pk)
    had = scope.session.scalars(theirs.filter_by(basis="trial")).one()
    return max(min(allowed, TRIALS_EACH - had), 0)


@prepared
def _count_held(scope: Scope, translator_pk: int) -> Select[int]:
    return select(func.count()).select_from(Assignment).filter_by(translator_pk=translator_pk, status="leased")
