"""The languages of the pages' own wording. Each but English is a gettext catalog in `catalogs`."""

import io
import re
from dataclasses import dataclass
from functools import cache
from gettext import GNUTranslations, NullTranslations
from pathlib import Path

import langcodes
from babel import Locale
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po

from app.languages import CODESET, as_tag, base_code
from app.text.messages import ENGLISH

CATALOGS = Path(__file__).with_name("catalogs")
LANGUAGES = ["en", *sorted(file.stem for file in CATALOGS.glob("*.po"))]

_WISH = re.compile(
    r"\s*([A-Za-z]{2,3}(?:[-_][A-Za-z0-9]{1,8})*)"
    rf"(?:{CODESET})?(?:@\w+)?"
    r"(?:\s*;\s*[qQ]=(0(?:\.\d*)?|1(?:\.0*)?))?\s*"
)
_MAX_WISHES = 20
_MAX_DISTANCE = 9
"""In CLDR's language matching, a variety such as Swiss German is nearer than this, and a second language is further."""


@dataclass(frozen=True)
class Wording:
    language: str
    locale: Locale
    catalog: NullTranslations
    messages: dict[str, str]
    """The catalog again, for the scripts."""


def choose_wording(*wishes: str | None) -> Wording:
    """Returns the first that there is, or else English. A wish is a language's code or an `Accept-Language` header."""
    for tag in (tag for wish in wishes for tag in _most_wanted_first(wish or "")):
        if match := _nearest(tag.lower().replace("_", "-")):
            return _load(match)
    return _load("en")


def own_names() -> dict[str, str | None]:
    """Returns each language's name for itself."""
    return {language: _locale(language).display_name for language in LANGUAGES}


def _nearest(tag: str) -> str | None:
    """Returns the longest of LANGUAGES that the tag begins with, or else the nearest to its first subtag."""
    if prefixes := [language for language in LANGUAGES if f"{tag}-".startswith(f"{language.lower()}-")]:
        return max(prefixes, key=len)
    # langcodes keeps every tag that it parses for good, and anyone can send new ones. First subtags are few.
    code = tag.partition("-")[0]
    return langcodes.closest_supported_match(base_code(code), LANGUAGES, _MAX_DISTANCE) if as_tag(code) else None


def _most_wanted_first(header: str) -> list[str]:
    wishes = filter(None, map(_WISH.fullmatch, header.split(",", _MAX_WISHES)[:_MAX_WISHES]))
    weights = {wish[1]: float(wish[2] or 1) for wish in wishes}
    return sorted(filter(weights.get, weights), key=lambda tag: -weights[tag])


@cache
def _locale(language: str) -> Locale:
    return Locale.parse(language, sep="-")


@cache
def _load(language: str) -> Wording:
    if language == "en":
        return Wording(language, _locale(language), ENGLISH, {})
    with (CATALOGS / f"{language}.po").open("rb") as file:
        entries = read_po(file)
    write_mo(compiled := io.BytesIO(), entries)
    catalog = GNUTranslations(io.BytesIO(compiled.getvalue()))
    messages = {str(entry.id): catalog.gettext(str(entry.id)) for entry in entries if entry.id}
    return Wording(language, _locale(language), catalog, messages)
