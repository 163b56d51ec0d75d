"""The grader's page. Its step follows from what is stored, so a reload or a repeated reply does nothing twice.

The blind protocol of Brkić et al. asks for fluency without the source, then adequacy with it, then the verdict. A
review asks for everything at once.
"""

from datetime import datetime, timedelta

from sqlalchemy import Select, select, update

from app.crowd.check_schemas import Findings
from app.crowd.document_schemas import Neighbours
from app.crowd.grade_schemas import REVIEW_FIELDS, GradeChanges, Judgement
from app.crowd.in_documents import neighbours_of
from app.crowd.reads import find_grader
from app.db.tables import GradingTask, Link, now
from app.errors import Forbidden, Invalid
from app.grading import leasing
from app.grading.answers import differs, is_changeable, store_answer, stored_answer, undo_answer
from app.grading.choosing import Claimant
from app.grading.schemas import DEFAULT_LEASE_SECONDS
from app.grading.tasks import present_task, source_of
from app.portal.briefing import briefing_for
from app.portal.no_work import graders_reason, most_hopeful, orders_of
from app.portal.replies import DraftReply, GradingReply, GradingResumption
from app.portal.steps import ConflictStep, EndedTaskStep, GradingStage, GradingStep, NoWorkReason, ReviewStep, Step
from app.portal.visits import Visit
from app.text.messages import Message, translated


def resume(visit: Visit, resumption: GradingResumption) -> Step:
    """Returns the next step, unless the task that the page last showed has been lost, or answered otherwise."""
    if not (resumption.ticket and visit.owns(resumption)):
        return next_step(visit)
    _take_over(visit, resumption.ticket)
    last = visit.scope.session.scalar(_own_tasks(visit, id=resumption.ticket))
    has_ended = last and not leasing.renew(visit.scope, last, _lease_end(visit))
    told = ("withdrawn", "expired", "submitted") if resumption.has_changes else ("withdrawn", "expired")
    return _ended(last) if last and has_ended and last.status in told else next_step(visit)


def next_step(visit: Visit) -> Step:
    """Returns the task that the grader holds, with its lease renewed, or else a new one, or else the end."""
    if not visit.is_complete and (task := _held_task(visit) or _new_task(visit)):
        return _step_of(visit, task)
    end = visit.last_step(None if visit.is_complete else _why_no_work(visit))
    return end.model_copy(update={"undo": _undoable_ticket(visit)})


def save_answer(visit: Visit, reply: GradingReply) -> Step:
    """Stores the answer, and returns the next step. One that differs from what is stored needs `replace`."""
    scope, task, answer = visit.scope, _own_task(visit, reply.ticket), reply.answer()
    is_new = leasing.renew(scope, task, _lease_end(visit))
    if not (is_new or task.status == "submitted"):
        return _ended(task)
    stored = stored_answer(scope, task)
    if not (answer := _in_turn(visit, answer, stored)).given() or not _differs(visit, task, answer):
        return next_step(visit)
    if not (is_new or is_changeable(scope, task)):
        return _ended(task)
    if _overwrites(visit, answer, stored) and not reply.replace:
        return _conflict(visit, task, stored, answer)
    store_answer(scope, task, answer)
    visit.link.tasks_done += is_new and task.status == "submitted"
    return next_step(visit)


def undo(visit: Visit, ticket: str) -> Step:
    """Takes back the last answer of a review, and returns its task with that answer as a draft."""
    task = _own_task(visit, ticket)
    if task.status == "leased":
        return next_step(visit)
    if ticket != _undoable_ticket(visit):
        return _ended(task)
    draft = stored_answer(visit.scope, task)
    undo_answer(visit.scope, task, _lease_end(visit))
    visit.link.tasks_done = max(visit.link.tasks_done - 1, 0)
    return _step_of(visit, task).model_copy(update={"draft": draft, "undo": None})


def decline(visit: Visit, ticket: str) -> Step:
    """Gives the task back. If an answer was stored although its reply was lost, the grader is told that it stands."""
    task = _own_task(visit, ticket)
    if task.status == "submitted":
        return _ended(task)
    leasing.decline(task)
    return next_step(visit)


def check_draft(visit: Visit, reply: DraftReply) -> Findings:
    """Returns the findings on a correction that is being typed, and keeps the lease running meanwhile."""
    if visit.link.protocol != "review":
        # Findings quote the source, which the blind protocol withholds.
        raise Forbidden("only a review can correct a translation")
    task = _own_task(visit, reply.ticket)
    leasing.renew(visit.scope, task, _lease_end(visit))
    source = source_of(visit.scope, task)
    return Findings(findings=visit.inspector.findings(source, reply.text) if source.text else [])


def _own_tasks(visit: Visit, **equal: str) -> Select[GradingTask]:
    return select(GradingTask).filter_by(link_pk=visit.link.pk, **equal).execution_options(populate_existing=True)


def _take_over(visit: Visit, ticket: str) -> None:
    """Moves a task to this link from an earlier one of the grader's that works alike."""
    link = visit.link
    alike = select(Link.pk).where(visit.scope.owns(Link), Link.pk < link.pk)
    alike = alike.filter_by(grader=link.grader, protocol=link.protocol, order_pk=link.order_pk)
    task = update(GradingTask).filter_by(id=ticket, status="leased").where(GradingTask.link_pk.in_(alike))
    visit.scope.session.execute(task.values(link_pk=link.pk), execution_options={"synchronize_session": False})


