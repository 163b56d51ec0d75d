"""Settling: bringing orders into line with what is stored about their sentences. Doing so twice changes nothing."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from functools import cache, partial
from typing import Any

from sqlalchemy import ColumnElement, Select, SQLColumnExpression, exists, or_, select, update

from app.crowd.delivered import ACCEPTED
from app.db.prepared import prepared
from app.db.scope import Scope
from app.db.tables import Assignment, Grader, GradingTask, Order, OrderSentence, Translator, now
from app.orders.announcing import Announced, announce_changes, announce_ties
from app.orders.awaited import withdraw_needless_tasks, withdraw_tasks_of
from app.orders.candidates import may_be_asked
from app.orders.ledger import end_leases
from app.orders.rules import (
    UNDER_WAY,
    History,
    awaited_work,
    best_translation,
    judge,
    read_histories,
    state_of,
)
from app.orders.sentence_states import next_revision
from app.orders.ungraded import accept_likeliest, read_texts, threshold
from app.orders.verdict_rule import VerdictRule
from app.ranking.graders import vote_weights
from app.ranking.snapshot import current_snapshot
from app.runtime.events.service import record_event

_DOUBTFUL = (OrderSentence.state == "open") & (OrderSentence.judged == "pending")
"""In an order without graders: the sentence has a text, and waits for another."""
NOBODY_LEFT = (OrderSentence.state == "attention") & (OrderSentence.attention == "nobody_left")
_OPEN_AND_TRIED = (OrderSentence.state == "open") & or_(
    OrderSentence.judged.is_not(None),
    *(exists().where(table.sentence_pk == OrderSentence.sentence_pk) for table in (Assignment, GradingTask)),
)


def settle(scope: Scope, sentence_pks: Collection[int | None]) -> None:
    """Settles these sentences in every order that has them."""
    if sentence_pks:
        _settle_rows(scope, _rows_of_sentences(scope, sentence_pks), afresh=False)


def settle_where(scope: Scope, which: ColumnElement[bool], *, afresh: bool = False) -> None:
    """Settles these rows of orders: ends due leases, sets each state, records events, and finishes or reopens orders.

    A finished order keeps its marks for attention, unless it is to look at them `afresh`.
    """
    _settle_rows(scope, scope.session.execute(_select_rows(which)), afresh)


def settle_after_crowd_change(scope: Scope, *, someone_left: bool = True) -> None:
    """Settles the sentences that may have somebody to ask again or, if someone left, nobody any more."""
    waiting = NOBODY_LEFT | _OPEN_AND_TRIED if someone_left else NOBODY_LEFT
    unfinished = select(Order.pk).where(scope.owns(Order), Order.ended_at.is_(None))
    settle_where(scope, OrderSentence.order_pk.in_(unfinished) & waiting)


def settle_ungraded(scope: Scope) -> None:
    """Settles the sentences that depend on chances, flags or the checks' settings, now that those have changed."""
    row, paid = OrderSentence, Assignment
    its_own = (paid.sentence_pk == row.sentence_pk) & (paid.order_pk == row.order_pk)
    for order in scope.session.scalars(select(Order).where(scope.owns(Order)).order_by(Order.pk.desc())).all():
        which: list[ColumnElement[bool]] = []
        if threshold(order.accept_above, order.without_graders) is not None and order.status != "cancelled":
            which.append((row.state != "accepted") & exists().where(its_own, paid.judged == "pending"))
        if order.exclude_flags and not order.ended_at:
            which.append(NOBODY_LEFT | _OPEN_AND_TRIED)
        if which:
            settle_where(scope, (row.order_pk == order.pk) & or_(*which))
    accepted = select(paid.sentence_pk).where(scope.owns(paid), paid.judged == "ungraded")
    if scope.session.scalar(select(accepted.exists())):
        suspects = current_snapshot(scope).flagged(["machine_translation"]).tolist()
        settle(scope, scope.session.scalars(accepted.where(scope.among(paid.translator_pk, suspects))).all())


def settle_every_order(scope: Scope, **terms: object) -> None:
    """Settles the orders that have these terms: one at a time, to bound the memory, and the newest first, as `settle`
    would."""
    orders = select(Order.pk).where(scope.owns(Order)).filter_by(**terms)
    for pk in scope.session.scalars(orders.order_by(Order.pk.desc())).all():
        settle_where(scope, OrderSentence.order_pk == pk)


