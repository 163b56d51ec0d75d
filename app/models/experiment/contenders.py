"""How each model is trained and tuned. Given validation data, it is tuned the paper's way; without, it has only its
training data, as in a real project."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import partial
from itertools import count
from typing import Any

import numpy as np
from scipy.special import expit
from sklearn.base import clone
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import get_scorer
from sklearn.model_selection import GridSearchCV, StratifiedKFold
from sklearn.svm import LinearSVC

from app.models.base import Abilities, Fit, Model, ModelKind, Progress
from app.models.baselines import PairFeatures, click_rates, grade_averages
from app.models.catalog import MODELS
from app.models.evidence import Evidence
from app.models.experiment.folds import HeldOut
from app.numeric.arrays import FloatArray

GRID = tuple(10 ** (exponent / 10) for exponent in range(-30, 31, 6))
"""Section 5.3."""
INNER_FOLDS = 3


@dataclass(frozen=True)
class Predictor:
    """A trained contender."""

    score: Callable[[HeldOut], FloatArray]
    """A score for each held-out verdict, higher for the translator to ask first."""
    plotted_abilities: Abilities | None = None


@dataclass(frozen=True)
class Contender:
    """A model or baseline in the experiment, and the evidence without which it is left out."""

    train: Callable[[Evidence, HeldOut | None, Progress], Predictor]
    needs_grades: bool = False
    needs_clicks: bool = False
    gives_probabilities: bool = True
    prepare: Callable[[Evidence, Progress], Evidence] | None = None


def _click_rate(training: Evidence, validation: HeldOut | None, progress: Progress) -> Predictor:
    return _fixed_order(-click_rates(training))


def _grade_average(training: Evidence, validation: HeldOut | None, progress: Progress) -> Predictor:
    return _fixed_order(grade_averages(training))


def _classifier(
    estimator: Any, training: Evidence, validation: HeldOut | None, progress: Progress, *, averaged_words: bool
) -> Predictor:
    verdicts = training.verdicts
    rarer_class = np.bincount(verdicts.acceptable, minlength=2).min()
    if not rarer_class:
        return _fixed_order(np.full(training.translator_count, grade_averages(training).mean()))
    features = PairFeatures(training, averaged_words=averaged_words)
    data = features(training, verdicts.translator, verdicts.sentence), verdicts.acceptable

    def predictor(fitted: Any) -> Predictor:
        def score(held: HeldOut) -> FloatArray:
            pairs = features(held.question, held.verdicts.translator, held.verdicts.sentence)
            margins = np.asarray(fitted.decision_function(pairs))
            return expit(margins) if isinstance(estimator, LogisticRegression) else margins

        return Predictor(score)

    fits = count(1)

    def with_cost(cost: float) -> Predictor:
        fitted = clone(estimator).set_params(C=cost).fit(*data)
        progress(next(fits) / len(GRID))
        return predictor(fitted)

    def area_under_curve(*fitted_and_data: Any) -> float:
        progress(next(fits) / (len(GRID) * INNER_FOLDS + 1))
        return float(get_scorer("roc_auc")(*fitted_and_data))

    if validation:
        return _best(map(with_cost, GRID), validation)
    if rarer_class < 2 * INNER_FOLDS:
        return predictor(clone(estimator).fit(*data))
    # By default the search would take an exception from `progress` for a poor score, and go on.
    search = GridSearchCV(estimator, {"C": GRID}, scoring=area_under_curve, cv=_INNER_SPLIT, error_score="raise")
    return predictor(search.fit(*data))


def _catalog_model(kind: ModelKind, training: Evidence, validation: HeldOut | None, progress: Progress) -> Predictor:
    def predictor(fit: Fit[Model]) -> Predictor:
        return Predictor(partial(_chances, fit.model, fit.abilities), fit.abilities if kind.plots_abilities else None)

    if validation and kind.fit_grid:
        return _best(map(predictor, kind.fit_grid(training, GRID, progress)), validation)
    return predictor(kind.fit(training, {}, progress))


def _fixed_order(scores: FloatArray) -> Predictor:
    return Predictor(lambda held: scores[held.verdicts.translator])


def _best(predictors: Iterable[Predictor], validation: HeldOut) -> Predictor:
    return max(predictors, key=lambda predictor: validation.cost_reductions(predictor.score(validation)).mean())


def _chances(model: Model, abilities: Abilities, held: HeldOut) -> FloatArray:
    return model.predict_pairs(abilities, held.question, held.verdicts)


# liblinear penalises the intercept like any weight, unless its column is made large.
_SVM = LinearSVC(dual=False, intercept_scaling=10, max_iter=100_000)
_LR = LogisticRegression(solver="newton-cg")
# Verdicts may come in order of translator, and a fold of strangers could not be ranked.
_INNER_SPLIT = StratifiedKFold(INNER_FOLDS, shuffle=True, random_state=0)

CONTENDERS: dict[str, Contender] = {
    "click-rate": Contender(_click_rate, needs_clicks=True, gives_probabilities=False),
    "grade-average": Contender(_grade_average, needs_grades=True),
    "svm": Contender(partial(_classifier, _SVM, averaged_words=False), needs_grades=True, gives_probabilities=False),
    "lr": Contender(partial(_classifier, _LR, averaged_words=False), needs_grades=True),
    "svm+avgwf": Contender(
        partial(_classifier, _SVM, averaged_words=True), needs_grades=True, needs_clicks=True, gives_probabilities=False
    ),
    "lr+avgwf": Contender(partial(_classifier, _LR, averaged_words=True), needs_grades=True, needs_clicks=True),
    **{name: Contender(partial(_catalog_model, kind), prepare=kind.prepare) for name, kind in MODELS.items()},
}
