"""What the translations themselves say of their authors, with no grade.

Independent translators converge on what the source says, so agreeing with the others is a sign of being right. People
who paste the same machine translation agree too, and that shows nothing: they are found first, and left out.
"""

import re
from collections import Counter
from typing import NamedTuple

import numpy as np
from scipy.special import betaln, expit, logit

from app.metrics.chrf import pair_scores
from app.models.base import Abilities
from app.models.evidence import Evidence, Translations
from app.numeric.arrays import BoolArray, FloatArray, IntArray, group_sums

TEXT_SIGNALS = ("agreement", "completeness", "reference_score")
"""Each is a column in standard deviations of the crowd, beside a `_count` of the translations behind it."""
TEXT_COLUMNS = (*TEXT_SIGNALS, *(f"{signal}_count" for signal in TEXT_SIGNALS), "copying", "copies", "copies_possible")

MAX_PEERS = 14
NEAR_IDENTICAL = 90.0
"""chrF, in both directions."""
MIN_COPY_LENGTH = 40
"""In letters. Shorter translations are often the same by chance."""

_COPIER_SHARE = 0.05
_COPIES_BY_CHANCE, _COPIES_BY_HABIT = (0.8, 10.0), (3.0, 2.0)
"""Beta distributions of the share of a person's translations that are near-identical to another."""
_PERSON_SHRINKAGE, _SENTENCE_SHRINKAGE = 5.0, 0.3
"""The variance of one translation's score, over that of the people and of the sentences."""
_ROUNDS = 20
_PAIRS_AT_ONCE = 50_000
_WIDE_LETTERS = re.compile("[\u3040-\u9fff\uac00-\ud7af]")


class _Scores(NamedTuple):
    """A score for each translation, and how far it counts, from 0 to 1."""

    value: FloatArray
    weight: FloatArray


def reliability(columns: Abilities, signal: str) -> FloatArray:
    """Returns the share of each person's true signal that their translations reveal."""
    return _spearman_brown(columns[f"{signal}_count"])


def _spearman_brown(count: FloatArray) -> FloatArray:
    return count / (count + _PERSON_SHRINKAGE)


def text_columns(evidence: Evidence) -> Abilities:
    """Returns the `TEXT_COLUMNS` of each translator."""
    translations, size = evidence.translations, evidence.translator_count
    author, count = translations.translator, len(translations.texts)
    # A Chinese, Japanese or Korean character says about as much as two letters.
    length = np.array([len(text) + len(_WIDE_LETTERS.findall(text)) for text in translations.texts], dtype=np.float64)

    left, right = _peers(translations.sentence)
    own, peer = np.append(left, right), np.append(right, left)
    similarity = _chrf_both_ways(translations.texts, left, right).ravel()
    could_copy = np.minimum(length[own], length[peer]) >= MIN_COPY_LENGTH
    alike = np.minimum(similarity, np.roll(similarity, len(left))) >= NEAR_IDENTICAL
    duplicates, stock = could_copy & alike, _stock_answers(translations)
    copies, possible = (
        group_sums(author, group_sums(own, pairs, count) > 0, size) for pairs in (duplicates, could_copy)
    )
    copying = _copying_chance(copies, possible)

    same_source = duplicates | (alike & (stock[own] | stock[peer]))
    independence = ~same_source * (1 - copying[author[own]]) * (1 - copying[author[peer]])
    peers = group_sums(own, independence, count)
    agreement = _Scores(
        group_sums(own, independence * similarity, count) / np.maximum(peers, 1e-300), np.minimum(peers, 1)
    )
    completeness = _Scores(np.log1p(length), agreement.weight)
    scores = (
        _within_sentences(agreement, translations.sentence, min_sd=3.0, level_weight=1.0),
        _within_sentences(completeness, translations.sentence, min_sd=0.1, level_weight=0.0),
        _reference_scores(translations, evidence.sentences.references),
    )
    columns = {"copying": copying, "copies": copies, "copies_possible": possible}
    for name, signal in zip(TEXT_SIGNALS, scores, strict=True):
        columns[name] = _person_effects(signal, translations, size)
        columns[f"{name}_count"] = group_sums(author, signal.weight, size)
    return columns


def _stock_answers(translations: Translations) -> BoolArray:
    """Returns which texts, such as "n/a", their author gave for another sentence too."""
    given = list(zip(translations.translator.tolist(), translations.texts, strict=True))
    times = Counter(given)
    return np.array([times[each] > 1 for each in given], dtype=np.bool_)


