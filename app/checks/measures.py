"""Numbers that say how carefully a text is written, for the model. After Zaidan and Callison-Burch 2011."""

import math

import regex

from app.checks.pair import Pair, could_be_name

_UNLISTED, _RARE = 1.5, 2.7
"""Zipf frequencies. Below the first are non-words; between the two, mostly common misspellings."""
_EXTRA_WORDS = 2
"""Added to each count of words, so that one slip in a label is not the whole of it."""
_LENGTH_SLACK = 12
_SENTENCE_WORDS = 6
_FIRST_CHARACTER = regex.compile(r"[\p{L}\p{N}]")
_CLOSED = regex.compile(r"(?r)[\p{Sentence_Terminal}:;…][\s\p{Pe}\p{Pf}\p{Pi}\"']*")
_DECIMALS = 3


def measure(pair: Pair) -> dict[str, float]:
    """Returns the measures that are not 0. docs/model.md lists them."""
    source, translation = pair.source, pair.translation
    measures = {
        "length_ratio": math.log((translation.size + _LENGTH_SLACK) / (source.size + _LENGTH_SLACK)),
        "lower_case_start": _starts_in_lower_case(translation.prose) and not _starts_in_lower_case(source.prose),
        "all_capitals": len(translation.words) > 1 and translation.prose.isupper() and not source.prose.isupper(),
        "unfinished": len(translation.words) >= _SENTENCE_WORDS and not _CLOSED.match(translation.prose),
    }
    if translation.language.frequencies:
        share = 1 / (len(translation.words) + _EXTRA_WORDS)
        for word, zipf in zip(pair.own_words, pair.own_zipfs, strict=True):
            if zipf < _UNLISTED or (zipf < _RARE and not could_be_name(word)):
                name = "unknown_names" if could_be_name(word) else "non_words" if zipf < _UNLISTED else "rare_words"
                measures[name] = measures.get(name, 0) + share
    return {name: round(float(value), _DECIMALS) for name, value in measures.items() if value}


def _starts_in_lower_case(text: str) -> bool:
    first = _FIRST_CHARACTER.search(text)
    return bool(first and first[0].islower())
