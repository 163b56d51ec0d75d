"""The routes that read the collections. `ranking` reads translations, with their chances, and `intake` writes."""

from typing import Annotated

from fastapi import Query

from app.crowd import findings, in_documents, reads
from app.crowd.check_schemas import CheckRequest, Findings
from app.crowd.document_schemas import Neighbours
from app.crowd.grade_schemas import Grade, GradeQuery
from app.crowd.schemas import (
    Click,
    MachineTranslation,
    MachineTranslationQuery,
    PairQuery,
    Sentence,
    SentenceQuery,
    Translator,
    TranslatorQuery,
)
from app.runtime.fields import Page
from app.runtime.web.access import Reader
from app.runtime.web.paths import EngineId, GraderId, SentenceId, TranslatorId
from app.runtime.web.routing import project_router

translator_router = project_router("Translators")
sentence_router = project_router("Sentences")
click_router = project_router("Clicks")
translation_router = project_router("Translations")
grade_router = project_router("Grades")
machine_router = project_router("Machine translations")
routers = [translator_router, sentence_router, click_router, translation_router, grade_router, machine_router]


@translator_router.get("/translators")
def list_translators(scope: Reader, query: Annotated[TranslatorQuery, Query()]) -> Page[Translator]:
    """In the order in which they were added. `GET …/abilities` lists what the model makes of them."""
    return reads.list_translators(scope, query)


@sentence_router.get("/sentences")
def list_sentences(scope: Reader, query: Annotated[SentenceQuery, Query()]) -> Page[Sentence]:
    """In the order in which they were added or, for one `document`, in reading order."""
    return reads.list_sentences(scope, query)


@sentence_router.get("/sentences/{sentence}")
def read_sentence(scope: Reader, sentence: SentenceId) -> Sentence:
    """A sentence with its words and their offsets: all that a page needs to make them clickable."""
    return reads.read_sentence(scope, sentence)


@sentence_router.get("/sentences/{sentence}/neighbours")
def read_neighbours(scope: Reader, sentence: SentenceId) -> Neighbours:
    """The two texts before it in its document and the two after, with their accepted translations. Show them to
    translators and graders."""
    return in_documents.neighbours_of(scope, reads.find_sentence(scope, sentence).pk)


@click_router.get("/clicks")
def list_clicks(scope: Reader, query: Annotated[PairQuery, Query()]) -> Page[Click]:
    """In the order in which they were added."""
    return reads.list_clicks(scope, query)


@click_router.get("/clicks/{translator}/{sentence}")
def read_click(scope: Reader, translator: TranslatorId, sentence: SentenceId) -> Click:
    """One translator's unknown words in one sentence; 404 if they were not asked."""
    return reads.read_click(scope, translator, sentence)


@translation_router.post("/checks")
def check_text(scope: Reader, request: CheckRequest) -> Findings:
    """What the checks find in a translation, such as a lost placeholder or the wrong language. It stores nothing, so a
    read-only key will do."""
    return findings.check_text(scope, request)


@machine_router.get("/machine-translations")
def list_machine_translations(
    scope: Reader, query: Annotated[MachineTranslationQuery, Query()]
) -> Page[MachineTranslation]:
    """In the order in which they were added."""
    return reads.list_machine_translations(scope, query)


@machine_router.get("/machine-translations/{engine}/{sentence}")
def read_machine_translation(scope: Reader, engine: EngineId, sentence: SentenceId) -> MachineTranslation:
    """What one engine made of one sentence."""
    return MachineTranslation.model_validate(reads.find_machine_translation(scope, engine, sentence))


@grade_router.get("/grades")
def list_grades(scope: Reader, query: Annotated[GradeQuery, Query()]) -> Page[Grade]:
    """In the order in which they were added."""
    return reads.list_grades(scope, query)


@grade_router.get("/grades/{translator}/{sentence}/{grader}")
def read_grade(scope: Reader, translator: TranslatorId, sentence: SentenceId, grader: GraderId) -> Grade:
    """One grader's grade, with the verdict of all the translation's graders."""
    return reads.read_grade(scope, translator, sentence, grader)
