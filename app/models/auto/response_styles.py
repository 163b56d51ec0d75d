"""What a person's answers say of their vocabulary, given that not everyone answers honestly: a mixture Rasch model.

Each person has one of a few response styles. Someone who never clicks fits the fluent style and the styles that hide
everything equally well, so the answers leave that open until made-up words or grades settle it.
"""

from dataclasses import dataclass
from functools import lru_cache
from typing import Any, NamedTuple, Self

import numpy as np
from scipy.special import betaln, expit

from app.models.auto.answers import Answers, WordAnswers
from app.models.auto.grid import Grid, normalise
from app.models.auto.normal import Normal
from app.models.auto.words import Difficulties
from app.numeric.arrays import FloatArray


class Style(NamedTuple):
    """One way of answering which words one does not know."""

    share: float
    """Of a crowd, before any data."""
    hides_in_sentences: float = 0.0
    """The share of their unknown words that they do not mark."""
    hides_in_tests: float = 0.0
    claims_made_up: tuple[float, float] = (1.2, 10.0)
    """The beta distribution of the share of made-up words that they claim. Careful people claim a few."""
    vocabulary: tuple[float, float] | None = None
    """The mean and standard deviation of their vocabulary ability, where it is not the crowd's."""


STYLES = {
    "honest": Style(0.83),
    "unusual": Style(0.03, vocabulary=(0.0, 4.0)),
    "fluent": Style(0.045, vocabulary=(9.0, 0.5)),
    "skips_clicking": Style(0.015, 1.0),
    "hides_some": Style(0.025, 0.6, 0.6, (6.0, 4.0)),
    "hides_most": Style(0.005, 0.9, 0.9, (8.0, 1.5)),
    "hides_all": Style(0.05, 1.0, 1.0, (12.0, 0.8)),
}
IS_HONEST = np.array([name == "honest" for name in STYLES], dtype=np.float64)
IS_FLUENT = np.array([name == "fluent" for name in STYLES], dtype=np.float64)
HIDDEN_IN_SENTENCES = np.array([style.hides_in_sentences for style in STYLES.values()])
HIDDEN_OVERALL = np.array([(style.hides_in_sentences + style.hides_in_tests) / 2 for style in STYLES.values()])

_STRAY_CLICKS = 0.0005
"""The chance of a slip of the finger, either way."""
_ABILITIES = Grid(-8, 11, 0.125)
_DIFFICULTIES = Grid(-16, 12, 0.5)
_MAX_STANDARD_SCORE = 3.0
_UNKNOWN_WORD_DECAY = 0.6
"""A sentence's unknown words fall by about this power of e with each unit of vocabulary ability."""


class VocabularyPosterior(NamedTuple):
    """What the answers say. Each array has a row for each style and a column for each translator."""

    style_chances: FloatArray
    ability: Normal
    """θ of the Rasch model."""
    standard_score: Normal
    """θ in standard deviations of the crowd, levelling off so that an outlier stays on the scale."""
    unknown_rate: FloatArray
    """E[exp(−0.6 θ)], which is proportional to the number of unknown words to expect."""
    log_evidence: float

    def effective_ability(self, style_chances: FloatArray) -> FloatArray:
        """Returns the one θ that predicts as many unknown words as the whole posterior does. Uncertainty lowers it."""
        return np.asarray(-np.log((style_chances * self.unknown_rate).sum(axis=0)) / _UNKNOWN_WORD_DECAY)


