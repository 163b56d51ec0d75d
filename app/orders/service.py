"""Making, changing, pausing, cancelling and deleting orders."""

from collections.abc import Collection, Mapping

import numpy as np
from sqlalchemy import ColumnElement, delete, func, select, update

from app.crowd.task_leases import withdraw_tasks
from app.crowd.words import count_words
from app.db.scope import Scope
from app.db.tables import Assignment, GradingTask, Link, Order, OrderSentence
from app.errors import Conflict, Invalid, quoted
from app.orders.contents import Place, contents_of
from app.orders.expiry import expire_leases
from app.orders.ledger import end_leases
from app.orders.runs import number_runs
from app.orders.schemas import DEFAULT_TERMS, NewOrder, OrderChanges, Wanted
from app.orders.settling import can_reopen, finish_if_done, set_status, settle_where
from app.runtime.fields import MAX_MONEY

_SETTLED_BY = {
    *("max_attempts", "accept_above", "without_graders", "exclude_flags"),
    *("min_verdicts", "weigh_by_reliability", "on_tie"),
}


def find_order(scope: Scope, id_: str) -> Order:
    return scope.find(Order, "order", id_)


def order_to_change(scope: Scope, id_: str) -> Order:
    """Returns the order after ending any overdue leases, so that its money and sentences are up to date."""
    expire_leases(scope)
    return find_order(scope, id_)


def unfinished_order_with(scope: Scope, sentence_pk: int) -> Order | None:
    """Returns the open or paused order that holds the sentence. There is at most one."""
    return scope.session.scalar(select(Order).join(OrderSentence).filter_by(sentence_pk=sentence_pk, held=True))


def create_order(scope: Scope, new: NewOrder) -> Order:
    """Stores the order, draws its random slice, and settles it against any work that is already there."""
    if scope.get(Order, new.id):
        raise Conflict.in_field("id", f"there is already an order {quoted(new.id)}")
    places, _, conflicts = contents_of(scope, new)
    Conflict.raise_any(conflicts)

    terms = DEFAULT_TERMS | new.model_dump(exclude_none=True, exclude=set(Wanted.model_fields))
    order = Order(project_pk=scope.project.pk, **terms)
    _refuse_random_slice_without_graders(order, "random_share")
    if order.run_length > 1 and order.random_share:
        raise Invalid.in_field("random_share", "an order that gives out runs can have no random slice")
    scope.session.add(order)
    scope.session.flush()
    in_slice = np.random.default_rng(order.pk).permutation(len(places)) < round(order.random_share * len(places))
    shared, words = {"project_pk": order.project_pk, "order_pk": order.pk}, count_words(scope, places)
    unjudged = _unjudged_work(scope, places)
    rows = [
        shared
        | {"sentence_pk": pk, "word_count": words[pk], "random": random, "run": run, "awaited_pk": unjudged.get(pk)}
        for pk, random, run in zip(
            places, in_slice.tolist(), number_runs(places.values(), order.run_length), strict=True
        )
    ]
    scope.insert(OrderSentence, rows)
    if rows:
        _settle_all(scope, order)
    else:
        finish_if_done(scope, order)
    return order


def update_order(scope: Scope, id_: str, changes: OrderChanges) -> Order:
    """Changes the terms that are given, and settles the order again if they bear on its sentences."""
    order = order_to_change(scope, id_)
    _refuse_if_cancelled(order)
    if changes.budget is not None and changes.budget < order.spent + order.reserved:
        raise Conflict.in_field("budget", f"{order.spent} is spent and {order.reserved} is reserved already")
    given = changes.given()
    for term, value in given.items():
        setattr(order, term, DEFAULT_TERMS[term] if value is None else value)
    _refuse_random_slice_without_graders(order, "without_graders")
    if given.keys() & _SETTLED_BY or order.without_graders:
        _settle_all(scope, order)
    return order


def recount_words(scope: Scope, sentence_pks: Collection[int]) -> None:
    """After these sentences were reworded: stores their new lengths in the orders that have them."""
    query = select(OrderSentence.pk, OrderSentence.sentence_pk).where(
        scope.among(OrderSentence.sentence_pk, sentence_pks)
    )
    if sentence_pks and (rows := scope.session.execute(query).all()):
        words = count_words(scope, {row.sentence_pk for row in rows})
        scope.session.execute(update(OrderSentence), [{"pk": pk, "word_count": words[of]} for pk, of in rows])


def mark_obsolete(scope: Scope, sentence_pks: Collection[int]) -> None:
    """Stops all orders from buying these sentences, which have gone from their documents."""
    _set_obsolete(scope, scope.among(OrderSentence.sentence_pk, sentence_pks), True)


