from collections.abc import Callable, Iterator
from contextlib import contextmanager

from app.db.scope import Scope
from app.db.tables import Job
from app.errors import Invalid
from app.experiments.schemas import Experiment, ExperimentRequest
from app.models.evidence import Evidence
from app.models.experiment.options import ExperimentError
from app.ranking.evidence import crowd_pks, load_evidence
from app.ranking.featurizers import load_featurizer, resources_in_use
from app.runtime.jobs.runs import Run
from app.runtime.jobs.service import start_job


def start_experiment(scope: Scope, request: ExperimentRequest) -> Job:
    with _refusing():
        request.as_options()
    return start_job(scope, "experiment", request)


def run_experiment_job(run: Run) -> Experiment:
    with run.reading() as scope:
        evidence = project_evidence(scope)
    return compare_models(evidence, ExperimentRequest.model_validate(run.options), run.report_progress)


def project_evidence(scope: Scope) -> Evidence:
    return load_evidence(scope, load_featurizer(scope, resources_in_use(scope)), crowd_pks(scope))


def compare_models(evidence: Evidence, request: ExperimentRequest, progress: Callable[[float], None]) -> Experiment:
    from app.models.experiment.run import run_experiment  # Brings scikit-learn, which the API does without.

    with _refusing():
        return Experiment.model_validate(run_experiment(evidence, request.as_options(), progress))


@contextmanager
def _refusing() -> Iterator[None]:
    try:
        yield
    except ExperimentError as error:
        raise Invalid(str(error)) from None
