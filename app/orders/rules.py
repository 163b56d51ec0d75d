"""The state of an order's sentence, as a function of its history: its translations, grades and assignments.

A first grade, a regrade and a deletion all follow these same rules.
"""

from collections import defaultdict
from collections.abc import Callable, Collection
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from sqlalchemy import CompoundSelect, Select, case, literal, null, or_, select, union_all

from app.crowd.delivered import ACCEPTED
from app.crowd.same_person import seen_as_grader
from app.crowd.task_leases import held
from app.crowd.verdicts import BEST_CORRECTION_FIRST, BY_THE_GRADER, accepts
from app.db.prepared import prepared
from app.db.scope import Scope
from app.db.tables import Assignment, Grade, Grader, GradingTask, Order, OrderSentence, Translation
from app.orders.verdict_rule import Tally, VerdictRule, Vote

COUNTS_AS_TRIED = ("leased", "submitted", "declined")
"""With such an assignment, or a translation or grade, a person is never given that sentence again."""
UNDER_WAY = ("open", "leased", "grading")
_WORST_FIRST = ("rejected", "pending", "ungraded", "accepted")


@dataclass
class Work:
    """A translation, known by its text or only by its grades."""

    has_text: bool = False
    votes: list[Vote] = field(default_factory=list)
    is_suspect: bool = False
    """Whether its author is flagged for pasting. This and the next are read only where an order needs them."""
    probability: float | None = None
    """Of its text, if that may be accepted without a grade."""

    def may_stay_ungraded(self, rule: VerdictRule) -> bool:
        """Whether it has a text, and too few verdicts to decide, none of them against."""
        votes = rule.counted(self.votes)
        return self.has_text and rule.tally(votes).verdict is None and all(vote.accepts for vote in votes)


@dataclass
class History:
    """All that has been done to one sentence, in any order or none."""

    work: defaultdict[int, Work] = field(default_factory=lambda: defaultdict(Work))
    """By translator."""
    assignments: list[Assignment] = field(default_factory=list)
    seen_by: set[int] = field(default_factory=set)
    """The translators who, as graders, have seen a translation of it."""
    is_with_a_grader: bool = False

    @property
    def lease(self) -> Assignment | None:
        return next((each for each in self.assignments if each.status == "leased"), None)

    @property
    def tried_by(self) -> set[int]:
        """The translators who may not be given the sentence again."""
        asked = {
            each.translator_pk for each in self.assignments if each.translator_pk and each.status in COUNTS_AS_TRIED
        }
        return asked | set(self.work) | self.seen_by

    def paid_by(self, order_pk: int) -> list[Assignment]:
        """Returns the assignments that this order has paid for."""
        return [each for each in self.assignments if each.order_pk == order_pk and each.status == "submitted"]


def read_histories(scope: Scope, sentence_pks: Collection[int]) -> dict[int, History]:
    """Returns each sentence's history, by its `pk`."""
    histories = {pk: History() for pk in sentence_pks}
    for sentence, translator, fact in _facts_on(scope, sentence_pks):
        if fact == "translated":
            histories[sentence].work[translator].has_text = True
        elif fact == "seen":
            histories[sentence].seen_by.add(translator)
        else:
            histories[sentence].is_with_a_grader = True
    for translator, sentence, grader, verdict, score, correction, overruled_at in _grades_on(scope, sentence_pks):
        work = histories[sentence].work[translator]
        if verdict is not None:
            work.votes.append(Vote(grader, verdict, score, correction, overruled_at.timestamp() if overruled_at else 0))
    for assignment in _assignments_on(scope, sentence_pks).scalars():
        histories[assignment.sentence_pk].assignments.append(assignment)
    return histories


@prepared
def _facts_on(scope: Scope, sentence_pks: Collection[int]) -> CompoundSelect[Any]:
    """Who has translated each sentence, who has seen a translation of it as a grader, and whether a grader has one."""
    texts = select(Translation.sentence_pk, Translation.translator_pk, literal("translated"))
    seen = seen_as_grader(scope, lambda sentence_pk, _: scope.among(sentence_pk, sentence_pks))
    tasks = select(GradingTask.sentence_pk, null(), literal("with a grader"))
    return union_all(
        texts.where(scope.among(Translation.sentence_pk, sentence_pks)),
        *(each.add_columns(literal("seen")) for each in seen),
        tasks.where(scope.among(GradingTask.sentence_pk, sentence_pks), held()),
    )


@prepared
def _grades_on(scope: Scope, sentence_pks: Collection[int]) -> Select[*tuple[Any, ...]]:
    pair, overruling = (Grade.translator_pk, Grade.sentence_pk), case((Grade.overrules, Grade.updated_at))
    grades = select(*pair, Grade.grader, accepts(scope), Grade.score, Grade.correction, overruling)
    grades = grades.join(Grader, BY_THE_GRADER).order_by(*BEST_CORRECTION_FIRST)
    return grades.where(scope.among(Grade.sentence_pk, sentence_pks))


