"""How good the delivered text is likely to be: the share of it that a further grader would accept.

It has three parts. Second verdicts check what graders accepted, and spot checks what was accepted ungraded. Nothing
checks what only flagged graders accepted. Each part counts by its size, and so do the ends of its interval.
"""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from sqlalchemy import Boolean, ColumnElement, case, func, select

from app.crowd.delivered import delivery_of
from app.crowd.verdicts import IS_VERDICT, accepts
from app.db.scope import Scope
from app.db.tables import Assignment, Grade, GradingTask, Sentence
from app.numeric.intervals import Interval, wilson_interval
from app.oversight.flags import flagged_graders
from app.oversight.schemas import Quality, StatusCounts
from app.oversight.work_filters import count_work, within
from app.oversight.work_schemas import Part, WorkFilters
from app.ranking.snapshot import current_snapshot
from app.text.plain_words import counted, percent

PRECISE_WITHIN = 0.1
_ASSUMPTION_WEIGHT = 2
"""How many checks an assumed share counts as, so that one or two cannot make the estimate 0 or 1."""
_UNCHECKED_FROM = 0.8
"""An interval wider than this is not worth stating."""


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


def quality_of(scope: Scope, part: Part, statuses: StatusCounts) -> Quality:
    if not (delivered := statuses.accepted + statuses.ungraded):
        return Quality(headline="Nothing is delivered yet", details=["This will say how far the text can be trusted."])
    sentences, flagged = select(Sentence.pk).where(*within(scope, part)), flagged_graders(scope)
    on_their_word = WorkFilters(**dict(part), having="flagged_graders_only")
    doubtful = Stratum(count_work(scope, on_their_word) if flagged else 0, assumed=0.5)
    believed = Grade.sentence_pk.in_(sentences), ~scope.among(Grade.grader, flagged)
    graded = Stratum(statuses.accepted - doubtful.size, 1.0, *_second_verdicts(scope, *believed))
    ungraded = _ungraded(scope, statuses.ungraded, part)

    strata = [each for each in (graded, ungraded, doubtful) if each.size]
    share = sum(each.size * each.share for each in strata) / delivered
    low = sum(each.size * each.interval.low for each in strata) / delivered
    high = sum(each.size * each.interval.high for each in strata) / delivered
    is_only_their_word = strata == [graded] and not graded.checks
    if is_only_their_word:
        headline = "Graders accepted all of it, but no one has checked them"
    elif high - low > _UNCHECKED_FROM:
        headline = f"Perhaps {percent(share)} of it is acceptable, but that is hardly checked"
    else:
        headline = f"About {percent(share)} of it is acceptable, very likely {percent(low)} to {percent(high)}"
    return Quality(
        headline=headline,
        details=list(_worded(scope, graded, ungraded, doubtful)),
        acceptable_share=None if is_only_their_word else share,
        interval=Interval(low, min(high, 1)),
        checks=sum(each.checks for each in strata),
        checks_wanted=sum(each.checks_wanted for each in strata) if high - low > 2 * PRECISE_WITHIN else 0,
    )


def _second_verdicts(scope: Scope, *conditions: ColumnElement[bool]) -> Sequence[int]:
    """Of the translations that their first grader accepted, returns how many the second did too, and how many had one.

    Later verdicts are left out, since they are sought where the first two differ.
    """
    pair = Grade.translator_pk, Grade.sentence_pk
    in_turn = select(
        accepts(scope).label("first"),
        func.lead(accepts(scope), type_=Boolean).over(partition_by=pair, order_by=Grade.pk).label("second"),
        func.row_number().over(partition_by=pair, order_by=Grade.pk).label("place"),
    )
    first, second, place = in_turn.where(IS_VERDICT, ~Grade.overrules, *conditions).subquery().c
    return scope.session.execute(
        select(func.count(case((second, 1))), func.count(second)).where(first, place == 1)
    ).one()


def _ungraded(scope: Scope, size: int, part: Part) -> Stratum:
    if not size:
        return Stratum(0, 0)
    paid, is_check = Assignment, Assignment.spot_check
    is_delivered = (paid.judged == "ungraded") & (delivery_of(scope, Sentence.pk) == "ungraded")
    figures = select(
        func.avg(case((is_delivered, func.coalesce(paid.text_probability, paid.probability)))),
        func.count(case((is_check & (paid.judged == "accepted"), 1))),
        func.count(case((is_check & paid.judged.in_(("accepted", "rejected")), 1))),
    )
    query = figures.join_from(Sentence, paid).where(*within(scope, part), is_check | (paid.judged == "ungraded"))
    return Stratum(size, *scope.session.execute(query).one())


def _worded(scope: Scope, graded: Stratum, ungraded: Stratum, doubtful: Stratum) -> Iterator[str]:
    if graded.size:
        accepted = f"{counted(graded.size, 'sentence was', 'sentences were')} accepted by a grader, or by you."
        if graded.checks:
            yield f"{accepted} A second grader agreed with {graded.passed:,} of {counted(graded.checks, 'acceptance')}."
        else:
            yield f"{accepted} None has had a second opinion, so a careless grader could go unnoticed."
        answers = select(func.count(case((GradingTask.passed.is_(True), 1))), func.count(GradingTask.passed))
        passed, checks = scope.session.execute(answers.where(scope.owns(GradingTask))).one()
        if checks:
            yield f"The project's graders passed {passed:,} of {counted(checks, 'attention check')}."
    if ungraded.size:
        guess = f"The model gives {'it' if ungraded.size == 1 else 'them'} a chance of {percent(ungraded.assumed)}"
        if not current_snapshot(scope).loaded.about.calibrated:
            guess += ", though no grade has taught it your standard"
        checked = f"{ungraded.passed:,} of {counted(ungraded.checks, 'spot check')} passed"
        yield (
            f"{counted(ungraded.size, 'sentence was', 'sentences were')} accepted without grading. {guess}. "
            f"{checked if ungraded.checks else 'There has been no spot check'}."
        )
    if doubtful.size:
        yield f"{counted(doubtful.size, 'sentence was', 'sentences were')} accepted only by graders who are flagged."
