from typing import Annotated

from fastapi import Query

from app.oversight import alerts, overview, people, studies, vocabulary, work
from app.oversight.people_schemas import PeopleQuery, Person
from app.oversight.schemas import LatestEvaluation, LatestExperiment, Overview, SampleQuery, VocabularyLink
from app.oversight.work_schemas import Part, ReviewedTranslation, ReviewQuery, SentenceWork, WorkQuery
from app.projects.alerts import Alerts
from app.runtime.fields import CountedPage
from app.runtime.web.access import Reader
from app.runtime.web.paths import SentenceId
from app.runtime.web.routing import project_router

router = project_router("Oversight")


@router.get("/alerts")
def list_alerts(scope: Reader) -> Alerts:
    """What needs your attention, each with its cause and its remedies: stalled orders, flagged people, and failed spot
    checks, jobs and webhooks."""
    return alerts.list_alerts(scope)


@router.get("/overview")
def read_overview(scope: Reader, part: Annotated[Part, Query()]) -> Overview:
    """How far the project, a document or an order has come, how good its text is likely to be, what was saved, and
    whether more grades would help."""
    return overview.overview(scope, part)


@router.get("/work")
def list_work(scope: Reader, query: Annotated[WorkQuery, Query()]) -> CountedPage[SentenceWork]:
    """Sentences with their status and one translation each, in the order in which they were added or, for one
    `document`, in reading order."""
    return work.list_work(scope, query)


@router.get("/work/{sentence}/translations")
def list_reviewed_translations(
    scope: Reader, sentence: SentenceId, query: Annotated[ReviewQuery, Query()]
) -> CountedPage[ReviewedTranslation]:
    """A sentence's translations with their grades. To decide on one yourself, post a grade that `overrules`."""
    return work.list_reviewed(scope, sentence, query)


@router.get("/people")
def list_people(scope: Reader, query: Annotated[PeopleQuery, Query()]) -> CountedPage[Person]:
    """Translators or graders with their evidence, work and pay. If ranks or counts change between two pages, someone
    may be on both or neither."""
    return people.list_people(scope, query)


@router.get("/overview/vocabulary")
def read_vocabulary_link(scope: Reader, query: Annotated[SampleQuery, Query()]) -> VocabularyLink:
    """The words that translators said they know, against what graders said of their work."""
    return vocabulary.vocabulary_link(scope, query.limit)


@router.get("/overview/experiment")
def read_latest_experiment(scope: Reader) -> LatestExperiment:
    """What the latest experiment shows, and the progress of any newer one."""
    return studies.latest_experiment(scope)


@router.get("/overview/evaluation")
def read_latest_evaluation(scope: Reader, query: Annotated[SampleQuery, Query()]) -> LatestEvaluation:
    """What the latest evaluation shows, and the progress of any newer one."""
    return studies.latest_evaluation(scope, query.limit)
