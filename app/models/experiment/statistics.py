"""From held-out predictions to intervals, tests and plots."""

import numpy as np
from scipy import stats
from sklearn.metrics import brier_score_loss, log_loss

from app.models.base import Abilities
from app.models.experiment.options import ModelName
from app.models.experiment.results import AbilityLine, AbilityPlot, AbilityPoint, Calibration, CalibrationBin
from app.numeric.arrays import BoolArray, FloatArray, IntArray
from app.numeric.intervals import Interval

CONFIDENCE = 0.95
CALIBRATION_BINS = 10


def mean_and_interval(values: FloatArray) -> tuple[float, Interval]:
    """Returns the mean with its 95% interval, by Student's t."""
    mean, margin = values.mean(), stats.t.ppf((1 + CONFIDENCE) / 2, len(values) - 1) * stats.sem(values)
    return float(mean), Interval(float(mean - margin), float(mean + margin))


def wilcoxon_p(first: FloatArray, second: FloatArray) -> float:
    """Returns the two-sided p of Wilcoxon's signed-rank test on these paired values."""
    # Rounding lets differences that are equal as fractions share a rank.
    differences = np.round(first - second, 12)
    return float(stats.wilcoxon(differences[differences != 0]).pvalue) if np.count_nonzero(differences) > 1 else 1.0


def calibration(chances: FloatArray, acceptable: BoolArray) -> Calibration:
    """Returns how well the chances match the outcomes, overall and in ten bins of equal width."""
    number = np.minimum(np.floor(chances * CALIBRATION_BINS), CALIBRATION_BINS - 1)
    bins = [
        CalibrationBin(float(chances[rows].mean()), float(acceptable[rows].mean()), int(rows.sum()))
        for rows in (number == filled for filled in np.unique(number))
    ]
    error = sum(abs(each.predicted - each.observed) * each.translations for each in bins) / len(chances)
    return Calibration(float(brier_score_loss(acceptable, chances)), float(log_loss(acceptable, chances)), error, bins)


def ability_plot(model: ModelName, abilities: Abilities, translators: IntArray) -> AbilityPlot:
    """Returns these translators' ψ against θ, with a regression line if they are enough and differ."""
    theta, psi = abilities["vocabulary_ability"][translators], abilities["translation_ability"][translators]
    points = list(map(AbilityPoint, translators.tolist(), theta.tolist(), psi.tolist()))
    if len(points) < 3 or min(np.ptp(theta), np.ptp(psi)) < 1e-9:
        return AbilityPlot(model, points, None)
    line = stats.linregress(theta, psi)
    return AbilityPlot(model, points, AbilityLine(*map(float, (line.slope, line.intercept, line.rvalue, line.pvalue))))