def finish_if_done(scope: Scope, order: Order) -> None:
    """Finishes the order if none of its sentences is open, leased or being graded."""
    under_way = select(OrderSentence.pk).filter_by(order_pk=order.pk).where(OrderSentence.state.in_(UNDER_WAY))
    if order.ended_at is None and not scope.session.scalar(select(under_way.exists())):
        set_status(scope, order, "finished")
        record_event(scope, "order.finished", {"order": order.id, "spent": order.spent})


def set_status(scope: Scope, order: Order, status: str) -> None:
    """Sets the status. An order that ends frees its sentences for other orders, and the obsolete ones for good."""
    unfinished = status in ("open", "paused")
    order.finished_while_paused = (order.status, status) == ("paused", "finished")
    order.status, order.ended_at = status, None if unfinished else now()
    rows = update(OrderSentence).filter_by(order_pk=order.pk, held=not unfinished).values(held=unfinished)
    rows = rows.filter_by(obsolete=False) if unfinished else rows
    scope.session.execute(rows, execution_options={"synchronize_session": False})
    if not unfinished:
        withdraw_tasks_of(scope, order)


def can_reopen(scope: Scope, order: Order) -> bool:
    """Whether none of a finished order's sentences has since gone into another unfinished order."""
    own = select(OrderSentence.sentence_pk).filter_by(order_pk=order.pk, obsolete=False)
    held = select(OrderSentence.pk).where(OrderSentence.held, OrderSentence.sentence_pk.in_(own))
    return not scope.session.scalar(select(held.exists()))


def _select_rows(which: ColumnElement[bool]) -> Select[OrderSentence, Order]:
    rows = select(OrderSentence, Order).join(Order).where(which).order_by(OrderSentence.pk)
    return rows.execution_options(populate_existing=True)


@prepared
def _rows_of_sentences(scope: Scope, sentence_pks: Collection[int | None]) -> Select[OrderSentence, Order]:
    return _select_rows(scope.among(OrderSentence.sentence_pk, sentence_pks))


def _settle_rows(scope: Scope, found: Iterable[Sequence[Any]], afresh: bool) -> None:
    rows_by_order = defaultdict[Order, list[OrderSentence]](list)
    for row, order in found:
        rows_by_order[order].append(row)
    if not rows_by_order:
        return
    histories = read_histories(scope, {row.sentence_pk for rows in rows_by_order.values() for row in rows})
    spent_before = {order: order.spent for order in rows_by_order}
    _end_due_leases(scope, histories)
    rules = {order: _verdict_rule(scope, order, histories) for order in rows_by_order}
    read_texts(scope, rows_by_order, histories, rules)
    # Where a regrade could reopen several finished orders, the newest gets the sentence.
    for order in sorted(rows_by_order, key=lambda order: -order.pk):
        _settle_order(scope, order, rows_by_order[order], histories, rules[order], afresh)
        if order.without_graders and _priced_someone_out(scope, order, spent_before[order]):
            settle_where(scope, (OrderSentence.order_pk == order.pk) & _DOUBTFUL)
    scope.session.flush()  # Callers may go on by `Scope.insert`, which does not.
    if with_graders := [pk for pk, history in histories.items() if history.is_with_a_grader]:
        withdraw_needless_tasks(scope, with_graders)


def _try_to_reopen(scope: Scope, order: Order) -> bool:
    if not can_reopen(scope, order):
        return False
    set_status(scope, order, "paused" if order.finished_while_paused else "open")
    record_event(scope, "order.reopened", {"order": order.id})
    return True


def _end_due_leases(scope: Scope, histories: Mapping[int, History]) -> None:
    """Ends the leases whose time is up, unpaid, and then those whose translation has arrived, paid. Someone who
    turns out to have seen a translation as a grader loses theirs.

    No lease is made where the pair has work already, so any work that is there came under the lease.
    """
    time, expired, submitted, withdrawn = now(), [], [], []
    for history in histories.values():
        if lease := history.lease:
            if lease.expires_at <= time:
                expired.append(lease)
            elif lease.translator_pk in history.work:
                submitted.append(lease)
            elif lease.translator_pk in history.seen_by:
                withdrawn.append(lease)
    end_leases(scope, expired, "expired")
    end_leases(scope, submitted, "submitted")
    end_leases(scope, withdrawn, "withdrawn")


def _price(words: int | SQLColumnExpression[int]) -> ColumnElement[int]:
    return Translator.price + Translator.price_per_word * words


