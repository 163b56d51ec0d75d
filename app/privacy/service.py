"""A feature that stores something on a person adds its line to each of these functions."""

from collections.abc import Collection, Sequence

from sqlalchemy import select

from app.crowd.grade_schemas import DEFAULT_GRADER
from app.crowd.personal_data import anonymise_grader, export_grades_given, export_work
from app.crowd.reads import find_grader, find_translator
from app.crowd.same_person import grader_ids_of
from app.crowd.task_leases import forget_texts, withdraw_tasks
from app.db.scope import Scope
from app.db.tables import Grader, GradingTask, Translation, Translator
from app.grading.tasks import export_tasks
from app.links.service import delete_grader_links, export_links
from app.orders.assignments import export_assignments, withdraw_translator
from app.orders.settling import settle, settle_after_crowd_change
from app.payments.service import export_payments
from app.privacy.schemas import GraderExport, GraderRecord, TranslatorExport
from app.ranking.graders import present_graders
from app.ranking.snapshot import next_revision
from app.ranking.training import request_training
from app.ranking.translations import export_translations
from app.ranking.versions import export_parameters
from app.runtime.events.service import erase_texts_from_events, export_events
from app.scoring.evaluation.personal_data import erase_from_evaluations, export_evaluations
from app.word_tests.service import export_word_tests


def export_translator(scope: Scope, id_: str) -> TranslatorExport:
    """Returns all that is stored on the person."""
    person = find_translator(scope, id_)
    graders = _as_graders(scope, person)
    return TranslatorExport.model_validate(
        {
            "translator": person,
            **export_work(scope, person),
            "translations": export_translations(scope, person.pk),
            "word_tests": export_word_tests(scope, person.pk),
            "assignments": export_assignments(scope, person.pk),
            "events": export_events(scope, person.pk),
            "fitted_parameters": export_parameters(scope, person),
            "evaluations": export_evaluations(scope, person.id),
            "graders": [_record(scope, grader) for grader in graders],
            **_export_grading(scope, [grader.id for grader in graders], [person.pk]),
        }
    )


def export_grader(scope: Scope, id_: str) -> GraderExport:
    """Returns all that is stored on the person."""
    grader = find_grader(scope, id_)
    return GraderExport.model_validate(
        {
            "grader": _record(scope, grader),
            **_export_grading(scope, [grader.id]),
            "as_translator": [export_translator(scope, person.id) for person in _as_translators(scope, grader)],
        }
    )


def erase_translator(scope: Scope, id_: str) -> None:
    """Erases the person. What was paid stays paid and what was accepted stays accepted; their other sentences reopen.

    Foreign keys delete or detach the rows that refer to them. The calls here see to orders, and to the places that
    hold their id or their words as text.
    """
    person = find_translator(scope, id_)
    for grader in _as_graders(scope, person):
        _erase_as_grader(scope, grader)
    their_texts = select(Translation.pk).filter_by(translator_pk=person.pk)
    forget_texts(scope, "deleted", GradingTask.translation_pk.in_(their_texts))
    erase_texts_from_events(scope, person.pk)
    sentence_pks = withdraw_translator(scope, person.pk)
    scope.session.delete(person)
    next_revision(scope)
    settle(scope, sentence_pks)
    settle_after_crowd_change(scope)
    erase_from_evaluations(scope, id_)
    request_training(scope)


def erase_grader(scope: Scope, id_: str) -> None:
    """Erases the person, as a translator too."""
    grader = find_grader(scope, id_)
    translators = _as_translators(scope, grader)
    _erase_as_grader(scope, grader)
    for person in translators:
        erase_translator(scope, person.id)


def _erase_as_grader(scope: Scope, grader: Grader) -> None:
    withdraw_tasks(scope, "inactive", GradingTask.grader == grader.id)
    delete_grader_links(scope, grader.id)
    anonymise_grader(scope, grader)


def _as_graders(scope: Scope, person: Translator) -> list[Grader]:
    """Grades without a grader are stored under `default`, so that id is no one person's."""
    return [find_grader(scope, id_) for id_ in grader_ids_of(scope, [person.pk]) if id_ != DEFAULT_GRADER]


def _as_translators(scope: Scope, grader: Grader) -> Sequence[Translator]:
    """A link alone does not count here: it is too weak a reason to erase someone's translations."""
    is_them = (Translator.pk == grader.translator_pk) | (Translator.id == grader.id)
    return [] if grader.id == DEFAULT_GRADER else scope.session.scalars(scope.rows(Translator).where(is_them)).all()


def _record(scope: Scope, grader: Grader) -> GraderRecord:
    return GraderRecord(**dict(present_graders(scope, [grader])[0]), fitted_parameters=export_parameters(scope, grader))


def _export_grading(scope: Scope, graders: Collection[str], translator_pks: Collection[int] = ()) -> dict[str, object]:
    return {
        "grades_given": export_grades_given(scope, graders),
        "grading_tasks": export_tasks(scope, graders),
        "links": export_links(scope, translator_pks, graders),
        "payments": export_payments(scope, translator_pks, graders),
    }
