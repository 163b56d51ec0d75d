"""One person's clicks and grades."""

from collections.abc import Sequence
from uuid import uuid4

from sqlalchemy import update

from app.crowd.schemas import Click, Grade
from app.crowd.verdicts import with_verdicts
from app.db import tables
from app.db.scope import Scope
from app.runtime.fields import Output


def export_work(scope: Scope, person: tables.Translator) -> dict[str, Sequence[Output]]:
    """Returns their `clicks` and `grades`, and the `grades_given` under their id."""
    return {
        "clicks": [Click.model_validate(click) for click in scope.all(tables.Click, translator_pk=person.pk)],
        "grades": with_verdicts(scope, Grade, scope.all(tables.Grade, translator_pk=person.pk)),
        "grades_given": with_verdicts(scope, Grade, scope.all(tables.Grade, grader=person.id)),
    }


def anonymise_grader(scope: Scope, id_: str) -> None:
    """Gives their grades of other people's work a random grader id, so that no verdict changes."""
    given = update(tables.Grade).where(scope.owns(tables.Grade), tables.Grade.grader == id_)
    scope.session.execute(given.values(grader=f"erased-{uuid4().hex[:12]}", updated_at=tables.Grade.updated_at))
