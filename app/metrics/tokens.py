"""Texts as arrays of token ids, which is the form that every metric works on."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import chain, count, pairwise

import numpy as np

from app.metrics.ragged import concatenated_ranges
from app.numeric.arrays import IntArray


@dataclass(frozen=True)
class Tokens:
    """The tokens of many texts, end to end. Equal tokens have equal ids."""

    ids: IntArray
    lengths: IntArray

    @classmethod
    def of_characters(cls, texts: Sequence[str]) -> "Tokens":
        """The characters of each text, without its white space."""
        code_points = np.frombuffer("".join(texts).encode("utf-32-le", "surrogatepass"), dtype="<u4").astype(np.int64)
        # Small ids let a whole n-gram fit into one integer.
        ids = np.bincount(code_points)
        alphabet = [each for each in np.flatnonzero(ids).tolist() if not chr(each).isspace()]
        ids[:] = -1
        ids[alphabet] = np.arange(len(alphabet))
        characters = ids[code_points]
        kept = np.flatnonzero(characters >= 0)
        ends = np.searchsorted(kept, np.cumsum(np.fromiter(map(len, texts), np.int64, len(texts))))
        return cls(characters[kept], np.diff(ends, prepend=0))

    @cached_property
    def starts(self) -> IntArray:
        """Where each text begins in `ids`."""
        return np.cumsum(self.lengths) - self.lengths

    @cached_property
    def owners(self) -> IntArray:
        """The text that each token belongs to."""
        return np.repeat(np.arange(len(self.lengths)), self.lengths)

    @cached_property
    def remaining(self) -> IntArray:
        """For each token, how many its text has from there on."""
        return np.repeat(self.starts + self.lengths, self.lengths) - np.arange(len(self.ids))

    def as_lists(self) -> list[list[int]]:
        ids = self.ids.tolist()
        return [ids[start:end] for start, end in pairwise([*self.starts.tolist(), len(ids)])]

    def ngram_totals(self, max_order: int) -> IntArray:
        """How many n-grams of each order there are in each text."""
        totals: IntArray = np.maximum(self.lengths[:, None] - np.arange(max_order), 0)
        return totals

    def take(self, texts: IntArray) -> "Tokens":
        """The texts with these indices, in this order."""
        lengths = self.lengths[texts]
        return Tokens(self.ids[concatenated_ranges(self.starts[texts], lengths)], lengths)

    def replace(self, table: "Tokens") -> "Tokens":
        """Put text number i of the table, which may be empty, in place of each token with the id i."""
        pieces = table.take(self.ids)
        lengths = np.bincount(self.owners, pieces.lengths, len(self.lengths))
        return Tokens(pieces.ids, lengths.astype(np.int64))


def number_words(texts: Iterable[Sequence[str]]) -> tuple[Tokens, list[str]]:
    """The texts as tokens, and the word that each id stands for."""
    lengths: list[int] = []

    def measured(words: Sequence[str]) -> Sequence[str]:
        lengths.append(len(words))
        return words

    vocabulary: defaultdict[str, int] = defaultdict(count().__next__)
    ids = np.fromiter(map(vocabulary.__getitem__, chain.from_iterable(map(measured, texts))), np.int64)
    return Tokens(ids, np.array(lengths, dtype=np.int64)), list(vocabulary)