def _peers(sentence: IntArray) -> tuple[IntArray, IntArray]:
    """Returns each pair of translations of one sentence, once. Where there are many, only neighbours in a ring."""
    # Shuffled, so that a person does not meet the same neighbours in every sentence.
    order = np.lexsort((np.random.default_rng(0).random(len(sentence)), sentence))
    _, starts, sizes = np.unique(sentence[order], return_index=True, return_counts=True)
    start, size = np.repeat(starts, sizes), np.repeat(sizes, sizes)
    place: IntArray = np.arange(len(order), dtype=np.int64) - start
    steps: IntArray = np.arange(1, MAX_PEERS // 2 + 1, dtype=np.int64)
    row, step = np.nonzero((2 * steps < size[:, None]) | ((2 * steps == size[:, None]) & (place[:, None] < steps)))
    return order[row], order[start[row] + (place[row] + steps[step]) % size[row]]


def _chrf_both_ways(texts: list[str], left: IntArray, right: IntArray) -> FloatArray:
    """Returns two rows: the chrF of each left text against its right one, and the reverse. It works in batches, each
    with only the texts that it needs, so that memory does not grow with the project."""
    scores = np.zeros((2, len(left)))
    for start in range(0, len(left), _PAIRS_AT_ONCE):
        batch = slice(start, start + _PAIRS_AT_ONCE)
        used, numbers = np.unique([left[batch], right[batch]], return_inverse=True)
        chosen = [texts[text] for text in used.tolist()]
        scores[:, batch] = pair_scores(chosen, numbers.ravel(), numbers[::-1].ravel()).reshape(2, -1)
    return scores


def _copying_chance(copies: FloatArray, possible: FloatArray) -> FloatArray:
    """Returns the posterior chance that each person copies by habit, in a mixture of two beta-binomials."""
    by_habit, by_chance = (
        betaln(same + copies, different + possible - copies) - betaln(same, different)
        for same, different in (_COPIES_BY_HABIT, _COPIES_BY_CHANCE)
    )
    return np.asarray(expit(logit(_COPIER_SHARE) + by_habit - by_chance) * (copies > 0))


def _reference_scores(translations: Translations, references: list[list[str]]) -> _Scores:
    """Returns each translation's chrF against its closest reference, standardised."""
    pairs = [
        (row, text) for row, sentence in enumerate(translations.sentence.tolist()) for text in references[sentence]
    ]
    best = _Scores(*np.zeros((2, len(translations.texts))))
    for start in range(0, len(pairs), _PAIRS_AT_ONCE):
        rows, texts = (list(column) for column in zip(*pairs[start : start + _PAIRS_AT_ONCE], strict=True))
        numbers = np.arange(len(rows))
        scores = pair_scores([translations.texts[row] for row in rows] + texts, numbers, numbers + len(rows))
        np.maximum.at(best.value, rows, scores)
        best.weight[rows] = 1
    return _Scores(_standardised(best, min_sd=5.0), best.weight)


def _within_sentences(scores: _Scores, sentence: IntArray, min_sd: float, level_weight: float) -> _Scores:
    """Returns each score in standard deviations of its own sentence, so that one blank rival does not inflate the rest.

    `level_weight` keeps some of the sentence's mean. With two translators to a sentence, it is most of what is known.
    """
    total = np.maximum(group_sums(sentence, scores.weight), 1e-300)
    level = (group_sums(sentence, scores.weight * scores.value) / total)[sentence]
    variance = (group_sums(sentence, scores.weight * (scores.value - level) ** 2) / total)[sentence]
    standard_score = (scores.value - level) / np.sqrt(variance + min_sd**2)
    return _Scores(standard_score + level_weight * _standardised(_Scores(level, scores.weight), min_sd), scores.weight)


def _standardised(scores: _Scores, min_sd: float) -> FloatArray:
    share = scores.weight / max(scores.weight.sum(), 1e-300)
    centred = scores.value - share @ scores.value
    return np.asarray(centred / np.sqrt(share @ centred**2 + min_sd**2))


def _person_effects(scores: _Scores, translations: Translations, size: int) -> FloatArray:
    """Returns each person's standardised effect in score = person + sentence. Both effects are shrunk, and with the
    second, strong rivals or hard sentences are held against nobody."""
    author, sentence, (value, weight) = translations.translator, translations.sentence, scores
    person, count = np.zeros(size), group_sums(author, weight, size)
    sentence_count = group_sums(sentence, weight) + _SENTENCE_SHRINKAGE
    for _ in range(_ROUNDS):
        level = group_sums(sentence, weight * (value - person[author])) / sentence_count
        person = group_sums(author, weight * (value - level[sentence]), size) / (count + _PERSON_SHRINKAGE)
    # The floor keeps the noise among equals from being stretched into differences.
    variance = float(person @ person) / max(float(_spearman_brown(count).sum()), 1)
    return np.asarray(person / np.sqrt(max(variance, 1 / (1 + _PERSON_SHRINKAGE))))
