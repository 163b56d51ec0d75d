"""The sentence features of Table 3 and the word features of Table 4 (Ehara et al. 2016)."""

import math
from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple, Self

import numpy as np

from app.numeric.arrays import FloatArray
from app.text.frequencies import straighten_apostrophes, word_frequencies
from app.text.language_model import TrigramModel
from app.text.words import word_keys

WordList = Mapping[str, float]

BUILT_IN_FEATURE = "wordfreq"
COMMAS = ",、，،"
SENTENCE_FEATURE_NAMES = (
    "log_perplexity",
    "unlisted_words",
    "words",
    "commas",
    "log_perplexity_per_word",
    "unlisted_words_per_word",
    "commas_per_word",
)


class _Frequencies(NamedTuple):
    """A unigram model: how often each word key occurs, the lowest count above zero, and the sum of the counts."""

    occurrences: Callable[[str], float]
    lowest: float
    total: float

    @classmethod
    def from_counts(cls, counts: WordList) -> Self:
        lowest = min((count for count in counts.values() if count > 0), default=1.0)
        return cls(_lookup(counts, absent=0.0), lowest, max(sum(counts.values()), lowest))

    def surprisal(self, key: str) -> float:
        """The negative log of the word's probability. An unlisted word is half as common as the rarest listed one."""
        count = self.occurrences(key)
        return math.log(self.total) - (math.log(count) if count > 0 else math.log(self.lowest) - math.log(2))


class Featurizer:
    """Computes the features of words and sentences in one language.

    Lists come by name, and map a word key to its count (`frequency_lists`) or level (`graded_lists`). Without a
    language model, perplexity comes from the built-in frequencies, or else from the first frequency list.
    """

    def __init__(
        self,
        language: str,
        frequency_lists: Mapping[str, WordList] = {},
        graded_lists: Mapping[str, WordList] = {},
        language_model: TrigramModel | None = None,
        *,
        with_built_in: bool = True,
    ) -> None:
        sources = {}
        if with_built_in and (built_in := word_frequencies(language)):
            sources[BUILT_IN_FEATURE] = _Frequencies(built_in.frequency, built_in.lowest, 1.0)
        for name, counts in sorted(frequency_lists.items()):
            sources[f"frequency:{name}"] = _Frequencies.from_counts(counts)

        columns: dict[str, Callable[[str], float]] = {"log_length": _log_length, "number": _is_number}
        columns |= {name: source.surprisal for name, source in sources.items()}
        for name, levels in sorted(graded_lists.items()):
            # Graded lists start from the easy end, so what they leave out lies beyond their top level.
            columns[f"level:{name}"] = _lookup(levels, absent=max(levels.values(), default=0) + 1)

        self.language = language
        self.word_feature_names = tuple(columns)
        self.sentence_feature_names: tuple[str, ...] = SENTENCE_FEATURE_NAMES
        self._word_columns = list(columns.values())
        self.language_model = language_model
        self._unigrams = next(iter(sources.values()), None)

    def word_features(self, words: Sequence[str]) -> FloatArray:
        """A row for each word key, and a column for each of `word_feature_names`."""
        return np.array([list(map(column, words)) for column in self._word_columns], dtype=np.float64).T

    def sentence_features(self, texts: Sequence[str]) -> FloatArray:
        """A row for each text, and a column for each of `sentence_feature_names`."""
        rows = [self._sentence_row(text) for text in texts]
        return np.array(rows, dtype=np.float64).reshape(-1, len(SENTENCE_FEATURE_NAMES))

    def _sentence_row(self, text: str) -> tuple[float, ...]:
        keys = word_keys(text, self.language)
        perplexity, unlisted = self._log_perplexity_and_unlisted(keys)
        commas, length = sum(map(text.count, COMMAS)), max(len(keys), 1)
        return perplexity, unlisted, len(keys), commas, perplexity / length, unlisted / length, commas / length

    def _log_perplexity_and_unlisted(self, keys: Sequence[str]) -> tuple[float, int]:
        if keys and (model := self.language_model):
            return -float(np.log(model.probabilities(keys)).mean()), sum(key not in model for key in keys)
        if keys and (unigrams := self._unigrams):
            return sum(map(unigrams.surprisal, keys)) / len(keys), sum(unigrams.occurrences(key) <= 0 for key in keys)
        return 0.0, 0


def _lookup(values: WordList, absent: float) -> Callable[[str], float]:
    straightened = {straighten_apostrophes(key): value for key, value in values.items()}
    return lambda key: straightened.get(straighten_apostrophes(key), absent)


def _log_length(key: str) -> float:
    return math.log1p(len(key))


def _is_number(key: str) -> float:
    return float(key[:1].isdecimal())
