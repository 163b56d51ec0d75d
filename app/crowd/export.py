"""All that is stored on one person, for them to have before an erasure."""

from collections.abc import Sequence
from datetime import datetime
from typing import Any

from sqlalchemy import select

from app.crowd.schemas import Click, Grade, Translation, Translator
from app.crowd.translators import find_translator
from app.crowd.verdicts import with_verdicts
from app.db import tables
from app.db.scope import RowT, Scope
from app.orders.assignments import present_assignments
from app.orders.schemas import Assignment
from app.runtime.events.schemas import Event
from app.runtime.events.service import present_event
from app.runtime.fields import Output


class StoredWordTest(Output):
    id: str
    words: list[str]
    made_up: list[str] | None
    """Withheld until the test has been answered."""
    unknown: list[str] | None
    created_at: datetime
    answered_at: datetime | None


class StoredLink(Output):
    id: str
    role: str
    tasks_done: int
    completion_url: str | None
    created_at: datetime
    expires_at: datetime
    revoked_at: datetime | None


class FittedParameters(Output):
    model_name: str
    model_version: int
    parameters: dict[str, Any]


class TranslatorExport(Output):
    translator: Translator
    clicks: list[Click]
    word_tests: list[StoredWordTest]
    translations: list[Translation]
    grades: list[Grade]
    """Of their translations."""
    grades_given: list[Grade]
    """Those whose `grader` is their id."""
    assignments: list[Assignment]
    links: list[StoredLink]
    events: list[Event]
    fitted_parameters: list[FittedParameters]
    evaluations: list[dict[str, Any]]
    """Their entry in each stored evaluation, with its `job`."""


def export_translator(scope: Scope, id_: str) -> TranslatorExport:
    translator = find_translator(scope, id_)

    def rows(table: type[RowT], **equal: object) -> Sequence[RowT]:
        query = scope.rows(table, **equal or {"translator_pk": translator.pk})
        return scope.session.scalars(query.order_by(table.pk)).all()

    version = tables.ModelVersion
    fits = (
        select(
            version.name.label("model_name"), version.version.label("model_version"), tables.FittedAbility.parameters
        )
        .join(tables.FittedAbility)
        .where(tables.FittedAbility.translator_pk == translator.pk)
        .order_by(version.version)
    )
    return TranslatorExport.model_validate(
        {
            "translator": translator,
            "clicks": rows(tables.Click),
            "word_tests": [
                vars(test) | {"made_up": test.answered_at and test.made_up} for test in rows(tables.WordTest)
            ],
            "translations": with_verdicts(scope, Translation, rows(tables.Translation)),
            "grades": with_verdicts(scope, Grade, rows(tables.Grade)),
            "grades_given": with_verdicts(scope, Grade, rows(tables.Grade, grader=id_)),
            "assignments": present_assignments(rows(tables.Assignment)),
            "links": [*rows(tables.Link), *rows(tables.Link, grader=id_, translator_pk=None)],
            "events": [present_event(event, scope.project.id) for event in rows(tables.Event)],
            "fitted_parameters": scope.session.execute(fits).all(),
            "evaluations": [
                {"job": job.id} | entry
                for job in rows(tables.Job, kind="evaluation", status="succeeded")
                for entry in (job.result or {})["translators"]
                if entry["translator"] == id_
            ],
        }
    )
