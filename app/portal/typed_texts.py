"""What a translator types: kept as a draft, then sent. A text is stored, or else comes back with the reason."""

from contextlib import suppress
from functools import partial

from sqlalchemy import Delete, Update, delete, exists, select, update

from app.crowd.check_schemas import Finding
from app.crowd.findings import Source, is_repeat
from app.crowd.schemas import TranslationItem
from app.crowd.task_leases import held
from app.db.prepared import prepared
from app.db.scope import Scope
from app.db.tables import Draft, GradingTask, Translation
from app.errors import Conflict, Fault, Invalid, NotFound
from app.intake.reviews import outer_space
from app.intake.translations import is_judged, store_translations
from app.intake.upsert import save_one
from app.orders import assignments
from app.portal.leases import Lease, current_lease, last_lease, own_lease, sentence_step
from app.portal.replies import Resumption, TranslationDraft, TranslationReply
from app.portal.steps import DraftState, FindingsStep, LostLeaseStep, Step, TwoTextsStep, UnpaidStep
from app.portal.translating import next_step, step_after
from app.portal.visits import Visit
from app.text.messages import Message, translated


def resume(visit: Visit, resumption: Resumption) -> Step:
    """Returns the next step, unless a text for the last sentence is still to be sent or its lease has been lost."""
    if not visit.owns(resumption):
        resumption = Resumption(is_opening=resumption.is_opening)
    lease = None
    with suppress(NotFound):
        lease = current_lease(visit, resumption.assignment) if resumption.assignment else None
    if resumption.draft:
        if lease and lease.translation:
            return _step_beside(visit, lease, lease.translation, resumption.draft.strip())
        return sentence_step(visit, lease) if lease and _takes_a_text(visit, lease) else LostLeaseStep(name="withdrawn")
    last = last_lease(visit) if resumption.is_opening else None
    if last and last.draft and not last.translation and _takes_a_text(visit, last):
        return sentence_step(visit, last)
    return step_after(visit, lease) if lease else next_step(visit)


def keep_draft(visit: Visit, draft: TranslationDraft) -> DraftState:
    """Stores what has been typed so far, renews the lease, and returns the findings on it."""
    lease = current_lease(visit, draft.assignment)
    if not _is_as_shown(lease, draft):
        return DraftState(seconds_left=0, ended="withdrawn", findings=[], is_kept=False)
    if visit.link.renew_leases:
        assignments.renew(visit.scope, lease.assignment)
    if is_kept := not lease.translation:
        _store_draft(visit, lease, draft.text)
    findings = _findings(visit, lease, draft.text.strip()) if draft.text else []
    return DraftState(**dict(lease.state), findings=findings, is_kept=is_kept)


def send(visit: Visit, reply: TranslationReply) -> Step:
    """Stores the translation as the API would: paid under a lease, and unpaid after one."""
    lease, text = current_lease(visit, reply.assignment), reply.text.strip()
    if not _is_as_shown(lease, reply):
        return LostLeaseStep(name="withdrawn")
    stored, older = lease.translation, set(map(str.strip, reply.replaces)) - {text}
    if stored and not (stored.strip() in older and _is_replaceable(visit, lease)):
        return _step_beside(visit, lease, stored, text)
    if not (stored or _takes_a_text(visit, lease)):
        return LostLeaseStep(name="withdrawn")

    findings = _findings(visit, lease, text)
    _refuse_errors(visit, lease, findings)
    if reply.findings_seen is not None and any(each.check not in reply.findings_seen for each in findings):
        if not stored:
            _store_draft(visit, lease, reply.text)
        return FindingsStep(findings=findings)
    store = partial(store_translations, inspector=visit.inspector)
    item = TranslationItem.checked(
        translator=visit.person, sentence=lease.assignment.sentence, text=_to_store(lease, text)
    )
    save_one(visit.scope, store, lease.pair | {"text": item.text})
    _store_draft(visit, lease, None)
    visit.link.tasks_done += not stored and lease.assignment.status == "submitted"
    return _step_once_stored(visit, lease)


