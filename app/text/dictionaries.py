"""Dictionaries, which know what a frequency list does not: how a word is written, and whether it is a word at all."""

import mmap
import re
import struct
from collections.abc import Iterable, Mapping
from itertools import product
from pathlib import Path
from typing import Protocol

import ipadic
from simplemma.strategies.dictionaries import StreamDictionaryFactory
from wordfreq.util import data_path

from app.text.frequencies import WordFrequencies

LANGUAGES_KEPT = 16
"""A process keeps the dictionaries and the word tests of so many languages, and drops the least recently used."""
# simplemma's default factory decodes every form into a dict, and Polish has millions.
LEMMA_DICTIONARIES = StreamDictionaryFactory(cache_max_size=LANGUAGES_KEPT)

_SIMPLEMMA_CODES = {"sh": "hbs", "fil": "tl"}
# These dictionaries' lemmas are roots, and their forms are words in their own right: ajar, belajar, pelajaran.
# The Malay one has too few of the listed words to serve alone.
_ROOT_DICTIONARIES = {"id": ("id",), "ms": ("ms", "id")}
_NO_DICTIONARY = {"bn", "ta", "ur"}
_UMLAUTS = {"a": "ä", "o": "ö", "u": "ü", "au": "äu"}


class Dictionary(Protocol):
    """One language's words."""

    def __contains__(self, word: str) -> bool:
        """Whether it has the word in any role, be it as an inflected form or a name."""

    def headword(self, entry: str) -> str | None:
        """An entry of the frequency list as it is written, or None unless it is the base form of an ordinary word."""


def load_dictionary(frequencies: WordFrequencies) -> Dictionary:
    """The dictionary that goes with a frequency list."""
    code = frequencies.code
    if code == "ja":
        return _TaggedDictionary(_ipadic_entries())
    if code == "zh":
        return _TaggedDictionary(_jieba_entries())
    if code in _NO_DICTIONARY:
        return _NoDictionary()
    read = LEMMA_DICTIONARIES.get_dictionary
    if code in _ROOT_DICTIONARIES:
        return _LemmaDictionary({form: form for source in _ROOT_DICTIONARIES[code] for form in read(source)})
    lemmas = read(_SIMPLEMMA_CODES.get(code, code))
    return _GermanDictionary(lemmas, frequencies.entries) if code == "de" else _LemmaDictionary(lemmas)


class _NoDictionary:
    """Takes the frequency list at its word."""

    def __contains__(self, word: str) -> bool:
        return False

    def headword(self, entry: str) -> str | None:
        return entry


class _LemmaDictionary:
    """simplemma's map from each form to its lemma, for a language in which only names have capitals."""

    def __init__(self, lemmas: Mapping[str, str]) -> None:
        self._lemmas = lemmas

    def __contains__(self, word: str) -> bool:
        return word.lower() in self._lemmas or word.capitalize() in self._lemmas

    def headword(self, entry: str) -> str | None:
        # Case folding has taken away the final form of Greek's sigma.
        word = re.sub("σ$", "ς", entry)
        is_name = self._lemmas.get(word.capitalize(), word) == word.capitalize() != word
        return word if self._lemmas.get(word) == word and not is_name else None


class _GermanDictionary(_LemmaDictionary):
    """Restores ß and the capitals of nouns, and leaves out the entries that can be read in two ways."""

    def __init__(self, lemmas: Mapping[str, str], listed: Mapping[str, float]) -> None:
        super().__init__(lemmas)
        self._listed = listed

    def __contains__(self, word: str) -> bool:
        return bool(self._known_spellings(word.casefold()))

    def headword(self, entry: str) -> str | None:
        spellings = self._known_spellings(entry)
        # A diphthong is never followed by a doubled s.
        spellings = [word for word in spellings if not re.search("(ei|ie|eu)ss", word)] or spellings
        # Two may be two words (Maße, Masse), or one may be Swiss or from before 1996 (Strasse, Prozeß).
        if len(spellings) != 1:
            return None
        word, noun = spellings[0], spellings[0].capitalize()
        if word not in self._lemmas:
            is_adjective = word.endswith("e") and word[:-1] in self._lemmas
            return noun if self._lemmas[noun] == noun and not is_adjective and self._has_plural(noun) else None
        # Any infinitive can be a noun too, but some are seldom anything else (Unternehmen).
        return word if self._lemmas[word] == word and (noun not in self._lemmas or self._is_conjugated(entry)) else None

    def _known_spellings(self, entry: str) -> list[str]:
        choices = [("ss", "ß") if part == "ss" else (part,) for part in re.split("(ss)", entry)]
        return list(filter(super().__contains__, map("".join, product(*choices))))

    def _has_plural(self, noun: str) -> bool:
        """Whether a plural other than in -s is in use. Names, which have capitals too, and English loans have none."""
        with_umlaut = re.sub("(au|[aou])(?=[^aeiouäöü]*$)", lambda vowel: _UMLAUTS[vowel[0]], noun)
        plurals = {stem + ending for stem in (noun, with_umlaut) for ending in ("e", "n", "en", "nen", "ern")}
        return any(plural.casefold() in self._listed and self._lemmas.get(plural) == noun for plural in plurals)

    def _is_conjugated(self, infinitive: str) -> bool:
        stem = re.sub("e?n$", "", infinitive)
        third_person = max(self._listed.get(stem + ending, 0) for ending in ("t", "et"))
        return stem != infinitive and third_person > self._listed[infinitive] / 4


class _TaggedDictionary:
    """A tokeniser's words of two characters, each with whether its part of speech is an ordinary one."""

    def __init__(self, entries: Iterable[tuple[str, bool]]) -> None:
        self._is_ordinary: dict[str, bool] = {}
        for word, is_ordinary in entries:
            self._is_ordinary[word] = is_ordinary and self._is_ordinary.get(word, True)

    def __contains__(self, word: str) -> bool:
        return word in self._is_ordinary

    def headword(self, entry: str) -> str | None:
        return entry if self._is_ordinary.get(entry) else None


def _ipadic_entries() -> Iterable[tuple[str, bool]]:
    """Common, verbal and adjectival nouns are ordinary. Names, affixes and the stems of verbs are not."""
    ordinary = tuple(f"名詞,{kind},".encode() for kind in ("一般", "サ変接続", "形容動詞語幹"))
    with (
        Path(ipadic.DICDIR, "sys.dic").open("rb") as file,
        mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as data,
    ):
        # MeCab's format: a header of 72 bytes, a trie, a table of tokens, and each token's features, ended by NUL.
        trie_size, tokens_size = struct.unpack_from("<2I", data, 24)
        # The seventh feature is the base form, and two kanji take six bytes.
        features = re.compile(rb"\0((?:[^,\0]*,){6})([^,\0]{6}),")
        found = features.findall(data, 72 + trie_size + tokens_size)
    return ((word.decode(), tags.startswith(ordinary)) for tags, word in found)


def _jieba_entries() -> Iterable[tuple[str, bool]]:
    """Common nouns, verbs and adjectives are ordinary, unless so rare that they may be chance pairs of characters."""
    with Path(data_path("jieba_zh_orig.txt")).open(encoding="utf-8") as lines:
        for word, count, tag in map(str.split, lines):
            if len(word) == 2:
                yield word, tag in {"n", "v", "vn", "a", "an"} and int(count) >= 60
