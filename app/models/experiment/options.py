"""The options of an experiment."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal

from app.models.catalog import MODELS

BASELINES = ("click-rate", "grade-average", "svm", "lr", "svm+avgwf", "lr+avgwf")
MODEL_NAMES = (*BASELINES, *reversed(MODELS))
"""From the simplest up."""

if TYPE_CHECKING:
    ModelName = str
else:
    ModelName = Literal[MODEL_NAMES]
TrainingSize = int | Literal["all"]


class ExperimentError(ValueError):
    """The options are wrong, or the data cannot support them. The message is meant for the user."""


@dataclass(frozen=True)
class ExperimentOptions:
    models: tuple[ModelName, ...] = MODEL_NAMES
    training_sizes: tuple[TrainingSize, ...] = (0, 10, 55, 112, "all")
    """How many grades each model may learn from."""
    folds: int = 5
    seed: int = 0
    tune_on_validation: bool = False
    """The paper's way: hyper-parameters are chosen on a further fold of grades, even at training size 0."""
    new_clicks: bool = True
    """Whether a model sees the candidates' clicks on the sentence that it ranks them for, as in the paper."""

    def __post_init__(self) -> None:
        for name, values in (("models", self.models), ("training_sizes", self.training_sizes)):
            if not values or len(set(values)) < len(values):
                raise ExperimentError(f"{name} needs at least one entry, and none twice.")
        for model in self.models:
            if model not in MODEL_NAMES:
                raise ExperimentError(f"There is no model {model!r}. Choose from {', '.join(MODEL_NAMES)}.")
        for size in self.training_sizes:
            if size != "all" and not (isinstance(size, int) and size >= 0):
                raise ExperimentError(f"A training size is a number of grades or 'all', not {size!r}.")
        if self.folds < 3:
            raise ExperimentError("folds must be at least 3: one each to train, validate and test.")
        if self.seed < 0:
            raise ExperimentError("seed must not be negative.")
