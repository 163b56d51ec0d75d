"""The experiment of section 5 of Ehara et al. 2016, on a project's own data. Described in docs/experiment.md."""

from app.models.experiment.options import MODEL_NAMES, ExperimentError, ExperimentOptions, ModelName
from app.models.experiment.results import ExperimentResult
from app.models.experiment.run import run_experiment

__all__ = ["MODEL_NAMES", "ExperimentError", "ExperimentOptions", "ExperimentResult", "ModelName", "run_experiment"]
