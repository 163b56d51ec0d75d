"""The fitted model: what it predicts, and how it takes in a person's new evidence between fits."""

from dataclasses import dataclass
from functools import cache, cached_property
from typing import Any, Self

import numpy as np

from app.models.auto import reasons
from app.models.auto.ability import AbilityModel
from app.models.auto.answers import Answers
from app.models.auto.columns import own_columns
from app.models.auto.grades import ScoreScale
from app.models.auto.normal import Message, Normal
from app.models.auto.quality import chance_of_acceptance, quality
from app.models.auto.response_styles import StyleMixture
from app.models.auto.sentences import SentenceModel
from app.models.auto.suggestions import by_knowledge_gradient
from app.models.auto.terms import StrengthTerm, Term, strength_column
from app.models.auto.text_signals import TEXT_COLUMNS
from app.models.auto.unknown_words import ExpectedUnknown, Reports, UnknownWords
from app.models.auto.words import Difficulties, WordModel
from app.models.base import Abilities, Explanation, Model, Profile
from app.models.evidence import Evidence
from app.models.gather import gather_evidence
from app.models.scaling import Scaling
from app.numeric.arrays import FloatArray, IntArray
from app.numeric.intervals import Z_90
from app.text.features import Featurizer

_KEPT_BY_UPDATES = (*TEXT_COLUMNS, "difficulty_residual", "difficulty_residual_count")
"""These compare a person with others, so only a fit can change them."""
_UPDATE_ROUNDS = 8
_RETEST_RELIABILITY = 0.9
"""How far one answer about a word settles the next."""


