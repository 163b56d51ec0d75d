"""What a change to the crowd or its work means for orders, where settling its sentences is not all."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager
from uuid import uuid4

from sqlalchemy import ColumnElement, select, union, update

from app.db.scope import Scope
from app.db.tables import Assignment, Order, OrderSentence
from app.orders.ledger import end_leases, live
from app.orders.settling import expire_leases, finish_if_done, settle, settle_where


def after_crowd_changed(scope: Scope) -> None:
    """Someone came or went, so a sentence may have nobody left, or somebody again."""
    waiting = (OrderSentence.state == "open") | (OrderSentence.attention == "nobody_left")
    unfinished = select(Order.pk).where(scope.owns(Order), Order.ended_at.is_(None))
    settle_where(scope, OrderSentence.order_pk.in_(unfinished) & waiting)


def after_verdicts_changed(scope: Scope) -> None:
    """An order at a time, to bound the memory, and the newest first, as `settle` would."""
    for pk in scope.session.scalars(select(Order.pk).where(scope.owns(Order)).order_by(Order.pk.desc())).all():
        settle_where(scope, OrderSentence.order_pk == pk)


def after_translation_deleted(scope: Scope, translator_pk: int, sentence_pk: int) -> None:
    """It stays paid, and still counts as an attempt."""
    paid = update(Assignment).filter_by(translator_pk=translator_pk, sentence_pk=sentence_pk, status="submitted")
    scope.session.execute(paid.values(judged="deleted"))
    settle(scope, [sentence_pk])


def accepted_ungraded_among(scope: Scope, pairs: Collection[tuple[int, int]]) -> set[tuple[int, int]]:
    pair = [Assignment.translator_pk, Assignment.sentence_pk]
    accepted = select(*pair).where(scope.keys_among(pair, pairs), Assignment.judged == "ungraded")
    return {(row.translator_pk, row.sentence_pk) for row in scope.session.execute(accepted)}


def leased_among(scope: Scope, sentence_pks: Collection[int]) -> set[int]:
    leases = select(Assignment.sentence_pk).where(scope.among(Assignment.sentence_pk, sentence_pks), live())
    return set(scope.session.scalars(leases))


def after_sentences_edited(scope: Scope, sentence_pks: Collection[int]) -> None:
    orders = select(OrderSentence.order_pk).where(scope.among(OrderSentence.sentence_pk, sentence_pks))
    scope.session.execute(update(Order).where(Order.pk.in_(orders)).values(edition=uuid4().hex))


@contextmanager
def deleting_sentence(scope: Scope, sentence_pk: int) -> Iterator[None]:
    """It leaves its orders. What they spent on it stays spent."""
    _withdraw(scope, Assignment.sentence_pk == sentence_pk)
    waiting = update(Assignment).filter_by(sentence_pk=sentence_pk, judged="pending")
    scope.session.execute(waiting.values(judged="deleted"))
    order = scope.session.scalar(select(Order).join(OrderSentence).filter_by(sentence_pk=sentence_pk, held=True))
    yield
    if order:
        finish_if_done(scope, order)


@contextmanager
def erasing_translator(scope: Scope, translator_pk: int) -> Iterator[None]:
    """What was paid stays paid, and what was accepted stays accepted. Their other sentences open again."""
    _withdraw(scope, Assignment.translator_pk == translator_pk)
    theirs = (
        select(table.sentence_pk).where(table.translator_pk == translator_pk, table.sentence_pk.is_not(None))
        for table in (Assignment, OrderSentence)
    )
    sentence_pks = scope.session.scalars(union(*theirs)).all()
    yield
    settle(scope, sentence_pks)
    after_crowd_changed(scope)


def _withdraw(scope: Scope, which: ColumnElement[bool]) -> None:
    expire_leases(scope)
    end_leases(scope, scope.session.scalars(scope.rows(Assignment, status="leased").where(which)).all(), "withdrawn")
    scope.session.flush()