@prepared
def _assignments_on(scope: Scope, sentence_pks: Collection[int]) -> Select[Assignment]:
    tried = or_(*(Assignment.status == status for status in COUNTS_AS_TRIED))
    return select(Assignment).where(scope.among(Assignment.sentence_pk, sentence_pks), tried)


class Best(NamedTuple):
    """A sentence's best translation so far: its author, how it is judged, its mean score and its correction."""

    translator_pk: int | None = None
    judged: str | None = None
    score: float | None = None
    correction: str | None = None


def judge(paid: Assignment, work: Work | None, rule: VerdictRule) -> str | None:
    """Returns how a paid assignment stands: `accepted`, `ungraded`, `rejected`, `pending` or `deleted`.

    An ungraded acceptance stands, whatever becomes of the terms or the chance, until a grade or a flag undoes it.
    """
    if paid.translator_pk is None:
        return "deleted" if paid.judged == "pending" else paid.judged
    if work is None:
        # Unless it was deleted, the translation is still with the platform, and only its grade was withdrawn.
        return "deleted" if paid.judged == "deleted" else "pending"
    if paid.judged == "ungraded" and work.may_stay_ungraded(rule) and not work.is_suspect:
        return "ungraded"
    return _by_verdict(rule.tally(work.votes))


def best_translation(row: OrderSentence, history: History, rule: VerdictRule) -> Best:
    """Returns the best by verdict, then by having a text, then by the latest overruling, then by score or chance. Of
    equals, the chosen one stays."""
    ungraded = {paid.translator_pk for paid in history.paid_by(row.order_pk) if paid.judged == "ungraded"}
    tallies = {pk: rule.tally(work.votes) for pk, work in history.work.items()}
    judged = {pk: "ungraded" if pk in ungraded else _by_verdict(tally) for pk, tally in tallies.items()}

    def rank(pk: int) -> tuple[float, ...]:
        merit = tallies[pk].score or history.work[pk].probability or 0
        standing = _WORST_FIRST.index(judged[pk]), history.work[pk].has_text, tallies[pk].overruled_at
        return *standing, merit, pk == row.translator_pk, -pk

    best = Best()
    if pk := max(tallies, key=rank, default=None):
        best = Best(pk, judged[pk], tallies[pk].score, tallies[pk].correction)
    return best if best.judged in ACCEPTED else _accepted_from_erased(row, history) or best


def awaited_work(row: OrderSentence, history: History, rule: VerdictRule) -> tuple[int, int] | None:
    """Returns the translator whose work needs verdicts, and how many graders to ask.

    That is work which the order has paid for or has taken over from another, or else work that too few graders have
    accepted for its terms. Once it has asked about such work, it waits for the outcome.
    """
    paid = sorted(history.paid_by(row.order_pk), key=lambda each: each.pk)
    authors = [each.translator_pk for each in paid if each.judged == "pending" and each.translator_pk]
    paid_elsewhere = {each.translator_pk for each in history.assignments if each.judged and each not in paid}
    for pk, work in history.work.items():
        is_promising = pk == row.awaited_pk or all(vote.accepts for vote in work.votes)
        is_taken_over = pk == row.awaited_pk and pk in paid_elsewhere
        if (is_taken_over or (work.votes and is_promising)) and rule.tally(work.votes).verdict is None:
            authors.append(pk)
    awaited = [(pk, rule.tally(history.work.get(pk, Work()).votes).wanted) for pk in authors]
    return max(awaited, key=lambda each: each[1] > 0, default=None)


def state_of(
    row: OrderSentence, order: Order, history: History, awaits_verdict: bool, nobody_left: Callable[[set[int]], bool]
) -> tuple[str, str | None]:
    """Returns the sentence's state in this order and, if that is `attention`, the cause."""
    paid, lease = history.paid_by(order.pk), history.lease
    if row.judged in ACCEPTED:
        return "accepted", None
    if order.status == "cancelled":
        return "cancelled", None
    if lease and lease.order_pk == order.pk:
        return "leased", None
    if row.obsolete:
        return "cancelled", None
    if not order.without_graders and awaits_verdict:
        return "grading", None
    if len(paid) >= order.max_attempts:
        return "attention", "attempt_limit"
    if history.tried_by and nobody_left(history.tried_by):
        return "attention", "nobody_left"
    return "open", None


def _accepted_from_erased(row: OrderSentence, history: History) -> Best | None:
    """Returns an erased translator's acceptance, which the row or else the paid assignment still records."""
    if row.translator_pk is None and row.judged in ACCEPTED:
        return Best(None, row.judged, row.score)
    erased = (paid for paid in history.paid_by(row.order_pk) if paid.translator_pk is None)
    return next((Best(None, paid.judged) for paid in erased if paid.judged in ACCEPTED), None)


def _by_verdict(tally: Tally) -> str:
    return {True: "accepted", False: "rejected", None: "pending"}[tally.verdict]
