"""Splits running text into sentences: at ICU's boundaries, except after an abbreviation."""

from collections.abc import Iterator

import regex
from icu4py.breakers import SentenceBreaker

from app.text.abbreviations import Abbreviations, abbreviations
from app.text.frequencies import word_frequencies

_LAST_WORD = regex.compile(r"(?r)(?<![\w.])([\w.]*\w)\.\s*")
_FIRST_WORD = regex.compile(r"[^\w\s¿¡]*(\w+)(\.?)")
_INITIALS = regex.compile(r"\p{L}|(?:\p{L}{1,2}\.)+\p{L}{1,2}")
_SPACED_QUOTE = regex.compile(r"[ \u00a0\u202f]»(?!\w)")
_NO_END = regex.compile(r"""(?<=[!-~])[!-~]|(?<=[?!]["'”’“»)\]] )\p{Ll}|(?<=[」』])[とっ]""")
"""ICU ends a sentence inside `/find?q=1` and `.NET`, and before the "she said" after a quotation."""
_LONGEST_ABBREVIATION = 30
_FUNCTION_WORD_FREQUENCY = 4e-4
"""Words that are this common, such as "The" and "Er", are capitalised only at the start of a sentence."""


def split_sentences(text: str, language: str) -> Iterator[tuple[int, int]]:
    """Yields each sentence's start and end, without the white space around it. A line end always ends one."""
    start = end = 0
    # ICU's own offsets count UTF-16 units. It would give French's closing quote, after its space, to the next sentence.
    for segment in SentenceBreaker(_SPACED_QUOTE.sub("»»", text), language):
        end += len(segment)
        if end < len(text) and segment[-1] not in "\r\n" and _goes_on(text, end, language):
            continue
        sentence = text[start:end]
        if stripped := sentence.strip():
            first = end - len(sentence.lstrip())
            yield first, first + len(stripped)
        start = end


def _goes_on(text: str, boundary: int, language: str) -> bool:
    """Whether the mark before the boundary ends no sentence, as an abbreviation's full stop does not.

    Most abbreviations can end a sentence too. The next word then decides, as in Kiss and Strunk 2006.
    """
    if _NO_END.match(text, boundary):
        return True
    last = _LAST_WORD.match(text, max(boundary - _LONGEST_ABBREVIATION, 0), boundary)
    following = _FIRST_WORD.match(text, boundary)
    if not (last and following):
        return False
    known, word, is_abbreviated = abbreviations(language), following[1], bool(following[2])
    if known.leads(last[1]) or (word[0].isdecimal() and last[1].casefold() in known.before_a_number):
        return True
    return _may_be_abbreviation(last[1], known) and (
        (is_abbreviated and len(word) == 1) or not _is_function_word(word, language)
    )


def _may_be_abbreviation(word: str, known: Abbreviations) -> bool:
    if word.isdecimal():
        return known.has_ordinal_stops and len(word) <= 2
    return word.casefold() in known.others or bool(_INITIALS.fullmatch(word) and word.upper() != word.lower())


def _is_function_word(word: str, language: str) -> bool:
    frequencies = word_frequencies(language)
    return bool(frequencies and frequencies.frequency(word.casefold()) >= _FUNCTION_WORD_FREQUENCY)
