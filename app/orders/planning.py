"""Plans how to share open sentences out: first the random slice, then any trials, then the rest at least cost."""

import math
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np
from sqlalchemy import exists, select

from app.db.scope import Scope
from app.db.tables import Order, Translator
from app.numeric.arrays import BoolArray, IntArray
from app.orders.assignment_schemas import Basis, NoLeaseReason
from app.orders.candidates import (
    MAX_PAIRS,
    Candidates,
    People,
    available_people,
    has_usable_text,
    may_be_asked,
    most_promising,
    past_pairs,
    random_people,
    sample_of,
    trials_allowed,
    usual_length,
)
from app.orders.ledger import NewLease, money_left
from app.orders.matching import expected_costs, share_out
from app.orders.predictions import Predictions
from app.orders.runs import Runs
from app.orders.sentence_states import NOBODY, open_sentences
from app.ranking.schemas import ActiveModel
from app.ranking.snapshot import current_snapshot


@dataclass
class Plan:
    """The leases planned so far, and the capacity and money that they leave."""

    people: People
    money: int | None
    fewest_words: int
    usual_words: int
    """Of the open sentences."""
    leases: list[NewLease] = field(default_factory=list)

    def capacity_of(self, people: People) -> IntArray:
        return self.people.capacity[np.searchsorted(self.people.pks, people.pks)]

    def add(self, candidates: Candidates, sentence: int, person: int, basis: Basis) -> None:
        """Plans a lease for this row and column of the candidates."""
        pk, price = int(candidates.people.pks[person]), int(candidates.prices[sentence, person])
        chance = float(candidates.chances[sentence, person])
        self.leases.append(NewLease(pk, int(candidates.sentence_pks[sentence]), price, chance, basis))
        self.people.capacity[np.searchsorted(self.people.pks, pk)] -= 1
        if self.money is not None:
            self.money -= price

    def affords(self, prices: IntArray) -> BoolArray:
        return prices <= (np.inf if self.money is None else self.money)

    def free_people(self) -> People:
        """Returns those who have capacity left and whom the money still buys."""
        return self.people.only((self.people.capacity > 0) & self.affords(self.people.prices_for(self.fewest_words)))


class PlannedLeases(NamedTuple):
    leases: list[NewLease]
    model: ActiveModel


def plan_leases(scope: Scope, order: Order, limit: int | None) -> PlannedLeases | NoLeaseReason:
    """Plans up to `limit` leases of the order's open sentences. It only reads, and so needs no lock."""
    if order.status != "open":
        return "order_not_open"
    pks, random = open_sentences(scope, order)
    if not len(pks):
        return "no_sentences"
    predictions = Predictions.of_order(scope, current_snapshot(scope), order)
    rng = np.random.default_rng([order.pk, order.leases_made])
    lengths = int(predictions.words_in(pks).min()), usual_length(predictions, pks)
    plan = Plan(available_people(scope, order.exclude_flags), money_left(order), *lengths)
    if not len(plan.free_people().pks):
        return _why_no_leases(scope, order, plan, pks)

    wanted = min(limit or len(pks), len(pks), int(plan.free_people().capacity.sum()))
    drawn = rng.permutation(len(pks))[: _affordable(plan, wanted)]
    if random[drawn].any():
        _add_random(plan, predictions, np.sort(pks[drawn[random[drawn]]]), rng)
    usable = has_usable_text(scope, order, pks)
    for chosen in (~random & ~usable, usable):
        if chosen.any() and len(plan.free_people().pks) and len(plan.leases) < wanted:
            add = _add_runs if order.run_length > 1 else _add_chosen
            add(plan, predictions, order, pks[chosen], wanted - len(plan.leases))
    if not plan.leases and random.any():
        # The draw missed the slice, and would do so again in every later call.
        _add_random(plan, predictions, np.sort(rng.permutation(pks[random])[: len(drawn)]), rng)
    if not plan.leases:
        return _why_no_leases(scope, order, plan, pks)
    return PlannedLeases(plan.leases, predictions.snapshot.loaded.about)


def _why_no_leases(scope: Scope, order: Order, plan: Plan, sentence_pks: IntArray) -> NoLeaseReason:
    """Returns what stops the people who have not yet tried these sentences."""
    tried, _ = past_pairs(scope, sample_of(sentence_pks), plan.people.pks)
    prices = plan.people.prices_for(plan.fewest_words)[~tried.all(axis=0)]
    if len(prices):
        if not plan.affords(prices).any():
            return "budget"
        waits_for_holders = order.run_length > 1 and (Runs.of(scope, order, sentence_pks).holders != NOBODY).all()
        return "capacity" if waits_for_holders else "min_probability"
    if scope.session.scalar(select(exists().where(may_be_asked(scope, order.exclude_flags)))):
        return "capacity"
    return "flagged" if scope.session.scalar(scope.rows(Translator, active=True).limit(1)) else "no_translators"


def _affordable(plan: Plan, wanted: int) -> int:
    """Returns roughly how many leases the money will buy, so that the random slice takes only its share of them."""
    price = plan.free_people().prices_for(plan.usual_words).mean()
    return wanted if plan.money is None or not price else min(wanted, math.ceil(plan.money / price))


