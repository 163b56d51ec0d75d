"""A yes/no vocabulary test: real words of all frequencies, mixed with pseudowords that reveal overclaiming."""

from collections.abc import Collection
from functools import lru_cache
from threading import Condition
from typing import NamedTuple

import numpy as np
from cachetools import LRUCache, cached

from app.languages import script_of
from app.text.dictionaries import LANGUAGES_KEPT
from app.text.frequencies import WordFrequencies, word_frequencies
from app.text.headwords import Headwords
from app.text.pseudowords import PseudowordGenerator
from app.text.words import word_key

REAL_WORDS, MADE_UP_WORDS = 30, 10
_MIN_UNUSED_WORDS = 10 * REAL_WORDS
_MAX_ROUNDS = 10
# These lists hold morphemes or syllables.
_SUBWORD_LISTS = {"ko", "vi"}
# Words are drawn evenly over log(rank + offset). The offset thins out the easiest words.
_RANK_OFFSET = 2_000


class WordTest(NamedTuple):
    """The words to show, and which of them are made up."""

    words: list[str]
    """Shuffled, and spelled as they are to be shown."""
    made_up: list[str]


@lru_cache(1024)
def why_no_word_test(language: str) -> str | None:
    """The reason why the language cannot have a word test, or None if it can. It loads no list."""
    frequencies = word_frequencies(language)
    if frequencies is None:
        return f"There is no built-in word list for '{language}', so real words cannot be told from made-up ones."
    script, listed_script = script_of(language), script_of(frequencies.code)
    if script != listed_script:
        return f"The built-in word list for '{language}' is in the script {listed_script}, not {script}."
    if frequencies.code in _SUBWORD_LISTS:
        return f"The built-in list for '{language}' holds parts of words, so it cannot show that a word is made up."
    return None


def make_word_test(language: str, rng: np.random.Generator, avoid: Collection[str] = ()) -> WordTest:
    """Draws a test. Raises ValueError for a language that cannot have one.

    `avoid` holds the words of the person's earlier tests. They return only once nearly all are used up.
    """
    frequencies, reason = word_frequencies(language), why_no_word_test(language)
    if frequencies is None or reason:
        raise ValueError(reason)
    pool, used = _word_pool(frequencies), set(map(word_key, avoid))
    real, made_up = pool.sample(REAL_WORDS, rng, used), list[str]()
    rounds = 0
    while len(made_up) < MADE_UP_WORDS:
        # A small pool yields only so many, and a repeat is better than no test.
        if (rounds := rounds + 1) > _MAX_ROUNDS:
            used = set(map(word_key, made_up))
        # Each takes the shape of a real word drawn in the same way, so that its shape gives nothing away.
        for template in rng.permutation(pool.sample(MADE_UP_WORDS, rng, set()))[len(made_up) :]:
            word = pool.pseudowords.make(str(template), rng)
            if word and word_key(word) not in used:
                made_up.append(word)
                used.add(word_key(word))
    return WordTest(rng.permutation(real + made_up).tolist(), made_up)


class _WordPool:
    """One language's real words and its pseudoword generator."""

    def __init__(self, headwords: Headwords) -> None:
        self.pseudowords = PseudowordGenerator(headwords)
        self._words = list(headwords.ranks)
        self._places = {word_key(word): place for place, word in enumerate(self._words)}
        gaps = np.diff(np.log(np.array([*headwords.ranks.values()]) + _RANK_OFFSET))
        # Where headwords are sparse, one would otherwise fill a band and be in every test.
        self._scale = np.cumsum([0, *np.minimum(gaps, gaps.sum() / _MIN_UNUSED_WORDS)])

    def sample(self, count: int, rng: np.random.Generator, used: set[str]) -> list[str]:
        """One word from each of `count` bands of frequency, or from the next band where one is used up."""
        free = np.delete(np.arange(len(self._words)), [self._places[word] for word in used if word in self._places])
        if len(free) < _MIN_UNUSED_WORDS:
            free = np.arange(len(self._words))
        steps, scale = np.arange(count), self._scale[free]
        places = np.searchsorted(scale, scale[0] + (scale[-1] - scale[0]) * (steps + rng.random(count)) / count)
        distinct = np.minimum(np.maximum.accumulate(places - steps), len(free) - count) + steps
        return [self._words[place] for place in free[distinct]]


@cached(LRUCache(LANGUAGES_KEPT), condition=Condition())
def _word_pool(frequencies: WordFrequencies) -> _WordPool:
    return _WordPool(Headwords(frequencies))
