"""The pages of invitations, translators and graders, and what they call, with a token in place of a key."""

from fastapi.responses import HTMLResponse

from app.crowd.check_schemas import Findings
from app.db.tables import Invitation
from app.links.addresses import find_address
from app.portal import grading, translating, typed_texts
from app.portal.access import AcceptLanguage, Call
from app.portal.feedback import latest_feedback
from app.portal.replies import (
    Arrival,
    DraftReply,
    GradingReply,
    GradingResumption,
    KeptDraft,
    LeaseReply,
    Resumption,
    TapsReply,
    TaskReply,
    TranslationReply,
    WordTestReply,
)
from app.portal.steps import DraftState, Feedback, JoinView, View
from app.portal.wording import Wording, choose_wording, own_names
from app.runtime.web.access import ReadSession
from app.runtime.web.pages import Templates, page_router

router = page_router()

# Crowd platforms often show a task in a frame.
_templates = Templates("app.portal", frameable=True)


def _page(name: str, wording: Wording, static: str = "static") -> HTMLResponse:
    return _templates.render(
        name,
        wording.catalog,
        static=static,
        language=wording.language,
        direction=wording.locale.text_direction,
        messages=wording.messages,
        languages=own_names(),
    )


@router.api_route("/join/{token}", methods=["GET", "HEAD"])
def invitation_page(
    session: ReadSession, token: str, lang: str | None = None, accept_language: AcceptLanguage = None
) -> HTMLResponse:
    invitation = find_address(session, Invitation, token)
    wording = choose_wording(lang, invitation.language if invitation else None, accept_language)
    return _page("join.html", wording, static="../static")


@router.post("/newcomer/next")
async def look_at_invitation(call: Call, arrival: Arrival) -> JoinView:
    return await call.arrive(arrival, to_join=False)


@router.post("/newcomer/join")
async def join(call: Call, arrival: Arrival) -> JoinView:
    return await call.arrive(arrival, to_join=True)


@router.get("/translator")
def translator_page(lang: str | None = None, accept_language: AcceptLanguage = None) -> HTMLResponse:
    return _page("translator.html", choose_wording(lang, accept_language))


@router.post("/translator/next")
async def resume_translating(call: Call, resumption: Resumption) -> View:
    return await call.step("translator", lambda visit: typed_texts.resume(visit, resumption))


@router.post("/translator/word-test")
async def send_word_test(call: Call, reply: WordTestReply) -> View:
    return await call.step("translator", lambda visit: translating.answer_word_test(visit, reply))


@router.post("/translator/taps")
async def send_taps(call: Call, reply: TapsReply) -> View:
    return await call.step("translator", lambda visit: translating.save_taps(visit, reply))


@router.post("/translator/draft")
async def keep_draft(call: Call, draft: KeptDraft) -> DraftState:
    return await call.visit(
        "translator", lambda visit: typed_texts.keep_draft(visit, draft), gives_way=not draft.is_urgent
    )


@router.post("/translator/feedback")
async def read_feedback(call: Call) -> list[Feedback]:
    return await call.visit("translator", lambda visit: latest_feedback(visit.scope, visit.translator.pk))


@router.post("/translator/translation")
async def send_translation(call: Call, reply: TranslationReply) -> View:
    return await call.step("translator", lambda visit: typed_texts.send(visit, reply))


@router.post("/translator/decline")
async def decline_sentence(call: Call, reply: LeaseReply) -> View:
    return await call.step("translator", lambda visit: typed_texts.decline(visit, reply.assignment))


@router.get("/grader")
def grader_page(lang: str | None = None, accept_language: AcceptLanguage = None) -> HTMLResponse:
    return _page("grader.html", choose_wording(lang, accept_language))


@router.post("/grader/next")
async def resume_grading(call: Call, resumption: GradingResumption) -> View:
    return await call.step("grader", lambda visit: grading.resume(visit, resumption))


@router.post("/grader/answer")
async def send_grading_answer(call: Call, reply: GradingReply) -> View:
    return await call.step("grader", lambda visit: grading.save_answer(visit, reply))


@router.post("/grader/undo")
async def undo_grading_answer(call: Call, reply: TaskReply) -> View:
    return await call.step("grader", lambda visit: grading.undo(visit, reply.ticket))


@router.post("/grader/decline")
async def decline_grading_task(call: Call, reply: TaskReply) -> View:
    return await call.step("grader", lambda visit: grading.decline(visit, reply.ticket))


@router.post("/grader/check")
async def check_correction(call: Call, reply: DraftReply) -> Findings:
    return await call.visit("grader", lambda visit: grading.check_draft(visit, reply))
