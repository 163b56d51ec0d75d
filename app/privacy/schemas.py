from typing import Any

from app.crowd.grade_schemas import Grade
from app.crowd.grader_schemas import Grader
from app.crowd.schemas import Click, Draft, Translation, Translator
from app.grading.schemas import GradingTask
from app.links.schemas import StoredLink
from app.orders.assignment_schemas import Assignment
from app.payments.schemas import ReceivedPayment
from app.ranking.schemas import FittedParameters
from app.runtime.events.schemas import Event
from app.runtime.fields import Output
from app.word_tests.schemas import StoredWordTest


class GraderRecord(Grader):
    fitted_parameters: list[FittedParameters]


class TranslatorExport(Output):
    translator: Translator
    clicks: list[Click]
    word_tests: list[StoredWordTest]
    translations: list[Translation]
    grades: list[Grade]
    """Of their translations."""
    grades_given: list[Grade]
    """Under any of their ids as a grader."""
    graders: list[GraderRecord]
    """Those ids."""
    grading_tasks: list[GradingTask]
    assignments: list[Assignment]
    links: list[StoredLink]
    payments: list[ReceivedPayment]
    drafts: list[Draft]
    events: list[Event]
    fitted_parameters: list[FittedParameters]
    evaluations: list[dict[str, Any]]
    """Their entry in each stored evaluation, with its `job`."""


class GraderExport(Output):
    grader: GraderRecord
    grades_given: list[Grade]
    grading_tasks: list[GradingTask]
    links: list[StoredLink]
    payments: list[ReceivedPayment]
    as_translator: list[TranslatorExport]
    """The same person as a translator, if they are one."""
