"""What counts as a word, and when two words are the same."""

import unicodedata
from typing import NamedTuple

from icu4py.breakers import WordBreaker


class Word(NamedTuple):
    """A word as it is written, with its offsets in code points."""

    text: str
    start: int
    end: int


def split_words(text: str, language: str) -> list[Word]:
    """The ICU word segments that hold a letter or a digit."""
    words, start = [], 0
    # ICU's own offsets count UTF-16 units, so one emoji would shift every later slice.
    for segment in WordBreaker(text, language):
        end = start + len(segment)
        if any(map(str.isalnum, segment)):
            words.append(Word(segment, start, end))
        start = end
    return words


def word_key(word: str) -> str:
    """The form in which words are compared: Unicode's canonical caseless match (section 3.13), composed."""
    return unicodedata.normalize("NFC", unicodedata.normalize("NFD", word).casefold())


def word_keys(text: str, language: str) -> list[str]:
    """The key of each word of the text, in order and with repeats."""
    return [word_key(word.text) for word in split_words(text, language)]