@dataclass(frozen=True)
class AutoModel(Model):
    """A probit model of whether a translation is accepted, with a part for each term of its `quality`."""

    updates_between_fits = True
    predicts_unknown_words = True

    words: WordModel
    styles: StyleMixture
    sentences: SentenceModel
    ability: AbilityModel
    scale: ScoreScale
    strength_variance: float
    """Of a translator's strength in a domain, whose mean is 0."""
    unknown_word_cost: float
    """What each unknown word takes from the quality, in log-odds."""

    @classmethod
    @cache
    def untrained(cls) -> Self:
        """Returns the model that has only its priors."""
        return cls(
            WordModel.prior(Scaling.featureless()),
            StyleMixture.prior(),
            SentenceModel.prior(Scaling.featureless()),
            AbilityModel.prior(),
            ScoreScale.prior(),
            strength_variance=0.3**2,
            unknown_word_cost=0.12,
        )

    def to_parameters(self) -> dict[str, Any]:
        return {
            "words": self.words.to_parameters(),
            "styles": self.styles.to_parameters(),
            "sentences": self.sentences.to_parameters(),
            "ability": self.ability.to_parameters(),
            "score_edges": self.scale.to_parameters(),
            "strength_variance": self.strength_variance,
            "unknown_word_cost": self.unknown_word_cost,
        }

    @classmethod
    def from_parameters(cls, parameters: dict[str, Any]) -> Self:
        return cls(
            WordModel.from_parameters(parameters["words"]),
            StyleMixture.from_parameters(parameters["styles"]),
            SentenceModel.from_parameters(parameters["sentences"]),
            AbilityModel.from_parameters(parameters["ability"]),
            ScoreScale.from_parameters(parameters["score_edges"]),
            parameters["strength_variance"],
            parameters["unknown_word_cost"],
        )

    def prior_abilities(self, translator_count: int) -> Abilities:
        return {name: np.repeat(column, translator_count) for name, column in self._prior_row.items()}

    def predict(self, abilities: Abilities, question: Evidence) -> FloatArray:
        return chance_of_acceptance(self._predict_quality(abilities, question)[0])

    def explain(self, abilities: Abilities, question: Evidence) -> list[Explanation]:
        """The interval runs between the chances at the two ends of the quality's own 90% interval."""
        predicted, unknown = self._predict_quality(abilities, question)
        chance, half_width = chance_of_acceptance(predicted)[0], Z_90 * np.sqrt(predicted.variance[0])
        low, high = chance_of_acceptance(Normal.exactly(predicted.mean[0] + [-half_width, half_width]))
        chances = np.column_stack([chance, np.minimum(low, chance), np.maximum(high, chance)])
        return reasons.explain(abilities, question, chances, unknown[0])

    def profiles(self, abilities: Abilities) -> list[Profile]:
        return reasons.profiles(abilities)

    def ability_sd(self, abilities: Abilities) -> FloatArray:
        return abilities["translation_ability_sd"]

    def suggest_grades(self, abilities: Abilities, translator: IntArray, sentence: IntArray, limit: int) -> IntArray:
        ability = Normal(abilities["translation_ability"], self.ability_sd(abilities) ** 2)
        return by_knowledge_gradient(ability, translator, sentence, self.sentences.regression.residual_variance)[:limit]

    def unknown_word_chances(self, abilities: Abilities, question: Evidence) -> FloatArray:
        """By the Rasch model; where the question holds the person's own answer about a word, mostly by that."""
        words = self.words.difficulties(question.vocabulary)
        chances = words.unknown_chances(abilities["effective_vocabulary"]).T
        reports = _reports(abilities, question, words)
        cells = question.clicks.translator[reports.report], reports.word
        chances[cells] += _RETEST_RELIABILITY * reports.trust[reports.report] * (reports.clicked - chances[cells])
        return chances

    def update(self, abilities: Abilities, evidence: Evidence) -> Abilities:
        """The fit's expectation propagation on each person's own terms, with the shared parameters held still."""
        verdicts = evidence.verdicts
        answers, words = Answers.of(evidence), self.words.difficulties(evidence.vocabulary)
        vocabulary = self.styles.posterior(answers, words)
        signals = self.ability.signals(vocabulary, abilities)
        posterior = self.ability.posterior(signals, Message.uniform(evidence.translator_count))
        people = Term(verdicts.translator, posterior.ability)
        strengths = StrengthTerm(evidence, self.sentences, self.strength_variance)

        if len(verdicts.sentence):
            bands, difficulty = self.scale.bands(verdicts), self._graded_difficulty(abilities, evidence)
            unknown = UnknownWords.of(evidence, words, vocabulary)
            penalty = Normal.exactly(self.unknown_word_cost * (unknown.expected + unknown.excess))

            def cavity() -> Normal:
                return quality(ability=people.cavity, strength=strengths.cavity, difficulty=difficulty, penalty=penalty)

            for _ in range(_UPDATE_ROUNDS):
                posterior = self.ability.posterior(signals, people.update_sites(bands, cavity()))
                people.set_posterior(posterior.ability)
                if self.sentences.domains:
                    strengths.set_posterior(strengths.prior.posterior(strengths.update_sites(bands, cavity())))
        kept = {name: abilities[name] for name in _KEPT_BY_UPDATES}
        return own_columns(answers, verdicts, vocabulary, posterior) | kept | strengths.columns()

    @cached_property
    def _prior_row(self) -> Abilities:
        nothing = gather_evidence(Featurizer("und"), 1, [])
        return self.update({name: np.zeros(1) for name in _KEPT_BY_UPDATES}, nothing)

    def _graded_difficulty(self, abilities: Abilities, evidence: Evidence) -> Normal:
        """Returns the difficulty of each verdict's sentence.

        The sentences' own residuals are not stored. In their place stands their mean over the translator's verdicts
        that the fit saw, scaled by the share of their verdicts that those are.
        """
        translator, regression = evidence.verdicts.translator, self.sentences.regression
        seen = np.minimum(abilities["difficulty_residual_count"][translator] / np.bincount(translator)[translator], 1)
        expected = (self.sentences.features(evidence.sentences) @ regression.weights)[evidence.verdicts.sentence]
        mean = expected + seen * abilities["difficulty_residual"][translator]
        return Normal(mean, np.full(len(mean), regression.residual_variance))

    def _predict_quality(self, abilities: Abilities, question: Evidence) -> tuple[Normal, FloatArray]:
        """Returns the quality and the number of unknown words, for each sentence (rows) and translator (columns)."""
        words = self.words.difficulties(question.vocabulary)
        unknown = ExpectedUnknown(question.sentences, words).for_all(abilities["effective_vocabulary"])
        ability = abilities["translation_ability"]
        if len(question.clicks.translator):
            cells = question.clicks.sentence, question.clicks.translator
            reports = _reports(abilities, question, words).with_posterior_trust()
            unknown[cells] += reports.excess()
            ability = np.tile(ability, (len(unknown), 1))
            ability[cells] += self._ability_shift(abilities, question.clicks.translator, reports)
        mean, variance = self.sentences.regression.predict(self.sentences.features(question.sentences))
        predicted = quality(
            ability=Normal(ability, self.ability_sd(abilities) ** 2),
            strength=self._strengths(abilities, self.sentences.domain_numbers(question.sentences)),
            difficulty=Normal(mean[:, None], variance[:, None]),
            penalty=Normal.exactly(self.unknown_word_cost * unknown),
        )
        return predicted, unknown

    def _strengths(self, abilities: Abilities, domain: IntArray) -> Normal:
        """Returns each translator's strength (columns) in each of these domains (rows). In domain −1 it is 0."""
        columns = [abilities[strength_column(name)] for name in self.sentences.domains]
        by_domain = np.array([*columns, np.zeros_like(abilities["translation_ability"])])
        return Normal(by_domain[domain], np.where(domain[:, None] >= 0, self.strength_variance, 0.0))

    def _ability_shift(self, abilities: Abilities, author: IntArray, reports: Reports) -> FloatArray:
        """Returns what each report adds to its author's ability, by way of their vocabulary.

        It is next to nothing for someone whose vocabulary is already measured, or who has many grades.
        """
        crowd_sd = self.styles.vocabulary_sd
        shift = reports.vocabulary_shift(np.minimum(abilities["vocabulary_ability_sd"][author], crowd_sd) ** 2)
        return self.ability.regression.named_weights["vocabulary"] * abilities["shrinkage"][author] * shift / crowd_sd


def _reports(abilities: Abilities, question: Evidence, words: Difficulties) -> Reports:
    return Reports.of(question.clicks, words, abilities["effective_vocabulary"], abilities["reporting_rate"])
