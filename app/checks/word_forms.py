"""Takes a text apart into tokens, and tells which words are forms of one another. For matching a glossary's terms."""

import unicodedata
from functools import lru_cache
from typing import NamedTuple

import regex
from simplemma import Lemmatizer
from simplemma.strategies import DefaultStrategy, DictionaryLookupStrategy
from simplemma.strategies.dictionaries.dictionary_factory import SUPPORTED_LANGUAGES

from app.metrics.meteor import STEMMERS
from app.text.dictionaries import LEMMA_DICTIONARIES
from app.text.words import word_key

# Korean has spaces, but none between a noun and its particles.
_UNSPACED = r"\p{Han}\p{Hiragana}\p{Katakana}ーｰ\p{Hangul}\p{Thai}\p{Lao}\p{Khmer}\p{Myanmar}\p{Tibetan}"
_TOKEN = regex.compile(
    rf"(?P<unspaced>(?=[{_UNSPACED}])\X)|(?P<word>(?:[^\W{_UNSPACED}]|\xad)++)|(?P<symbol>[^\s\p{{Pd}}\p{{Cf}}])"
)
_OPTIONAL_MARKS = regex.compile(r"[\p{Cf}\u05b0-\u05c7\u0640\u064b-\u0652]")
"""Soft hyphens and joiners; Hebrew and Arabic vowel signs."""
_ACRONYM = regex.compile(r"(\p{Lu}{2,4})s?")
_DICTIONARY_CODES = {"bs": "hbs", "hr": "hbs", "sr": "hbs", "no": "nb", "fil": "tl"}
_CACHED_WORDS = 100_000
# simplemma's own functions keep eight dictionaries, apart from those of word tests.
_LEMMATIZER = Lemmatizer(
    cache_max_size=0, lemmatization_strategy=DefaultStrategy(dictionary_factory=LEMMA_DICTIONARIES)
)
_LOOKUP = DictionaryLookupStrategy(LEMMA_DICTIONARIES)


class Token(NamedTuple):
    """A word, a symbol such as each + of C++, or one character of an unspaced script. Spaces and hyphens are none."""

    text: str
    """In NFKC and lower case."""
    start: int
    end: int
    kind: str | None
    """`word`, `symbol` or `unspaced`."""
    is_acronym: bool

    @property
    def key(self) -> str:
        return _key(self.text)


class Reduced(NamedTuple):
    """A word without its inflection."""

    lemma: str
    stem: str
    """What all forms of the word share, and some other words too."""
    is_listed: bool
    """Whether the dictionary has the word, so that its lemma is no guess."""


def tokens(text: str) -> list[Token]:
    """Unspaced scripts are not cut into words, since ICU may cut a term otherwise when it stands in a sentence."""
    found = []
    for match in _TOKEN.finditer(text):
        if plain := unicodedata.normalize("NFKC", _OPTIONAL_MARKS.sub("", match[0])).replace("’", "'"):
            acronym = _ACRONYM.fullmatch(plain)
            lower = (acronym[1] if acronym else plain).replace("İ", "i").lower()
            found.append(Token(lower, *match.span(), match.lastgroup, bool(acronym)))
    return found


def reduced(token: Token, code: str) -> Reduced:
    """Returns the token's lemma and stem in the language with this code, as far as it has a dictionary or a stemmer."""
    return _reduced(token.text, code) if token.kind == "word" else Reduced(token.text, token.text, is_listed=True)


@lru_cache(_CACHED_WORDS)
def _reduced(word: str, code: str) -> Reduced:
    import snowballstemmer  # slow to import

    lemma, base, is_listed = word, word, False
    if (dictionary := _DICTIONARY_CODES.get(code, code)) in SUPPORTED_LANGUAGES:
        lemma = _LEMMATIZER.lemmatize(word, dictionary).lower()
        # A lemma may be a form of another word: `saws` gives `saw`, and `saw` gives `see`.
        base = _LEMMATIZER.lemmatize(lemma, dictionary).lower()
        is_listed = _LOOKUP.get_lemma(unicodedata.normalize("NFC", word), dictionary) is not None
    # A stemmer has state, so threads cannot share one.
    stem = snowballstemmer.stemmer(STEMMERS[code]).stemWord(base) if code in STEMMERS else base
    return Reduced(_key(lemma), _key(stem), is_listed)


def _key(word: str) -> str:
    """Turkish has I as the capital of ı, and Russian is mostly written without the dots of ё."""
    return word if word.isascii() else word_key(word).replace("ı", "i").replace("ё", "е")
