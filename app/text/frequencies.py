"""Built-in word frequencies. The data is wordfreq's (Robyn Speer, CC BY-SA 4.0)."""

import gzip
from collections.abc import Mapping
from functools import cache

import msgpack  # type: ignore[import-untyped]
import wordfreq
from langcodes import Language
from wordfreq.numbers import smash_numbers
from wordfreq.preprocess import preprocess_text
from wordfreq.tokens import simple_tokenize
from wordfreq.util import data_path

_SHARED_LISTS = {"bs": "sh", "cnr": "sh", "hr": "sh", "sr": "sh", "no": "nb"}
_SECOND_SCRIPTS = {"sh": "Cyrl", "zh": "Hant"}
# These lists hold the morphemes of MeCab or jieba, which are often shorter than ICU's words.
_MORPHEME_LISTS = {"ja", "ko", "zh"}
_LONGEST_MORPHEME = 12
_APOSTROPHES = str.maketrans("’ʼ", "''")


class WordFrequencies:
    """One of wordfreq's lists, looked up by word key."""

    def __init__(self, code: str) -> None:
        self.code = code
        self.entries: Mapping[str, float] = wordfreq.get_frequency_dict(code)
        """Each word in wordfreq's spelling and its share of running text, commonest first."""
        self.lowest = min(self.entries.values())
        # The Serbian rules turn Cyrillic into the Latin letters of the shared list.
        self._spelling_rules = Language.get("sr" if code == "sh" else code)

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
        if spelling in self.entries:
            return self.entries[spelling]
        parts = self._morphemes(spelling) if self.code in _MORPHEME_LISTS else simple_tokenize(spelling)
        if not parts or not all(part in self.entries for part in parts):
            return 0.0
        # wordfreq's rule for a word of several tokens, such as "l'arc": a little rarer than its rarest part.
        return 1 / sum(1 / self.entries[part] for part in parts)

    def _morphemes(self, spelling: str) -> list[str]:
        """Splits a word into listed entries by longest match, from the left."""
        parts, start = [], 0
        while start < len(spelling):
            prefixes = (spelling[start : start + size] for size in range(_LONGEST_MORPHEME, 1, -1))
            parts.append(next((prefix for prefix in prefixes if prefix in self.entries), spelling[start]))
            start += len(parts[-1])
        return parts


def has_frequencies(language: str) -> bool:
    """Whether there is a built-in list for a BCP 47 tag. It does not load the list."""
    return _list_code(language) is not None


def word_frequencies(language: str) -> WordFrequencies | None:
    """The list for a BCP 47 tag, loaded once in each process; None for a language that has none."""
    code = _list_code(language)
    return None if code is None else _load(code)


def straighten_apostrophes(word: str) -> str:
    """The word with ASCII apostrophes in place of typographic ones."""
    return word.translate(_APOSTROPHES)


def _list_code(language: str) -> str | None:
    # Not wordfreq's own matching, which would answer for Swahili with English.
    tag = Language.get(language).prefer_macrolanguage()
    code = _SHARED_LISTS.get(tag.language or "", tag.language or "")
    if code not in _available_codes():
        return None
    scripts = (None, Language.get(code).maximize().script, _SECOND_SCRIPTS.get(code))
    return code if tag.script in scripts else None


@cache
def _available_codes() -> frozenset[str]:
    return frozenset(wordfreq.available_languages())


@cache
def _load(code: str) -> WordFrequencies:
    return WordFrequencies(code)


@cache
def _simplified_characters() -> dict[int, str]:
    # wordfreq.chinese has this table too, but importing it needs jieba.
    with gzip.open(data_path("_chinese_mapping.msgpack.gz")) as file:
        return dict(msgpack.load(file, strict_map_key=False))
