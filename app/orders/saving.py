"""The saving that an order's random slice measures."""

import numpy as np
from sqlalchemy import case, func, select

from app.db.scope import Scope
from app.db.tables import Assignment, Order
from app.orders.ratios import Outlay, share_saved
from app.orders.schemas import Saving, SliceTotals


def measure_saving(scope: Scope, order: Order) -> Saving:
    """Trials count against the model, since they are part of what it costs. Work without a verdict does not count."""
    accepted = case({"accepted": 1.0, "ungraded": Assignment.probability}, value=Assignment.judged, else_=0.0)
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
        attempts.append(Outlay(tries, won))
        costs.append(Outlay(cost, won))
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
