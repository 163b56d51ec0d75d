"""The trigram model behind a sentence's perplexity."""

import io
from array import array
from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import count
from typing import NamedTuple, Self

import numpy as np

from app.numeric.arrays import FloatArray, IntArray
from app.text.words import word_keys

DISCOUNT = 0.75
_START, _END, _UNKNOWN, _FIRST_WORD = range(4)


class _Order(NamedTuple):
    """The counts of one n-gram order. An n-gram is numbered `position of its context × symbol count + word`."""

    contexts: IntArray
    totals: IntArray
    followers: IntArray
    ngrams: IntArray
    counts: IntArray

    @classmethod
    def tally(cls, contexts: IntArray, words: IntArray, symbol_count: int) -> Self:
        distinct, positions, totals = np.unique(contexts, return_inverse=True, return_counts=True)
        ngrams, counts = np.unique(positions * symbol_count + words, return_counts=True)
        return cls(distinct, totals, np.bincount(ngrams // symbol_count), ngrams, counts)

    def interpolate(self, contexts: IntArray, words: IntArray, symbol_count: int, lower: FloatArray) -> FloatArray:
        """P(word | context) at this order, given the order below's. An unseen context leaves that as it is."""
        context = np.searchsorted(self.contexts[:-1], contexts)
        ngrams = context * symbol_count + words
        ngram = np.searchsorted(self.ngrams[:-1], ngrams)
        kept = np.where(self.ngrams[ngram] == ngrams, self.counts[ngram] - DISCOUNT, 0)
        mixed = (kept + DISCOUNT * self.followers[context] * lower) / self.totals[context]
        return np.where(self.contexts[context] == contexts, mixed, lower)


class TrigramModel:
    """A trigram model over word keys, with interpolated Kneser-Ney smoothing (Chen and Goodman 1999):

        P(w | u v) = (max(c(u v w) − D, 0) + D · N(u v •) · P(w | v)) / c(u v •)

    c counts occurrences, N(u v •) the distinct words that follow u v, and D is the one discount. The lower orders count
    distinct preceding words in place of occurrences. A word that the corpus lacks counts as having followed one word,
    so that its probability is above zero.
    """

    def __init__(self, words: Sequence[str], token_count: int, bigrams: _Order, trigrams: _Order) -> None:
        self.token_count = token_count
        self._numbers = {word: number for number, word in enumerate(words, _FIRST_WORD)}
        self._symbol_count = _FIRST_WORD + len(words)
        self._bigrams, self._trigrams = bigrams, trigrams
        predecessors = np.bincount(bigrams.ngrams % self._symbol_count, minlength=self._symbol_count)
        predecessors[_UNKNOWN] = 1
        self._unigrams = predecessors / predecessors.sum()

    @classmethod
    def train(cls, lines: Iterable[str], language: str) -> Self:
        """Counts the n-grams of a corpus with one sentence on each line. Raises ValueError if it has no words."""
        numbers: defaultdict[str, int] = defaultdict(count(_FIRST_WORD).__next__)
        stream = array("q")
        for line in lines:
            if keys := word_keys(line, language):
                stream.extend((_START, _START, *map(numbers.__getitem__, keys), _END))
        if not numbers:
            raise ValueError("The corpus has no words.")
        symbols, size = np.frombuffer(stream, dtype=np.int64), _FIRST_WORD + len(numbers)
        predicted = symbols[2:] != _START
        trigrams = _Order.tally((symbols[:-2] * size + symbols[1:-1])[predicted], symbols[2:][predicted], size)
        bigrams = _Order.tally(trigrams.contexts[trigrams.ngrams // size] % size, trigrams.ngrams % size, size)
        return cls(list(numbers), int(np.count_nonzero(symbols >= _FIRST_WORD)), bigrams, trigrams)

    def __contains__(self, key: str) -> bool:
        return key in self._numbers

    def probabilities(self, keys: Sequence[str]) -> FloatArray:
        """The probability of each word given those before it, and last that of the sentence ending there."""
        symbols = np.array([_START, _START, *(self._numbers.get(key, _UNKNOWN) for key in keys), _END])
        first, second, words, size = symbols[:-2], symbols[1:-1], symbols[2:], self._symbol_count
        lower = self._bigrams.interpolate(second, words, size, self._unigrams[words])
        return self._trigrams.interpolate(first * size + second, words, size, lower)

    def to_bytes(self) -> bytes:
        """The vocabulary and counts as a compressed `.npz` archive, with no pickle in it."""
        words = np.frombuffer("\n".join(self._numbers).encode(), dtype=np.uint8)
        buffer = io.BytesIO()
        np.savez_compressed(buffer, words, self.token_count, *self._bigrams, *self._trigrams, allow_pickle=False)
        return buffer.getvalue()

    @classmethod
    def from_bytes(cls, data: bytes) -> Self:
        with np.load(io.BytesIO(data), allow_pickle=False) as archive:
            words, token_count, *tables = archive.values()
        bigrams, trigrams = _Order(*tables[: len(_Order._fields)]), _Order(*tables[len(_Order._fields) :])
        return cls(words.tobytes().decode().split("\n"), int(token_count), bigrams, trigrams)
