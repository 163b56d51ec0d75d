"""Translation ability: a regression on what is known of a person without grades, plus a residual of their own.

The weights start from informative priors, so the ranking works with no grades. Grades then show how far each signal
can be trusted in this project.
"""

from dataclasses import dataclass
from typing import Any, NamedTuple, Self

import numpy as np

from app.models.auto import texts
from app.models.auto.beliefs import Belief, Message, Regression
from app.models.auto.grid import normalise
from app.models.auto.readers import CARELESSNESS, FLUENT, Readings
from app.models.base import Abilities
from app.numeric.arrays import FloatArray

_PRIOR_WEIGHTS = {
    # name: (mean, standard deviation), in log-odds
    "level": (0.0, 0.1),
    "vocabulary": (0.6, 0.35),
    "agreement": (0.8, 0.35),
    "completeness": (0.3, 0.25),
    "reference_score": (0.9, 0.35),
    "copying": (-0.8, 0.7),
    "overclaiming": (-1.3, 0.7),
    "fluent": (1.4, 0.7),
}
SIGNALS = tuple(_PRIOR_WEIGHTS)
_VOCABULARY, _TEXTS, _MEASURES = 1, slice(2, 5), slice(1, 5)


class Signals(NamedTuple):
    """Each array has a row for each reading style and a column for each translator."""

    values: FloatArray
    """With the signals along a third axis."""
    doubts: FloatArray
    """The variance of each value."""
    chances: FloatArray


class Judgement(NamedTuple):
    """What is believed of each translator once their grades are counted."""

    ability: Belief
    style_chances: FloatArray
    prior_weight: FloatArray
    """The share of a change in their signals that would still reach their ability."""


@dataclass(frozen=True)
class AbilityModel:
    regression: Regression
    best_reliability: FloatArray
    """For each signal of the texts. What not even the best-measured person reveals belongs to the residual."""

    @classmethod
    def prior(cls) -> Self:
        weights, deviations = zip(*_PRIOR_WEIGHTS.values(), strict=True)
        return cls(Regression.prior(weights, deviations, residual_deviation=0.85), np.zeros(len(texts.SIGNALS)))

    @classmethod
    def prior_for(cls, readings: Readings, columns: Abilities) -> Self:
        """Each prior weight is that of a signal on its own. Signals that say the same thing here share theirs."""
        prior = cls.prior()
        signals = prior.signals(readings, columns)
        measures = (signals.chances[..., None] * signals.values).sum(axis=0)[:, _MEASURES]
        overlap = np.clip(measures.T @ measures / max(len(measures), 1), 0, 1)
        np.fill_diagonal(overlap, 1)
        prior.regression.weights[_MEASURES] /= overlap.sum(axis=1)
        return cls(prior.regression, _reliabilities(columns).max(axis=0, initial=0))

    @property
    def weights(self) -> dict[str, float]:
        return dict(zip(SIGNALS, self.regression.weights.tolist(), strict=True))

    def signals(self, readings: Readings, columns: Abilities) -> Signals:
        named = {name: columns[name] for name in texts.SIGNALS} | {
            "level": np.ones(1),
            "vocabulary": readings.standing.mean * (1 - FLUENT[:, None]),
            "copying": columns["copying"] * columns["copies"] / np.maximum(columns["copies_possible"], 1),
            "overclaiming": CARELESSNESS[:, None],
            "fluent": FLUENT[:, None],
        }
        values = np.stack(np.broadcast_arrays(*(named[name] for name in SIGNALS)), axis=-1)
        doubts = np.zeros_like(values)
        doubts[..., _VOCABULARY] = readings.standing.variance
        doubts[..., _TEXTS] = np.maximum(self.best_reliability - _reliabilities(columns), 0)
        return Signals(values, doubts, readings.chances)

    def judge(self, signals: Signals, grades: Message) -> Judgement:
        mean, variance = self.regression.predict(signals.values)
        prior = Belief(mean, variance + self._blur(signals))
        chances, _ = normalise(np.log(np.maximum(signals.chances, 1e-300)) + prior.log_evidence(grades), axis=0)
        posterior = prior.given(grades)
        return Judgement(posterior.mixed(chances), chances, (chances * posterior.variance / prior.variance).sum(axis=0))

    def refit(self, prior: "AbilityModel", signals: Signals, grades: Message) -> "AbilityModel":
        chances = self.judge(signals, grades).style_chances
        regression = self.regression.refit(
            prior.regression,
            signals.values.reshape(-1, len(SIGNALS)),
            Message(*(np.tile(part, len(chances)) for part in grades)),
            chances.ravel(),
            self._blur(signals).ravel(),
        )
        return AbilityModel(regression, self.best_reliability)

    def _blur(self, signals: Signals) -> FloatArray:
        return signals.doubts @ self.regression.weights**2

    def to_parameters(self) -> dict[str, Any]:
        return {"regression": self.regression.to_parameters(), "best_reliability": self.best_reliability.tolist()}

    @classmethod
    def from_parameters(cls, parameters: dict[str, Any]) -> Self:
        return cls(Regression.from_parameters(parameters["regression"]), np.array(parameters["best_reliability"]))


def _reliabilities(columns: Abilities) -> FloatArray:
    return np.column_stack([texts.reliability(columns[f"{name}_count"]) for name in texts.SIGNALS])
