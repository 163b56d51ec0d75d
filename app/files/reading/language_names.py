"""Tells which of a project's two languages a heading or a tag names."""

import re
from contextlib import suppress
from typing import NamedTuple

from babel import Locale, localedata
from langcodes import Language
from langcodes.data_dicts import NORMALIZED_MACROLANGUAGES
from langcodes.tag_parser import LanguageTagError

from app.files.reading.columns import name_key
from app.languages import as_tag, plain

_FILLERS = frozenset({"source", "target", "term", "terms", "text", "translation"})
_NOT_A_WORD = re.compile(r"[\s_\-–:,()\[\]]+")
_SAME_LANGUAGE = {"no": "nb", "tl": "fil"}
_MOST_WORDS = 6


class Match(NamedTuple):
    field: str
    distance: int
    """The lower, the better it fits."""


class LanguageNames:
    """Knows tags in any spelling, such as `de`, `DE_at` or `deu_Latn`, and CLDR's names in English and in the two
    languages, such as `Deutsch` or `German (Austria)`."""

    def __init__(self, source: str, target: str) -> None:
        self.tags = {"source": source, "target": target}
        self._wanted = {field: plain(tag) for field, tag in self.tags.items()}
        codes = {_code(each) for each in self._wanted.values()}
        codes |= {other for other, code in _SAME_LANGUAGE.items() if code in codes}
        self._languages = {code: code for code in codes}
        self._languages |= {member: code for member, code in NORMALIZED_MACROLANGUAGES.items() if code in codes}
        self._qualifiers = {"usa": "US"}
        for code in codes:
            with suppress(LookupError):
                self._languages |= {Language.get(code).to_alpha3(variant): code for variant in "TB"}
        for locale in map(Locale, filter(localedata.exists, sorted({"en", *codes}))):
            self._languages |= {
                _words(name): tag for tag, name in locale.languages.items() if tag.split("_")[0] in codes
            }
            for subtag, name in (*locale.territories.items(), *locale.scripts.items()):
                self._qualifiers |= {_words(name): subtag, subtag.lower(): subtag}
        self._qualifiers["uk"] = "GB"
        self._matches: dict[str, Match | None] = {}

    def of_heading(self, heading: str) -> Match | None:
        """Returns the language that it names, as in `Source (en-US)`. `English definition` names none."""
        if "_" in heading and (tag := as_tag(heading.strip())):
            return self.of_tag(tag)
        words = [word for word in _words(heading).split() if word not in _FILLERS]
        for cut in range(len(words), 0, -1) if len(words) <= _MOST_WORDS else ():
            if tag := self._languages.get(" ".join(words[:cut])):
                # A name may be followed by its tag, as in `German (de-AT)`.
                rest = words[cut + (words[cut : cut + 1] == [tag]) :]
                subtags = [self._qualifiers.get(each, "") for each in rest]
                if whole := self._qualifiers.get(" ".join(rest)):
                    subtags = [whole]
                return self.of_tag("-".join([tag, *subtags])) if all(subtags) else None
        return None

    def of_tag(self, tag: str) -> Match | None:
        """Returns the language to which the tag is closer, if it is a variety of either."""
        if tag not in self._matches:
            self._matches[tag] = self._closest(tag) if re.split("[-_.@]", tag)[0].lower() in self._languages else None
        return self._matches[tag]

    def _closest(self, spelling: str) -> Match | None:
        try:
            found = plain(as_tag(spelling) or spelling)
        except LanguageTagError:
            return None
        distances = {field: _distance(found, wanted) for field, wanted in self._wanted.items()}
        if distances["source"] == distances["target"]:
            return None
        matches = (Match(field, distance) for field, distance in distances.items() if distance is not None)
        return min(matches, key=lambda match: match.distance)


def _distance(found: Language, wanted: Language) -> int | None:
    """0 for the same tag, then its likeliest variety, another region, and a script that one of them leaves open."""
    if _code(found) != _code(wanted):
        return None
    likely, likely_wanted = found.maximize(), wanted.maximize()
    if likely.script != likely_wanted.script:
        return None if all(each.script or each.territory for each in (found, wanted)) else 4
    if found == wanted:
        return 0
    return 1 if likely.territory == likely_wanted.territory else 3 if found.territory else 2


def _code(language: Language) -> str:
    return _SAME_LANGUAGE.get(language.language or "", language.language or "und")


def _words(name: str) -> str:
    return _NOT_A_WORD.sub(" ", name_key(name)).strip()
