from collections.abc import Iterator

from sqlalchemy import select

from app.crowd.ids import pks_by_id
from app.db.scope import Scope
from app.db.tables import Job, Sentence, Translator
from app.errors import Fault, Invalid, quoted
from app.runtime.jobs.runs import Run
from app.runtime.jobs.service import start_job
from app.scoring.evaluation.material import read_material
from app.scoring.evaluation.report import evaluate
from app.scoring.evaluation.schemas import Evaluation, EvaluationRequest
from app.scoring.service import refusing_unscorable


def start_evaluation(scope: Scope, choices: EvaluationRequest) -> Job:
    Invalid.raise_any(_unknown_names(scope, choices))
    return start_job(scope, "evaluation", choices)


def _unknown_names(scope: Scope, choices: EvaluationRequest) -> Iterator[Fault]:
    named = {f"translators[{position}]": id_ for position, id_ in enumerate(choices.translators or [])}
    if choices.baseline:
        if named and choices.baseline not in named.values():
            yield Fault(field="baseline", detail=f"{quoted(choices.baseline)} is not among `translators`")
        named["baseline"] = choices.baseline
    known = pks_by_id(scope, Translator, set(named.values()))
    for field, id_ in named.items():
        if id_ not in known:
            yield Fault(field=field, detail=f"there is no translator {quoted(id_)}")
    if choices.domains:
        domains = set(scope.session.scalars(select(Sentence.domain).where(scope.owns(Sentence)).distinct()))
        for position, domain in enumerate(choices.domains):
            if domain not in domains:
                yield Fault(field=f"domains[{position}]", detail=f"no sentence has the domain {quoted(domain)}")


def run_evaluation(run: Run) -> Evaluation:
    choices = EvaluationRequest.model_validate(run.options)
    with run.reading() as scope:
        material, target_language = read_material(scope, choices), scope.project.target_language
    if not material.translator_ids:
        raise Invalid("there is nothing to evaluate: no translation has a grade, or a sentence with `references`")
    with refusing_unscorable():
        return evaluate(material, choices, target_language, run.report_progress)
