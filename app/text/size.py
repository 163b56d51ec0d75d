"""How much a text says, in a unit that is the same for every script."""

import regex

_LETTERS = regex.compile(r"[\p{L}\p{M}\p{N}]+")
_DENSE_SCRIPTS = (
    (regex.compile(r"\p{Han}"), 3.0),
    (regex.compile(r"[\p{Hangul}\p{Ethiopic}]"), 2.0),
    (regex.compile(r"[\p{Hiragana}\p{Katakana}]"), 1.3),
)
"""With about how many letters of an alphabet one character stands for."""
_FIRST_DENSE_CHARACTER = "\u1100"


def text_size(text: str) -> float:
    """Returns the length in letters of an alphabet, without spaces and punctuation."""
    size = float(sum(map(len, _LETTERS.findall(text))))
    if not text.isascii() and max(text) >= _FIRST_DENSE_CHARACTER:
        size += sum((weight - 1) * len(script.findall(text)) for script, weight in _DENSE_SCRIPTS)
    return size
