"""The row that is stored for each translator. docs/model.md lists its columns."""

from typing import NamedTuple, Self

import numpy as np

from app.models.auto.ability import Judgement
from app.models.auto.answers import Answers
from app.models.auto.readers import FLUENT, HIDES, Readings
from app.models.auto.sentences import ExpectedUnknown, Reports, select_reports
from app.models.auto.words import Difficulties
from app.models.base import Abilities
from app.models.evidence import Evidence, Verdicts
from app.numeric.arrays import FloatArray, IntArray

_REPORTS_AT_ONCE = 50_000


class UnknownWords(NamedTuple):
    """In each graded translation's sentence: how many were expected of its author, and how many more they marked."""

    expected: FloatArray
    surprise: FloatArray

    @classmethod
    def of(cls, evidence: Evidence, words: Difficulties, readings: Readings) -> Self:
        clicks, verdicts, size = evidence.clicks, evidence.verdicts, evidence.translator_count
        levels, trusted = readings.level(readings.chances), candour(readings.chances)
        _, graded, reported = np.intersect1d(
            verdicts.sentence * size + verdicts.translator,
            clicks.sentence * size + clicks.translator,
            return_indices=True,
        )
        surprise = np.zeros(len(verdicts.sentence))
        for start in range(0, len(graded), _REPORTS_AT_ONCE):
            batch = slice(start, start + _REPORTS_AT_ONCE)
            surprise[graded[batch]] = Reports.of(
                select_reports(clicks, reported[batch]), words, levels, trusted
            ).surprise()
        expected = ExpectedUnknown(evidence.sentences, words).for_pairs(verdicts.sentence, levels[verdicts.translator])
        return cls(expected, surprise)


def candour(style_chances: FloatArray) -> FloatArray:
    """How much a person's silence about a word is worth. That of the fluent is no news."""
    return np.asarray(((1 - HIDES) * (1 - FLUENT)) @ style_chances)


def strength_column(domain: str) -> str:
    return f"strength:{domain}"


def strength_groups(verdicts: Verdicts, domain: IntArray, translator_count: int) -> tuple[IntArray, FloatArray]:
    """For each verdict, its (domain, translator) cell, and 1 if its sentence has a domain with strengths."""
    domain = domain[verdicts.sentence]
    return np.maximum(domain, 0) * translator_count + verdicts.translator, (domain >= 0).astype(np.float64)


def strength_columns(domains: tuple[str, ...], cells: FloatArray, translator_count: int) -> Abilities:
    rows = cells[: len(domains) * translator_count].reshape(len(domains), translator_count)
    return {strength_column(domain): row for domain, row in zip(domains, rows, strict=True)}


def person_columns(answers: Answers, verdicts: Verdicts, readings: Readings, judgement: Judgement) -> Abilities:
    chances, size = judgement.style_chances, len(answers.made_up_asked)
    vocabulary = readings.vocabulary.mixed(chances)
    return {
        "translation_ability": judgement.ability.mean,
        "translation_ability_sd": np.sqrt(judgement.ability.variance),
        "vocabulary_ability": vocabulary.mean,
        "vocabulary_ability_sd": np.sqrt(vocabulary.variance),
        "reading_level": readings.level(chances),
        "prior_weight": judgement.prior_weight,
        "candour": candour(chances),
        "overclaiming": (HIDES > 0) @ chances,
        "fluent": FLUENT @ chances,
        "words_asked": answers.asked(axis=1),
        "words_unknown": answers.unknown(axis=1),
        "made_up_asked": answers.made_up_asked,
        "made_up_claimed": answers.made_up_claimed,
        "grades": np.bincount(verdicts.translator, minlength=size).astype(np.float64),
        "grades_acceptable": np.bincount(verdicts.translator, verdicts.acceptable, size).astype(np.float64),
    }