@dataclass(frozen=True)
class StyleMixture:
    """A crowd's distribution of styles and vocabularies. One who hides a share h of their unknown words marks a word
    of difficulty d with chance (1 − h) σ(d − θ)."""

    shares: FloatArray
    """Of each style."""
    vocabulary_sd: float
    """The standard deviation of θ, whose mean is 0."""

    @classmethod
    def prior(cls) -> Self:
        """Returns the mixture of a project with no answers."""
        return cls(np.array([style.share for style in STYLES.values()]), vocabulary_sd=1.2)

    def posterior(self, answers: Answers, words: Difficulties) -> VocabularyPosterior:
        """Returns each translator's exact posterior over style and θ, summed on a grid."""
        in_sentences, in_tests = _AnswerCounts(answers.in_sentences, words), _AnswerCounts(answers.in_tests, words)
        points = _ABILITIES.points
        scores = _MAX_STANDARD_SCORE * np.tanh(points / (_MAX_STANDARD_SCORE * self.vocabulary_sd))
        rows = []
        for style in STYLES.values():
            mean, deviation = style.vocabulary or (0.0, self.vocabulary_sd)
            prior = -(((points - mean) / deviation) ** 2) / 2
            likelihood = in_sentences.log_likelihood(style.hides_in_sentences)
            likelihood = likelihood + in_tests.log_likelihood(style.hides_in_tests)
            posterior, evidence = normalise(prior - np.logaddexp.reduce(prior) + likelihood, axis=1)
            evidence += _made_up_log_likelihood(answers, *style.claims_made_up)
            rate = posterior @ np.exp(-_UNKNOWN_WORD_DECAY * points)
            rows.append([evidence, rate, *_ABILITIES.moments(posterior), *_ABILITIES.moments(posterior, scores)])
        evidence, rate, *moments = np.array(rows).swapaxes(0, 1)
        chances, total = normalise(np.log(self.shares)[:, None] + evidence, axis=0)
        return VocabularyPosterior(chances, Normal(*moments[:2]), Normal(*moments[2:]), rate, float(total.sum()))

    def to_parameters(self) -> dict[str, Any]:
        return {"shares": dict(zip(STYLES, self.shares.tolist(), strict=True)), "vocabulary_sd": self.vocabulary_sd}

    @classmethod
    def from_parameters(cls, parameters: dict[str, Any]) -> Self:
        return cls(np.array([parameters["shares"][name] for name in STYLES]), parameters["vocabulary_sd"])


def reporting_rate(style_chances: FloatArray) -> FloatArray:
    """Returns the chance that each person would mark a word that they do not know: how far to believe a report that
    marks nothing. The fluent count as 0, since such a report from them is no news."""
    return np.asarray(((1 - HIDDEN_IN_SENTENCES) * (1 - IS_FLUENT)) @ style_chances)


def click_log_odds(unknown_chance: FloatArray, hides: float = 0.0) -> tuple[FloatArray, FloatArray]:
    """Returns log(1 − p) and log(p / (1 − p)), where p is the chance of a click: the log likelihood that each word
    asked adds, and what a click adds to that."""
    click = _STRAY_CLICKS + (1 - 2 * _STRAY_CLICKS) * (1 - hides) * unknown_chance
    no_click = np.log1p(-click)
    return no_click, np.log(click) - no_click


class _AnswerCounts:
    """Each person's answers, counted by the difficulty of the word: first the measured words, then the others."""

    def __init__(self, answers: WordAnswers, words: Difficulties) -> None:
        kinds = [_DIFFICULTIES.interpolation_weights(words.value, kind) for kind in (words.measured, ~words.measured)]
        for kind in kinds:
            kind.eliminate_zeros()
        # In single precision, a person's sums would depend on how the words of the others happen to be numbered.
        self._counts = np.hstack([(table @ kind.astype(np.float64)).toarray() for table in answers for kind in kinds])
        self._attenuation = words.attenuation
        self._by_hiding: dict[float, FloatArray] = {}

    def log_likelihood(self, hides: float) -> FloatArray:
        """Returns a row for each person and a column for each point of the ability grid."""
        if hides not in self._by_hiding:
            self._by_hiding[hides] = self._counts @ _log_odds_table(self._attenuation, hides)
        return self._by_hiding[hides]


@lru_cache(maxsize=32)
def _log_odds_table(attenuation: float, hides: float) -> FloatArray:
    margins = _DIFFICULTIES.points[:, None] - _ABILITIES.points
    return np.vstack(click_log_odds(expit(np.vstack([margins, attenuation * margins])), hides))


def _made_up_log_likelihood(answers: Answers, claims: float, rejections: float) -> FloatArray:
    """Returns the beta-binomial log likelihood of each person's claims to know made-up words."""
    rejected = answers.made_up_asked - answers.made_up_claimed
    return np.asarray(betaln(claims + answers.made_up_claimed, rejections + rejected) - betaln(claims, rejections))
