from typing import Annotated, Literal

from pydantic import Field

from app.models.catalog import MODELS
from app.models.experiment.options import MODEL_NAMES, ExperimentOptions, ModelName
from app.models.experiment.results import AbilityLine, ModelScore
from app.runtime.fields import Input, Output, Whole, either, example

TrainingSize = Annotated[
    Annotated[int, Field(ge=0, le=10**9), Whole] | Literal["all"], either("should be a number of grades, or 'all'")
]

_DEFAULT = ExperimentOptions()


class ExperimentRequest(Input):
    model_config = example({"models": ["click-rate", *MODELS], "training_sizes": [0, "all"], "folds": 3})

    models: list[ModelName] = Field(default=list(MODEL_NAMES), min_length=1, max_length=len(MODEL_NAMES))
    training_sizes: list[TrainingSize] = Field(default=list(_DEFAULT.training_sizes), min_length=1, max_length=12)
    """How many grades each model may learn from."""
    folds: Annotated[int, Field(ge=3, le=20), Whole] = _DEFAULT.folds
    seed: Annotated[int, Field(ge=0, lt=2**32), Whole] = _DEFAULT.seed
    tune_on_validation: bool = _DEFAULT.tune_on_validation
    """The paper's way: hyper-parameters are chosen on a further fold of grades, even at training size 0. By default a
    model gets only what a real project would have."""
    new_clicks: bool = _DEFAULT.new_clicks
    """Whether a model sees the candidates' clicks on the sentence that it ranks them for, as in the paper."""

    def as_options(self) -> ExperimentOptions:
        return ExperimentOptions(
            tuple(self.models), tuple(self.training_sizes), **self.model_dump(exclude={"models", "training_sizes"})
        )


class AbilityPoint(Output):
    """It names no one, so that nothing of an erased translator lingers in an old result."""

    vocabulary_ability: float
    translation_ability: float


class AbilityPlot(Output):
    """One panel of the paper's Figure 2: ψ against θ."""

    model: ModelName
    points: list[AbilityPoint]
    line: AbilityLine | None


class ExperimentColumn(Output):
    """One column of the paper's Table 6."""

    training_size: int | Literal["all"]
    grades: int
    """The number trained on, as a mean over the folds."""
    scores: list[ModelScore]
    """Cost reduction rates with 95% intervals, best first. A model that needs grades is absent at size 0."""
    ability_plots: list[AbilityPlot]


class Experiment(Output):
    options: ExperimentOptions
    test_sentences: int
    test_translations: int
    columns: list[ExperimentColumn]
    notices: list[str]
    """What was left out, and why."""
