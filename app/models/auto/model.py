"""The fitted model: what it predicts, and how it takes in a person's new evidence between fits."""

import math
from collections.abc import Mapping
from functools import cached_property
from typing import NamedTuple

import numpy as np

from app.models.auto import reasons
from app.models.auto.answers import Answers
from app.models.auto.assessment import assess
from app.models.auto.columns import own_columns
from app.models.auto.grader_reasons import grader_profile
from app.models.auto.graders import Judgements, score_share
from app.models.auto.normal import Derivatives, Message, Normal
from app.models.auto.parameters import Parameters
from app.models.auto.quality import chance_of_acceptance, quality
from app.models.auto.suggestions import by_knowledge_gradient
from app.models.auto.terms import StrengthTerm, Term
from app.models.auto.text_signals import TEXT_COLUMNS
from app.models.auto.true_quality import TrueQuality
from app.models.auto.unknown_words import ExpectedUnknown, Readers, Reports, UnknownWords
from app.models.auto.words import Difficulties
from app.models.base import Abilities, Assessment, Explanation, Flag, GraderProfile, Model, Predictor, Profile
from app.models.evidence import Evidence, Pairs, Translations, matching_pairs
from app.models.gather import gather_evidence
from app.numeric.arrays import BoolArray, FloatArray, IntArray
from app.numeric.intervals import Z_90
from app.text.features import Featurizer

_KEPT_BY_UPDATES = (*TEXT_COLUMNS, "text_effect", "difficulty_residual", "difficulty_residual_count")
"""These compare a person with others, so only a fit can change them."""
_UPDATE_ROUNDS = 8
_USUAL_TEXT_SD = 0.7
_RETEST_RELIABILITY = 0.9
"""How far one answer about a word settles the next."""


class _SentenceTerms(NamedTuple):
    """The parts of a prediction that are the same for everyone."""

    words: Difficulties
    unknown: ExpectedUnknown
    difficulty: Normal
    domains: IntArray


