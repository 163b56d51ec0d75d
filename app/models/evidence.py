"""What a project knows about its crowd, as arrays. Translators, sentences and words are numbered from 0."""

from collections.abc import Mapping
from dataclasses import dataclass, field, fields
from functools import cached_property
from itertools import compress
from typing import NamedTuple, Protocol, Self

import numpy as np
from scipy.sparse import csr_array

from app.numeric.arrays import BoolArray, FloatArray, IntArray, group_sums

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
    """One row for each sentence: its words, features, domain and references, and what engines made of it."""

    words: WordSets
    features: FloatArray
    """One row for each sentence, not yet standardised."""
    feature_names: tuple[str, ...]
    domains: list[str | None]
    references: list[list[str]]
    machine_translations: list[list[str]]

    def __len__(self) -> int:
        return len(self.domains)


@dataclass(frozen=True)
class Clicks:
    """One row for each report: the words of a sentence that were put to a translator, and those they did not know."""

    translator: IntArray
    sentence: IntArray
    asked: WordSets
    unknown: WordSets
    counted: BoolArray
    """In a question: whether the report has gone into its author's abilities already."""

    def select(self, rows: BoolArray | IntArray) -> "Clicks":
        """Returns those reports alone."""
        return Clicks(
            self.translator[rows], self.sentence[rows], self.asked[rows], self.unknown[rows], self.counted[rows]
        )


@dataclass(frozen=True)
class WordTests:
    """One row for each answered test. `asked` and `unknown` hold its real words; the made-up ones are counted."""

    translator: IntArray
    asked: WordSets
    unknown: WordSets
    made_up_asked: IntArray
    made_up_claimed: IntArray


@dataclass(frozen=True)
class Pairs:
    """One row for each of some translations, whose texts need not be stored."""

    translator: IntArray
    sentence: IntArray


@dataclass(frozen=True)
class Verdicts(Pairs):
    """One row for each translation on which a majority of its graders has decided."""

    acceptable: BoolArray


@dataclass(frozen=True)
class Grades:
    """One row for each grader's judgement of one translation. NaN stands for what they did not give."""

    translator: IntArray
    sentence: IntArray
    grader: IntArray
    """Any number that tells them apart."""
    vote: IntArray
    """1 to accept, −1 to reject, and 0 for no verdict."""
    score: FloatArray
    """From 1 to 5."""
    mark: FloatArray
    """From 0 to 100: the mean of their rating, fluency and adequacy on that scale."""
    corrected: FloatArray
    """The share of the text that their correction changes; 0 without one."""

    def __len__(self) -> int:
        return len(self.grader)

    def select(self, kept: BoolArray) -> "Grades":
        """Returns those grades alone."""
        return Grades(*(getattr(self, column.name)[kept] for column in fields(self)))

    @cached_property
    def pair(self) -> IntArray:
        """Each grade's row in `pairs`."""
        keys = self.sentence * (self.translator.max(initial=0) + 1) + self.translator
        _, first, inverse = np.unique(keys, return_index=True, return_inverse=True)
        return np.argsort(np.argsort(first))[inverse]

    @cached_property
    def pairs(self) -> Pairs:
        """The graded translations, in the order of their first grades."""
        first = np.unique(self.pair, return_index=True)[1]
        return Pairs(self.translator[first], self.sentence[first])

    @cached_property
    def margin(self) -> FloatArray:
        """For each of `pairs`, the votes for it less those against."""
        return group_sums(self.pair, self.vote)


class GraderRecord(NamedTuple):
    """What is known of a grader besides their grades: the requester's word, and their attention checks."""

    trusted: bool = False
    cleared: bool = False
    good_accepted: int = 0
    good_rejected: int = 0
    bad_accepted: int = 0
    bad_rejected: int = 0


GraderRows = Mapping[int, Mapping[str, float]]
"""By `Grades.grader`, the parameters that a training fitted for each grader."""


@dataclass(frozen=True)
class Translations:
    """One row for each stored text."""

    translator: IntArray
    sentence: IntArray
    texts: list[str]
    has_error: BoolArray
    measures: list[Mapping[str, float]]
    """Those of `checks.measures`, and a 1 for each check that warns."""
    signals: list[Mapping[str, float]]
    """The caller's own numbers."""

    def select(self, kept: BoolArray) -> "Translations":
        """Returns those texts alone."""
        texts, measures, signals = (
            list(compress(self.texts, kept)),
            compress(self.measures, kept),
            compress(self.signals, kept),
        )
        return Translations(
            self.translator[kept], self.sentence[kept], texts, self.has_error[kept], list(measures), list(signals)
        )


class TextComparisons(Protocol):
    """What a model has worked out from the texts of each sentence alone, and so holds for any choice of sentences."""

    def select(self, kept: BoolArray) -> Self:
        """Returns the part for those translations, which are all or none of each sentence's."""


@dataclass(frozen=True)
class Evidence:
    """Training data; or, for a prediction, the sentences in question and the candidates' clicks on them."""

    translator_count: int
    vocabulary: Vocabulary
    sentences: Sentences
    clicks: Clicks
    word_tests: WordTests
    grades: Grades
    translations: Translations
    cleared: Mapping[str, IntArray] = field(default_factory=dict)
    """For each flag, the translators whom the requester has cleared of it."""
    post_editing: bool = False
    """Whether the project wants people to start from a machine translation."""
    graders: Mapping[int, GraderRecord] = field(default_factory=dict)
    """For a training, by `Grades.grader`."""
    fitted_graders: GraderRows = field(default_factory=dict)
    """For an update or an assessment."""
    text_comparisons: TextComparisons | None = None
    """From `ModelKind.prepare`, so that several fits need not each compute them."""

    @cached_property
    def verdicts(self) -> Verdicts:
        """The grades as a model that believes every grader alike sees them."""
        pairs, margin = self.grades.pairs, self.grades.margin
        return Verdicts(pairs.translator[margin != 0], pairs.sentence[margin != 0], margin[margin != 0] > 0)

    def is_cleared(self, flag: str) -> BoolArray:
        """Returns, for each translator, whether they are cleared of this flag."""
        return np.isin(np.arange(self.translator_count), self.cleared.get(flag, []))


def matching_pairs(
    rows: Clicks | Pairs | Translations, others: Clicks | Pairs | Translations
) -> tuple[IntArray, IntArray]:
    """Returns the positions, in each of the two, of the pairs of translator and sentence that are in both."""
    width = max(rows.translator.max(initial=0), others.translator.max(initial=0)) + 1
    keys = (each.sentence * width + each.translator for each in (rows, others))
    _, in_rows, in_others = np.intersect1d(*keys, return_indices=True)
    return in_rows, in_others
