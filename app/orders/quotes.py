"""What an order would cost, beside what it would cost at random."""

import math

import numpy as np

from app.crowd.verdicts import verdicts
from app.db.scope import Scope
from app.db.tables import Grade
from app.orders.forecast import Expected, at_random, down_the_queue
from app.orders.market import Market, most_promising, random_people
from app.orders.matching import expected_costs, share_out
from app.orders.openings import workers
from app.orders.predictions import Predictions
from app.orders.schemas import DEFAULT_ATTEMPTS, Forecast, Quote, QuoteRequest
from app.orders.service import named_sentences
from app.ranking.snapshot import current_snapshot


def quote(scope: Scope, request: QuoteRequest) -> Quote:
    named, snapshot = named_sentences(scope, request.sentences), current_snapshot(scope)
    decided = scope.session.execute(verdicts(scope, scope.among(Grade.sentence_pk, named)))
    to_do = list(set(named) - {sentence for _, sentence, accepted, _ in decided if accepted})
    people, max_attempts = workers(scope, counting_leases=False), request.max_attempts or DEFAULT_ATTEMPTS
    least = request.min_probability or 0

    chosen = random = Expected(0, 0, 0)
    out_of_reach = len(to_do)
    if to_do and len(people.pks):
        predictions = Predictions.of_sentences(scope, snapshot, to_do)
        pks = predictions.sentence_pks
        market = Market.of(predictions, pks, most_promising(predictions, pks, people, least))
        chosen = _with_assign(market, least, max_attempts)
        out_of_reach = int((~market.allowed(least).any(axis=1)).sum())
        if len(market.people.pks) < len(people.pks):
            market = Market.of(predictions, pks, random_people(pks, people, np.random.default_rng(0)))
        random = at_random(market.chances, market.untried, market.people.prices, max_attempts)
    return Quote(
        model=snapshot.loaded.about,
        already_accepted=len(named) - len(to_do),
        out_of_reach=out_of_reach,
        expected=_present(chosen),
        at_random=_present(random),
        saving=_saving(chosen, random),
    )


def _with_assign(market: Market, min_probability: float, max_attempts: int) -> Expected:
    """First attempts go as `assign` would send them, in as few rounds as the crowd has room for. Later ones are fewer,
    and go down the queue, whatever the capacities."""
    allowed, people = market.allowed(min_probability), market.people
    able = allowed.any(axis=0)
    rounds = math.ceil(len(allowed) / max(people.room[able].sum(), 1))
    first = share_out(market.chances, allowed, people.prices, people.room * rounds)
    ranks = np.where(allowed, expected_costs(market.chances, people.prices), np.inf)
    ranks[first] = 0
    return down_the_queue(market.chances, ranks, people.prices, max_attempts)


def _present(expected: Expected) -> Forecast:
    per_accepted = expected.cost / expected.accepted if expected.accepted else None
    return Forecast(**expected._asdict(), cost_per_accepted=per_accepted)


def _saving(chosen: Expected, random: Expected) -> float | None:
    if not (chosen.accepted and random.accepted):
        return None
    outlay = chosen.cost / random.cost if random.cost else chosen.attempts / random.attempts
    return 1 - outlay * random.accepted / chosen.accepted
