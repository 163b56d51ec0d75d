"""What the checks know of a language: its name, scripts, punctuation and word frequencies."""

import math
from functools import cache, lru_cache

import regex
from babel import Locale
from langcodes import Language as Tag
from langcodes.data_dicts import MACROLANGUAGES
from translate.lang import data, factory

from app.languages import base_code, plain, script_of
from app.text.frequencies import word_frequencies
from app.text.messages import LanguageName

_COMPOSITE_SCRIPTS = {
    "Hans": ["Hani"],
    "Hant": ["Hani"],
    "Jpan": ["Hani", "Hira", "Kana"],
    "Kore": ["Hang", "Hani"],
    "Aran": ["Arab"],
}
_SECOND_SCRIPTS = {
    **dict.fromkeys(["sr", "cnr", "kk"], "Latn"),
    **dict.fromkeys(["az", "bs", "tk", "uz"], "Cyrl"),
    **dict.fromkeys(["ha", "ku", "ms", "pa"], "Arab"),
    "mn": "Mong",
}
"""In everyday use beside the likeliest one. A tag that names its script allows no other."""
_SAME_LANGUAGE = {"bs": "sr", "cnr": "sr", "hr": "sr", "sh": "sr", "id": "ms", "nb": "no", "nn": "no", "fil": "tl"}
"""One sentence seldom tells these apart."""


class Language:
    """One BCP 47 tag. Get it from `language`, which keeps it."""

    def __init__(self, tag: str) -> None:
        parsed = plain(tag)
        own_code = parsed.language or "und"
        self.tag, self.code = tag, base_code(tag)
        self.name = language_name(own_code) or LanguageName(Locale("en").languages.get(own_code, tag), own_code)
        self.script = script_of(tag)
        """None where the tag names none, and nothing is known of the language."""
        self.script_is_stated = bool(parsed.script or parsed.territory)
        second = None if Tag.get(tag).script else _SECOND_SCRIPTS.get(self.code)
        self.foreign_letters = _letters_outside(self.script, second)
        self.conventions = factory.getlanguage(self.code)
        """translate-toolkit's rules of punctuation."""
        self.percent_first = self.code in ("tr", "eu", "ku")
        """Whether five per cent is written "%5"."""
        self.frequencies = word_frequencies(tag)

    def zipf(self, key: str) -> float:
        """Returns log10 of the word's frequency in a billion words: 3 for once in a million, 0 if it is not listed."""
        frequency = self.frequencies.frequency(key) if self.frequencies else 0
        return math.log10(frequency) + 9 if frequency else 0.0


@lru_cache(256)
def language(tag: str) -> Language:
    return Language(tag)


def language_name(code: str) -> LanguageName | None:
    """Returns the language's English name, if translate-toolkit has it."""
    name = data.languages.get(code, data.languages.get(f"{code}_CN", [None]))[0]
    return LanguageName(regex.split(r";| \(", name)[0], code) if name else None


@cache
def language_group(code: str) -> str:
    """Returns a code that the varieties of one language share, such as `ar` for Egyptian Arabic."""
    macrolanguage = MACROLANGUAGES.get(code, code)
    return _SAME_LANGUAGE.get(code) or _SAME_LANGUAGE.get(macrolanguage, macrolanguage)


def _letters_outside(script: str | None, second: str | None) -> "regex.Pattern[str]":
    names = [*_COMPOSITE_SCRIPTS.get(script or "", [script]), second, "Zyyy"]
    own = "".join(rf"\p{{Script={name}}}" for name in names if name)
    try:
        return regex.compile(rf"[^\P{{L}}{own}]" if script else "(?!)")
    except regex.error:  # ISO 15924 has scripts that Unicode lacks.
        return regex.compile("(?!)")
