"""The delivered sentences by how they were accepted, and the checks on each kind.

Second verdicts check what graders accepted, and spot checks what was accepted ungraded. Nothing checks what only
flagged graders accepted. The requester chooses what to look at, so their decisions are no sample, and are only counted.
"""

import math
from typing import NamedTuple

from sqlalchemy import Boolean, ColumnElement, case, func, select

from app.crowd.verdicts import IS_VERDICT, accepts
from app.db.scope import Scope
from app.db.tables import Assignment, Grade, GradingTask, Sentence
from app.numeric.intervals import Interval, wilson_interval
from app.oversight.flags import flagged_graders
from app.oversight.schemas import StatusCounts
from app.oversight.work_filters import count_work, status_of, within
from app.oversight.work_schemas import Having, Part, WorkFilters

PRECISE_WITHIN = 0.1
_ASSUMPTION_WEIGHT = 2
"""How many checks an assumed share counts as, so that one or two cannot make the estimate 0 or 1."""


class Stratum(NamedTuple):
    """Delivered sentences that were accepted in one way, the share assumed of them, and the checks of that."""

    size: int
    assumed: float
    passed: int = 0
    checks: int = 0

    @property
    def share(self) -> float:
        return (self.passed + _ASSUMPTION_WEIGHT * self.assumed) / (self.checks + _ASSUMPTION_WEIGHT)

    @property
    def interval(self) -> Interval:
        seen = wilson_interval(self.passed, self.checks) if self.checks else Interval(0, 1)
        return Interval(min(seen.low, self.share), max(seen.high, self.share))

    @property
    def checks_wanted(self) -> int:
        """By the normal approximation, for a share of at most 0.9, since few checks cannot show it to be higher."""
        variance = max(self.share * (1 - self.share), 0.09)
        return max(min(math.ceil(variance * (2 / PRECISE_WITHIN) ** 2) - self.checks, self.size), 0)


class Strata(NamedTuple):
    graded: Stratum
    ungraded: Stratum
    doubtful: Stratum
    attention_passed: int
    attention_checks: int
    own_acceptances: int
    own_rejections: int


def read_strata(scope: Scope, part: Part, statuses: StatusCounts) -> Strata:
    def accepted(having: Having) -> int:
        return count_work(scope, WorkFilters(**dict(part), status="accepted", having=having))

    flagged = flagged_graders(scope)
    in_part = Grade.sentence_pk.in_(select(Sentence.pk).where(*within(scope, part)))
    believed = in_part, ~scope.among(Grade.grader, flagged), IS_VERDICT, ~Grade.overrules
    own, doubtful = accepted("own_acceptance"), accepted("flagged_graders_only") if flagged else 0
    rejections = select(func.count()).where(in_part, Grade.overrules, ~accepts(scope))
    return Strata(
        Stratum(statuses.accepted - own - doubtful, 1.0, *_second_verdicts(scope, *believed)),
        _ungraded(scope, statuses.ungraded, part),
        Stratum(doubtful, 0.5),
        *_attention_checks(scope, *believed),
        own_acceptances=own,
        own_rejections=scope.session.scalars(rejections).one(),
    )


def _second_verdicts(scope: Scope, *believed: ColumnElement[bool]) -> tuple[int, int]:
    """Returns how many acceptances the other of a translation's first two graders agreed with, and out of how many.

    Either of the two might have come first, so a split counts as half. Later verdicts are left out, since they are
    sought where the first two differ.
    """
    pair = Grade.translator_pk, Grade.sentence_pk
    in_turn = select(
        accepts(scope).label("first"),
        func.lead(accepts(scope), type_=Boolean).over(partition_by=pair, order_by=Grade.pk).label("second"),
        func.row_number().over(partition_by=pair, order_by=Grade.pk).label("place"),
    )
    first, second, place = in_turn.where(*believed).subquery().c
    counts = select(func.count(case((first & second, 1))), func.count(case((first != second, 1))))
    agreed, split = scope.session.execute(counts.where(place == 1)).one()
    return agreed, agreed + math.ceil(split / 2)


def _attention_checks(scope: Scope, *believed: ColumnElement[bool]) -> tuple[int, int]:
    """Returns how many the graders behind these grades passed, and of how many. A flag would wait for a training."""
    answers = select(func.count(case((GradingTask.passed.is_(True), 1))), func.count(GradingTask.passed))
    theirs = GradingTask.grader.in_(select(Grade.grader).where(*believed))
    passed, count = scope.session.execute(answers.where(scope.owns(GradingTask), theirs)).one()
    return passed, count


def _ungraded(scope: Scope, size: int, part: Part) -> Stratum:
    if not size:
        return Stratum(0, 0)
    paid, is_check = Assignment, Assignment.spot_check
    is_delivered = (paid.judged == "ungraded") & (status_of(scope) == "ungraded")
    figures = select(
        func.avg(case((is_delivered, func.coalesce(paid.text_probability, paid.probability)))),
        func.count(case((is_check & (paid.judged == "accepted"), 1))),
        func.count(case((is_check & paid.judged.in_(("accepted", "rejected")), 1))),
    )
    query = figures.join_from(Sentence, paid).where(*within(scope, part), is_check | (paid.judged == "ungraded"))
    return Stratum(size, *scope.session.execute(query).one())