def _add_random(plan: Plan, predictions: Predictions, sentence_pks: IntArray, rng: np.random.Generator) -> None:
    candidates = Candidates.of(predictions, sentence_pks, random_people(sentence_pks, plan.free_people(), rng))
    for sentence, allowed in enumerate(candidates.allowed(0)):
        able = allowed & (plan.capacity_of(candidates.people) > 0) & plan.affords(candidates.prices[sentence])
        if able.any():
            plan.add(candidates, sentence, rng.choice(np.flatnonzero(able)), "random")


def _add_chosen(plan: Plan, predictions: Predictions, order: Order, sentence_pks: IntArray, wanted: int) -> None:
    """Plans the trials, and then the rest of the `wanted` leases at the least expected cost."""
    people = most_promising(predictions, sentence_pks, plan.free_people(), order.min_probability)
    candidates = Candidates.of(predictions, sentence_pks, people)
    allowed = candidates.allowed(order.min_probability)
    wanted = min(wanted, len(sentence_pks))

    planned_trials = sum(lease.basis == "trial" for lease in plan.leases)
    if (trials := min(trials_allowed(order, _affordable(plan, wanted)) - planned_trials, wanted)) > 0:
        before = len(plan.leases)
        _add_trials(plan, predictions, order, sentence_pks, _passed_over(plan, candidates, allowed, wanted), trials)
        wanted -= len(plan.leases) - before
        allowed[np.isin(sentence_pks, [lease.sentence_pk for lease in plan.leases])] = False
    best = share_out(
        candidates.chances, allowed, candidates.prices, plan.capacity_of(people), limit=wanted, budget=plan.money
    )
    for sentence, person in zip(*best, strict=True):
        plan.add(candidates, sentence, person, "best")


def _add_runs(plan: Plan, predictions: Predictions, order: Order, sentence_pks: IntArray, wanted: int) -> None:
    """Plans one run after another: for whoever has begun it, or else for the best value among those who can take most
    of it."""
    people = most_promising(predictions, sentence_pks, plan.free_people(), order.min_probability)
    candidates = Candidates.of(predictions, sentence_pks, people)
    runs = Runs.of(predictions.scope, order, sentence_pks, plan.leases)
    allowed, stop = candidates.allowed(order.min_probability), len(plan.leases) + wanted
    for run in runs.members():
        able = allowed[run] & plan.affords(candidates.prices[run])
        if (holder := runs.holders[run[0]]) != NOBODY:
            able &= people.pks == holder
        takes = np.minimum(able.sum(axis=0), plan.capacity_of(people))
        if len(plan.leases) == stop or not takes.any():
            continue
        costs = expected_costs(candidates.chances[run], candidates.prices[run]).mean(axis=0)
        person = np.lexsort((costs, -takes, people.pks != runs.authors[run[0]], takes == 0))[0]
        for sentence in run[able[:, person]][: min(takes[person], stop - len(plan.leases))]:
            if plan.affords(candidates.prices[sentence, person]):
                plan.add(candidates, sentence, person, "best")


def _passed_over(plan: Plan, candidates: Candidates, allowed: BoolArray, wanted: int) -> People:
    """Returns those who get no work if it goes to the best value first, and would if only they were abler."""
    people = candidates.people
    costs = expected_costs(candidates.chances.mean(axis=0), people.prices_for(plan.usual_words))
    by_value = np.argsort(costs, kind="stable")
    takes = np.minimum(people.capacity, allowed.sum(axis=0))[by_value]
    reached = by_value[(takes > 0) & (takes.cumsum() - takes < wanted)]
    to_beat = costs[reached].max(initial=0) if takes.sum() >= wanted else np.inf
    free = plan.free_people()
    return free.only(~np.isin(free.pks, people.pks[reached]) & (free.prices_for(plan.usual_words) < to_beat))


def _add_trials(
    plan: Plan, predictions: Predictions, order: Order, sentence_pks: IntArray, idle: People, count: int
) -> None:
    """Plans one sentence each for the uncertain people who are the best value at the top of their intervals."""
    idle = idle.only(predictions.uncertain(idle.pks))
    if not len(idle.pks):
        return
    best_chances = predictions.chances(sample_of(sentence_pks), idle.pks, optimistic=True)
    costs = expected_costs(best_chances.mean(axis=0), idle.prices_for(plan.usual_words))
    best = np.lexsort((costs, best_chances.max(axis=0) < order.min_probability))[
        : min(count, MAX_PAIRS // len(sentence_pks))
    ]
    candidates = Candidates.of(predictions, sentence_pks, idle.only(np.sort(best)))
    might_pass = predictions.chances(sentence_pks, candidates.people.pks, optimistic=True) >= order.min_probability
    allowed = candidates.untried & ~candidates.lapsed & might_pass
    for person in np.searchsorted(candidates.people.pks, idle.pks[best]):
        if (able := allowed[:, person] & plan.affords(candidates.prices[:, person])).any():
            sentence = int(np.argmax(np.where(able, candidates.chances[:, person], -1)))
            plan.add(candidates, sentence, person, "trial")
            allowed[sentence] = False
