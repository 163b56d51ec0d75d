"""How the leases of grading tasks end. `grading` gives them out; whatever makes one needless ends it through here."""

from collections.abc import Collection
from typing import Literal

from sqlalchemy import ColumnElement, Select, case, select, update

from app.crowd.verdicts import IS_VERDICT, OF_THE_TRANSLATION, accepts, translation_margin
from app.db.prepared import prepared
from app.db.scope import Scope
from app.db.tables import NOW, Grade, GradingTask, Translation, now

Cause = Literal["not_needed", "order_ended", "deleted", "text_changed", "link_revoked", "inactive", "own_work"]

IS_REAL = GradingTask.purpose != "attention_check"
BARS_ITS_GRADER = (GradingTask.status == "declined") | (~IS_REAL & (GradingTask.status == "submitted"))
"""They are not offered its translation again, although they have given it no grade."""


def held() -> ColumnElement[bool]:
    """The SQL condition that a task is leased and its time is not up."""
    return (GradingTask.status == "leased") & (GradingTask.expires_at > NOW)


@prepared
def held_tasks_on(scope: Scope, sentence_pks: Collection[int]) -> Select[int, int | None, str]:
    """The `pk`, translation and purpose of each, oldest first."""
    tasks = select(GradingTask.pk, GradingTask.translation_pk, GradingTask.purpose).order_by(GradingTask.pk)
    return tasks.where(scope.among(GradingTask.sentence_pk, sentence_pks), held())


def withdraw_tasks(scope: Scope, cause: Cause, *which: ColumnElement[bool]) -> None:
    """Ends these leases unpaid. Those whose time is up already count as expired, and can no longer be renewed."""
    ended = {
        "status": case((held(), "withdrawn"), else_="expired"),
        "ended_at": case((held(), now()), else_=GradingTask.expires_at),
    }
    leased = update(GradingTask).where(scope.owns(GradingTask), GradingTask.status == "leased", *which)
    scope.session.execute(leased.values(cause=cause, **ended), execution_options={"synchronize_session": False})


def forget_texts(scope: Scope, cause: Cause, which: ColumnElement[bool]) -> None:
    """Before texts are deleted or replaced: withdraws their tasks, and deletes what attention checks kept of them."""
    withdraw_tasks(scope, cause, which)
    copies = update(GradingTask).where(which, ~IS_REAL).values(text=None, answer=None)
    scope.session.execute(copies, execution_options={"synchronize_session": False})


def follow_verdicts(scope: Scope, sentence_pks: Collection[int]) -> None:
    """Submits each lease on these sentences whose grader has given a verdict, and withdraws the suggestions that others
    have decided and the attention checks whose known verdict is now disputed."""
    if not held_tasks_on(scope, sentence_pks).all():
        return
    on_them = scope.among(GradingTask.sentence_pk, sentence_pks)
    its_text = select(Translation.pk).where(Translation.pk == GradingTask.translation_pk)
    answered = its_text.join(Grade, OF_THE_TRANSLATION).where(Grade.grader == GradingTask.grader, IS_VERDICT).exists()
    submitted = update(GradingTask).where(on_them, held(), IS_REAL, answered).values(status="submitted", ended_at=now())
    scope.session.execute(submitted, execution_options={"synchronize_session": False})
    decided = its_text.where(translation_margin(scope) != 0).exists()
    withdraw_tasks(scope, "not_needed", on_them, GradingTask.purpose == "suggestion", decided)
    unspoiled = its_text.where(Translation.text == GradingTask.text).join(Grade, OF_THE_TRANSLATION)
    disputed = unspoiled.where(accepts(scope) != GradingTask.expected).exists()
    withdraw_tasks(scope, "not_needed", on_them, ~IS_REAL, disputed)
