"""From plain rows to `Evidence`. Words arrive as their keys; translators and sentences as their numbers."""

from array import array
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import count
from types import MappingProxyType
from typing import NamedTuple

import numpy as np
from scipy.sparse import csr_array

from app.models.evidence import Clicks, Evidence, Grades, Sentences, Translations, Vocabulary, WordSets, WordTests
from app.numeric.arrays import IntArray
from app.text.features import Featurizer
from app.text.words import word_keys

_VOTES = {True: 1, False: -1, None: 0}


class SentenceRow(NamedTuple):
    text: str
    domain: str | None = None
    references: Sequence[str] = ()
    machine_translations: Sequence[str] = ()


class ClickRow(NamedTuple):
    translator: int
    sentence: int
    unknown: Sequence[str]
    asked: Sequence[str] | None = None
    """None where the whole sentence was put to the translator."""
    counted: bool = False


class WordTestRow(NamedTuple):
    translator: int
    asked: Sequence[str]
    unknown: Sequence[str]
    made_up_asked: int
    made_up_claimed: int


class GradeRow(NamedTuple):
    translator: int
    sentence: int
    acceptable: bool | None
    score: int | None = None
    grader: int = 0
    mark: float | None = None
    corrected: float = 0.0


class TranslationRow(NamedTuple):
    translator: int
    sentence: int
    text: str
    has_error: bool = False
    measures: Mapping[str, float] = MappingProxyType({})
    signals: Mapping[str, float] = MappingProxyType({})


def gather_evidence(
    featurizer: Featurizer,
    translator_count: int,
    sentences: Sequence[SentenceRow],
    *,
    clicks: Iterable[ClickRow] = (),
    word_tests: Sequence[WordTestRow] = (),
    grades: Sequence[GradeRow] = (),
    translations: Sequence[TranslationRow] = (),
) -> Evidence:
    """Returns the rows as arrays, with the features of their words and sentences. `clicks` is read once and never held
    as rows, so it may stream from a database."""
    numbers: defaultdict[str, int] = defaultdict(count().__next__)

    def number(words: Iterable[str]) -> "array[int]":
        return array("i", sorted({numbers[word] for word in words}))

    sentence_words = [number(word_keys(sentence.text, featurizer.language)) for sentence in sentences]
    test_asked = [number(test.asked) for test in word_tests]
    test_unknown = [number(test.unknown) for test in word_tests]
    click_keys, click_asked, click_unknown = array("q"), _Rows(), _Rows()
    for translator, sentence, unknown, asked, counted in clicks:
        click_keys.extend((translator, sentence, counted))
        click_asked.add(sentence_words[sentence] if asked is None else number(asked))
        click_unknown.add(number(unknown))

    words = list(numbers)
    size = len(words)
    click_translator, click_sentence, click_counted = np.array(click_keys, dtype=np.int64).reshape(-1, 3).T
    asked_sets = click_asked.as_sets(size)
    return Evidence(
        translator_count,
        Vocabulary(words, featurizer.word_features(words), featurizer.word_feature_names),
        Sentences(
            _Rows(sentence_words).as_sets(size),
            featurizer.sentence_features([sentence.text for sentence in sentences]),
            featurizer.sentence_feature_names,
            [sentence.domain for sentence in sentences],
            [list(sentence.references) for sentence in sentences],
            [list(sentence.machine_translations) for sentence in sentences],
        ),
        Clicks(click_translator, click_sentence, asked_sets, click_unknown.as_sets(size), click_counted > 0),
        WordTests(
            _integers(test.translator for test in word_tests),
            _Rows(test_asked).as_sets(size),
            _Rows(test_unknown).as_sets(size),
            _integers(test.made_up_asked for test in word_tests),
            _integers(test.made_up_claimed for test in word_tests),
        ),
        gather_grades(grades),
        Translations(
            _integers(translation.translator for translation in translations),
            _integers(translation.sentence for translation in translations),
            [translation.text for translation in translations],
            np.array([translation.has_error for translation in translations], dtype=np.bool_),
            [translation.measures for translation in translations],
            [translation.signals for translation in translations],
        ),
    )


def gather_grades(grades: Sequence[GradeRow]) -> Grades:
    return Grades(
        _integers(grade.translator for grade in grades),
        _integers(grade.sentence for grade in grades),
        _integers(grade.grader for grade in grades),
        _integers(_VOTES[grade.acceptable] for grade in grades),
        np.array([grade.score for grade in grades], dtype=np.float64),
        np.array([grade.mark for grade in grades], dtype=np.float64),
        np.array([grade.corrected for grade in grades], dtype=np.float64),
    )


def with_clicks(question: Evidence, translator_count: int, clicks: Sequence[ClickRow]) -> Evidence:
    """Returns the same sentences as a question for so many translators, who have made these clicks on them."""
    if not (clicks or len(question.clicks.translator)):
        return replace(question, translator_count=translator_count)
    numbers, words = question.vocabulary.numbers, question.sentences.words

    def word_sets(lists: Iterable[Sequence[str]]) -> WordSets:
        # A stored click may name a word that its sentence no longer has: ICU splits a text differently in another
        # normal form, and may in another version.
        rows = (array("i", sorted({numbers[word] for word in each if word in numbers})) for each in lists)
        return _Rows(rows).as_sets(len(numbers))

    translator, sentence = _integers(row.translator for row in clicks), _integers(row.sentence for row in clicks)
    whole = np.array([row.asked is None for row in clicks], dtype=np.bool_)
    asked = csr_array(word_sets(row.asked or () for row in clicks) + words[sentence].multiply(whole[:, None]))
    asked.eliminate_zeros()
    counted = np.array([row.counted for row in clicks], dtype=np.bool_)
    reports = Clicks(translator, sentence, asked, word_sets(row.unknown for row in clicks), counted)
    return replace(question, translator_count=translator_count, clicks=reports)


class _Rows:
    """Rows of word numbers, packed end to end: a million click reports take about 100 MB."""

    def __init__(self, rows: Iterable["array[int]"] = ()) -> None:
        self._words, self._ends = array("i"), array("i", [0])
        for row in rows:
            self.add(row)

    def add(self, row: "array[int]") -> None:
        self._words.extend(row)
        self._ends.append(len(self._words))

    def as_sets(self, vocabulary_size: int) -> WordSets:
        if len(self._ends) == 1:
            return _no_sets(vocabulary_size)
        words, ends = np.frombuffer(self._words, dtype=np.int32), np.frombuffer(self._ends, dtype=np.int32)
        return csr_array((np.ones(len(words), dtype=np.bool_), words, ends), shape=(len(ends) - 1, vocabulary_size))


@lru_cache
def _no_sets(vocabulary_size: int) -> WordSets:
    """A queue's question has four of these, and scipy is slow to make one."""
    return csr_array((0, vocabulary_size), dtype=np.bool_)


def _integers(values: Iterable[int]) -> IntArray:
    return np.fromiter(values, dtype=np.int64)