def decline(visit: Visit, assignment: str) -> Step:
    """Gives the sentence back. Its draft goes too, so that the page does not bring that up again."""
    if not (lease := own_lease(visit, assignment)).state.ended:
        if assignments.skips_left(visit.scope, lease.assignment) == 0:
            raise Conflict(Message("you cannot skip any more sentences."))
        assignments.decline(visit.scope, assignment)
    _store_draft(visit, lease, None)
    return next_step(visit)


def _is_as_shown(lease: Lease, draft: TranslationDraft) -> bool:
    return lease.sentence is not None and draft.source in (None, lease.source)


def _takes_a_text(visit: Visit, lease: Lease) -> bool:
    if (ended := lease.state.ended) is None:
        return True
    return ended in ("expired", "declined") and lease.sentence is not None and visit.translator.active


def _is_replaceable(visit: Visit, lease: Lease) -> bool:
    """Not under a grader's hands either, who would lose their work."""
    stored = select(Translation.pk).filter_by(**lease.pair).scalar_subquery()
    being_graded = exists().where(GradingTask.translation_pk == stored, held())
    pair = visit.translator.pk, lease.pair["sentence_pk"]
    return visit.translator.active and not (
        is_judged(visit.scope, pair) or visit.scope.session.scalar(select(being_graded))
    )


def _step_beside(visit: Visit, lease: Lease, stored: str, text: str) -> Step:
    """Returns what to show someone who has this text for a sentence that they have translated already."""
    if text == stored.strip():
        return _step_once_stored(visit, lease)
    return TwoTextsStep(
        assignment=lease.assignment.id,
        sentence=lease.assignment.sentence or "",
        text=lease.source,
        stored=stored,
        unsent=text,
        is_replaceable=_is_replaceable(visit, lease),
    )


def _step_once_stored(visit: Visit, lease: Lease) -> Step:
    match lease.state.ended:
        case "expired" | "declined" as cause:
            return UnpaidStep(cause=cause)
    return next_step(visit)


def _to_store(lease: Lease, text: str) -> str:
    """Returns the text with the white space that a document has around its source, which a page cannot show."""
    before, after = outer_space(lease.source)
    return before + text + after if lease.is_in_a_document else text


def _findings(visit: Visit, lease: Lease, text: str) -> list[Finding]:
    source, text = Source.of(lease.sentence), _to_store(lease, text)
    return visit.inspector.findings(source, text, repeated=is_repeat(visit.scope, visit.translator.pk, source, text))


def _refuse_errors(visit: Visit, lease: Lease, findings: list[Finding]) -> None:
    """The API holds only a leased text to `refuse_errors`. The page holds late and replacing ones to it too."""
    errors = [each for each in findings if each.severity == "error"]
    if errors and lease.order.refuse_errors:
        refusal = translated(Message("Your translation has not been sent."), visit.wording.catalog)
        faults = [Fault(field="text", detail=each.detail, check=each.check) for each in errors]
        raise Invalid(" ".join([refusal, *(each.detail for each in errors)]), faults)


def _store_draft(visit: Visit, lease: Lease, text: str | None) -> None:
    pair = visit.translator.pk, lease.pair["sentence_pk"]
    if lease.draft and text:
        _replace_draft(visit.scope, *pair, text)
    elif lease.draft:
        _delete_draft(visit.scope, *pair)
    elif text:
        visit.scope.insert(Draft, [lease.pair | {"project_pk": visit.scope.project.pk, "text": text}])


@prepared
def _replace_draft(scope: Scope, translator_pk: int, sentence_pk: int, text: str) -> Update:
    return update(Draft).filter_by(translator_pk=translator_pk, sentence_pk=sentence_pk).values(text=text)


@prepared
def _delete_draft(scope: Scope, translator_pk: int, sentence_pk: int) -> Delete:
    return delete(Draft).filter_by(translator_pk=translator_pk, sentence_pk=sentence_pk)
