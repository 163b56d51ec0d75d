"""Every model at every training size on every fold."""

from dataclasses import dataclass, field

import numpy as np

from app.models.base import Progress, stage
from app.models.evidence import Evidence
from app.models.experiment.contenders import CONTENDERS
from app.models.experiment.folds import Fold, Folds
from app.models.experiment.options import ExperimentError, ExperimentOptions, ModelName, TrainingSize
from app.models.experiment.results import AbilityPlot, Column, ExperimentResult, ModelScore
from app.models.experiment.statistics import ability_plot, calibration, mean_and_interval, wilcoxon_p
from app.numeric.arrays import BoolArray, FloatArray


@dataclass
class _Cell:
    """One model at one training size, with what it has predicted on each fold so far."""

    model: ModelName
    size: TrainingSize
    scores: list[FloatArray] = field(default_factory=list)
    acceptable: list[BoolArray] = field(default_factory=list)
    rates: list[FloatArray] = field(default_factory=list)
    plot: AbilityPlot | None = None

    def run(self, fold: Fold, tune_on_validation: bool, progress: Progress) -> None:
        training = fold.training(self.size)
        predictor = CONTENDERS[self.model].train(training, fold.validation if tune_on_validation else None, progress)
        self.scores.append(predictor.score(fold.test))
        self.acceptable.append(fold.test.verdicts.acceptable)
        self.rates.append(fold.test.cost_reductions(self.scores[-1]))
        if predictor.plotted_abilities and not self.plot:
            self.plot = ability_plot(self.model, predictor.plotted_abilities, np.unique(training.clicks.translator))

    def score(self, best: "_Cell") -> ModelScore:
        rates, chances = np.concatenate(self.rates), np.concatenate(self.scores)
        gives_probabilities = CONTENDERS[self.model].gives_probabilities
        return ModelScore(
            self.model,
            *mean_and_interval(rates),
            None if self is best else wilcoxon_p(np.concatenate(best.rates), rates),
            calibration(chances, np.concatenate(self.acceptable)) if gives_probabilities else None,
        )


def run_experiment(
    evidence: Evidence, options: ExperimentOptions, progress: Progress = lambda _: None
) -> ExperimentResult:
    """Returns Table 6 of the paper for this evidence. Raises ExperimentError, before any fitting, where the data cannot
    support the options."""
    folds = Folds(evidence, options)
    cells, notices = _plan(options, int(folds.training_grades.min()), has_clicks=evidence.clicks.asked.nnz > 0)
    # Preparing counts as one more step, before those of the cells.
    steps = 1 + options.folds * len(cells)
    for model in dict.fromkeys(cell.model for cell in cells):
        if prepare := CONTENDERS[model].prepare:
            evidence = prepare(evidence, stage(progress, 0, 1 / steps))
    for number, fold in enumerate(Folds(evidence, options)):
        for step, cell in enumerate(cells, 1 + number * len(cells)):
            cell.run(fold, options.tune_on_validation, stage(progress, step / steps, (step + 1) / steps))
            progress((step + 1) / steps)

    columns = []
    for size in dict.fromkeys(cell.size for cell in cells):
        column = [cell for cell in cells if cell.size == size]
        ranked = sorted(column, key=lambda cell: -np.concatenate(cell.rates).mean())
        grades = round(float(folds.training_grades.mean())) if size == "all" else size
        plots = [cell.plot for cell in column if cell.plot]
        columns.append(Column(size, grades, [cell.score(ranked[0]) for cell in ranked], plots))
    return ExperimentResult(options, folds.test_sentences, folds.test_translations, columns, notices)


def _plan(options: ExperimentOptions, most_grades: int, *, has_clicks: bool) -> tuple[list[_Cell], list[str]]:
    """Returns the cells that the data can support, and a notice for each that it cannot."""
    cells, notices = [], []
    for size in options.training_sizes:
        if size != "all" and size > most_grades:
            notices.append(f"Size {size} is left out: the smallest fold has {most_grades} grades to train on.")
            continue
        for model in options.models:
            if CONTENDERS[model].needs_clicks and not has_clicks:
                notices.append(f"{model} is left out: it needs clicks, and there are none.")
            elif CONTENDERS[model].needs_grades and size == 0:
                notices.append(f"{model} is left out at size 0: it needs grades.")
            else:
                cells.append(_Cell(model, size))
    notices = list(dict.fromkeys(notices))
    if not cells:
        raise ExperimentError(" ".join(["There is nothing to run.", *notices]))
    return cells, notices