class AutoModel(Parameters, Model):
    """A probit model of whether a translation is accepted."""

    updates_between_fits = True
    predicts_unknown_words = True

    def prior_abilities(self, translator_count: int) -> Abilities:
        return {name: np.repeat(column, translator_count) for name, column in self._prior_row.items()}

    def predict(self, abilities: Abilities, question: Evidence) -> FloatArray:
        return self.predictor_for(question)(abilities, question)

    def predictor_for(self, question: Evidence) -> Predictor:
        terms = self._sentence_terms(question)
        return lambda abilities, asked: chance_of_acceptance(self._predict_quality(terms, abilities, asked)[0])

    def predict_pairs(self, abilities: Abilities, question: Evidence, pairs: Pairs | Translations) -> FloatArray:
        person, sentence, clicks = pairs.translator, pairs.sentence, question.clicks
        terms, ability = self._sentence_terms(question), abilities["translation_ability"][person]
        unknown = terms.unknown.for_pairs(sentence, abilities["effective_vocabulary"][person])
        if len(clicks.translator):
            rows, reported = matching_pairs(pairs, clicks)
            reports = _reports(abilities, question, terms.words).with_posterior_trust()
            unknown[rows] += reports.excess()[reported]
            ability[rows] += (self._ability_shift(abilities, clicks.translator, reports) * ~clicks.counted)[reported]
        predicted = quality(
            ability=Normal(ability, self.ability_sd(abilities)[person] ** 2),
            strength=self.strengths(abilities, terms.domains[sentence], person),
            difficulty=Normal(*(column[sentence, 0] for column in terms.difficulty)),
            penalty=Normal.exactly(self.unknown_word_cost * unknown),
            text=self._unwritten_text,
        )
        return chance_of_acceptance(predicted)

    def explain(self, abilities: Abilities, question: Evidence) -> list[Explanation]:
        """The interval runs between the chances at the two ends of the quality's own 90% interval."""
        predicted, unknown = self._predict_quality(self._sentence_terms(question), abilities, question)
        # How the text will turn out is part of the chance, and no doubt about it.
        half_width = Z_90 * self.interval_widening * np.sqrt(predicted.variance[0] - self.texts.variance)
        chance = chance_of_acceptance(predicted)[0]
        low, high = chance_of_acceptance(self._unwritten_text.shifted(predicted.mean[0] + [-half_width, half_width]))
        chances = np.column_stack([chance, np.minimum(low, chance), np.maximum(high, chance)])
        return reasons.explain(abilities, question, chances, unknown[0])

    def profiles(self, abilities: Abilities) -> list[Profile]:
        return reasons.profiles(abilities, Z_90 * self.interval_widening)

    def grader_profile(self, row: Mapping[str, float] | None) -> GraderProfile:
        return grader_profile(row)

    def flags(self, abilities: Abilities) -> dict[Flag, BoolArray]:
        return reasons.flags(abilities)

    def error_shares(self, abilities: Abilities) -> FloatArray:
        return abilities["errors"] / np.maximum(abilities["translations"], 1)

    def assess(self, abilities: Abilities, evidence: Evidence, counted: BoolArray) -> list[Assessment]:
        return assess(self, abilities, evidence, counted)

    def text_sd(self) -> float:
        return math.sqrt(self.texts.variance) or _USUAL_TEXT_SD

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
        """The fit's expectation propagation on each person's own terms, with all else held still, graders too."""
        grades, graded = evidence.grades, evidence.grades.pairs
        answers, words = Answers.of(evidence), self.words.difficulties(evidence.vocabulary)
        vocabulary = self.styles.posterior(answers, words)
        signals = self.ability.signals(vocabulary, abilities)
        posterior = self.ability.posterior(signals, Message.uniform(evidence.translator_count))
        people = Term(graded.translator, posterior.ability)
        strengths = StrengthTerm(evidence, self.sentences, self.strength_variance)

        if len(grades):
            judgements = Judgements.of(grades, self.usual_grader.graders_of(evidence), self.scale, score_share(grades))
            true_quality, difficulty = TrueQuality(grades), self._graded_difficulty(abilities, evidence)
            unknown = UnknownWords.of(graded, evidence, words, Readers.of_answers(vocabulary))
            text = self._unwritten_text.shifted(abilities["text_effect"][graded.translator])
            penalty = Normal.exactly(self.unknown_word_cost * (unknown.expected + unknown.excess))

            def from_grades() -> Derivatives:
                expected = quality(
                    ability=people.cavity, strength=strengths.cavity, difficulty=difficulty, penalty=penalty, text=text
                )
                return true_quality.update_sites(judgements, expected)

            for _ in range(_UPDATE_ROUNDS):
                posterior = self.ability.posterior(signals, people.update_sites(from_grades()))
                people.set_posterior(posterior.ability)
                if self.sentences.domains:
                    strengths.set_posterior(strengths.prior.posterior(strengths.update_sites(from_grades())))
        posterior = posterior._replace(ability=posterior.ability.shifted(abilities["text_effect"]))
        kept = {name: abilities[name] for name in _KEPT_BY_UPDATES}
        return own_columns(answers, evidence.verdicts, vocabulary, posterior) | kept | strengths.columns()

    @property
    def _unwritten_text(self) -> Normal:
        """The term of a text that is not known, beyond what its author's ability holds."""
        return Normal(np.zeros(1), np.full(1, self.texts.variance))

    @cached_property
    def _prior_row(self) -> Abilities:
        nothing = gather_evidence(Featurizer("und"), 1, [])
        return self.update({name: np.zeros(1) for name in _KEPT_BY_UPDATES}, nothing)

    def _graded_difficulty(self, abilities: Abilities, evidence: Evidence) -> Normal:
        """Returns the difficulty of each graded translation's sentence.

        The sentences' own residuals are not stored. In their place stands their mean over the translator's graded
        work that the fit saw, scaled by the share of their graded work that this is.
        """
        graded, regression = evidence.grades.pairs, self.sentences.regression
        translator = graded.translator
        seen = np.minimum(abilities["difficulty_residual_count"][translator] / np.bincount(translator)[translator], 1)
        expected = (self.sentences.features(evidence.sentences) @ regression.weights)[graded.sentence]
        mean = expected + seen * abilities["difficulty_residual"][translator]
        return Normal(mean, np.full(len(mean), regression.residual_variance))

    def _sentence_terms(self, question: Evidence) -> _SentenceTerms:
        words, sentences = self.words.difficulties(question.vocabulary), question.sentences
        mean, variance = self.sentences.regression.predict(self.sentences.features(sentences))
        difficulty = Normal(mean[:, None], variance[:, None])
        return _SentenceTerms(
            words, ExpectedUnknown(sentences, words), difficulty, self.sentences.domain_numbers(sentences)
        )

    def _predict_quality(
        self, terms: _SentenceTerms, abilities: Abilities, question: Evidence
    ) -> tuple[Normal, FloatArray]:
        """Returns the quality and the number of unknown words, for each sentence (rows) and translator (columns)."""
        unknown = terms.unknown.for_all(abilities["effective_vocabulary"])
        ability = abilities["translation_ability"]
        if len(question.clicks.translator):
            cells = question.clicks.sentence, question.clicks.translator
            reports = _reports(abilities, question, terms.words).with_posterior_trust()
            unknown[cells] += reports.excess()
            ability = np.tile(ability, (len(unknown), 1))
            ability[cells] += (
                self._ability_shift(abilities, question.clicks.translator, reports) * ~question.clicks.counted
            )
        predicted = quality(
            ability=Normal(ability, self.ability_sd(abilities) ** 2),
            strength=self.strengths(abilities, terms.domains, slice(None)),
            difficulty=terms.difficulty,
            penalty=Normal.exactly(self.unknown_word_cost * unknown),
            text=self._unwritten_text,
        )
        return predicted, unknown

    def _ability_shift(self, abilities: Abilities, author: IntArray, reports: Reports) -> FloatArray:
        """Returns what each report adds to its author's ability, by way of their vocabulary.

        It is next to nothing for someone whose vocabulary is already measured, or who has many grades.
        """
        crowd_sd = self.styles.vocabulary_sd
        shift = reports.vocabulary_shift(np.minimum(abilities["vocabulary_ability_sd"][author], crowd_sd) ** 2)
        return self.ability.regression.named_weights["vocabulary"] * abilities["shrinkage"][author] * shift / crowd_sd


def _reports(abilities: Abilities, question: Evidence, words: Difficulties) -> Reports:
    return Reports.of(question.clicks, words, *Readers.of_rows(abilities))
