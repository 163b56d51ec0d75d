"""What an order is expected to cost, beside what it would cost at random."""

import math

import numpy as np

from app.crowd.verdicts import verdicts
from app.crowd.words import count_words
from app.db.scope import Scope
from app.db.tables import Grade
from app.numeric.arrays import FloatArray
from app.orders.candidates import Candidates, available_people, most_promising, random_people, sample_of
from app.orders.contents import contents_of
from app.orders.cost_schemas import Forecast, Quote, QuoteRequest
from app.orders.expectations import Expected, Reading, at_random, down_the_queue
from app.orders.matching import expected_costs, share_out
from app.orders.predictions import Predictions
from app.orders.schemas import DEFAULT_ATTEMPTS
from app.orders.ungraded import threshold
from app.ranking.snapshot import current_snapshot

_MOST_FORECAST = 10_000
"""Of more sentences, an even sample stands for all."""


def quote(scope: Scope, request: QuoteRequest) -> Quote:
    """Returns the forecasts for those of the sentences that have no accepted translation yet."""
    (named, delivered, _), snapshot = contents_of(scope, request), current_snapshot(scope)
    decided = scope.session.execute(verdicts(scope, scope.among(Grade.sentence_pk, named)))
    to_do = list(set(named) - {sentence for _, sentence, accepted, _ in decided if accepted})
    people = available_people(scope, request.exclude_flags or (), counting_leases=False)
    least, max_attempts = request.min_probability or 0, request.max_attempts or DEFAULT_ATTEMPTS
    forecast, forecast_at_random = down_the_queue, at_random
    if (sure_from := threshold(request.accept_above, request.without_graders)) is not None:
        reading = Reading(sure_from, bool(request.without_graders), snapshot.loaded.model.text_sd())
        forecast, forecast_at_random = reading.down_the_queue, reading.at_random

    sample = sample_of(np.sort(to_do), _MOST_FORECAST).tolist() if to_do else []
    scale = len(to_do) / len(sample) if to_do else 1
    chosen = random = Expected(0, 0, 0)
    out_of_reach = len(sample)
    if to_do and len(people.pks):
        predictions = Predictions.of_sentences(scope, snapshot, sample)
        pks = predictions.sentences.pks
        candidates = Candidates.of(predictions, pks, most_promising(predictions, pks, people, least))
        chosen = forecast(candidates.chances, _ranks_by_assign(candidates, least), candidates.prices, max_attempts)
        out_of_reach = int((~candidates.allowed(least).any(axis=1)).sum())
        if len(candidates.people.pks) < len(people.pks):
            candidates = Candidates.of(predictions, pks, random_people(pks, people, np.random.default_rng(0)))
        random = forecast_at_random(candidates.chances, candidates.untried, candidates.prices, max_attempts)
    return Quote(
        model=snapshot.loaded.about,
        sentences=len(to_do),
        words=sum(count_words(scope, to_do).values()),
        already_accepted=delivered + len(named) - len(to_do),
        out_of_reach=round(scale * out_of_reach),
        expected=_present(chosen, scale),
        at_random=_present(random, scale),
        saving=_saving(chosen, random),
    )


def _ranks_by_assign(candidates: Candidates, min_probability: float) -> FloatArray:
    """Returns the order of asking, if first attempts go as `assign` would send them, in as few rounds as it can.

    Later attempts are fewer, and go down the queue whatever the capacities.
    """
    allowed, people = candidates.allowed(min_probability), candidates.people
    able = allowed.any(axis=0)
    rounds = math.ceil(len(allowed) / max(people.capacity[able].sum(), 1))
    first = share_out(candidates.chances, allowed, candidates.prices, people.capacity * rounds)
    ranks = np.where(allowed, expected_costs(candidates.chances, candidates.prices), np.inf)
    ranks[first] = 0
    return ranks


def _present(expected: Expected, scale: float) -> Forecast:
    per_accepted = expected.cost / expected.accepted if expected.accepted else None
    return Forecast(
        **{name: scale * total for name, total in expected._asdict().items()}, cost_per_accepted=per_accepted
    )


def _saving(chosen: Expected, random: Expected) -> float | None:
    """Returns the share saved for each acceptance: of the cost or, where work is free, of the attempts."""
    if not (chosen.accepted and random.accepted):
        return None
    ratio = chosen.cost / random.cost if random.cost else chosen.attempts / random.attempts
    return 1 - ratio * random.accepted / chosen.accepted