def _own_task(visit: Visit, ticket: str) -> GradingTask:
    if not (task := visit.scope.session.scalar(_own_tasks(visit, id=ticket))):
        raise Invalid.in_field("ticket", "this link was not given that translation")
    return task


def _lease_end(visit: Visit) -> datetime:
    return min(now() + timedelta(seconds=DEFAULT_LEASE_SECONDS), visit.link.expires_at)


def _held_task(visit: Visit) -> GradingTask | None:
    leased = visit.scope.session.scalars(_own_tasks(visit, status="leased").order_by(GradingTask.pk)).all()
    return next((task for task in leased if leasing.renew(visit.scope, task, _lease_end(visit))), None)


def _new_task(visit: Visit) -> GradingTask | None:
    scope, link = visit.scope, visit.link
    claimant = Claimant(scope, find_grader(scope, link.grader or ""), link.order_pk)
    return next(iter(leasing.lease_tasks(claimant, 1, _lease_end(visit), link_pk=link.pk)), None)


def _why_no_work(visit: Visit) -> NoWorkReason:
    if not find_grader(visit.scope, visit.link.grader or "").active:
        return "inactive"
    return most_hopeful(map(graders_reason, orders_of(visit)))


def _step_of(visit: Visit, task: GradingTask) -> GradingStep | ReviewStep:
    shown = present_task(visit.scope, task)
    source, text, stored = shown.source or "", shown.text or "", stored_answer(visit.scope, task)
    if visit.link.protocol == "review":
        return ReviewStep(
            ticket=task.id,
            translation=text,
            source=source,
            briefing=briefing_for(visit.scope, task.order_pk, task.sentence_pk, _neighbours(visit, task, source)),
            findings=visit.inspector.findings(source_of(visit.scope, task), text),
            draft=stored,
            undo=_undoable_ticket(visit),
        )
    is_blind = (stage := _stages_reached(stored)[-1]) == "fluency"
    briefing = briefing_for(visit.scope, task.order_pk, None if is_blind else task.sentence_pk)
    return GradingStep(
        name=stage, ticket=task.id, translation=text, source=None if is_blind else source, briefing=briefing
    )


def _neighbours(visit: Visit, task: GradingTask, source: str) -> Neighbours | None:
    """For a review only: under the blind protocol they would be the sources of the next tasks."""
    if not task.sentence_pk:
        return None
    neighbours = neighbours_of(visit.scope, task.sentence_pk)
    if task.purpose == "attention_check":
        # A real task's later neighbours seldom have a translation yet, and one of the same source would be the answer.
        for each in (*neighbours.after, *(each for each in neighbours.before if each.source == source)):
            each.translation = None
    return neighbours


def _stages_reached(stored: Judgement) -> list[GradingStage]:
    if stored.fluency is None:
        return ["fluency"]
    return ["fluency", "adequacy"] if stored.adequacy is None else ["fluency", "adequacy", "acceptable"]


def _in_turn(visit: Visit, answer: GradeChanges, stored: Judgement) -> GradeChanges:
    """Returns the part of an answer that the protocol allows now. A review is whole: what it leaves out is cleared."""
    if visit.link.protocol == "review":
        if answer.acceptable is None:
            raise Invalid.in_field("acceptable", "a review needs a verdict")
        return GradeChanges(**answer.model_dump(include={"acceptable", *REVIEW_FIELDS}))
    return GradeChanges(**answer.model_dump(include=set[str](_stages_reached(stored)), exclude_none=True))


def _differs(visit: Visit, task: GradingTask, answer: GradeChanges) -> bool:
    """Whether the answer would change what is stored. A faulty correction is refused in words for the grader."""
    try:
        return differs(visit.scope, task, answer)
    except Invalid as refusal:
        if not (failed := {fault.check for fault in refusal.faults if fault.check}):
            raise
        findings = visit.inspector.findings(source_of(visit.scope, task), answer.correction or "")
        cause = Message("Your answer has not been sent, because the correction has an error.")
        advice = [finding.detail for finding in findings if finding.check in failed]
        raise Invalid(" ".join([translated(cause, visit.wording.catalog), *advice]), refusal.faults) from None


def _overwrites(visit: Visit, answer: GradeChanges, stored: Judgement) -> bool:
    asked = ["acceptable"] if visit.link.protocol == "review" else answer.given()
    return any(getattr(stored, field) is not None for field in asked)


def _conflict(visit: Visit, task: GradingTask, stored: Judgement, answer: GradeChanges) -> ConflictStep:
    shown = present_task(visit.scope, task)
    is_blind = visit.link.protocol == "blind" and answer.fluency is not None
    return ConflictStep(
        ticket=task.id,
        translation=shown.text or "",
        source=None if is_blind else shown.source,
        stored=stored,
        sent=Judgement.model_validate(answer.given()),
    )


def _ended(task: GradingTask) -> EndedTaskStep:
    status = task.status
    if status == "submitted":
        status = "answered" if task.translation_pk or task.text else "deleted"
    return EndedTaskStep.model_validate({"cause": task.cause or status})


def _undoable_ticket(visit: Visit) -> str | None:
    if visit.link.protocol != "review":
        return None
    last = visit.scope.session.scalar(
        _own_tasks(visit, status="submitted").order_by(GradingTask.ended_at.desc()).limit(1)
    )
    return last.id if last and is_changeable(visit.scope, last) else None
