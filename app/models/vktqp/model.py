"""A fitted VKTQP and its predictions."""

from dataclasses import dataclass
from typing import Any, Self

import numpy as np
from scipy.special import expit

from app.models.base import Abilities, Model, Profile, StoredModel
from app.models.evidence import Evidence, Pairs, Translations, matching_pairs
from app.models.scaling import Scaling
from app.models.vktqp.observations import Observations, design_matrix
from app.models.vktqp.parameters import Parameters
from app.numeric.arrays import FloatArray

ABILITY_NAMES = ("translation_ability", "vocabulary_ability", "unreliability")
"""ψ, θ and φ."""

_SATURATION = 15.0


@dataclass(frozen=True)
class Vktqp(Model):
    """The Vocabulary Knowledge-based Translation Quality Predictor. For translator k, sentence s and word w:

        Pr[acceptable]                = σ(ψₖ − τ·s)    (1)
        Pr[knows w | acceptable]      = σ(θₖ − π·w)    (2)
        Pr[knows w | not acceptable]  = σ(φₖ − π·w)    (3)

    Yo Ehara, Yukino Baba, Masao Utiyama and Eiichiro Sumita. Assessing Translation Ability through Vocabulary Ability
    Assessment. IJCAI 2016.
    """

    dependent: bool
    word_scaling: Scaling
    sentence_scaling: Scaling
    word_weights: FloatArray
    """π, after its intercept."""
    sentence_weights: FloatArray
    """τ, after its intercept."""

    @classmethod
    def untrained(cls, dependent: bool) -> Self:
        """Returns the model that gives everyone an even chance."""
        featureless = Scaling.featureless()
        return cls(dependent, featureless, featureless, np.zeros(1), np.zeros(1))

    @classmethod
    def at(cls, point: Parameters, observations: Observations, dependent: bool) -> tuple[Self, Abilities]:
        """Returns the model and the translators' rows at this point of the parameter space."""
        model = cls(dependent, observations.word_scaling, observations.sentence_scaling, *point.weights(observations))
        return model, dict(zip(ABILITY_NAMES, point.personal.T.copy(), strict=True))

    def to_parameters(self) -> dict[str, Any]:
        return {
            "dependent": self.dependent,
            "word_scaling": self.word_scaling.to_parameters(),
            "sentence_scaling": self.sentence_scaling.to_parameters(),
            "word_weights": _by_name(self.word_weights.tolist(), self.word_scaling),
            "sentence_weights": _by_name(self.sentence_weights.tolist(), self.sentence_scaling),
        }

    @classmethod
    def from_parameters(cls, parameters: dict[str, Any]) -> Self:
        words, sentences = (Scaling.from_parameters(parameters[f"{kind}_scaling"]) for kind in ("word", "sentence"))
        word_weights = np.array([parameters["word_weights"][name] for name in _weight_names(words)])
        sentence_weights = np.array([parameters["sentence_weights"][name] for name in _weight_names(sentences)])
        return cls(parameters["dependent"], words, sentences, word_weights, sentence_weights)

    def prior_abilities(self, translator_count: int) -> Abilities:
        return {name: np.zeros(translator_count) for name in ABILITY_NAMES}

    def predict(self, abilities: Abilities, question: Evidence) -> FloatArray:
        """Equation 1; or, for a translator with clicks on the sentence, the posterior of section 4.3."""
        difficulty = design_matrix(self.sentence_scaling, question.sentences) @ self.sentence_weights
        log_odds = abilities["translation_ability"] - difficulty[:, None]
        if len(question.clicks.translator):
            log_odds[question.clicks.sentence, question.clicks.translator] += self._log_bayes_factors(
                abilities, question
            )
        return _chances(log_odds)

    def predict_pairs(self, abilities: Abilities, question: Evidence, pairs: Pairs | Translations) -> FloatArray:
        difficulty = design_matrix(self.sentence_scaling, question.sentences) @ self.sentence_weights
        log_odds = abilities["translation_ability"][pairs.translator] - difficulty[pairs.sentence]
        if len(question.clicks.translator):
            rows, reported = matching_pairs(pairs, question.clicks)
            log_odds[rows] += self._log_bayes_factors(abilities, question)[reported]
        return _chances(log_odds)

    def profiles(self, abilities: Abilities) -> list[Profile]:
        return list(map(Profile, *(abilities[name].tolist() for name in ABILITY_NAMES)))

    def _log_bayes_factors(self, abilities: Abilities, question: Evidence) -> FloatArray:
        """Returns log P(clicks | acceptable) − log P(clicks | not acceptable) for each report."""
        clicks = question.clicks
        theta, phi = abilities["vocabulary_ability"][clicks.translator], abilities["unreliability"][clicks.translator]
        report = np.arange(len(theta)).repeat(np.diff(clicks.asked.indptr))
        difficulty = (design_matrix(self.word_scaling, question.vocabulary) @ self.word_weights)[clicks.asked.indices]
        if_known = np.logaddexp(0, difficulty - phi[report]) - np.logaddexp(0, difficulty - theta[report])
        # Each click turns its word's term from that of a known word into that of an unknown one.
        return np.bincount(report, if_known, len(theta)) - np.diff(clicks.unknown.indptr) * (theta - phi)


def _chances(log_odds: FloatArray) -> FloatArray:
    # Past about 37 every chance rounds to 1. Squeezing the far tails moves none by 1e-6, and keeps their order.
    far = np.abs(log_odds) > _SATURATION
    log_odds[far] = np.copysign(_SATURATION + np.log1p(np.abs(log_odds[far]) - _SATURATION), log_odds[far])
    return np.asarray(expit(log_odds))


def from_format_1(stored: StoredModel) -> StoredModel:
    """Names the weights, which format 1 stored by position."""
    parameters = dict(stored.parameters)
    for kind in ("word", "sentence"):
        scaling = Scaling.from_parameters(parameters[f"{kind}_scaling"])
        parameters[f"{kind}_weights"] = _by_name(parameters[f"{kind}_weights"], scaling)
    return stored._replace(parameters=parameters)


def _by_name(weights: list[float], scaling: Scaling) -> dict[str, float]:
    return dict(zip(_weight_names(scaling), weights, strict=True))


def _weight_names(scaling: Scaling) -> tuple[str, ...]:
    return "intercept", *scaling.names
