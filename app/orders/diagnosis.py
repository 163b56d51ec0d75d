"""Why an order is not getting on, in plain words, and what would mend it."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import timedelta
from functools import cached_property

from sqlalchemy import ColumnElement, exists, func, select
from sqlalchemy.orm import aliased

from app.crowd.roles import Role
from app.crowd.task_leases import held
from app.db import tables
from app.db.scope import Scope
from app.db.tables import GradingTask, OrderSentence, now
from app.orders.obstacles import obstacles_of
from app.orders.remedies import Remedies
from app.orders.schemas import Order
from app.orders.waiting import Need, Waits
from app.projects.alerts import Alert, Cause, Remedy, Severity
from app.text.plain_words import counted, percent

IDLE_AFTER = timedelta(days=1)


def is_given_up() -> ColumnElement[bool]:
    """The SQL condition that an order has given up on a sentence, and that no other has taken it over."""
    row, other = OrderSentence, aliased(OrderSentence)
    is_successor = (other.pk != row.pk) & ((other.pk > row.pk) | other.held)
    return (
        (row.state == "attention") & ~row.obsolete & ~exists().where(other.sentence_pk == row.sentence_pk, is_successor)
    )


@dataclass(frozen=True)
class Diagnosis:
    """`order` is the row, and `totals` what has been counted of it."""

    scope: Scope
    order: tables.Order
    totals: Order
    waits: Waits

    def alerts(self) -> list[Alert]:
        if self.order.status == "cancelled":
            return list(self._of_spot_checks())
        return [*self._of_translating(), *self._of_grading(), *self._of_given_up(), *self._of_spot_checks()]

    @cached_property
    def _can(self) -> Remedies:
        return Remedies(self.scope, self.order)

    def _of_translating(self) -> Iterator[Alert]:
        order, can, count = self.order, self._can, self.totals.progress.open
        leased = self.totals.progress.leased
        wait = counted(count, "sentence waits", "sentences wait")
        if order.status == "paused":
            yield self._alert("paused", "blocked", count, "Paused", "No new work is given out.", can.resume())
        if order.status != "open" or not count:
            return
        money_left = None if order.budget is None else order.budget - order.spent - self.totals.reserved
        crowd, best_chance, shortfall = obstacles_of(self.scope, order, money_left)
        if shortfall:
            detail = f"{wait}, and what is left of the budget buys no translation."
            yield self._alert("out_of_money", "blocked", count, "Out of money", detail, can.top_up(shortfall))
        if best_chance is not None:
            detail = f"{wait}. The order asks for a chance of {percent(order.min_probability)}, which no one has."
            remedies = can.lower_the_bar(best_chance) + can.invite("translator")
            # Trials and the random slice still go out.
            severity: Severity = "warning" if leased else "blocked"
            yield self._alert("min_probability", severity, count, "No one is good enough", detail, remedies)
        if crowd == "no_translators":
            detail = f"{wait}, and the project has no active translator."
            yield self._for_want_of("translator", crowd, count, "No translators", detail, can.invite("translator"))
        elif crowd == "all_flagged":
            detail = f"{wait}. Every active translator has a flag that this order excludes."
            remedies = [
                *can.review_translators("See the evidence", "Clear a flag that is mistaken.", status="flagged"),
                *can.invite("translator"),
                *can.change("Let them work", "Flagged translators get this order's sentences.", exclude_flags=None),
            ]
            yield self._alert(crowd, "blocked", count, "Everyone is flagged", detail, remedies)
        elif crowd == "no_capacity":
            detail = f"{wait}. Everyone who could take one has a capacity of 0."
            remedies = can.review_translators("See the translators", "Raise a capacity.") + can.invite("translator")
            yield self._alert(crowd, "blocked", count, "No one has room", detail, remedies)
        elif crowd == "not_invited" and not leased:
            detail = f"{wait}, and no translator who could take one has a link to this order."
            remedies = can.bring_back("translator") + can.invite("translator")
            yield self._for_want_of("translator", crowd, count, "Translators are needed", detail, remedies)
        elif not (shortfall or best_chance is not None or leased) and now() - order.updated_at > IDLE_AFTER:
            detail = f"{wait}, and no one has taken any for a day. Remind your translators, or invite more."
            yield self._alert("idle", "waiting", count, "No one is working", detail, can.invite("translator"))

    def _of_grading(self) -> Iterator[Alert]:
        can, (sentences, tied) = self._can, self.waits
        no_one_to_ask: list[Need] = ["another_grader", "uninvited_grader"]
        if count := sentences["tie_break"] + sum(tied[need] for need in no_one_to_ask):
            detail = f"The graders are evenly split on {counted(count, 'translation')}, and no other is being asked."
            if self.order.on_tie == "wait":
                another = can.change("Ask another grader", "One more verdict decides each.", on_tie="ask_another")
            else:
                another = can.find_graders()
            reject = can.change("Buy new translations", "From now on, a tie is a rejection.", on_tie="reject")
            yield self._alert("tied", "blocked", count, "Held by a tie", detail, another + reject + can.decide("tied"))
        if count := sum(sentences[need] - tied[need] for need in no_one_to_ask):
            detail = f"{_awaiting(count)}, and this order has no grader who may give one."
            remedies = can.find_graders() + can.decide("grading")
            yield self._for_want_of("grader", "no_graders", count, "No graders", detail, remedies)
        if (count := sentences["verdicts"]) and not self._has_graders_at_work:
            detail = f"{_awaiting(count)}, and no grader is at work just now."
            remedies = can.invite("grader") + can.decide("grading")
            yield self._alert("awaiting_verdicts", "waiting", count, "Graders are needed", detail, remedies)
        if count := sentences["text"]:
            detail = f"{_awaiting(count)}, but graders cannot be given what is not stored. Post the text, or a grade."
            remedies = can.review(
                "See the sentences", "`GET /assignments?judged=pending` says whose text it is.", status="grading"
            )
            yield self._alert("text_missing", "blocked", count, "The text is missing", detail, remedies)

    def _of_given_up(self) -> Iterator[Alert]:
        if not self.totals.progress.attention:
            return
        can, row = self._can, OrderSentence
        by_cause = select(row.attention, func.count()).filter_by(order_pk=self.order.pk).where(is_given_up())
        counts = dict(self.scope.session.execute(by_cause.group_by(row.attention)).all())
        if count := counts.get("attempt_limit"):
            tries = counted(self.order.max_attempts, "attempt")
            detail = f"{counted(count, 'sentence has', 'sentences have')} no accepted translation after {tries}."
            remedies = can.try_again() + can.decide("attention") + can.new_order()
            yield self._alert("attempt_limit", "blocked", count, "Out of attempts", detail, remedies)
        if count := counts.get("nobody_left"):
            detail = f"Every translator has tried {counted(count, 'sentence')}, without success. It takes someone new."
            remedies = can.ask_newcomers() + can.invite("translator") if can.can_go_on() else can.new_order()
            remedies += can.decide("attention")
            yield self._for_want_of("translator", "nobody_left", count, "Nobody left to ask", detail, remedies)
        if count := counts.get("in_another_order"):
            detail = (
                f"{counted(count, 'sentence')} lost an acceptance. This order cannot open again, since a later one has "
                "some of its other sentences."
            )
            remedies = can.new_order() + can.decide("attention")
            yield self._alert("in_another_order", "blocked", count, "No longer accepted", detail, remedies)

    def _of_spot_checks(self) -> Iterator[Alert]:
        can, checks, ungraded = self._can, self.totals.spot_checks, self.totals.accepted_ungraded
        if checks.failed and checks.interval and ungraded:
            detail = (
                f"Graders rejected {checks.failed:,} of {counted(checks.failed + checks.passed, 'spot check')}. Of the "
                f"{counted(ungraded, 'sentence')} that no grader has seen, {percent(checks.interval.low)} to "
                f"{percent(checks.interval.high)} may be as poor."
            )
            remedies = can.find_graders() if self.order.status != "cancelled" else []
            if not self.order.ended_at and (self.order.accept_above is not None or self.order.without_graders):
                strict = "From now on, every translation waits for a verdict."
                remedies += can.change("Grade everything", strict, accept_above=None, without_graders=None)
            remedies += can.review("See the ungraded", "Reject or correct any that are poor.", status="ungraded")
            yield self._alert("spot_checks_failed", "warning", checks.failed, "Spot checks failed", detail, remedies)
        if checks.awaiting and self.order.status != "cancelled" and not self._has_graders_at_work:
            detail = f"{counted(checks.awaiting, 'spot check waits', 'spot checks wait')} for a grader."
            remedies = can.find_graders()
            yield self._alert("spot_checks_waiting", "waiting", checks.awaiting, "Spot checks to do", detail, remedies)

    @cached_property
    def _has_graders_at_work(self) -> bool:
        return bool(self.scope.session.scalar(select(exists().where(GradingTask.order_pk == self.order.pk, held()))))

    def _for_want_of(
        self, role: Role, cause: Cause, count: int, title: str, detail: str, remedies: list[Remedy]
    ) -> Alert:
        """Returns an alert that a newcomer would end, and that only waits if they are to be sent an invitation."""
        if any(remedy.action == "show_invitation" for remedy in remedies):
            detail += f" An invitation is open: send its address to {role}s."
            return self._alert(cause, "waiting", count, title, detail, remedies)
        return self._alert(cause, "blocked", count, title, detail, remedies)

    def _alert(
        self, cause: Cause, severity: Severity, count: int, title: str, detail: str, remedies: list[Remedy]
    ) -> Alert:
        return Alert(
            cause=cause,
            severity=severity,
            order=self.order.id,
            count=count,
            title=title,
            detail=detail,
            remedies=remedies,
        )


def _awaiting(count: int) -> str:
    return f"{counted(count, 'translation waits', 'translations wait')} for a verdict"
