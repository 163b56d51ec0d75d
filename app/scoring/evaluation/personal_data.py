"""One translator's part in the stored evaluations, which hold their id as text."""

from typing import Any

from app.db.scope import Scope
from app.db.tables import Job
from app.errors import Conflict


def export_evaluations(scope: Scope, id_: str) -> list[dict[str, Any]]:
    """Returns the translator's entry in each stored evaluation, with its `job`."""
    return [
        {"job": job.id} | entry
        for job in scope.all(Job, kind="evaluation", status="succeeded")
        for entry in (job.result or {})["translators"]
        if entry["translator"] == id_
    ]


def erase_from_evaluations(scope: Scope, id_: str) -> None:
    """Takes the translator out of all options and results. An unfinished evaluation that names them fails."""
    for job in scope.session.scalars(scope.rows(Job, kind="evaluation").with_for_update()).all():
        _erase_from(job, id_)


def _erase_from(job: Job, id_: str) -> None:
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
