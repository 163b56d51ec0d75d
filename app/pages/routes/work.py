"""What the translator's and the grader's page call, with a link's token in place of a key."""

from typing import Annotated

from fastapi import APIRouter, Depends

from app.pages import grading, translating
from app.pages.links import open_link
from app.pages.steps import GradingReply, LeaseReply, Resumption, TapsReply, TranslationReply, View, WordTestReply
from app.pages.visits import Visit
from app.runtime.web.access import Secret, WriteSession
from app.runtime.web.routing import Route

router = APIRouter(prefix="/pages", route_class=Route, include_in_schema=False)


def _translator(token: Secret, session: WriteSession) -> Visit:
    return open_link(session, token, "translator")


def _grader(token: Secret, session: WriteSession) -> Visit:
    return open_link(session, token, "grader")


TranslatorVisit = Annotated[Visit, Depends(_translator)]
GraderVisit = Annotated[Visit, Depends(_grader)]


@router.post("/translator/next")
def resume_translating(visit: TranslatorVisit, resumption: Resumption) -> View:
    return visit.view(translating.next_step(visit, resumption.assignment))


@router.post("/translator/word-test")
def send_word_test(visit: TranslatorVisit, reply: WordTestReply) -> View:
    return visit.view(translating.answer_word_test(visit, reply))


@router.post("/translator/taps")
def send_taps(visit: TranslatorVisit, reply: TapsReply) -> View:
    return visit.view(translating.save_taps(visit, reply))


@router.post("/translator/translation")
def send_translation(visit: TranslatorVisit, reply: TranslationReply) -> View:
    return visit.view(translating.save_translation(visit, reply))


@router.post("/translator/decline")
def decline_sentence(visit: TranslatorVisit, reply: LeaseReply) -> View:
    return visit.view(translating.decline(visit, reply.assignment))


@router.post("/grader/next")
def resume_grading(visit: GraderVisit) -> View:
    return visit.view(grading.next_step(visit))


@router.post("/grader/answer")
def send_grading_answer(visit: GraderVisit, reply: GradingReply) -> View:
    return visit.view(grading.save_answer(visit, reply))
