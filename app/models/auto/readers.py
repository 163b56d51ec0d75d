"""What a person's answers say of their vocabulary, given that not everyone answers frankly.

Each person has one of a few styles. Someone who never clicks fits the fluent style and the styles that hide everything
equally well, so the answers leave that open until made-up words or grades settle it.
"""

from dataclasses import dataclass
from functools import lru_cache
from typing import Any, NamedTuple, Self

import numpy as np
from scipy.special import betaln, expit

from app.models.auto.answers import Answers, WordAnswers
from app.models.auto.beliefs import Belief
from app.models.auto.grid import Grid, normalise
from app.models.auto.words import Difficulties
from app.numeric.arrays import FloatArray


class Style(NamedTuple):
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
    "frank": Style(0.83),
    "unusual": Style(0.03, vocabulary=(0.0, 4.0)),
    "fluent": Style(0.045, vocabulary=(9.0, 0.5)),
    "skips_clicking": Style(0.015, 1.0),
    "hides_some": Style(0.025, 0.6, 0.6, (6.0, 4.0)),
    "hides_most": Style(0.005, 0.9, 0.9, (8.0, 1.5)),
    "hides_all": Style(0.05, 1.0, 1.0, (12.0, 0.8)),
}
FRANK = np.array([name == "frank" for name in STYLES], dtype=np.float64)
FLUENT = np.array([name == "fluent" for name in STYLES], dtype=np.float64)
HIDES = np.array([style.hides_in_sentences for style in STYLES.values()])
CARELESSNESS = np.array([(style.hides_in_sentences + style.hides_in_tests) / 2 for style in STYLES.values()])
PRIOR_SHARES = np.array([style.share for style in STYLES.values()])
PRIOR_SPREAD = 1.2

_STRAY_CLICKS = 0.0005
_ABILITIES = Grid(-8, 11, 0.125)
_DIFFICULTIES = Grid(-16, 12, 0.5)
_HIGHEST_STANDING = 3.0
_UNKNOWN_WORD_DECAY = 0.6
"""A sentence's unknown words fall by about this power of e with each unit of vocabulary ability."""


class Readings(NamedTuple):
    """Each array has a row for each style and a column for each translator."""

    chances: FloatArray
    vocabulary: Belief
    standing: Belief
    """Vocabulary in standard deviations of the crowd, levelling off so that an outlier stays on the scale."""
    gaps: FloatArray
    """Proportional to the number of unknown words to expect."""
    log_evidence: float

    def level(self, chances: FloatArray) -> FloatArray:
        """The one ability that gives as many unknown words as the whole posterior does. Doubt lowers it."""
        return np.asarray(-np.log((chances * self.gaps).sum(axis=0)) / _UNKNOWN_WORD_DECAY)


@dataclass(frozen=True)
class Readers:
    shares: FloatArray
    """Of each style in this crowd."""
    spread: float
    """The standard deviation of vocabulary ability, whose mean is 0."""

    def read(self, answers: Answers, words: Difficulties) -> Readings:
        in_sentences, in_tests = _Tally(answers.in_sentences, words), _Tally(answers.in_tests, words)
        points = _ABILITIES.points
        standing = _HIGHEST_STANDING * np.tanh(points / (_HIGHEST_STANDING * self.spread))
        rows = []
        for style in STYLES.values():
            mean, spread = style.vocabulary or (0.0, self.spread)
            prior = -(((points - mean) / spread) ** 2) / 2
            likelihood = in_sentences.log_likelihood(style.hides_in_sentences)
            likelihood = likelihood + in_tests.log_likelihood(style.hides_in_tests)
            posterior, evidence = normalise(prior - np.logaddexp.reduce(prior) + likelihood, axis=1)
            evidence += _made_up_log_likelihood(answers, *style.claims_made_up)
            gaps = posterior @ np.exp(-_UNKNOWN_WORD_DECAY * points)
            rows.append([evidence, gaps, *_ABILITIES.moments(posterior), *_ABILITIES.moments(posterior, standing)])
        evidence, gaps, *moments = np.array(rows).swapaxes(0, 1)
        chances, total = normalise(np.log(self.shares)[:, None] + evidence, axis=0)
        return Readings(chances, Belief(*moments[:2]), Belief(*moments[2:]), gaps, float(total.sum()))

    def to_parameters(self) -> dict[str, Any]:
        return {"shares": dict(zip(STYLES, self.shares.tolist(), strict=True)), "spread": self.spread}

    @classmethod
    def from_parameters(cls, parameters: dict[str, Any]) -> Self:
        return cls(np.array([parameters["shares"][name] for name in STYLES]), parameters["spread"])


def click_log_odds(unknown_chance: FloatArray, hides: float = 0.0) -> tuple[FloatArray, FloatArray]:
    """The log-likelihood that being asked adds, and what a click adds to that."""
    click = _STRAY_CLICKS + (1 - 2 * _STRAY_CLICKS) * (1 - hides) * unknown_chance
    silence = np.log1p(-click)
    return silence, np.log(click) - silence


class _Tally:
    """Each person's answers, counted by the difficulty of the word: first the measured words, then the others."""

    def __init__(self, answers: WordAnswers, words: Difficulties) -> None:
        kinds = [_DIFFICULTIES.share_out(words.value, kind) for kind in (words.measured, ~words.measured)]
        for kind in kinds:
            kind.eliminate_zeros()
        self._counts = np.hstack([(table @ kind).toarray() for table in answers for kind in kinds], dtype=np.float64)
        self._flattening = words.flattening
        self._by_hiding: dict[float, FloatArray] = {}

    def log_likelihood(self, hides: float) -> FloatArray:
        """For each person and each point of the ability scale."""
        if hides not in self._by_hiding:
            self._by_hiding[hides] = self._counts @ _log_odds_table(self._flattening, hides)
        return self._by_hiding[hides]


@lru_cache(maxsize=32)
def _log_odds_table(flattening: float, hides: float) -> FloatArray:
    margins = _DIFFICULTIES.points[:, None] - _ABILITIES.points
    return np.vstack(click_log_odds(expit(np.vstack([margins, flattening * margins])), hides))


def _made_up_log_likelihood(answers: Answers, claims: float, rejections: float) -> FloatArray:
    rejected = answers.made_up_asked - answers.made_up_claimed
    return np.asarray(betaln(claims + answers.made_up_claimed, rejections + rejected) - betaln(claims, rejections))
