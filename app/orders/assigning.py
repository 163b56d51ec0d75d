"""Shares open sentences out at once: first the random slice, then any trials, then the rest at least cost."""

import math
from dataclasses import dataclass, field

import numpy as np

from app.db.scope import Scope
from app.db.tables import Order, Translator
from app.numeric.arrays import BoolArray, IntArray
from app.orders.assignments import present_assignments
from app.orders.ledger import Offer, make_leases, money_left
from app.orders.market import MOST_PAIRS, Market, most_promising, random_people, sample_of
from app.orders.matching import expected_costs, share_out
from app.orders.openings import People, open_sentences, past_pairs, trials_allowed, workers
from app.orders.predictions import Predictions
from app.orders.schemas import Basis, Hindrance, Leases
from app.orders.service import order_to_change


@dataclass
class Plan:
    """The offers so far, and the room and money that they leave."""

    people: People
    money: int | None
    offers: list[Offer] = field(default_factory=list)

    def room_of(self, people: People) -> IntArray:
        return self.people.room[np.searchsorted(self.people.pks, people.pks)]

    def add(self, market: Market, sentence: int, person: int, basis: Basis) -> None:
        pk, price = int(market.people.pks[person]), int(market.people.prices[person])
        chance = float(market.chances[sentence, person])
        self.offers.append(Offer(pk, int(market.sentence_pks[sentence]), price, chance, basis))
        self.people.room[np.searchsorted(self.people.pks, pk)] -= 1
        if self.money is not None:
            self.money -= price

    def affords(self, prices: IntArray) -> BoolArray:
        return prices <= (np.inf if self.money is None else self.money)

    def free_people(self) -> People:
        return self.people.only((self.people.room > 0) & self.affords(self.people.prices))


def assign(scope: Scope, order_id: str, limit: int | None = None) -> Leases:
    order = order_to_change(scope, order_id)
    if order.status != "open":
        return Leases(items=[], reason="order_not_open")
    pks, random = open_sentences(scope, order)
    plan = Plan(workers(scope), money_left(order))
    if not len(pks):
        return Leases(items=[], reason="no_sentences")
    if not len(plan.free_people().pks):
        return Leases(items=[], reason=_hindrance(scope, plan, pks))

    predictions, rng = Predictions.of_order(scope, order), np.random.default_rng([order.pk, order.leases_made])
    wanted = min(limit or len(pks), len(pks), int(plan.free_people().room.sum()))
    drawn = rng.permutation(len(pks))[: _affordable(plan, wanted)]
    if random[drawn].any():
        _add_random(plan, predictions, np.sort(pks[drawn[random[drawn]]]), rng)
    if not random.all() and len(plan.free_people().pks):
        _add_chosen(plan, predictions, order, pks[~random], wanted - len(plan.offers))
    if not plan.offers and random.any():
        # The draw missed the slice, and would do so again in every later call.
        _add_random(plan, predictions, np.sort(rng.permutation(pks[random])[: len(drawn)]), rng)
    if not plan.offers:
        return Leases(items=[], reason=_hindrance(scope, plan, pks))
    return Leases(items=present_assignments(make_leases(scope, order, plan.offers, predictions.snapshot.loaded.about)))


def _hindrance(scope: Scope, plan: Plan, sentence_pks: IntArray) -> Hindrance:
    """What stops the people who have not yet tried these sentences."""
    tried, _ = past_pairs(scope, sample_of(sentence_pks), plan.people.pks)
    prices = plan.people.prices[~tried.all(axis=0)]
    if len(prices):
        return "min_probability" if plan.affords(prices).any() else "budget"
    return "capacity" if scope.session.scalar(scope.rows(Translator, active=True).limit(1)) else "no_translators"


def _affordable(plan: Plan, wanted: int) -> int:
    """Roughly how many leases the money will buy, so that the random slice takes only its share of them."""
    price = plan.free_people().prices.mean()
    return wanted if plan.money is None or not price else min(wanted, math.ceil(plan.money / price))


def _add_random(plan: Plan, predictions: Predictions, sentence_pks: IntArray, rng: np.random.Generator) -> None:
    market = Market.of(predictions, sentence_pks, random_people(sentence_pks, plan.free_people(), rng))
    for sentence, allowed in enumerate(market.allowed(0)):
        able = allowed & (plan.room_of(market.people) > 0) & plan.affords(market.people.prices)
        if able.any():
            plan.add(market, sentence, rng.choice(np.flatnonzero(able)), "random")


def _add_chosen(plan: Plan, predictions: Predictions, order: Order, sentence_pks: IntArray, wanted: int) -> None:
    people = most_promising(predictions, sentence_pks, plan.free_people(), order.min_probability)
    market = Market.of(predictions, sentence_pks, people)
    allowed = market.allowed(order.min_probability)
    wanted = min(wanted, len(sentence_pks))

    if trials := min(trials_allowed(order, _affordable(plan, wanted)), wanted):
        before = len(plan.offers)
        _add_trials(plan, predictions, order, sentence_pks, _passed_over(plan, market, allowed, wanted), trials)
        wanted -= len(plan.offers) - before
        allowed[np.isin(sentence_pks, [offer.sentence_pk for offer in plan.offers])] = False
    best = share_out(market.chances, allowed, people.prices, plan.room_of(people), limit=wanted, budget=plan.money)
    for sentence, person in zip(*best, strict=True):
        plan.add(market, sentence, person, "best")


def _passed_over(plan: Plan, market: Market, allowed: BoolArray, wanted: int) -> People:
    """Those whom the work will not reach if it goes to the best value first, and whom ability alone keeps from it."""
    people = market.people
    costs = expected_costs(market.chances.mean(axis=0), people.prices)
    by_value = np.argsort(costs, kind="stable")
    takes = np.minimum(people.room, allowed.sum(axis=0))[by_value]
    reached = by_value[(takes > 0) & (takes.cumsum() - takes < wanted)]
    to_beat = costs[reached].max(initial=0) if takes.sum() >= wanted else np.inf
    free = plan.free_people()
    return free.only(~np.isin(free.pks, people.pks[reached]) & (free.prices < to_beat))


def _add_trials(
    plan: Plan, predictions: Predictions, order: Order, sentence_pks: IntArray, idle: People, count: int
) -> None:
    """One sentence each, for the uncertain people who would be the best value if they are as able as they might be."""
    idle = idle.only(predictions.uncertain(idle.pks))
    if not len(idle.pks):
        return
    best_chances = predictions.chances(sample_of(sentence_pks), idle.pks, optimistic=True)
    costs = expected_costs(best_chances.mean(axis=0), idle.prices)
    best = np.lexsort((costs, best_chances.max(axis=0) < order.min_probability))[
        : min(count, MOST_PAIRS // len(sentence_pks))
    ]
    market = Market.of(predictions, sentence_pks, idle.only(np.sort(best)))
    might_pass = predictions.chances(sentence_pks, market.people.pks, optimistic=True) >= order.min_probability
    allowed = market.untried & ~market.lapsed & might_pass
    for person in np.searchsorted(market.people.pks, idle.pks[best]):
        if allowed[:, person].any() and plan.affords(market.people.prices)[person]:
            sentence = int(np.argmax(np.where(allowed[:, person], market.chances[:, person], -1)))
            plan.add(market, sentence, person, "trial")
            allowed[sentence] = False
