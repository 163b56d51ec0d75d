"""The choice of λ and ξ: defaults while grades are few, then cross-validation."""

from dataclasses import replace
from functools import cache
from typing import NamedTuple

import numpy as np

from app.models.base import Progress
from app.models.vktqp.newton import ROUGH_TOLERANCE, find_mode
from app.models.vktqp.observations import Observations
from app.models.vktqp.parameters import PSI, Prior, starting_point
from app.models.vktqp.posterior import Posterior

DEFAULT_PRECISIONS = {"vocabulary_precision": 1.0, "translation_precision": 16.0}
CANDIDATES = {"translation_precision": (64.0, 16.0, 4.0, 1.0), "vocabulary_precision": (0.25, 1.0, 4.0)}
"""Searched one after the other, ξ first since it matters more."""

FOLDS = 3
GRADES_TO_TUNE = 100
MAX_ANSWERS = 100_000
_ROWS_EACH, _GRADED_ROWS_EACH = 30, 200


class Choice(NamedTuple):
    """A prior, and whether its precisions were given, are the defaults, or won a cross-validation."""

    prior: Prior
    method: str


def choose_prior(observations: Observations, dependent: bool, given: dict[str, float], progress: Progress) -> Choice:
    """Returns the prior with the `given` precisions, and the best of the candidates for any other."""
    prior = Prior(dependent, **(DEFAULT_PRECISIONS | given))
    trials = [(name, values) for name, values in CANDIDATES.items() if name not in given]
    if not trials:
        return Choice(prior, "given")
    sample = _bounded_sample(observations)
    verdicts = sample.verdict[sample.graded]
    if len(verdicts) < GRADES_TO_TUNE or np.ptp(verdicts) == 0:
        return Choice(prior, "defaults")

    folds = [_Fold(sample, number, dependent) for number in range(FOLDS)]

    @cache
    def loss(candidate: Prior) -> float:
        progress(loss.cache_info().currsize / sum(len(values) for _, values in trials))
        return sum(fold.held_out_loss(candidate) for fold in folds)

    for name, values in trials:
        prior = min((replace(prior, **{name: value}) for value in values), key=loss)  # type: ignore[arg-type]
    return Choice(prior, "cross-validation")


class _Fold:
    """The observations with a share of each translator's verdicts hidden.

    Hiding whole sentences would tune ξ mostly for guessing their difficulty, which changes no ranking.
    """

    def __init__(self, observations: Observations, number: int, dependent: bool) -> None:
        self._observations = observations
        self._hidden = observations.graded & (observations.graded.cumsum() % FOLDS == number)
        self._posterior = Posterior(replace(observations, verdict=np.where(self._hidden, np.nan, observations.verdict)))
        self._point = starting_point(observations, dependent)

    def held_out_loss(self, prior: Prior) -> float:
        """The log loss of equation 1 on the hidden verdicts. Each fit starts from the one before."""
        self._point = find_mode(self._posterior, prior, self._point, tolerance=ROUGH_TOLERANCE).parameters
        data, rows = self._observations, self._hidden
        difficulty = data.sentence_design[data.sentence[rows]] @ self._point.weights(data)[1]
        margin = self._point.personal[data.translator[rows], PSI] - difficulty
        return float(np.logaddexp(0, np.where(data.verdict[rows] == 1, -margin, margin)).sum())


def _bounded_sample(observations: Observations) -> Observations:
    """Rows of randomly drawn translators who have grades, as many as fit in MAX_ANSWERS.

    Drawing rows at random would leave too little of each person, on which the best precisions depend.
    """
    translator, graded = observations.translator, observations.graded
    place = np.random.default_rng(0).permutation(observations.translator_count)[translator]
    order = np.lexsort((~graded, place))
    order = order[np.isin(translator[order], translator[graded])]
    earlier_rows = np.arange(len(order)) - np.searchsorted(place[order], place[order])
    order = order[earlier_rows < np.where(graded[order], _GRADED_ROWS_EACH, _ROWS_EACH)]
    sizes = np.diff(observations.asked.indptr)[order] + 1
    kept = np.zeros_like(graded)
    kept[order[sizes.cumsum() <= MAX_ANSWERS]] = True
    return observations.select(kept)
