"""How good the delivered text is likely to be: the share of it that a further grader would accept.

Each stratum counts by its size, and so do the ends of its interval.
"""

from collections.abc import Iterator
from statistics import fmean

from app.db.scope import Scope
from app.numeric.intervals import Interval
from app.oversight.schemas import Quality, StatusCounts
from app.oversight.strata import PRECISE_WITHIN, Strata, Stratum, read_strata
from app.oversight.work_schemas import Part
from app.ranking.versions import active_model
from app.text.plain_words import counted, percent, very_likely

_UNCHECKED_FROM = 0.8
"""An interval wider than this is not worth stating."""


def quality_of(scope: Scope, part: Part, statuses: StatusCounts) -> Quality:
    if not statuses.accepted + statuses.ungraded:
        return Quality(headline="Nothing is delivered yet", details=["This will say how far the text can be trusted."])
    strata, is_calibrated = read_strata(scope, part, statuses), active_model(scope).about.calibrated
    details = list(_details(strata, is_calibrated))
    failed = strata.attention_checks - strata.attention_passed
    # A grader who always gives the same answer fails about half.
    if strata.graded.size and failed and failed >= strata.attention_passed:
        given = counted(strata.attention_checks, "attention check")
        return Quality(
            headline=f"Do not rely on it yet: its graders failed {failed:,} of {given}",
            details=details,
            interval=Interval(0, 1),
            checks_wanted=Stratum(strata.graded.size, 0.5).checks_wanted,
        )
    if not (present := [each for each in (strata.graded, strata.ungraded, strata.doubtful) if each.size]):
        return Quality(headline="You have accepted all of it yourself", details=details)

    sizes, checks = [each.size for each in present], sum(each.checks for each in present)
    share = fmean([each.share for each in present], sizes)
    low, high = (fmean([getattr(each.interval, end) for each in present], sizes) for end in ("low", "high"))
    interval = Interval(low, min(high, 1))
    is_on_their_word = not checks and present == [strata.graded]
    is_a_guess = not (checks or is_calibrated)
    if is_on_their_word:
        headline = "Graders accepted it, but no second grader has checked them"
    elif is_a_guess:
        headline = "Its quality is unknown, since nothing has been checked"
    elif high - low > _UNCHECKED_FROM:
        headline = f"Perhaps {percent(share)} of it is acceptable, but that is hardly checked"
    else:
        headline = f"About {percent(share)} of it is acceptable, {very_likely(interval)}"
    return Quality(
        headline=headline,
        details=details,
        acceptable_share=None if is_on_their_word or is_a_guess else share,
        interval=interval,
        checks=checks,
        checks_wanted=sum(each.checks_wanted for each in present) if high - low > 2 * PRECISE_WITHIN else 0,
    )


def _details(strata: Strata, is_calibrated: bool) -> Iterator[str]:
    graded, ungraded, doubtful = strata.graded, strata.ungraded, strata.doubtful
    if graded.size:
        second = "None has had a second opinion, so a careless grader could go unnoticed."
        if graded.checks:
            second = f"Where two judged a translation, an acceptance held {graded.passed:,} times in {graded.checks:,}."
        yield f"Graders accepted {counted(graded.size, 'sentence')}. {second}"
    if graded.size and strata.attention_checks:
        checks = counted(strata.attention_checks, "attention check")
        yield f"They passed {strata.attention_passed:,} of {checks}: texts whose right verdict is known."
    if ungraded.size:
        guess = f"The model gives {'it' if ungraded.size == 1 else 'them'} a chance of {percent(ungraded.assumed)}"
        guess += "" if is_calibrated else ", though no grade has taught it your standard"
        checked = f"{ungraded.passed:,} of {counted(ungraded.checks, 'spot check')} passed"
        yield (
            f"{_sentences_were(ungraded.size)} accepted without grading. {guess}. "
            f"{checked if ungraded.checks else 'There has been no spot check'}."
        )
    if doubtful.size:
        yield f"{_sentences_were(doubtful.size)} accepted only by graders who are flagged."
    if strata.own_acceptances:
        yield f"You accepted {counted(strata.own_acceptances, 'sentence')} yourself, which no estimate counts."
    if strata.own_rejections:
        rejected = counted(strata.own_rejections, "translation")
        yield f"You rejected {rejected}. If graders had accepted those, there may be more like them."


def _sentences_were(count: int) -> str:
    return counted(count, "sentence was", "sentences were")
