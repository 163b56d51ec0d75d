"""How a write tells the ranking side that something changed."""

from collections.abc import Collection

from sqlalchemy import update

from app.db.scope import Scope
from app.db.tables import Translator
from app.runtime.jobs.service import debounce_job

_UNCOMMITTED = "has an uncommitted revision"


def next_revision(scope: Scope) -> int:
    """Every process that holds the project's standings will bring them up to date."""
    scope.session.info[_UNCOMMITTED] = True
    scope.project.revision += 1
    return scope.project.revision


def revision_is_committed(scope: Scope) -> bool:
    return _UNCOMMITTED not in scope.session.info


def note_new_evidence(scope: Scope, translator_pks: Collection[int] = ()) -> None:
    """Schedules a retraining. Until it ends, the default model looks afresh at the translators named here."""
    if translator_pks:
        changed = update(Translator).where(scope.among(Translator.pk, translator_pks))
        revision = next_revision(scope)
        values = changed.values(revision=revision, evidence_revision=revision, updated_at=Translator.updated_at)
        scope.session.execute(values, execution_options={"synchronize_session": False})
    debounce_job(scope, "training")
