"""How a project, a document or an order stands: what is done, what was saved, and whether more grades would help."""

from collections.abc import Iterator

from sqlalchemy import exists, func, select

from app.crowd.ids import named_in_body
from app.db.scope import Scope
from app.db.tables import Assignment, Order, OrderSentence, Sentence
from app.errors import quoted
from app.orders.predictions import UNCERTAIN_FROM
from app.orders.remedies import Remedies
from app.orders.saving import measure_saving
from app.oversight.quality import quality_of
from app.oversight.schemas import GradingAdvice, LatestExperiment, Overview, Quality, SavingFound, StatusCounts
from app.oversight.studies import latest_experiment, learning_curve
from app.oversight.work_filters import status_of, within
from app.oversight.work_schemas import Part
from app.payments.balances import Selection, totals
from app.projects.alerts import Remedy
from app.ranking.snapshot import current_snapshot
from app.ranking.versions import active_model
from app.text.plain_words import counted, percent, very_likely

_NOTABLE_GAIN = 0.02
"""In the share of requests saved, from an experiment's second largest number of grades to its largest."""


def overview(scope: Scope, part: Part) -> Overview:
    each = select(status_of(scope).label("status")).select_from(Sentence).where(*within(scope, part)).subquery()
    counts = dict(scope.session.execute(select(each.c.status, func.count()).group_by(each.c.status)).all())
    statuses, experiment = StatusCounts(**counts), latest_experiment(scope)
    order = named_in_body(scope, Order, part.order) if part.order else None
    quality, active = quality_of(scope, part, statuses), current_snapshot(scope).active
    saving = _measured_saving(scope, order) or _expected_saving(scope, experiment)
    if statuses.ungraded:
        saving.details.append(f"{counted(statuses.ungraded, 'sentence')} cost no grading.")
    return Overview(
        sentences=sum(counts.values()) - statuses.dropped,
        statuses=statuses,
        quality=quality,
        saving=saving,
        more_grades=_advice(scope, order, statuses, quality, experiment),
        pay=totals(scope, Selection(order_pk=order.pk if order else None)),
        active_translators=active.sum(),
        inactive_translators=(~active).sum(),
    )


def _measured_saving(scope: Scope, order: Order | None) -> SavingFound | None:
    """Returns what this order, or else the latest with a random slice, has saved against that slice."""
    latest = select(Order).where(scope.owns(Order), Order.random_share > 0).order_by(Order.pk.desc()).limit(1)
    if not ((order := order or scope.session.scalar(latest)) and order.random_share):
        return None
    saving = measure_saving(scope, order)
    if not (measured := saving.cost or saving.attempts):
        return None
    span = very_likely(measured.interval)
    amount = f"{percent(measured.estimate)} of the {'cost' if saving.cost else 'requests'}"
    details = [
        f"The order {quoted(order.id)} gave {counted(saving.random.sentences, 'sentence')} out at random, to compare."
    ]
    if not saving.final:
        details.append("It has not finished, so this flatters the model: the easiest sentences go out first.")
    return SavingFound(
        headline=f"{amount} was saved, {span}"
        if measured.interval.low > 0
        else f"No saving is proven: {amount}, {span}",
        details=details,
        share=measured.estimate,
        interval=measured.interval,
        source="random_slice",
    )


def _expected_saving(scope: Scope, experiment: LatestExperiment) -> SavingFound:
    if not (curve := learning_curve(experiment.result, scope.project.model)):
        how = "To measure one, have an order give some sentences out at random, under its further terms."
        return SavingFound(headline="No saving has been measured", details=[how])
    score = curve[-1][1]
    details = [*experiment.details, "An order saves that only where it can choose whom to ask."]
    return SavingFound(
        headline=experiment.headline,
        details=details,
        share=score.cost_reduction,
        interval=score.interval,
        source="experiment",
    )


def _advice(
    scope: Scope, order: Order | None, statuses: StatusCounts, quality: Quality, experiment: LatestExperiment
) -> GradingAdvice:
    if not (quality.interval or statuses.grading or statuses.tied or active_model(scope).about.calibrated):
        return GradingAdvice(
            headline="Too early to say", details=["No sentence is delivered, or waits for a verdict."], would_help=None
        )
    findings = list(_uses_of_grades(scope, statuses, quality, experiment))
    would_help = any(helps for helps, _ in findings)
    headline = "More grades would help" if would_help else "More grades would add little"
    if (statuses.grading or statuses.tied) and sum(helps for helps, _ in findings) == 1:
        headline = "Only to finish the work"
    return GradingAdvice(
        headline=headline,
        details=[finding for helps, finding in findings if helps == would_help],
        would_help=would_help,
        remedies=_further_checks(scope, order, quality.checks_wanted) if quality.checks_wanted else [],
    )


def _further_checks(scope: Scope, order: Order | None, wanted: int) -> list[Remedy]:
    delivering = exists().where(OrderSentence.order_pk == Order.pk, OrderSentence.state == "accepted")
    latest = select(Order).where(scope.owns(Order), delivering).order_by(Order.pk.desc()).limit(1)
    if not (order := order or scope.session.scalar(latest)) or order.status == "cancelled":
        return []
    can = Remedies(scope, order)
    undrawn = select(func.count()).select_from(Assignment).filter_by(order_pk=order.pk, judged="ungraded")
    if count := scope.session.scalar(undrawn.filter_by(spot_check=False)):
        return can.spot_check(min(count, wanted))
    if order.min_verdicts == 1 and not order.without_graders and can.can_go_on():
        detail = (
            f"Each sentence of the order {quoted(order.id)} goes to a second grader, who is paid as usual. Until they "
            "have judged it, it is out of the file."
        )
        return can.change("Get second opinions", detail, min_verdicts=2)
    return []


def _uses_of_grades(
    scope: Scope, statuses: StatusCounts, quality: Quality, experiment: LatestExperiment
) -> Iterator[tuple[bool, str]]:
    """Yields whether grades would help, and why: to finish the work, to check it, and to choose translators."""
    if waiting := statuses.grading + statuses.tied:
        yield True, f"{counted(waiting, 'sentence')} cannot be delivered without a verdict."
    if quality.checks_wanted:
        checks = counted(quality.checks_wanted, "second opinion or spot check", "second opinions or spot checks")
        yield True, f"About {checks} would narrow the estimate of quality."
    elif quality.interval:
        yield False, "The text has been checked as far as is worthwhile."

    snapshot, curve = current_snapshot(scope), learning_curve(experiment.result, scope.project.model)
    if not snapshot.loaded.about.calibrated:
        yield True, "The model has learnt from no grade yet, so its chances are guesses."
    elif len(curve) > 1:
        (fewer, before), (more, after) = curve[-2:]
        gain = after.cost_reduction - before.cost_reduction
        effect = f"saved {round(100 * gain)} points more" if gain >= _NOTABLE_GAIN else "saved hardly any more"
        yield gain >= _NOTABLE_GAIN, f"In the experiment, {more:,} grades {effect} than {fewer:,}."
    elif (deviations := snapshot.loaded.model.ability_sd(snapshot.abilities)[snapshot.active]).any():
        unsure = int((deviations >= UNCERTAIN_FROM).sum())
        yield (
            2 * unsure > len(deviations),
            f"The model is unsure of {unsure:,} of {counted(len(deviations), 'translator')}.",
        )