def take_up_again(scope: Scope, sentence_pks: Collection[int]) -> None:
    """Has unfinished orders go on with those of these sentences that were obsolete."""
    _set_obsolete(scope, scope.among(OrderSentence.sentence_pk, sentence_pks) & OrderSentence.held, False)


def top_up(scope: Scope, id_: str, amount: int) -> Order:
    order = order_to_change(scope, id_)
    _refuse_if_cancelled(order)
    if order.budget is None:
        raise Conflict("this order has no budget to add to; set `budget` to give it one")
    if order.budget + amount > MAX_MONEY:
        raise Invalid.in_field("amount", f"a budget may not pass {MAX_MONEY}")
    return update_order(scope, id_, OrderChanges(budget=order.budget + amount))


def draw_spot_checks(scope: Scope, id_: str, count: int) -> Order:
    """Draws so many more of the order's ungraded acceptances at random, or all that are left."""
    order = order_to_change(scope, id_)
    _refuse_if_cancelled(order)
    unchecked = select(Assignment.pk).filter_by(order_pk=order.pk, judged="ungraded", spot_check=False)
    unchecked = unchecked.where(Assignment.translator_pk.is_not(None), Assignment.sentence_pk.is_not(None))
    drawn = scope.session.scalars(unchecked.order_by(func.random()).limit(count)).all()
    scope.session.execute(update(Assignment).where(scope.among(Assignment.pk, drawn)).values(spot_check=True))
    return order


def pause_order(scope: Scope, id_: str) -> Order:
    order = order_to_change(scope, id_)
    if order.ended_at:
        raise Conflict(f"this order is {order.status}")
    set_status(scope, order, "paused")
    return order


def resume_order(scope: Scope, id_: str) -> Order:
    """Opens a paused order, or has a finished one look again at the sentences that it gave up."""
    order = order_to_change(scope, id_)
    _refuse_if_cancelled(order)
    if order.status != "finished":
        set_status(scope, order, "open")
    elif can_reopen(scope, order):
        order.finished_while_paused = False
        settle_where(scope, OrderSentence.order_pk == order.pk, afresh=True)
    else:
        raise Conflict("some of this order's sentences are now in another unfinished order")
    return order


def cancel_order(scope: Scope, id_: str) -> Order:
    """Withdraws the order's leases, unpaid, and ends it for good."""
    order = order_to_change(scope, id_)
    if order.status == "finished":
        raise Conflict("this order is finished")
    leases = scope.all(Assignment, order_pk=order.pk, status="leased")
    end_leases(scope, leases, "withdrawn")
    if order.status != "cancelled":
        set_status(scope, order, "cancelled")
        _settle_all(scope, order)
    return order


def delete_order(scope: Scope, id_: str) -> None:
    """Deletes an ended order with its assignments."""
    order = order_to_change(scope, id_)
    if not order.ended_at:
        raise Conflict(f"this order is {order.status}; cancel it first")
    its_links = select(Link.pk).filter_by(order_pk=order.pk)
    withdraw_tasks(scope, "order_ended", (GradingTask.order_pk == order.pk) | GradingTask.link_pk.in_(its_links))
    scope.session.execute(delete(Order).filter_by(pk=order.pk))


def _refuse_if_cancelled(order: Order) -> None:
    if order.status == "cancelled":
        raise Conflict("this order is cancelled; put its sentences in a new one")


def _refuse_random_slice_without_graders(order: Order, field: str) -> None:
    if order.without_graders and order.random_share:
        raise Invalid.in_field(field, "an order without graders can have no random slice, since that is always graded")


def _settle_all(scope: Scope, order: Order) -> None:
    settle_where(scope, OrderSentence.order_pk == order.pk)


def _set_obsolete(scope: Scope, which: ColumnElement[bool], obsolete: bool) -> None:
    rows = update(OrderSentence).where(which, OrderSentence.obsolete != obsolete).values(obsolete=obsolete)
    changed = scope.session.scalars(rows.returning(OrderSentence.pk), execution_options={"synchronize_session": False})
    settle_where(scope, scope.among(OrderSentence.pk, changed.all()))


def _unjudged_work(scope: Scope, places: Mapping[int, Place]) -> dict[int | None, int | None]:
    """Returns, for a document's sentences, the author of a translation that an earlier order paid for and ended before
    it had a verdict. It goes to graders before another is bought."""
    in_documents = [pk for pk, place in places.items() if place.document_pk]
    paid = select(Assignment.sentence_pk, Assignment.translator_pk).filter_by(judged="pending").order_by(Assignment.pk)
    return dict(scope.session.execute(paid.where(scope.among(Assignment.sentence_pk, in_documents))).all())
