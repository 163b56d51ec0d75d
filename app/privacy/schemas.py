from typing import Any

from app.crowd.schemas import Click, Grade, Translation, Translator
from app.links.schemas import StoredLink
from app.orders.schemas import Assignment
from app.ranking.schemas import FittedParameters
from app.runtime.events.schemas import Event
from app.runtime.fields import Output
from app.word_tests.schemas import StoredWordTest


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
