"""A feature that stores something on a person adds its line to each of these functions."""

from app.crowd.personal_data import anonymise_grader, export_work
from app.crowd.reads import find_translator
from app.crowd.schemas import DEFAULT_GRADER
from app.db.scope import Scope
from app.links.service import delete_grader_links, export_links
from app.orders.assignments import export_assignments, withdraw_translator
from app.orders.settling import settle, settle_after_crowd_change
from app.privacy.schemas import TranslatorExport
from app.ranking.snapshot import next_revision
from app.ranking.training import request_training
from app.ranking.translations import export_translations
from app.ranking.versions import export_parameters
from app.runtime.events.service import export_events
from app.scoring.evaluation.personal_data import erase_from_evaluations, export_evaluations
from app.word_tests.service import export_word_tests


def export_translator(scope: Scope, id_: str) -> TranslatorExport:
    """Returns all that is stored on the person."""
    person = find_translator(scope, id_)
    return TranslatorExport.model_validate(
        {
            "translator": person,
            **export_work(scope, person),
            "translations": export_translations(scope, person.pk),
            "word_tests": export_word_tests(scope, person.pk),
            "assignments": export_assignments(scope, person.pk),
            "links": export_links(scope, person),
            "events": export_events(scope, person.pk),
            "fitted_parameters": export_parameters(scope, person.pk),
            "evaluations": export_evaluations(scope, person.id),
        }
    )


def erase_translator(scope: Scope, id_: str) -> None:
    """Erases the person. What was paid stays paid and what was accepted stays accepted; their other sentences reopen.

    Foreign keys delete or detach the rows that refer to them. The calls here see to orders, and to the places that
    hold their id as text.
    """
    person = find_translator(scope, id_)
    next_revision(scope)
    sentence_pks = withdraw_translator(scope, person.pk)
    scope.session.delete(person)
    settle(scope, sentence_pks)
    settle_after_crowd_change(scope)
    if id_ != DEFAULT_GRADER:
        delete_grader_links(scope, id_)
        anonymise_grader(scope, id_)
    erase_from_evaluations(scope, id_)
    request_training(scope)
