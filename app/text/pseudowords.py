"""Pseudowords, the made-up words of a vocabulary test: the start of one real word spliced to the end of another.

The two have the same case and share the letters before the splice, so every run of three letters occurs in a real word,
as far from its start or from its end.
"""

import math
import unicodedata
from collections import defaultdict
from typing import NamedTuple

import numpy as np
from rapidfuzz import process
from rapidfuzz.distance import OSA

from app.text.headwords import Headwords, is_offensive
from app.text.words import split_words, word_key

# A rare shape, such as a short German adjective with ß, takes thousands.
_TRIES, _DRAWN_AT_ONCE = 20_000, 50


class _Shape(NamedTuple):
    """What a reader sees of a word at a glance."""

    length: int
    capitalised: bool
    diacritics: int
    has_sharp_s: bool

    @classmethod
    def of(cls, word: str) -> "_Shape":
        return cls(len(word), word[0].isupper(), len(unicodedata.normalize("NFD", word)) - len(word), "ß" in word)

    def fits(self, word: str) -> bool:
        # The rarest mark first, since a search for it takes the most tries.
        return ("ß" in word) == self.has_sharp_s and self.of(word) == self


class PseudowordGenerator:
    """Splices pseudowords from one language's headwords, and rejects those that might be real or offend."""

    def __init__(self, headwords: Headwords) -> None:
        self._headwords = headwords
        self._overlap = 0 if headwords.logographic else 2
        self._starts: defaultdict[tuple[int, bool], list[str]] = defaultdict(list)
        self._endings: defaultdict[tuple[bool, int, str], list[str]] = defaultdict(list)
        # One edit leaves either the start or the end of a word as it was.
        self._neighbours: defaultdict[str, list[str]] = defaultdict(list)
        for word in headwords.common:
            self._neighbours[f"{word[:2]}-"].append(word)
            self._neighbours[f"-{word[-3:]}"].append(word)
        for word in headwords.ranks:
            # A start may come from a slightly longer word. A shorter one would bring its suffix along.
            for length in range(len(word) - 2, len(word) + 1):
                self._starts[length, word[0].isupper()].append(word[:length])
            for splice in self._splice_points(len(word)):
                self._endings[self._splice_key(word, splice)].append(word[splice:])

    def make(self, template: str, rng: np.random.Generator) -> str | None:
        """A random pseudoword of the same shape as this headword, or None if none is found in `_TRIES` attempts."""
        shape = _Shape.of(template)
        starts, splices = self._starts[shape.length, shape.capitalised], self._splice_points(shape.length)
        for _ in range(_TRIES // _DRAWN_AT_ONCE):
            for start_draw, splice_draw, ending_draw in rng.random((_DRAWN_AT_ONCE, 3)).tolist():
                start, splice = starts[int(start_draw * len(starts))], splices[int(splice_draw * len(splices))]
                if not (endings := self._endings.get(self._splice_key(start, splice))):
                    continue
                word = start[:splice] + endings[int(ending_draw * len(endings))]
                if shape.fits(word) and not self._might_be_real(word) and not is_offensive(word):
                    return word
        return None

    def _splice_points(self, length: int) -> range:
        return range(1, 2) if self._headwords.logographic else range(3, length - 1)

    def _splice_key(self, word: str, splice: int) -> tuple[bool, int, str]:
        """What two words must have in common to be spliced here: case, the ending's length, the letters before it."""
        return word[0].isupper(), len(word) - splice, word[splice - self._overlap : splice]

    def _might_be_real(self, word: str) -> bool:
        key = word_key(word)
        if key in self._headwords.listed:
            return True
        resembles = self._resembles_compound if self._headwords.logographic else self._resembles_word
        return resembles(key) or word in self._headwords.dictionary

    def _resembles_compound(self, word: str) -> bool:
        """Whether two characters are a word backwards, a reduplication, or a word of ICU's Chinese and Japanese."""
        return word[::-1] in self._headwords.listed or word[0] == word[1] or len(split_words(word, "und")) == 1

    def _resembles_word(self, word: str) -> bool:
        """Whether the word could be an unlisted inflection or compound, or be misread as a word one edit away."""
        common, dictionary = self._headwords.common, self._headwords.dictionary
        stem = max(4, math.ceil(0.65 * len(word)))
        inflected = next(self._headwords.listed.starting_with(word[:stem]), None) is not None
        suffixed = any(word[:end] in common for end in range(max(4, len(word) - 4), len(word)))
        prefixed = any(word[start:] in common for start in range(1, len(word) - stem + 1))
        heads = (word[cut:] for cut in range(3, len(word) - 3) if word[:cut] in common)
        if inflected or suffixed or prefixed or any(head in common or head in dictionary for head in heads):
            return True
        neighbours = self._neighbours.get(f"{word[:2]}-", []) + self._neighbours.get(f"-{word[-3:]}", [])
        # A shorter word, joined as these are, is always one letter from a real one.
        return len(word) > 6 and process.extractOne(word, neighbours, scorer=OSA.distance, score_cutoff=1) is not None
