"""The fitted model: what it predicts, and how it takes in a person's new data between fits."""

from dataclasses import dataclass
from functools import cache, cached_property
from typing import Any, Self

import numpy as np
from scipy.special import ndtr

from app.models.auto import reasons, rows, texts
from app.models.auto.ability import AbilityModel
from app.models.auto.answers import Answers
from app.models.auto.beliefs import Belief, Message
from app.models.auto.grades import NOISE, ScoreScale, Term, total
from app.models.auto.readers import PRIOR_SHARES, PRIOR_SPREAD, Readers
from app.models.auto.reasons import Explanation, Profile
from app.models.auto.sentences import ExpectedUnknown, Reports, SentenceModel
from app.models.auto.words import Difficulties, WordModel
from app.models.base import Abilities
from app.models.evidence import Evidence
from app.models.gather import gather_evidence
from app.numeric.arrays import FloatArray, IntArray
from app.text.features import Featurizer

_KEPT_BY_UPDATES = (*texts.COLUMNS, "luck", "luck_count")
"""These compare a person with others, so only a fit can change them."""
_UPDATE_ROUNDS = 8
_NINETY_PERCENT = 1.645
_REPEAT_RELIABILITY = 0.9
"""How far one answer about a word settles the next."""


@dataclass(frozen=True)
class AutoModel:
    """P(acceptable) = Φ(mean quality / its standard deviation), where

    quality = ability + strength in the domain − difficulty − cost × unknown words + noise
    """

    words: WordModel
    readers: Readers
    sentences: SentenceModel
    ability: AbilityModel
    scale: ScoreScale
    strength_variance: float
    unknown_word_cost: float

    @classmethod
    @cache
    def untrained(cls) -> Self:
        readers = Readers(PRIOR_SHARES, PRIOR_SPREAD)
        return cls(
            WordModel.prior(),
            readers,
            SentenceModel.prior(),
            AbilityModel.prior(),
            ScoreScale.prior(),
            strength_variance=0.3**2,
            unknown_word_cost=0.12,
        )

    def to_parameters(self) -> dict[str, Any]:
        return {
            "words": self.words.to_parameters(),
            "readers": self.readers.to_parameters(),
            "sentences": self.sentences.to_parameters(),
            "ability": self.ability.to_parameters(),
            "scale": self.scale.to_parameters(),
            "strength_variance": self.strength_variance,
            "unknown_word_cost": self.unknown_word_cost,
        }

    @classmethod
    def from_parameters(cls, parameters: dict[str, Any]) -> Self:
        return cls(
            WordModel.from_parameters(parameters["words"]),
            Readers.from_parameters(parameters["readers"]),
            SentenceModel.from_parameters(parameters["sentences"]),
            AbilityModel.from_parameters(parameters["ability"]),
            ScoreScale.from_parameters(parameters["scale"]),
            parameters["strength_variance"],
            parameters["unknown_word_cost"],
        )

    def prior_abilities(self, translator_count: int) -> Abilities:
        return {name: np.repeat(column, translator_count) for name, column in self._stranger.items()}

    def predict(self, abilities: Abilities, question: Evidence) -> FloatArray:
        quality, _ = self._quality(abilities, question)
        return _chance(quality)

    def explain(self, abilities: Abilities, question: Evidence) -> list[Explanation]:
        """For each translator, on the question's first sentence."""
        quality, unknown = self._quality(abilities, question)
        chance, reach = _chance(quality)[0], _NINETY_PERCENT * np.sqrt(quality.variance[0])
        low = np.minimum(ndtr((quality.mean[0] - reach) / NOISE), chance)
        high = np.maximum(ndtr((quality.mean[0] + reach) / NOISE), chance)
        return reasons.explain(abilities, question, np.column_stack([chance, low, high]), unknown[0])

    def profiles(self, abilities: Abilities) -> list[Profile]:
        ability, reach = abilities["translation_ability"], _NINETY_PERCENT * abilities["translation_ability_sd"]
        return reasons.profile(abilities, np.column_stack([ability - reach, ability + reach]))

    def unknown_word_chances(self, abilities: Abilities, question: Evidence) -> FloatArray:
        """A row for each translator and a column for each word of the question's vocabulary. Their clicks count."""
        words = self.words.difficulties(question.vocabulary)
        chances = words.unknown_chances(abilities["reading_level"]).T
        reports = Reports.of(question.clicks, words, abilities["reading_level"], abilities["candour"])
        cells = question.clicks.translator[reports.report], reports.word
        chances[cells] += _REPEAT_RELIABILITY * reports.trust[reports.report] * (reports.clicked - chances[cells])
        return chances

    def update(self, abilities: Abilities, evidence: Evidence) -> Abilities:
        """New rows for these translators, from all of their own clicks, word tests and verdicts."""
        verdicts, size = evidence.verdicts, evidence.translator_count
        answers, words = Answers.of(evidence), self.words.difficulties(evidence.vocabulary)
        readings = self.readers.read(answers, words)
        signals = self.ability.signals(readings, abilities)
        judgement = self.ability.judge(signals, Message(*np.zeros((2, size))))
        cells = max(len(self.sentences.domains), 1) * size
        strength_prior = Belief(np.zeros(cells), np.full(cells, self.strength_variance))
        groups = rows.strength_groups(verdicts, self.sentences.domain_numbers(evidence.sentences), size)
        people, strengths = Term(verdicts.translator, 1.0, judgement.ability), Term(*groups, strength_prior)

        if len(verdicts.sentence):
            bands = self.scale.bands(verdicts)
            rest = self._circumstances(abilities, evidence, rows.UnknownWords.of(evidence, words, readings))
            for _ in range(_UPDATE_ROUNDS):
                judgement = self.ability.judge(signals, people.hear(bands, total(people.part, strengths.part, rest)))
                people.believe(judgement.ability)
                if self.sentences.domains:
                    message = strengths.hear(bands, total(people.part, strengths.part, rest))
                    strengths.believe(strength_prior.given(message))
        return (
            rows.person_columns(answers, verdicts, readings, judgement)
            | {name: abilities[name] for name in _KEPT_BY_UPDATES}
            | rows.strength_columns(self.sentences.domains, strengths.belief.mean, size)
        )

    @cached_property
    def _stranger(self) -> Abilities:
        nothing = gather_evidence(Featurizer("und"), 1, [])
        return self.update({name: np.zeros(1) for name in _KEPT_BY_UPDATES}, nothing)

    def _circumstances(self, abilities: Abilities, evidence: Evidence, unknown: rows.UnknownWords) -> Belief:
        """The part of each graded translation's quality that is not its author's doing.

        The sentences' own offsets are not stored. `luck` is their mean over the grades that the fit saw.
        """
        translator, sentence = evidence.verdicts.translator, evidence.verdicts.sentence
        seen = np.minimum(abilities["luck_count"][translator] / np.bincount(translator)[translator], 1)
        difficulty = self.sentences.features(evidence.sentences) @ self.sentences.regression.weights
        mean = seen * abilities["luck"][translator] - difficulty[sentence] - self.unknown_word_cost * sum(unknown)
        return Belief(mean, np.full(len(mean), self.sentences.regression.variance))

    def _quality(self, abilities: Abilities, question: Evidence) -> tuple[Belief, FloatArray]:
        """For each sentence and translator: the quality before noise, and the number of unknown words."""
        words = self.words.difficulties(question.vocabulary)
        unknown = ExpectedUnknown(question.sentences, words).for_all(abilities["reading_level"])
        difficulty = self.sentences.regression.predict(self.sentences.features(question.sentences))
        mean = abilities["translation_ability"] - difficulty.mean[:, None]
        if len(question.clicks.translator):
            cells = question.clicks.sentence, question.clicks.translator
            surprise, gain = self._click_effects(abilities, question, words)
            unknown[cells] += surprise
            mean[cells] += gain
        mean -= self.unknown_word_cost * unknown

        domain: IntArray = self.sentences.domain_numbers(question.sentences)
        for number in np.unique(domain[domain >= 0]).tolist():
            mean[domain == number] += abilities[rows.strength_column(self.sentences.domains[number])]
        doubt = difficulty.variance + self.strength_variance * (domain >= 0)
        return Belief(mean, abilities["translation_ability_sd"] ** 2 + doubt[:, None]), unknown

    def _click_effects(
        self, abilities: Abilities, question: Evidence, words: Difficulties
    ) -> tuple[FloatArray, FloatArray]:
        """For each report: its unknown words beyond those expected, and what it adds to its author's ability.

        The second is next to nothing for someone whose vocabulary is already measured, or who has many grades.
        """
        author, spread = question.clicks.translator, self.readers.spread
        levels, candour = abilities["reading_level"], abilities["candour"]
        reports = Reports.of(question.clicks, words, levels, candour).doubting_silence()
        shift = reports.vocabulary_shift(np.minimum(abilities["vocabulary_ability_sd"][author], spread) ** 2)
        weight = self.ability.weights["vocabulary"] * abilities["prior_weight"][author]
        return reports.surprise(), weight * shift / spread


def _chance(quality: Belief) -> FloatArray:
    return np.asarray(ndtr(quality.mean / np.sqrt(NOISE**2 + quality.variance)))
