"""Erasing a person. Foreign keys take their clicks, tests, texts, grades and fitted parameters with them; the rest of
this file is for the places that hold their id as text."""

from typing import Any
from uuid import uuid4

from sqlalchemy import delete, update

from app.crowd.schemas import DEFAULT_GRADER
from app.crowd.translators import find_translator
from app.db.scope import Scope
from app.db.tables import Grade, Job, Link
from app.errors import Conflict
from app.orders.hooks import erasing_translator
from app.ranking.snapshot import next_revision
from app.ranking.training import request_training


def erase_translator(scope: Scope, id_: str) -> None:
    translator = find_translator(scope, id_)
    with erasing_translator(scope, translator.pk):
        scope.session.delete(translator)
    _rename_as_grader(scope, id_)
    for job in scope.session.scalars(scope.rows(Job, kind="evaluation").with_for_update()).all():
        _erase_from_evaluation(job, id_)
    next_revision(scope)
    request_training(scope)


def _rename_as_grader(scope: Scope, id_: str) -> None:
    """Their grades of other people's work stay, so that no verdict changes. Their links go."""
    if id_ != DEFAULT_GRADER:
        scope.session.execute(delete(Link).where(scope.owns(Link), Link.grader == id_))
        given = update(Grade).where(scope.owns(Grade), Grade.grader == id_)
        scope.session.execute(given.values(grader=f"erased-{uuid4().hex[:12]}", updated_at=Grade.updated_at))


def _erase_from_evaluation(job: Job, id_: str) -> None:
    options = dict(job.options)
    if options.get("baseline") == id_:
        options["baseline"] = None
    if options.get("translators"):
        options["translators"] = [each for each in options["translators"] if each != id_]
    if job.finished_at is None and options != job.options:
        job.finish(error=Conflict("a translator whom it named has been erased").as_problem().model_dump())
    elif job.status == "running":
        job.requeue()  # It may have read the person's work already.
    job.options, job.result = options, job.result and _without(job.result, id_)


def _without(result: dict[str, Any], id_: str) -> dict[str, Any]:
    by_translator = result["correlations"]["across_domains_by_translator"]
    return result | {
        "translators": [each for each in result["translators"] if each["translator"] != id_],
        "comparisons": [each for each in result["comparisons"] if id_ not in (each["first"], each["second"])],
        "correlations": result["correlations"]
        | {"across_domains_by_translator": {name: each for name, each in by_translator.items() if name != id_}},
    }
