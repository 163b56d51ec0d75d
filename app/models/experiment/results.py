"""What the experiment found. `dataclasses.asdict` gives plain JSON: what cannot be computed is None, never NaN."""

from dataclasses import dataclass

from app.models.experiment.options import ExperimentOptions, ModelName, TrainingSize
from app.numeric.intervals import Interval


@dataclass(frozen=True)
class CalibrationBin:
    predicted: float
    observed: float
    translations: int


@dataclass(frozen=True)
class Calibration:
    brier_score: float
    log_loss: float
    calibration_error: float
    """The gap between predicted and observed, averaged over the bins by their size."""
    bins: list[CalibrationBin]


@dataclass(frozen=True)
class ModelScore:
    model: ModelName
    cost_reduction: float
    interval: Interval
    """A 95% interval for the mean over sentences."""
    p_against_best: float | None
    """Wilcoxon's signed-rank test, two-sided; None for the best model itself."""
    calibration: Calibration | None
    """None for a model whose scores are not probabilities."""


@dataclass(frozen=True)
class AbilityPoint:
    translator: int
    vocabulary_ability: float
    translation_ability: float


@dataclass(frozen=True)
class AbilityLine:
    """The regression of ψ on θ, with Pearson's r and its two-sided p."""

    slope: float
    intercept: float
    r: float
    p_value: float


@dataclass(frozen=True)
class AbilityPlot:
    """One panel of Figure 2."""

    model: ModelName
    points: list[AbilityPoint]
    line: AbilityLine | None


@dataclass(frozen=True)
class Column:
    """One column of Table 6."""

    training_size: TrainingSize
    grades: int
    """The number trained on, as a mean over the folds."""
    scores: list[ModelScore]
    """Best first, so the second one's p is the paper's asterisk. A model that needs grades is absent at size 0."""
    ability_plots: list[AbilityPlot]


@dataclass(frozen=True)
class ExperimentResult:
    options: ExperimentOptions
    test_sentences: int
    test_translations: int
    columns: list[Column]
    notices: list[str]
    """What was left out, and why."""
