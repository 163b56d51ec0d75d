"""The state of an order's sentence, as a function of its history: its translations, grades and assignments.

A first grade, a regrade and a deletion all follow these same rules.
"""

from collections import defaultdict
from collections.abc import Callable, Collection
from dataclasses import dataclass, field
from typing import NamedTuple

from sqlalchemy import select

from app.crowd.verdicts import verdicts
from app.db.scope import Scope
from app.db.tables import Assignment, Grade, Order, OrderSentence, Translation

COUNTS_AS_TRIED = ("leased", "submitted", "declined")
"""With such an assignment, or a translation or grade, a person is never given that sentence again."""
ACCEPTED = ("accepted", "ungraded")
UNDER_WAY = ("open", "leased", "grading")
_WORST_FIRST = ("rejected", "pending", "ungraded", "accepted")


@dataclass
class Work:
    """A translation, known by its text or only by its grades."""

    has_text: bool = False
    has_votes: bool = False
    verdict: bool | None = None
    score: float | None = None
    is_suspect: bool = False
    """Whether its author is flagged for pasting. This and the next are read only where an order needs them."""
    probability: float | None = None
    """Of its text, if that may be accepted without a grade."""

    @property
    def is_ungraded_text(self) -> bool:
        return self.has_text and not self.has_votes


@dataclass
class History:
    """All that has been done to one sentence, in any order or none."""

    work: defaultdict[int, Work] = field(default_factory=lambda: defaultdict(Work))
    """By translator."""
    assignments: list[Assignment] = field(default_factory=list)

    @property
    def lease(self) -> Assignment | None:
        return next((each for each in self.assignments if each.status == "leased"), None)

    @property
    def tried_by(self) -> set[int]:
        """The translators who may not be given the sentence again."""
        asked = {
            each.translator_pk for each in self.assignments if each.translator_pk and each.status in COUNTS_AS_TRIED
        }
        return asked | set(self.work)

    def paid_by(self, order_pk: int) -> list[Assignment]:
        """Returns the assignments that this order has paid for."""
        return [each for each in self.assignments if each.order_pk == order_pk and each.status == "submitted"]


def read_histories(scope: Scope, sentence_pks: Collection[int]) -> dict[int, History]:
    """Returns each sentence's history, by its `pk`."""
    histories = {pk: History() for pk in sentence_pks}
    session, graded = scope.session, scope.among(Grade.sentence_pk, sentence_pks)

    texts = select(Translation.translator_pk, Translation.sentence_pk)
    for translator, sentence in session.execute(texts.where(scope.among(Translation.sentence_pk, sentence_pks))):
        histories[sentence].work[translator].has_text = True
    votes = select(Grade.translator_pk, Grade.sentence_pk, Grade.acceptable.is_not(None) | Grade.score.is_not(None))
    for translator, sentence, is_vote in session.execute(votes.where(graded)):
        histories[sentence].work[translator].has_votes |= is_vote
    if any(work.has_votes for history in histories.values() for work in history.work.values()):
        for translator, sentence, verdict, score in session.execute(verdicts(scope, graded)):
            work = histories[sentence].work[translator]
            work.verdict, work.score = verdict, score

    assignments = select(Assignment).where(
        scope.among(Assignment.sentence_pk, sentence_pks), Assignment.status.in_(COUNTS_AS_TRIED)
    )
    for assignment in session.scalars(assignments.execution_options(populate_existing=True)):
        histories[assignment.sentence_pk or 0].assignments.append(assignment)
    return histories


class Best(NamedTuple):
    """A sentence's best translation so far: its author, how it is judged, and its mean score."""

    translator_pk: int | None = None
    judged: str | None = None
    score: float | None = None


def judge(paid: Assignment, work: Work | None) -> str | None:
    """Returns how a paid assignment stands: `accepted`, `ungraded`, `rejected`, `pending` or `deleted`.

    An ungraded acceptance stands, whatever becomes of the terms or the chance, until a grade or a flag undoes it.
    """
    if paid.translator_pk is None:
        return "deleted" if paid.judged == "pending" else paid.judged
    if work is None:
        # Unless it was deleted, the translation is still with the platform, and only its grade was withdrawn.
        return "deleted" if paid.judged == "deleted" else "pending"
    if paid.judged == "ungraded" and work.is_ungraded_text and not work.is_suspect:
        return "ungraded"
    return _by_verdict(work)


def best_translation(row: OrderSentence, history: History) -> Best:
    """Returns the best by verdict, then by having a text, then by score or chance. Of equals, the chosen one stays."""
    ungraded = {paid.translator_pk for paid in history.paid_by(row.order_pk) if paid.judged == "ungraded"}
    ranked = [
        (_WORST_FIRST.index(judged), work.has_text, work.score or work.probability or 0, pk == row.translator_pk, -pk)
        for pk, work in history.work.items()
        for judged in ["ungraded" if pk in ungraded else _by_verdict(work)]
    ]
    best = Best()
    if ranked:
        rank, *_, negated_pk = max(ranked)
        best = Best(-negated_pk, _WORST_FIRST[rank], history.work[-negated_pk].score)
    return best if best.judged in ACCEPTED else _accepted_from_erased(row, history) or best


def state_of(
    row: OrderSentence, order: Order, history: History, nobody_left: Callable[[set[int]], bool]
) -> tuple[str, str | None]:
    """Returns the sentence's state in this order and, if that is `attention`, the cause."""
    paid, lease = history.paid_by(order.pk), history.lease
    if row.judged in ACCEPTED:
        return "accepted", None
    if order.status == "cancelled":
        return "cancelled", None
    if lease and lease.order_pk == order.pk:
        return "leased", None
    if not order.without_graders and any(each.judged == "pending" for each in paid):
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


def _by_verdict(work: Work) -> str:
    return {True: "accepted", False: "rejected", None: "pending"}[work.verdict]
