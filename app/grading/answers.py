"""A grader's answer to a task: a grade of its translation or, for an attention check, a note on the task alone."""

from datetime import datetime, timedelta

from sqlalchemy import exists, or_, select

from app.crowd.findings import Inspector, Source
from app.crowd.grade_schemas import JUDGEMENTS, REVIEW_FIELDS, GradeChanges, GradeItem, Judgement
from app.crowd.reads import find_grader
from app.crowd.same_person import translator_pks_of
from app.crowd.verdicts import OF_THE_TRANSLATION
from app.db.scope import Scope
from app.db.tables import Grade, GradingTask, Order, OrderSentence, Translation, now
from app.errors import Conflict, Invalid
from app.grading.attention import passes
from app.grading.leasing import lease_again, renew
from app.grading.tasks import present_task, source_of
from app.intake.grades import delete_grade, save_grades
from app.intake.reviews import check_review
from app.intake.upsert import save_one
from app.ranking.training import request_training

CHANGEABLE_FOR = timedelta(minutes=10)
"""How long an answer can be changed once its order has finished, which the answer itself may have brought about."""
_TIME_TO_STORE = timedelta(minutes=1)
_TAKEN_BACK = dict.fromkeys(("acceptable", "score", *REVIEW_FIELDS))


def answer_task(scope: Scope, task: GradingTask, answer: GradeChanges) -> None:
    """Stores a whole answer, which submits the task. Sending the same one again changes nothing."""
    if not answer.is_verdict:
        raise Invalid.in_field("acceptable", "an answer needs a verdict: this field, or `score`")
    if task.status == "submitted":
        if present_task(scope, task).text is None:
            raise Conflict("this task has been answered, and its text has since been deleted")
        if differs(scope, task, answer):
            raise Conflict("this task has been answered differently; to regrade, change the grade itself")
    elif renew(scope, task, now() + _TIME_TO_STORE):
        store_answer(scope, task, answer)
    else:
        cause = f" ({task.cause})" if task.cause else ""
        raise Conflict(f"this task is {task.status}{cause}, so it can no longer be answered")


def stored_answer(scope: Scope, task: GradingTask) -> Judgement:
    """Returns what the grader has said of the task's text so far."""
    if task.purpose == "attention_check":
        return Judgement.model_validate(task.answer or {})
    of_the_text = select(Grade).join(Translation, OF_THE_TRANSLATION).where(Translation.pk == task.translation_pk)
    theirs = of_the_text.where(Grade.grader == task.grader).execution_options(populate_existing=True)
    return Judgement.model_validate(scope.session.scalar(theirs) or {})


def differs(scope: Scope, task: GradingTask, answer: GradeChanges) -> bool:
    """Whether storing the answer would change what is stored."""
    given = answer.given()
    if given.get("correction"):
        Invalid.raise_any(check_review(given, *_texts(scope, task), Inspector(scope)))
    stored = stored_answer(scope, task)
    return Judgement.model_validate(stored.model_dump() | given) != stored


def store_answer(scope: Scope, task: GradingTask, answer: GradeChanges) -> None:
    """Adds the fields that are given to what is stored. A verdict submits the task, if it is leased."""
    if task.purpose == "attention_check":
        _answer_check(scope, task, answer)
    else:
        translation = scope.session.get_one(Translation, task.translation_pk)
        pair = {"translator": translation.translator, "sentence": translation.sentence}
        save_one(scope, save_grades, GradeItem.checked(**pair, grader=task.grader, **answer.given()))
        scope.session.refresh(task)


def is_changeable(scope: Scope, task: GradingTask) -> bool:
    """Whether the verdict of a submitted task is still stored, its grader may still judge the text, and a change would
    not disturb an order that was cancelled or that finished long ago."""
    grader, translators = find_grader(scope, task.grader), translator_pks_of(scope, task.grader)
    if stored_answer(scope, task).acceptable is None or not grader.active:
        return False
    obstacles = [exists().where(Translation.pk == task.translation_pk, Translation.translator_pk.in_(translators))]
    if task.purpose != "spot_check":
        obstacles.append(exists().where(Order.pk == task.order_pk, Order.status == "cancelled"))
    if not task.ended_at or task.ended_at <= now() - CHANGEABLE_FOR:
        obstacles.append(exists().where(OrderSentence.sentence_pk == task.sentence_pk, ~OrderSentence.held))
    return not scope.session.scalar(select(or_(*obstacles)))


def undo_answer(scope: Scope, task: GradingTask, until: datetime) -> None:
    """Takes back the verdict of a submitted task with its review, and leases the task again."""
    kept = stored_answer(scope, task).model_dump() | _TAKEN_BACK
    if task.purpose == "attention_check":
        task.answer, task.passed = kept, None
        request_training(scope)
    elif any(kept[field] is not None for field in JUDGEMENTS):
        store_answer(scope, task, GradeChanges(**_TAKEN_BACK))
    else:
        translation = scope.session.get_one(Translation, task.translation_pk)
        delete_grade(scope, translation.translator, translation.sentence, task.grader)
    lease_again(scope, task, until)


def _answer_check(scope: Scope, task: GradingTask, answer: GradeChanges) -> None:
    given = answer.given()
    Invalid.raise_any(check_review(given, *_texts(scope, task), Inspector(scope)))
    task.answer = (task.answer or {}) | given
    if answer.is_verdict:
        task.passed = passes(task, stored_answer(scope, task), scope.project.accept_at)
        task.status, task.ended_at = "submitted", task.ended_at or now()
        request_training(scope)


def _texts(scope: Scope, task: GradingTask) -> tuple[Source, str | None]:
    """Returns the source and the text that the grader was shown, so far as they are still stored."""
    return source_of(scope, task), present_task(scope, task).text
