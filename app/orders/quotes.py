"""What an order is expected to cost, beside what it would cost at random.

Each translation's chance is taken to be independent of the others'. `chances` has a row for each sentence and a column
for each translator, and `allowed` says who may be asked.
"""

import math
from typing import NamedTuple

import numpy as np

from app.crowd.verdicts import verdicts
from app.db.scope import Scope
from app.db.tables import Grade
from app.numeric.arrays import BoolArray, FloatArray, IntArray
from app.orders.candidates import Candidates, available_people, most_promising, random_people
from app.orders.matching import expected_costs, share_out
from app.orders.predictions import Predictions
from app.orders.schemas import DEFAULT_ATTEMPTS, Forecast, Quote, QuoteRequest
from app.orders.service import named_sentences
from app.ranking.snapshot import current_snapshot


class Expected(NamedTuple):
    """Expected totals over all the sentences."""

    attempts: float
    cost: float
    accepted: float


def quote(scope: Scope, request: QuoteRequest) -> Quote:
    """Returns the forecasts for those of the sentences that have no accepted translation yet."""
    named, snapshot = named_sentences(scope, request.sentences), current_snapshot(scope)
    decided = scope.session.execute(verdicts(scope, scope.among(Grade.sentence_pk, named)))
    to_do = list(set(named) - {sentence for _, sentence, accepted, _ in decided if accepted})
    people, max_attempts = available_people(scope, counting_leases=False), request.max_attempts or DEFAULT_ATTEMPTS
    least = request.min_probability or 0

    chosen = random = Expected(0, 0, 0)
    out_of_reach = len(to_do)
    if to_do and len(people.pks):
        predictions = Predictions.of_sentences(scope, snapshot, to_do)
        pks = predictions.sentence_pks
        candidates = Candidates.of(predictions, pks, most_promising(predictions, pks, people, least))
        chosen = _with_assign(candidates, least, max_attempts)
        out_of_reach = int((~candidates.allowed(least).any(axis=1)).sum())
        if len(candidates.people.pks) < len(people.pks):
            candidates = Candidates.of(predictions, pks, random_people(pks, people, np.random.default_rng(0)))
        random = at_random(candidates.chances, candidates.untried, candidates.people.prices, max_attempts)
    return Quote(
        model=snapshot.loaded.about,
        already_accepted=len(named) - len(to_do),
        out_of_reach=out_of_reach,
        expected=_present(chosen),
        at_random=_present(random),
        saving=_saving(chosen, random),
    )


def down_the_queue(chances: FloatArray, ranks: FloatArray, prices: IntArray, max_attempts: int) -> Expected:
    """Returns what to expect if people are asked from the lowest rank up, until one is accepted.

    Attempt k is made with probability Π(1 − p_j) over the attempts j before it. An infinite rank is never asked.
    """
    queue = np.argsort(ranks, axis=1, kind="stable")[:, :max_attempts]
    asked = np.isfinite(np.take_along_axis(ranks, queue, axis=1))
    chance = np.take_along_axis(chances, queue, axis=1) * asked
    all_before_failed = np.cumprod(np.column_stack([np.ones(len(chance)), 1 - chance]), axis=1)[:, :-1]
    reached = all_before_failed * asked
    return Expected(float(reached.sum()), float((reached * prices[queue]).sum()), float((reached * chance).sum()))


def at_random(chances: FloatArray, allowed: BoolArray, prices: IntArray, max_attempts: int) -> Expected:
    """Returns the exact mean of `down_the_queue` over every order of asking, by adding the people one at a time."""
    depth = np.arange(min(max_attempts, len(prices)) + 1)
    # For each depth j: the chance that the first j all fail, and that chance times the price of the next.
    failing, paying = np.zeros((2, len(chances), len(depth)))
    failing[:, 0], people = 1, np.zeros((len(chances), 1))
    for chance, joins, price in zip(chances.T[..., None], allowed.T[..., None], prices.tolist(), strict=True):
        fails_among_first = depth * (1 - chance)
        with_them = (
            (people + 1 - depth) * failing + fails_among_first * np.roll(failing, 1, axis=1),
            (people - depth) * paying + fails_among_first * np.roll(paying, 1, axis=1) + price * failing,
        )
        people = people + joins
        failing, paying = np.where(joins, np.array(with_them) / np.maximum(people, 1), (failing, paying))
    last = np.minimum(people, depth[-1]).astype(np.int64)
    asked, never = depth < last, np.take_along_axis(failing, last, axis=1)
    return Expected(float(failing[asked].sum()), float(paying[asked].sum()), float((1 - never).sum()))


def _with_assign(candidates: Candidates, min_probability: float, max_attempts: int) -> Expected:
    """Returns what to expect if first attempts go as `assign` would send them, in as few rounds as capacities allow.

    Later attempts are fewer, and go down the queue whatever the capacities.
    """
    allowed, people = candidates.allowed(min_probability), candidates.people
    able = allowed.any(axis=0)
    rounds = math.ceil(len(allowed) / max(people.capacity[able].sum(), 1))
    first = share_out(candidates.chances, allowed, people.prices, people.capacity * rounds)
    ranks = np.where(allowed, expected_costs(candidates.chances, people.prices), np.inf)
    ranks[first] = 0
    return down_the_queue(candidates.chances, ranks, people.prices, max_attempts)


def _present(expected: Expected) -> Forecast:
    per_accepted = expected.cost / expected.accepted if expected.accepted else None
    return Forecast(**expected._asdict(), cost_per_accepted=per_accepted)


def _saving(chosen: Expected, random: Expected) -> float | None:
    """Returns the share saved for each acceptance: of the cost or, where work is free, of the attempts."""
    if not (chosen.accepted and random.accepted):
        return None
    ratio = chosen.cost / random.cost if random.cost else chosen.attempts / random.attempts
    return 1 - ratio * random.accepted / chosen.accepted
