from typing import Annotated

from fastapi import Path, Query

from app.crowd import grades
from app.crowd.edits import save_one
from app.crowd.schemas import Grade, GradeBatch, GradeChanges, GradeItem, GradeQuery
from app.runtime.fields import Counts, Id, Page
from app.runtime.web.access import Reader, Writer
from app.runtime.web.paths import SentenceId, TranslatorId
from app.runtime.web.routing import project_router

router = project_router("Grades")

GraderId = Annotated[Id, Path(description="The grader's id; `default` if none was given.")]


@router.post("/grades")
def save_grades(scope: Writer, batch: GradeBatch) -> Counts:
    """Record what graders think of translations, whose text need not be stored. Where several grade one
    translation, a strict majority decides."""
    return grades.save_grades(scope, batch.items)


@router.get("/grades")
def list_grades(scope: Reader, query: Annotated[GradeQuery, Query()]) -> Page[Grade]:
    """In the order in which they were added."""
    return grades.list_grades(scope, query)


@router.get("/grades/{translator}/{sentence}/{grader}")
def read_grade(scope: Reader, translator: TranslatorId, sentence: SentenceId, grader: GraderId) -> Grade:
    """One grader's grade, with the verdict of all the translation's graders."""
    return grades.read_grade(scope, translator, sentence, grader)


@router.patch("/grades/{translator}/{sentence}/{grader}")
def update_grade(
    scope: Writer, translator: TranslatorId, sentence: SentenceId, grader: GraderId, changes: GradeChanges
) -> Grade:
    """An omitted field stays as it is; `null` clears it, so long as one is left."""
    grades.read_grade(scope, translator, sentence, grader)
    item = GradeItem(translator=translator, sentence=sentence, grader=grader, **changes.given())
    if changes.given():
        save_one(scope, grades.save_grades, item)
    return grades.read_grade(scope, translator, sentence, grader)


@router.delete("/grades/{translator}/{sentence}/{grader}", status_code=204)
def delete_grade(scope: Writer, translator: TranslatorId, sentence: SentenceId, grader: GraderId) -> None:
    """Withdraw one grader's grade. The verdict is then that of the others."""
    grades.delete_grade(scope, translator, sentence, grader)
