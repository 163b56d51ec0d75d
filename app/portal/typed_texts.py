"""What a translator types: kept as a draft, then sent. A text is stored, or else comes back with the reason."""

from sqlalchemy import exists, select

from app.crowd.check_schemas import CheckRequest, Finding
from app.crowd.findings import check_text
from app.crowd.in_documents import documents_of
from app.crowd.schemas import TranslationItem
from app.crowd.task_leases import held
from app.db.tables import Assignment, Draft, GradingTask, Order, Sentence, Translation
from app.errors import Conflict, Fault, Invalid
from app.intake.reviews import outer_space
from app.intake.translations import is_judged, save_translations
from app.intake.upsert import save_one
from app.orders import assignments
from app.portal.leases import own_lease, row_of, sentence_step, state_of, their_leases
from app.portal.replies import Resumption, TranslationDraft, TranslationReply
from app.portal.steps import DraftState, FindingsStep, LostLeaseStep, Step, TwoTextsStep, UnpaidStep
from app.portal.translating import next_step, step_after
from app.portal.visits import Visit
from app.text.messages import Message, translated


def resume(visit: Visit, resumption: Resumption) -> Step:
    """Returns the next step, unless a text for the last sentence is still to be sent or its lease has been lost."""
    if not visit.owns(resumption):
        resumption = Resumption(is_opening=resumption.is_opening)
    session, named = visit.scope.session, resumption.assignment
    lease = _current_lease(visit, named) if named and session.scalar(their_leases(visit, id=named)) else None
    if resumption.draft:
        if lease and (stored := row_of(visit, Translation, lease)):
            return _step_beside(visit, lease, stored, resumption.draft.strip())
        return sentence_step(visit, lease) if lease and _takes_a_text(visit, lease) else LostLeaseStep(name="withdrawn")
    if resumption.is_opening:
        last = session.scalar(their_leases(visit).order_by(Assignment.pk.desc()).limit(1))
        if last and _takes_a_text(visit, last) and row_of(visit, Draft, last) and not row_of(visit, Translation, last):
            return sentence_step(visit, last)
    return step_after(visit, lease) if lease else next_step(visit)


def keep_draft(visit: Visit, draft: TranslationDraft) -> DraftState:
    """Stores what has been typed so far, renews the lease, and returns the findings on it."""
    lease = _current_lease(visit, draft.assignment)
    if not _is_as_shown(visit, lease, draft):
        return DraftState(seconds_left=0, ended="withdrawn", findings=[], is_kept=False)
    if visit.link.renew_leases:
        assignments.renew(visit.scope, lease)
    if is_kept := not row_of(visit, Translation, lease):
        _store_draft(visit, lease, draft.text)
    findings = _findings(visit, lease, draft.text.strip()) if draft.text else []
    return DraftState(**dict(state_of(lease)), findings=findings, is_kept=is_kept)


def send(visit: Visit, reply: TranslationReply) -> Step:
    """Stores the translation as the API would: paid under a lease, and unpaid after one."""
    lease, text = _current_lease(visit, reply.assignment), reply.text.strip()
    if not _is_as_shown(visit, lease, reply):
        return LostLeaseStep(name="withdrawn")
    stored = row_of(visit, Translation, lease)
    older = set(map(str.strip, reply.replaces)) - {text}
    if stored and not (stored.text.strip() in older and _is_replaceable(visit, stored)):
        return _step_beside(visit, lease, stored, text)
    if not (stored or _takes_a_text(visit, lease)):
        return LostLeaseStep(name="withdrawn")

    findings = _findings(visit, lease, text)
    _refuse_errors(visit, lease, findings)
    if reply.findings_seen is not None and any(each.check not in reply.findings_seen for each in findings):
        if not stored:
            _store_draft(visit, lease, reply.text)
        return FindingsStep(findings=findings)
    item = TranslationItem.checked(
        translator=lease.translator, sentence=lease.sentence, text=_to_store(visit, lease, text)
    )
    save_one(visit.scope, save_translations, item)
    _store_draft(visit, lease, None)
    lease = own_lease(visit, lease.id)
    visit.link.tasks_done += not stored and lease.status == "submitted"
    return _step_once_stored(visit, lease)