def _nobody_left(scope: Scope, order: Order, *conditions: ColumnElement[bool]) -> Callable[[set[int]], bool]:
    """Returns a test of whether these translators are all whom the order may ask, among those who meet the
    conditions."""

    @cache
    def some_of_the_crowd(count: int) -> set[int]:
        able = select(Translator.pk).where(may_be_asked(scope, order.exclude_flags), *conditions)
        return set(scope.session.scalars(able.limit(count)))

    # Any sample larger than the number who have tried holds someone who has not, unless it is the whole crowd.
    return lambda tried: some_of_the_crowd(2 ** len(tried).bit_length()) <= tried


def _priced_someone_out(scope: Scope, order: Order, spent_before: int) -> bool:
    """Whether the order could afford some active translator for a doubtful sentence before its latest spending, and
    now cannot."""
    if order.budget is None or order.spent == spent_before:
        return False
    lengths = (
        select(OrderSentence.word_count).where(OrderSentence.order_pk == order.pk, _DOUBTFUL).distinct().subquery()
    )
    in_between = _price(lengths.c.word_count).between(order.budget - order.spent + 1, order.budget - spent_before)
    return scope.session.scalar(scope.rows(Translator, active=True).join(lengths, in_between).limit(1)) is not None


def _verdict_rule(scope: Scope, order: Order, histories: Mapping[int, History]) -> VerdictRule:
    weights = None
    if order.weigh_by_reliability:
        voters = {vote.grader for each in histories.values() for work in each.work.values() for vote in work.votes}
        graders = scope.session.scalars(scope.rows(Grader).where(scope.among(Grader.id, voters))).all()
        weights = vote_weights(scope, graders)
    return VerdictRule(order.min_verdicts, order.on_tie, weights)


def _judge_paid_work(order: Order, history: History, rule: VerdictRule) -> Iterator[Assignment]:
    """Sets how each translation that the order has paid for stands, and yields those that are newly tied."""
    for paid in history.paid_by(order.pk):
        work, was_tied = history.work.get(paid.translator_pk or 0), paid.tied
        paid.judged, paid.tied = judge(paid, work, rule), bool(work and rule.tally(work.votes).tied)
        if paid.tied and not was_tied:
            yield paid


def _settle_order(
    scope: Scope,
    order: Order,
    rows: Sequence[OrderSentence],
    histories: Mapping[int, History],
    rule: VerdictRule,
    afresh: bool,
) -> None:
    nobody_left = _nobody_left(scope, order)

    @cache
    def nobody_affordable(words: int) -> Callable[[set[int]], bool]:
        return (
            nobody_left
            if order.budget is None
            else _nobody_left(scope, order, _price(words) <= order.budget - order.spent)
        )

    def can_buy_another(history: History, words: int) -> bool:
        return len(history.paid_by(order.pk)) < order.max_attempts and not nobody_affordable(words)(history.tried_by)

    before = [Announced.of(row) for row in rows]
    needless, tied = list[Assignment](), list[Assignment]()
    for row in rows:
        history = histories[row.sentence_pk]
        tied.extend(_judge_paid_work(order, history, rule))
        best = best_translation(row, history, rule)
        if best.judged not in ACCEPTED and accept_likeliest(
            order, history, partial(can_buy_another, history, row.word_count)
        ):
            best = best_translation(row, history, rule)
        row.translator_pk, row.judged, row.score, row.correction = best
        awaited = awaited_work(row, history, rule)
        given_up = order.status == "finished" and row.state == "attention" and row.judged not in ACCEPTED
        if afresh or not given_up:
            row.state, row.attention = state_of(row, order, history, awaited is not None, nobody_left)
        row.awaited_pk, row.verdicts_wanted = awaited if awaited and row.state == "grading" else (None, 0)
        if row.state not in UNDER_WAY and (lease := history.lease) and lease.order_pk == order.pk:
            needless.append(lease)
    end_leases(scope, needless, "withdrawn")

    revived = [row for row in rows if row.state in UNDER_WAY]
    if order.status == "finished" and revived and not _try_to_reopen(scope, order):
        for row in revived:
            row.state, row.attention, row.awaited_pk, row.verdicts_wanted = "attention", "in_another_order", None, 0
    if moved := [row for row, was in zip(rows, before, strict=True) if row.state != was.state]:
        revision = next_revision(scope, order)
        for row in moved:
            row.revision = revision
    announce_ties(scope, order, tied)
    announce_changes(
        scope, order, [(row, was.state) for row, was in zip(rows, before, strict=True) if Announced.of(row) != was]
    )
    if not revived:
        finish_if_done(scope, order)
