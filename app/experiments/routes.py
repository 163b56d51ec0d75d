from app.experiments import service
from app.experiments.schemas import Experiment, ExperimentRequest
from app.runtime.jobs.schemas import Job
from app.runtime.web.access import Writer
from app.runtime.web.idempotency import Idempotent
from app.runtime.web.routing import project_router

router = project_router("Experiments")


@router.post("/experiments", status_code=202)
def start_experiment(scope: Writer, _: Idempotent, request: ExperimentRequest | None = None) -> Job[Experiment]:
    """The experiment of section 5 of Ehara et al. 2016, on this project's clicks and grades: by cross-validation, the
    share of requests that each model's queue would have saved, at each number of grades. It needs sentences on which
    several translators have been graded."""
    return Job[Experiment].model_validate(service.start_experiment(scope, request or ExperimentRequest()))
