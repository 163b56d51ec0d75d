"""What a person's translations say of them, with no grade.

Independent translators converge on what the source says, so agreeing with the others is a sign of being right. People
who copy, or paste a machine translation, agree too, and that shows nothing: they are found first, and left out.
"""

from typing import NamedTuple

import numpy as np
from scipy.special import betaln, expit, logit

from app.models.auto.machine_use import MACHINE_COLUMNS, machine_columns
from app.models.auto.similarity import Scores, Similarities, sentence_means
from app.models.auto.texts import PERSON_SHRINKAGE, TextFeatures, TextModel
from app.models.base import Abilities, Progress
from app.models.evidence import Evidence, Translations
from app.numeric.arrays import FloatArray, IntArray, group_sums

TEXT_SIGNALS = ("agreement", "completeness", "reference_score", "writing")
"""Each is a column in standard deviations of the crowd, beside a `_count` of the translations behind it."""
TEXT_COLUMNS = (
    *TEXT_SIGNALS,
    *(f"{signal}_count" for signal in TEXT_SIGNALS),
    *MACHINE_COLUMNS,
    *("copying", "copies", "copies_possible", "translations", "errors"),
)

_COPIER_SHARE = 0.05
_COPIES_BY_CHANCE, _COPIES_BY_HABIT = (0.8, 10.0), (3.0, 2.0)
"""Beta distributions of the share of a person's translations that are near-identical to another."""
_SENTENCE_SHRINKAGE = dict.fromkeys(TEXT_SIGNALS, 0.3) | {"writing": 3.0}
"""The variance of one translation's score, over that of the sentences. Slips owe little to the sentence."""
_ROUNDS = 20


class Reading(NamedTuple):
    """All that a project's texts show before any grade."""

    columns: Abilities
    """The `TEXT_COLUMNS` of each translator."""
    features: TextFeatures
    prior: TextModel


def reliability(columns: Abilities, signal: str) -> FloatArray:
    """Returns the share of each person's true signal that their translations reveal."""
    return _spearman_brown(columns[f"{signal}_count"])


def _spearman_brown(count: FloatArray) -> FloatArray:
    return count / (count + PERSON_SHRINKAGE)


def read_texts(evidence: Evidence, progress: Progress = lambda _: None) -> Reading:
    translations, size = evidence.translations, evidence.translator_count
    author, similarities = translations.translator, Similarities.of(evidence, progress)
    columns = machine_columns(evidence, similarities)
    columns |= _copying_columns(evidence, similarities, columns["machine_use"])
    features = TextFeatures.of(translations, similarities, columns)
    prior = TextModel.prior_for(evidence, features)

    to_reference = Scores(features.to_reference.value, features.to_reference.weight * features.own_work)
    writing = Scores(prior.writing_scores(features), np.maximum(features.own_work, translations.has_error))
    scores = (
        _within_sentences(features.agreement, translations.sentence, min_sd=3.0, level_weight=1.0),
        _within_sentences(features.length, translations.sentence, min_sd=0.1, level_weight=0.0),
        _standardised(to_reference, min_sd=5.0),
        _standardised(writing, min_sd=0.3),
    )
    for name, signal in zip(TEXT_SIGNALS, scores, strict=True):
        columns[name] = _person_effects(signal, translations, size, sentence_shrinkage=_SENTENCE_SHRINKAGE[name])
        columns[f"{name}_count"] = group_sums(author, signal.weight, size)
    columns["translations"] = group_sums(author, np.ones(len(author)), size)
    columns["errors"] = group_sums(author, translations.has_error, size)
    return Reading(columns, features, prior)


def _copying_columns(evidence: Evidence, similarities: Similarities, machine_use: FloatArray) -> Abilities:
    author, own, peer = evidence.translations.translator, similarities.own, similarities.peer
    could_copy = similarities.could_copy
    if evidence.post_editing:
        # Two people who were asked to start from one engine have not copied each other.
        from_engine = similarities.machine_like | (machine_use[author] > 0.5)
        could_copy = could_copy & ~(from_engine[own] | from_engine[peer])
    copies, possible = (
        group_sums(author, group_sums(own, pairs, len(author)) > 0, evidence.translator_count)
        for pairs in (could_copy & similarities.alike, could_copy)
    )
    copying = _copying_chance(copies, possible) * ~evidence.is_cleared("copying")
    return {"copying": copying, "copies": copies, "copies_possible": possible}


def _copying_chance(copies: FloatArray, possible: FloatArray) -> FloatArray:
    """Returns the posterior chance that each person copies by habit, in a mixture of two beta-binomials."""
    by_habit, by_chance = (
        betaln(same + copies, different + possible - copies) - betaln(same, different)
        for same, different in (_COPIES_BY_HABIT, _COPIES_BY_CHANCE)
    )
    return np.asarray(expit(logit(_COPIER_SHARE) + by_habit - by_chance) * (copies > 0))


def _within_sentences(scores: Scores, sentence: IntArray, min_sd: float, level_weight: float) -> Scores:
    """Returns each score in standard deviations of its own sentence, so that one blank rival does not inflate the rest.

    `level_weight` keeps some of the sentence's mean. With two translators to a sentence, it is most of what is known.
    """
    level = sentence_means(scores, sentence)
    variance = sentence_means(Scores((scores.value - level) ** 2, scores.weight), sentence)
    standard_score = (scores.value - level) / np.sqrt(variance + min_sd**2)
    standard_level = _standardised(Scores(level, scores.weight), min_sd).value
    return Scores(standard_score + level_weight * standard_level, scores.weight)


def _standardised(scores: Scores, min_sd: float) -> Scores:
    share = scores.weight / max(scores.weight.sum(), 1e-300)
    centred = scores.value - share @ scores.value
    return Scores(centred / np.sqrt(share @ centred**2 + min_sd**2), scores.weight)


def _person_effects(scores: Scores, translations: Translations, size: int, sentence_shrinkage: float) -> FloatArray:
    """Returns each person's standardised effect in score = person + sentence. Both effects are shrunk, and with the
    second, strong rivals or hard sentences are held against nobody."""
    author, sentence, (value, weight) = translations.translator, translations.sentence, scores
    person, count = np.zeros(size), group_sums(author, weight, size)
    sentence_count = group_sums(sentence, weight) + sentence_shrinkage
    for _ in range(_ROUNDS):
        level = group_sums(sentence, weight * (value - person[author])) / sentence_count
        person = group_sums(author, weight * (value - level[sentence]), size) / (count + PERSON_SHRINKAGE)
    # The floor keeps the noise among equals from being stretched into differences.
    variance = float(person @ person) / max(float(_spearman_brown(count).sum()), 1)
    return np.asarray(person / np.sqrt(max(variance, 1 / (1 + PERSON_SHRINKAGE))))
