"""Built-in word frequencies. The data is wordfreq's (Robyn Speer, CC BY-SA 4.0)."""

import gzip
from functools import cache, lru_cache
from threading import Condition

import msgpack  # type: ignore[import-untyped]
import wordfreq
from cachetools import cached
from langcodes import Language
from wordfreq.numbers import smash_numbers
from wordfreq.preprocess import preprocess_text
from wordfreq.tokens import simple_tokenize
from wordfreq.util import data_path

from app.languages import base_code, plain, script_of
from app.text.packed_list import PackedList

_SHARED_LISTS = {"bs": "sh", "cnr": "sh", "hr": "sh", "sr": "sh", "no": "nb"}
_SECOND_SCRIPTS = {"sh": "Cyrl", "zh": "Hant"}
# These lists hold the morphemes of MeCab or jieba, which are often shorter than ICU's words.
_MORPHEME_LISTS = {"ja", "ko", "zh"}
_LONGEST_MORPHEME = 12
_CACHED_WORDS = 2**17
_APOSTROPHES = str.maketrans("’ʼ", "''")


class WordFrequencies:
    """One of wordfreq's lists, looked up by word key. It holds no words itself, and the first look-up loads them."""

    def __init__(self, code: str) -> None:
        self.code = code
        # The Serbian rules turn Cyrillic into the Latin letters of the shared list.
        self._spelling_rules = Language.get("sr" if code == "sh" else code)

    @property
    def entries(self) -> PackedList:
        """Each word in wordfreq's spelling and its share of running text, commonest first."""
        return _load(self.code)

    @property
    def lowest(self) -> float:
        return self.entries.lowest

    @lru_cache(_CACHED_WORDS)  # noqa: B019 (one cache for all languages, whose objects are kept anyway)
    def frequency(self, key: str) -> float:
        """The word's share of running text, or 0 if it is not listed. A number counts as its shape: 1467 as 0000."""
        return max(map(self._spelled_frequency, self._spellings(key)))

    def _spellings(self, key: str) -> set[str]:
        """The ways in which wordfreq may have spelled this word key."""
        spelling = smash_numbers(preprocess_text(straighten_apostrophes(key), self._spelling_rules))
        if self.code == "zh":
            return {spelling.translate(_simplified_characters())}
        if self.code == "tr":
            # Case folding has turned İ into i with a second dot, and I into i where Turkish has ı.
            capitalised = "ı" + spelling[1:] if spelling.startswith("i") else spelling
            readings = (spelling, capitalised, spelling.replace("i", "ı"))
            return {reading.replace("i\u0307", "i").replace("ı\u0307", "i") for reading in readings}
        return {spelling}

    def _spelled_frequency(self, spelling: str) -> float:
        entries = self.entries
        if share := entries.share(spelling):
            return share
        parts = self._morphemes(spelling) if self.code in _MORPHEME_LISTS else simple_tokenize(spelling)
        if not parts or not all(part in entries for part in parts):
            return 0.0
        # wordfreq's rule for a word of several tokens, such as "l'arc": a little rarer than its rarest part.
        return 1 / sum(1 / entries[part] for part in parts)

    def _morphemes(self, spelling: str) -> list[str]:
        """Splits a word into listed entries by longest match, from the left."""
        parts, start, entries = [], 0, self.entries
        while start < len(spelling):
            prefixes = (spelling[start : start + size] for size in range(_LONGEST_MORPHEME, 1, -1))
            parts.append(next((prefix for prefix in prefixes if prefix in entries), spelling[start]))
            start += len(parts[-1])
        return parts


def has_frequencies(language: str) -> bool:
    """Whether there is a built-in list for a BCP 47 tag. It does not load the list."""
    return _list_code(language) is not None


def word_frequencies(language: str) -> WordFrequencies | None:
    """The list for a BCP 47 tag, shared by the whole process; None for a language that has none."""
    code = _list_code(language)
    return None if code is None else _of_code(code)


def straighten_apostrophes(word: str) -> str:
    """The word with ASCII apostrophes in place of typographic ones."""
    return word.translate(_APOSTROPHES)


def _list_code(language: str) -> str | None:
    # Not wordfreq's own matching, which would answer for Swahili with English.
    code = _SHARED_LISTS.get(base_code(language), base_code(language))
    if code not in _available_codes():
        return None
    scripts = (None, script_of(code), _SECOND_SCRIPTS.get(code))
    return code if plain(language).script in scripts else None


@cache
def _available_codes() -> frozenset[str]:
    return frozenset(wordfreq.available_languages())


@cache
def _of_code(code: str) -> WordFrequencies:
    return WordFrequencies(code)


# Packed, all of wordfreq's lists together are small enough to keep. The condition has threads share one loading.
@cached({}, condition=Condition())
def _load(code: str) -> PackedList:
    # Read past wordfreq's caches, which would keep the list unpacked too.
    return PackedList(wordfreq.read_cBpack(wordfreq.available_languages()[code]))


@cache
def _simplified_characters() -> dict[int, str]:
    # wordfreq.chinese has this table too, but importing it needs jieba.
    with gzip.open(data_path("_chinese_mapping.msgpack.gz")) as file:
        return dict(msgpack.load(file, strict_map_key=False))
