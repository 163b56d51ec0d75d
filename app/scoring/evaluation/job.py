"""The background job that evaluates a project, and the tables of one that has finished."""

from collections.abc import Iterator

from sqlalchemy import select

from app.crowd.ids import pks_by_id
from app.db.scope import Scope
from app.db.tables import Job, Sentence, Translator
from app.errors import Conflict, Fault, Invalid, NotFound, quoted
from app.metrics.optional_tokenizers import EXTRAS, load_tokenizer
from app.runtime.jobs.runs import Run
from app.runtime.jobs.service import start_job
from app.scoring.errors import unscorable_as_invalid
from app.scoring.evaluation.dataset import read_dataset
from app.scoring.evaluation.report import evaluate
from app.scoring.evaluation.schemas import Evaluation, EvaluationRequest
from app.scoring.evaluation.tables import EvaluationTables


def start_evaluation(scope: Scope, request: EvaluationRequest) -> Job:
    """Queues the job, unless the request names something that the project lacks, or a tokenizer that is missing."""
    Invalid.raise_any(_unknown_names(scope, request))
    if request.tokenizer in EXTRAS:
        with unscorable_as_invalid():
            load_tokenizer(request.tokenizer)
    return start_job(scope, "evaluation", request)


def _unknown_names(scope: Scope, request: EvaluationRequest) -> Iterator[Fault]:
    named = {f"translators[{position}]": id_ for position, id_ in enumerate(request.translators or [])}
    if request.baseline:
        if named and request.baseline not in named.values():
            yield Fault(field="baseline", detail=f"{quoted(request.baseline)} is not among `translators`")
        named["baseline"] = request.baseline
    known = pks_by_id(scope, Translator, set(named.values()))
    for field, id_ in named.items():
        if id_ not in known:
            yield Fault(field=field, detail=f"there is no translator {quoted(id_)}")
    if request.domains:
        domains = set(scope.session.scalars(select(Sentence.domain).where(scope.owns(Sentence)).distinct()))
        for position, domain in enumerate(request.domains):
            if domain not in domains:
                yield Fault(field=f"domains[{position}]", detail=f"no sentence has the domain {quoted(domain)}")


def run_evaluation(run: Run) -> Evaluation:
    """The worker's handler: reads the dataset, then computes the report outside the transaction."""
    request = EvaluationRequest.model_validate(run.options)
    with run.reading() as scope:
        dataset, target_language = read_dataset(scope, request), scope.project.target_language
    if not dataset.translator_ids:
        raise Invalid("there is nothing to evaluate: no translation has a grade, or a sentence with `references`")
    with unscorable_as_invalid():
        return evaluate(dataset, request, target_language, run.report_progress)


def read_tables(scope: Scope, id_: str) -> EvaluationTables:
    """The tables of the evaluation that the job of this id has stored."""
    if not (job := scope.session.scalar(scope.rows(Job, id=id_, kind="evaluation"))):
        raise NotFound(f"there is no evaluation {quoted(id_)}")
    if job.status != "succeeded":
        raise Conflict(f"the evaluation has no result: its status is {quoted(job.status)}")
    # Not validated again, since erasing a person can leave `translators` empty.
    return EvaluationTables(Evaluation.model_validate(job.result), EvaluationRequest.model_construct(**job.options))
