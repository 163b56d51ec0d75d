"""A yes/no vocabulary test: real words spread over frequency, mixed with made-up ones that only a boaster knows."""

import re
from collections.abc import Collection
from functools import cache
from typing import NamedTuple

import numpy as np
from langcodes import Language

from app.text.frequencies import WordFrequencies, word_frequencies
from app.text.headwords import Headwords
from app.text.made_up_words import WordMaker
from app.text.words import word_key

REAL_WORDS, MADE_UP_WORDS = 30, 10
_FEWEST_LEFT = 10 * REAL_WORDS
_LISTS_OF_PARTS = {"ko", "vi"}
_RANK_OFFSET = 2_000
"""Words are spread evenly over the logarithm of their rank plus this, which spares the easiest end."""


class WordTest(NamedTuple):
    words: list[str]
    """Shuffled, and spelled as they are to be shown."""
    made_up: list[str]


def why_no_word_test(language: str) -> str | None:
    """None if the language can have a word test."""
    frequencies = word_frequencies(language)
    if frequencies is None:
        return f"There is no built-in word list for '{language}', so real words cannot be told from made-up ones."
    script, listed_script = _script(language), "Latn" if frequencies.code == "sh" else _script(frequencies.code)
    if script != listed_script:
        return f"The built-in word list for '{language}' is in the script {listed_script}, not {script}."
    if frequencies.code in _LISTS_OF_PARTS:
        return f"The built-in list for '{language}' holds parts of words, so it cannot show that a word is made up."
    return None


def make_word_test(language: str, rng: np.random.Generator, avoid: Collection[str] = ()) -> WordTest:
    """`avoid` holds the words of the person's earlier tests. Real ones return only once nearly all are used up."""
    frequencies, reason = word_frequencies(language), why_no_word_test(language)
    if frequencies is None or reason:
        raise ValueError(reason)
    source, used = _source(frequencies), set(map(word_key, avoid))
    real, made_up = source.spread(REAL_WORDS, rng, used), list[str]()
    while len(made_up) < MADE_UP_WORDS:
        # Each takes the length of a real word drawn in the same way, so that length gives nothing away.
        for model in rng.permutation(source.spread(MADE_UP_WORDS, rng, set()))[len(made_up) :]:
            word = source.maker.make(len(model), rng)
            if word and word not in made_up and word_key(word) not in used:
                made_up.append(word)
    words = [_as_written(word) for word in real + made_up]
    return WordTest(rng.permutation(words).tolist(), words[REAL_WORDS:])


class _Source:
    def __init__(self, headwords: Headwords) -> None:
        self.maker = WordMaker(headwords)
        self._words = list(headwords.ranks)
        self._places = {word_key(word): place for place, word in enumerate(self._words)}
        self._scale = np.log(np.array(list(headwords.ranks.values())) + _RANK_OFFSET)

    def spread(self, count: int, rng: np.random.Generator, used: set[str]) -> list[str]:
        """One word from each of `count` bands of frequency, or from the next band where one is used up."""
        free = np.delete(np.arange(len(self._words)), [self._places[word] for word in used if word in self._places])
        if len(free) < _FEWEST_LEFT:
            free = np.arange(len(self._words))
        steps, scale = np.arange(count), self._scale[free]
        places = np.searchsorted(scale, scale[0] + (scale[-1] - scale[0]) * (steps + rng.random(count)) / count)
        distinct = np.minimum(np.maximum.accumulate(places - steps), len(free) - count) + steps
        return [self._words[place] for place in free[distinct]]


@cache
def _source(frequencies: WordFrequencies) -> _Source:
    return _Source(Headwords(frequencies))


def _script(language: str) -> str | None:
    return Language.get(language).maximize().script


def _as_written(word: str) -> str:
    # Case folding has taken away the final form of Greek's sigma.
    return re.sub("σ$", "ς", word)
