"""How much less an order spent for each acceptance with the model than on its random slice, and how sure that is."""

import math
from typing import NamedTuple

import numpy as np
from scipy.special import stdtrit
from sqlalchemy import case, func, select

from app.db.scope import Scope
from app.db.tables import Assignment, Order
from app.numeric.arrays import FloatArray
from app.numeric.intervals import Interval
from app.orders.cost_schemas import Saving, SliceTotals

MIN_ACCEPTED = 5


class Spending(NamedTuple):
    """What each sentence of a group cost, and whether it was accepted. One sentence's attempts are not independent."""

    spent: FloatArray
    accepted: FloatArray


class Share(NamedTuple):
    estimate: float
    interval: Interval


def measure_saving(scope: Scope, order: Order) -> Saving:
    """Returns the saving in cost and in attempts.

    Trials count against the model, since they are part of what it costs. Work without a verdict does not count.
    """
    chance = func.coalesce(Assignment.text_probability, Assignment.probability)
    accepted = case({"accepted": 1.0, "ungraded": chance}, value=Assignment.judged, else_=0.0)
    by_sentence = (
        select(func.count(), func.sum(Assignment.price), func.max(accepted))
        .where(Assignment.order_pk == order.pk, Assignment.sentence_pk.is_not(None))
        .where(Assignment.judged.in_(("accepted", "ungraded", "rejected")))
        .group_by(Assignment.sentence_pk)
    )
    attempts, costs, totals = [], [], []
    for which in (Assignment.basis != "random", Assignment.basis == "random"):
        rows = scope.session.execute(by_sentence.where(which)).all()
        tries, cost, won = np.array(rows, dtype=np.float64).reshape(-1, 3).T
        attempts.append(Spending(tries, won))
        costs.append(Spending(cost, won))
        totals.append(SliceTotals(sentences=len(rows), attempts=tries.sum(), cost=cost.sum(), accepted=won.sum()))
    return Saving.model_validate(
        {
            "chosen": totals[0],
            "random": totals[1],
            "cost": share_saved(*costs),
            "attempts": share_saved(*attempts),
            "final": order.status == "finished",
        }
    )


def share_saved(chosen: Spending, random: Spending) -> Share | None:
    """Returns 1 − R_chosen / R_random, where R = Σ spent / Σ accepted, or None if a group has too few acceptances.

    Its 95% interval is by the delta method on log(R_chosen / R_random), with Student's t.
    """
    if any(group.accepted.sum() < MIN_ACCEPTED or not group.spent.any() for group in (chosen, random)):
        return None
    ratio = _per_acceptance(chosen) / _per_acceptance(random)
    freedom = min(len(chosen.spent), len(random.spent)) - 1
    factor = math.exp(stdtrit(freedom, 0.975) * math.sqrt(_log_variance(chosen) + _log_variance(random)))
    return Share(1 - ratio, Interval(1 - ratio * factor, 1 - ratio / factor))


def _per_acceptance(group: Spending) -> float:
    return float(group.spent.sum() / group.accepted.sum())


def _log_variance(group: Spending) -> float:
    influence = group.spent / group.spent.mean() - group.accepted / group.accepted.mean()
    return float(influence.var(ddof=1) / len(influence))
