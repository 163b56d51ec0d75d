"""What a project knows about its crowd, as arrays. Translators, sentences and words are numbered from 0."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from scipy.sparse import csr_array

from app.numeric.arrays import BoolArray, FloatArray, IntArray

WordSets = csr_array[np.bool_, tuple[int, int]]
"""A set of words in each row, with a column for each word of the vocabulary."""


@dataclass(frozen=True)
class Vocabulary:
    """The key of every word that the evidence mentions, with its features."""

    words: list[str]
    features: FloatArray
    """One row for each word, not yet standardised."""
    feature_names: tuple[str, ...]

    @cached_property
    def numbers(self) -> dict[str, int]:
        """Each word's place in `words`."""
        return {word: number for number, word in enumerate(self.words)}


@dataclass(frozen=True)
class Sentences:
    """One row for each sentence: its words, features, domain and references."""

    words: WordSets
    features: FloatArray
    """One row for each sentence, not yet standardised."""
    feature_names: tuple[str, ...]
    domains: list[str | None]
    references: list[list[str]]

    def __len__(self) -> int:
        return len(self.domains)


@dataclass(frozen=True)
class Clicks:
    """One row for each report: the words of a sentence that were put to a translator, and those they did not know."""

    translator: IntArray
    sentence: IntArray
    asked: WordSets
    unknown: WordSets

    def select(self, rows: BoolArray | IntArray) -> "Clicks":
        """Returns those reports alone."""
        return Clicks(self.translator[rows], self.sentence[rows], self.asked[rows], self.unknown[rows])


@dataclass(frozen=True)
class WordTests:
    """One row for each answered test. `asked` and `unknown` hold its real words; the made-up ones are counted."""

    translator: IntArray
    asked: WordSets
    unknown: WordSets
    made_up_asked: IntArray
    made_up_claimed: IntArray


@dataclass(frozen=True)
class Verdicts:
    """One row for each translation on which its graders have decided."""

    translator: IntArray
    sentence: IntArray
    acceptable: BoolArray
    score: FloatArray
    """The graders' mean score from 1 to 5; NaN where none gave one."""


@dataclass(frozen=True)
class Translations:
    """One row for each stored text."""

    translator: IntArray
    sentence: IntArray
    texts: list[str]


@dataclass(frozen=True)
class Evidence:
    """Training data; or, for a prediction, the sentences in question and the candidates' clicks on them."""

    translator_count: int
    vocabulary: Vocabulary
    sentences: Sentences
    clicks: Clicks
    word_tests: WordTests
    verdicts: Verdicts
    translations: Translations