def decline(visit: Visit, assignment: str) -> Step:
    """Gives the sentence back. Its draft goes too, so that the page does not bring that up again."""
    if assignments.is_held(lease := own_lease(visit, assignment)):
        if assignments.skips_left(visit.scope, lease) == 0:
            raise Conflict(Message("you cannot skip any more sentences."))
        assignments.decline(visit.scope, assignment)
    _store_draft(visit, lease, None)
    return next_step(visit)


def _current_lease(visit: Visit, id_: str) -> Assignment:
    """Returns the translator's latest lease on the same sentence, which may have returned to them in another tab."""
    lease = own_lease(visit, id_)
    latest = their_leases(visit, sentence_pk=lease.sentence_pk).order_by(Assignment.pk.desc()).limit(1)
    return visit.scope.session.scalars(latest).one() if lease.sentence_pk else lease


def _is_as_shown(visit: Visit, lease: Assignment, draft: TranslationDraft) -> bool:
    return lease.sentence_pk is not None and draft.source in (None, _source(visit, lease))


def _takes_a_text(visit: Visit, lease: Assignment) -> bool:
    if (ended := state_of(lease).ended) is None:
        return True
    return ended in ("expired", "declined") and lease.sentence_pk is not None and visit.translator.active


def _is_replaceable(visit: Visit, stored: Translation) -> bool:
    """Not under a grader's hands either, who would lose their work."""
    being_graded = exists().where(GradingTask.translation_pk == stored.pk, held())
    pair = stored.translator_pk, stored.sentence_pk
    return visit.translator.active and not (
        is_judged(visit.scope, pair) or visit.scope.session.scalar(select(being_graded))
    )


def _step_beside(visit: Visit, lease: Assignment, stored: Translation, text: str) -> Step:
    """Returns what to show someone who has this text for a sentence that they have translated already."""
    if text == stored.text.strip():
        return _step_once_stored(visit, lease)
    return TwoTextsStep(
        assignment=lease.id,
        sentence=stored.sentence,
        text=_source(visit, lease),
        stored=stored.text,
        unsent=text,
        is_replaceable=_is_replaceable(visit, stored),
    )


def _step_once_stored(visit: Visit, lease: Assignment) -> Step:
    match state_of(lease).ended:
        case "expired" | "declined" as cause:
            return UnpaidStep(cause=cause)
    return next_step(visit)


def _to_store(visit: Visit, lease: Assignment, text: str) -> str:
    """Returns the text with the white space that a document has around its source, which a page cannot show."""
    before, after = outer_space(_source(visit, lease))
    is_padded = (before or after) and documents_of(visit.scope, [lease.sentence_pk or 0])
    return before + text + after if is_padded else text


def _findings(visit: Visit, lease: Assignment, text: str) -> list[Finding]:
    request = CheckRequest.checked(
        text=_to_store(visit, lease, text), sentence=lease.sentence, translator=lease.translator
    )
    return check_text(visit.scope, request, visit.wording.catalog).findings


def _refuse_errors(visit: Visit, lease: Assignment, findings: list[Finding]) -> None:
    """The API holds only a leased text to `refuse_errors`. The page holds late and replacing ones to it too."""
    errors = [each for each in findings if each.severity == "error"]
    if errors and visit.scope.session.get_one(Order, lease.order_pk).refuse_errors:
        refusal = translated(Message("Your translation has not been sent."), visit.wording.catalog)
        faults = [Fault(field="text", detail=each.detail, check=each.check) for each in errors]
        raise Invalid(" ".join([refusal, *(each.detail for each in errors)]), faults)


def _store_draft(visit: Visit, lease: Assignment, text: str | None) -> None:
    draft = row_of(visit, Draft, lease)
    if draft and text:
        draft.text = text
    elif draft:
        visit.scope.session.delete(draft)
    elif text:
        pair = {"translator_pk": lease.translator_pk, "sentence_pk": lease.sentence_pk}
        visit.scope.session.add(Draft(project_pk=lease.project_pk, **pair, text=text))


def _source(visit: Visit, lease: Assignment) -> str:
    return visit.scope.session.get_one(Sentence, lease.sentence_pk).text
