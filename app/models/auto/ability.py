"""Translation ability: a regression on what is known of a person without grades, plus a residual of their own.

The weights start from informative priors, so the ranking works with no grades. Grades then show how far each signal
can be trusted in this project.
"""

from dataclasses import dataclass, replace
from typing import Any, NamedTuple, Self

import numpy as np

from app.models.auto.grid import normalise
from app.models.auto.normal import Message, Normal
from app.models.auto.regression import Regression
from app.models.auto.response_styles import HIDDEN_OVERALL, IS_FLUENT, VocabularyPosterior
from app.models.auto.text_signals import TEXT_SIGNALS, reliability
from app.models.base import Abilities
from app.numeric.arrays import FloatArray

_PRIOR_WEIGHTS = {
    # name: (mean, standard deviation), in log-odds
    "intercept": (0.0, 0.1),
    "vocabulary": (0.6, 0.35),
    "agreement": (0.7, 0.35),
    "completeness": (0.3, 0.25),
    "reference_score": (0.7, 0.35),
    "writing": (0.3, 0.25),
    "pasting": (-2.5, 0.7),
    "copying": (-0.8, 0.7),
    "overclaiming": (-1.3, 0.7),
    "fluent": (1.4, 0.7),
}
SIGNALS = tuple(_PRIOR_WEIGHTS)
_STYLE_SIGNALS = ("agreement", "reference_score", "writing")
_SIGNAL_BY_STYLE = IS_FLUENT - HIDDEN_OVERALL
"""In standard deviations of the crowd: the fluent write well, and those who hide unknown words badly."""
_MEASURES_OF_SKILL = [SIGNALS.index(name) for name in ("vocabulary", *TEXT_SIGNALS)]


class Signals(NamedTuple):
    """The regression's features, indexed by response style, translator and signal."""

    values: FloatArray
    variances: FloatArray
    """Of each value's measurement error."""
    style_chances: FloatArray
    """Indexed by style and translator alone."""


class AbilityPosterior(NamedTuple):
    """What is known of each translator once their grades are counted."""

    ability: Normal
    style_chances: FloatArray
    shrinkage: FloatArray
    """Posterior over prior variance: the share of a change in their signals that would still reach their ability."""


@dataclass(frozen=True)
class AbilityModel:
    """ability = signals · weights + residual, under each response style that the translator might have."""

    regression: Regression
    best_reliability: dict[str, float]
    """For each text signal. What not even the best-measured person reveals belongs to the residual."""
    texts_tell_style: bool = True

    @classmethod
    def prior(cls) -> Self:
        """Returns the model of a project with no data."""
        return cls(Regression.prior(_PRIOR_WEIGHTS, residual_sd=0.85), {})

    @classmethod
    def prior_for(cls, vocabulary: VocabularyPosterior, text_columns: Abilities) -> Self:
        """Returns the prior for this crowd. Each prior weight is that of a signal on its own, so signals that are
        correlated here share theirs."""
        prior = cls.prior()
        signals = prior.signals(vocabulary, text_columns)
        measures = (signals.style_chances[..., None] * signals.values).sum(axis=0)[:, _MEASURES_OF_SKILL]
        overlap = np.clip(measures.T @ measures / max(len(measures), 1), 0, 1)
        np.fill_diagonal(overlap, 1)
        prior.regression.weights[_MEASURES_OF_SKILL] /= overlap.sum(axis=1)
        best = {name: float(reliability(text_columns, name).max(initial=0)) for name in TEXT_SIGNALS}
        return cls(prior.regression, best)

    def signals(self, vocabulary: VocabularyPosterior, columns: Abilities) -> Signals:
        """Returns each translator's signals, from their vocabulary and their columns of text signals."""
        named = {name: columns[name] for name in TEXT_SIGNALS} | {
            "intercept": np.ones(1),
            "vocabulary": vocabulary.standard_score.mean * (1 - IS_FLUENT[:, None]),
            "copying": columns["copying"] * columns["copies"] / np.maximum(columns["copies_possible"], 1),
            "pasting": columns["pasting"],
            "overclaiming": HIDDEN_OVERALL[:, None],
            "fluent": IS_FLUENT[:, None],
        }
        values = np.stack(np.broadcast_arrays(*(named[name] for name in SIGNALS)), axis=-1)
        variances = np.zeros_like(values)
        variances[..., SIGNALS.index("vocabulary")] = vocabulary.standard_score.variance
        for name, best in self.best_reliability.items():
            variances[..., SIGNALS.index(name)] = np.maximum(best - reliability(columns, name), 0)
        chances = vocabulary.style_chances
        return Signals(values, variances, _given_texts(chances, columns) if self.texts_tell_style else chances)

    def posterior(self, signals: Signals, grades: Message) -> AbilityPosterior:
        """Returns each translator's ability and style, given their signals and the message from their grades."""
        mean, variance = self.regression.predict(signals.values)
        prior = Normal(mean, variance + self._measurement_variance(signals))
        chances, _ = normalise(np.log(np.maximum(signals.style_chances, 1e-300)) + prior.log_evidence(grades), axis=0)
        by_style = prior.posterior(grades)
        shrinkage = (chances * by_style.variance / prior.variance).sum(axis=0)
        return AbilityPosterior(by_style.mixture(chances), chances, shrinkage)

    def refit(self, prior: "AbilityModel", signals: Signals, grades: Message) -> Self:
        """Returns the model after one EM step, in which a translator counts under each style by its chance."""
        chances = self.posterior(signals, grades).style_chances
        regression = self.regression.refit(
            prior.regression,
            signals.values.reshape(-1, len(SIGNALS)),
            Message(*(np.tile(part, len(chances)) for part in grades)),
            chances.ravel(),
            self._measurement_variance(signals).ravel(),
        )
        return replace(self, regression=regression)

    def _measurement_variance(self, signals: Signals) -> FloatArray:
        return signals.variances @ self.regression.weights**2

    def to_parameters(self) -> dict[str, Any]:
        return vars(self) | {"regression": self.regression.to_parameters()}

    @classmethod
    def from_parameters(cls, parameters: dict[str, Any]) -> Self:
        regression = Regression.from_parameters(parameters["regression"], SIGNALS)
        return cls(regression, parameters["best_reliability"], parameters["texts_tell_style"])


def _given_texts(style_chances: FloatArray, columns: Abilities) -> FloatArray:
    """Returns the chances of the styles by Bayes' rule, which tells the fluent from overclaimers when neither clicks.

    A shrunk standard score z of reliability r is N(r μ, r) under a style of mean μ. The signals overlap, so together
    they count as one.
    """
    reliabilities = np.array([reliability(columns, name) for name in _STYLE_SIGNALS])
    shares = reliabilities / np.maximum(reliabilities.sum(axis=0), 1e-300)
    score = (shares * [columns[name] for name in _STYLE_SIGNALS]).sum(axis=0)
    mean = _SIGNAL_BY_STYLE[:, None]
    chances = style_chances * np.exp(mean * score - mean**2 * (shares * reliabilities).sum(axis=0) / 2)
    return np.asarray(chances / chances.sum(axis=0))
