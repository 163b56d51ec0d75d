"""What a sentence does to a translator's chance: its own difficulty, its domain, and the words they do not know."""

from dataclasses import dataclass
from typing import Any, NamedTuple, Self

import numpy as np
from scipy.special import expit

from app.models.auto.beliefs import Regression
from app.models.auto.grid import Grid
from app.models.auto.words import Difficulties
from app.models.evidence import Clicks, Evidence, Sentences
from app.models.scaling import Scaling
from app.numeric.arrays import FloatArray, IntArray

MOST_DOMAINS = 16
_LEVELS = Grid(-8, 10, 0.5)
_NEWTON_STEPS = 3


@dataclass(frozen=True)
class SentenceModel:
    scaling: Scaling
    domains: tuple[str, ...]
    """Those in which translators have strengths of their own."""
    regression: Regression
    """Of difficulty, in log-odds."""

    @classmethod
    def prior(cls, scaling: Scaling | None = None, domains: tuple[str, ...] = ()) -> Self:
        scaling = scaling or Scaling.fit(np.empty((0, 0)), ())
        deviations = [1.0, *np.full(len(scaling.names), 0.2), *np.full(len(domains), 0.4)]
        return cls(scaling, domains, Regression.prior(np.zeros(len(deviations)), deviations, residual_deviation=0.7))

    @classmethod
    def prior_for(cls, evidence: Evidence) -> Self:
        sentences = evidence.sentences
        if not len(evidence.verdicts.sentence):
            return cls.prior()
        graded = [sentences.domains[sentence] for sentence in evidence.verdicts.sentence.tolist()]
        names, counts = np.unique([domain for domain in graded if domain is not None], return_counts=True)
        # With one kind of sentence, a strength in it is the same thing as ability.
        domains = names[np.argsort(-counts, kind="stable")[:MOST_DOMAINS]].tolist() if len(set(graded)) > 1 else []
        return cls.prior(Scaling.fit(sentences.features, sentences.feature_names), tuple(domains))

    def domain_numbers(self, sentences: Sentences) -> IntArray:
        """Each sentence's place in `domains`, or -1."""
        numbers: dict[str | None, int] = {domain: number for number, domain in enumerate(self.domains)}
        return np.array([numbers.get(domain, -1) for domain in sentences.domains], dtype=np.int64)

    def features(self, sentences: Sentences) -> FloatArray:
        scaled = self.scaling.apply(sentences.features, sentences.feature_names)
        in_domain = self.domain_numbers(sentences)[:, None] == np.arange(len(self.domains))
        return np.column_stack([np.ones(len(sentences)), scaled, in_domain])

    def to_parameters(self) -> dict[str, Any]:
        return {
            "scaling": self.scaling.to_parameters(),
            "domains": list(self.domains),
            "regression": self.regression.to_parameters(),
        }

    @classmethod
    def from_parameters(cls, parameters: dict[str, Any]) -> Self:
        scaling = Scaling.from_parameters(parameters["scaling"])
        return cls(scaling, tuple(parameters["domains"]), Regression.from_parameters(parameters["regression"]))


class ExpectedUnknown:
    """How many of a sentence's words a reader will not know. It is worked out at a few levels, not for each reader."""

    def __init__(self, sentences: Sentences, words: Difficulties) -> None:
        self._counts = np.asarray(sentences.words @ words.unknown_chances(_LEVELS.points))
        self._rises = np.diff(self._counts, axis=1)

    def for_all(self, levels: FloatArray) -> FloatArray:
        """A row for each sentence and a column for each level."""
        below, onward = _LEVELS.locate(levels)
        return np.asarray(self._counts.take(below, axis=1) + onward * self._rises.take(below, axis=1))

    def for_pairs(self, sentence: IntArray, levels: FloatArray) -> FloatArray:
        below, onward = _LEVELS.locate(levels)
        return np.asarray(self._counts[sentence, below] + onward * self._rises[sentence, below])


class Reports(NamedTuple):
    """Click reports, set against what was expected of their authors. An entry is one word of one report."""

    report: IntArray
    word: IntArray
    clicked: FloatArray
    margin: FloatArray
    """The log-odds that the entry's word would be unknown."""
    slope: FloatArray
    trust: FloatArray
    """For each report. Silence is believed only as far as its author is known to click."""

    @classmethod
    def of(cls, clicks: Clicks, words: Difficulties, levels: FloatArray, candour: FloatArray) -> Self:
        numbers, click_counts = np.arange(len(clicks.translator)), np.diff(clicks.unknown.indptr)
        report, word = np.repeat(numbers, np.diff(clicks.asked.indptr)), clicks.asked.indices.astype(np.int64)
        size = len(words.value)
        clicked = np.isin(report * size + word, np.repeat(numbers, click_counts) * size + clicks.unknown.indices)
        slope = words.slope[word]
        margin = slope * (words.value[word] - levels[clicks.translator[report]])
        trust = np.where(click_counts, 1.0, candour[clicks.translator])
        return cls(report, word, clicked.astype(np.float64), margin, slope, trust)

    def doubting_silence(self) -> Self:
        """Silence on hard words is itself a sign of someone who does not click, and Bayes' rule says how much."""
        if_frank = self.trust * np.exp(-self._total(np.logaddexp(0, self.margin)))
        trust = np.divide(if_frank, if_frank + (1 - self.trust), out=np.ones(len(if_frank)), where=self.trust < 1)
        return self._replace(trust=trust)

    def surprise(self) -> FloatArray:
        """How many more words each report marks than was expected."""
        return self.trust * self._total(self.clicked - expit(self.margin))

    def vocabulary_shift(self, variance: FloatArray) -> FloatArray:
        """How far each report moves a belief about its author's vocabulary that has this variance."""
        shift = np.zeros(len(self.trust))
        for _ in range(_NEWTON_STEPS):
            chance = expit(self.margin - self.slope * shift[self.report])
            slope = self._total(self.slope * (chance - self.clicked)) - shift / variance
            curvature = self._total(self.slope**2 * chance * (1 - chance)) + 1 / variance
            shift += np.clip(slope / curvature, -1.5, 1.5)
        return self.trust * shift

    def _total(self, entries: FloatArray) -> FloatArray:
        return np.asarray(np.bincount(self.report, entries, len(self.trust)), dtype=np.float64)


def select_reports(clicks: Clicks, rows: IntArray) -> Clicks:
    return Clicks(clicks.translator[rows], clicks.sentence[rows], clicks.asked[rows], clicks.unknown[rows])
