"""Words that a language could have had: the start of one real word joined to the end of another.

The two are of one length and share the letters at the seam, so every run of three letters occurs in a real word, at
the same place.
"""

import math
from collections import defaultdict

import numpy as np
from rapidfuzz import process
from rapidfuzz.distance import OSA

from app.text.headwords import Headwords, is_offensive

_TRIES = 2_000


class WordMaker:
    def __init__(self, headwords: Headwords) -> None:
        self._headwords = headwords
        self._overlap = 0 if headwords.syllabic else 2
        self._by_length: defaultdict[int, list[str]] = defaultdict(list)
        self._endings: defaultdict[tuple[int, int, str], list[str]] = defaultdict(list)
        # One slip leaves either the start or the end of a word as it was.
        self._lookalikes: defaultdict[str, list[str]] = defaultdict(list)
        for word in headwords.common:
            self._lookalikes[f"{word[:2]}-"].append(word)
            self._lookalikes[f"-{word[-3:]}"].append(word)
        for word in headwords.ranks:
            self._by_length[len(word)].append(word)
            for seam in self._seams(len(word)):
                self._endings[self._joint(word, seam)].append(word[seam:])

    def make(self, length: int, rng: np.random.Generator) -> str | None:
        """None if the language leaves no room at this length."""
        starts, seams = self._by_length[length], self._seams(length)
        for _ in range(_TRIES):
            start, seam = starts[rng.integers(len(starts))], seams[rng.integers(len(seams))]
            endings = self._endings[self._joint(start, seam)]
            word = start[:seam] + endings[rng.integers(len(endings))]
            if word not in self._headwords.listed and not is_offensive(word) and not self._might_be_real(word):
                return word
        return None

    def _seams(self, length: int) -> range:
        return range(1, 2) if self._headwords.syllabic else range(3, length - 1)

    def _joint(self, word: str, seam: int) -> tuple[int, int, str]:
        return len(word), seam, word[seam - self._overlap : seam]

    def _might_be_real(self, word: str) -> bool:
        """No list has every inflection and compound, and a near miss is read as the word that it resembles."""
        if self._headwords.syllabic:
            return word[::-1] in self._headwords.listed or word[0] == word[1]
        common, stem = self._headwords.common, max(4, math.ceil(0.65 * len(word)))
        inflected = next(self._headwords.starting_with(word[:stem]), None) is not None
        suffixed = any(word[:end] in common for end in range(max(4, len(word) - 4), len(word)))
        prefixed = any(word[start:] in common for start in range(1, len(word) - stem + 1))
        compound = any(word[:cut] in common and word[cut:] in common for cut in range(4, len(word) - 3))
        if inflected or suffixed or prefixed or compound:
            return True
        lookalikes = self._lookalikes.get(f"{word[:2]}-", []) + self._lookalikes.get(f"-{word[-3:]}", [])
        # A shorter word, joined as these are, is always one letter from a real one.
        return len(word) > 6 and process.extractOne(word, lookalikes, scorer=OSA.distance, score_cutoff=1) is not None
