"""How hard each word is: a regression on its features, plus an offset of its own once enough people have met it."""

import math
from dataclasses import dataclass
from typing import Any, NamedTuple, Self

import numpy as np
from scipy.special import expit

from app.models.auto.regression import Regression
from app.models.evidence import Vocabulary
from app.models.scaling import Scaling
from app.numeric.arrays import BoolArray, FloatArray

_BUILT_IN = {
    # name: (an ordinary word's value, a large step, the log-odds of being unknown that such a step adds)
    "wordfreq": (9.0, 4.0, 2.0),
    "log_length": (1.9, 0.5, 0.1),
    "number": (0.0, 1.0, -2.0),
}
_ORDINARY_DIFFICULTY = -2.75
"""With the slope above, an average translator knows half of the words that occur once in two million."""


class Difficulties(NamedTuple):
    """The Rasch model: a person of vocabulary ability θ does not know a word of difficulty d with chance σ(d − θ)."""

    value: FloatArray
    measured: BoolArray
    """Whether the word has an offset of its own."""
    attenuation: float
    """Scales the log-odds of the other words, to average over the offset that they might have (MacKay 1992)."""

    @property
    def slope(self) -> FloatArray:
        """The factor on each word's log-odds: 1 if it is measured, and `attenuation` if not."""
        return np.where(self.measured, 1.0, self.attenuation)

    def unknown_chances(self, abilities: FloatArray) -> FloatArray:
        """Returns the chance of not knowing each word (rows) at each ability (columns)."""
        return np.asarray(expit(self.slope[:, None] * (self.value[:, None] - abilities)))


@dataclass(frozen=True)
class WordModel:
    """difficulty = (1, features, features²) · weights + offset.

    The squares let difficulty level off among the rarest words, many of which are names.
    """

    scaling: Scaling
    regression: Regression
    offsets: dict[str, float]
    """By word key, for the words that have one."""

    @classmethod
    def prior(cls, uploaded: Scaling) -> Self:
        """Returns the model before any answers, given the scaling of the features from uploaded lists.

        The built-in features keep fixed scales, so that their priors mean the same in every project.
        """
        ordinary, step, effect = np.array(list(_BUILT_IN.values())).T
        names = (*_BUILT_IN, *uploaded.names)
        scaling = Scaling(names, np.append(ordinary, uploaded.mean), np.append(1 / step, uploaded.factor))
        means = [_ORDINARY_DIFFICULTY, *effect, *np.zeros(len(uploaded.names) + len(names))]
        deviations = [1.5, *np.full(len(names), 0.8), *np.full(len(names), 0.15)]
        weights = dict(zip(_weight_names(scaling), zip(means, deviations, strict=True), strict=True))
        return cls(scaling, Regression.prior(weights, residual_sd=1.2), {})

    @classmethod
    def prior_for(cls, vocabulary: Vocabulary) -> Self:
        """Returns the prior for a project with these words and lists."""
        uploaded = [name not in _BUILT_IN for name in vocabulary.feature_names]
        names = [name for name in vocabulary.feature_names if name not in _BUILT_IN]
        return cls.prior(Scaling.fit(vocabulary.features[:, np.array(uploaded, dtype=np.bool_)], names))

    @property
    def attenuation(self) -> float:
        """κ = 1 / √(1 + π v / 8), so that σ(κ x) is about the mean of σ(x + offset) for offsets of variance v."""
        return 1 / math.sqrt(1 + math.pi * self.regression.residual_variance / 8)

    def features(self, vocabulary: Vocabulary) -> FloatArray:
        """Returns the regression's design matrix, with a row for each word."""
        scaled = self.scaling.apply(vocabulary.features, vocabulary.feature_names)
        return np.column_stack([np.ones(len(scaled)), scaled, scaled**2])

    def difficulties(self, vocabulary: Vocabulary) -> Difficulties:
        """Returns the difficulty of each word, whether or not the fit met it."""
        offsets = np.array([self.offsets.get(word, np.nan) for word in vocabulary.words], dtype=np.float64)
        measured = ~np.isnan(offsets)
        value = self.features(vocabulary) @ self.regression.weights + np.where(measured, offsets, 0)
        return Difficulties(value, measured, self.attenuation)

    def to_parameters(self) -> dict[str, Any]:
        return {
            "scaling": self.scaling.to_parameters(),
            "regression": self.regression.to_parameters(),
            "offsets": self.offsets,
        }

    @classmethod
    def from_parameters(cls, parameters: dict[str, Any]) -> Self:
        scaling = Scaling.from_parameters(parameters["scaling"])
        regression = Regression.from_parameters(parameters["regression"], _weight_names(scaling))
        return cls(scaling, regression, parameters["offsets"])


def _weight_names(scaling: Scaling) -> list[str]:
    return ["intercept", *scaling.names, *(f"square:{name}" for name in scaling.names)]
