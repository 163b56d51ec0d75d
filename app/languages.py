"""The spellings of a language, and the language whose word lists and rules serve for it."""

import re
from functools import lru_cache

from langcodes import Language, tag_is_valid
from langcodes.data_dicts import LIKELY_SUBTAGS, MACROLANGUAGES

_BCP_47 = re.compile(r"[A-Za-z]{2,3}(?:-[A-Za-z0-9]{1,8})*")
# FLORES+ adds a Glottocode or a word for some varieties, as in `apc_Arab_nort3139`.
_FLORES_VARIETY = re.compile(r"(?P<name>[a-z]{3}_[A-Z][a-z]{3})_(?P<variety>[a-z][a-z0-9]{4,7})")
CODESET = r"\.(?i:[a-z_-]*[0-9][a-z0-9_-]*|euc-?[a-z]{2}|gbk|sjis|shift_jis|(?:us-)?ascii)"
"""Not any word, or a file's name such as `en.txt` would pass for a locale."""
# POSIX: language[_territory][.codeset][@modifier]
_LOCALE = re.compile(rf"(?P<name>[A-Za-z0-9_-]+)(?:{CODESET})?(?:@(?P<modifier>[A-Za-z0-9]+))?")
# The modifiers of glibc, gettext and KDE that name a script or a variant. Others, such as `euro`, say nothing of words.
_MODIFIERS = {
    "arabic": "und-Arab",
    "cyrillic": "und-Cyrl",
    "devanagari": "und-Deva",
    "ijekavian": "und-ijekavsk",
    "ijekavianlatin": "und-Latn-ijekavsk",
    "iqtelif": "und-Latn",
    "latin": "und-Latn",
    "latn": "und-Latn",
    "shaw": "und-Shaw",
    "tarask": "und-tarask",
    "valencia": "und-valencia",
}
_TAGS_KEPT = 1024


def as_tag(spelling: str) -> str | None:
    """Returns a BCP 47 tag as it is, and the plain tag for a FLORES code or a POSIX locale. None for anything else."""
    if _BCP_47.fullmatch(spelling):
        return spelling if tag_is_valid(spelling) else None
    if flores := _FLORES_VARIETY.fullmatch(spelling):
        return (tag := as_tag(flores["name"])) and f"{tag}-x-{flores['variety']}"
    locale = _LOCALE.fullmatch(spelling)
    if not (locale and _BCP_47.fullmatch(name := locale["name"].replace("_", "-")) and tag_is_valid(name)):
        return None
    modifier = Language.get(_MODIFIERS.get((locale["modifier"] or "").lower(), "und"))
    language = Language.get(name).update(modifier)
    # BCP 47's grammar would take any three letters after the language, as in `de_def`.
    return None if language.extlangs else plain(language.to_tag()).to_tag()


@lru_cache(_TAGS_KEPT)
def plain(tag: str) -> Language:
    """Returns the tag in its usual form: `de` for `deu-Latn`, `ar` for `arb`, `zh-Hant` for `cmn-Hant`."""
    language = Language.get(tag).prefer_macrolanguage()
    # FLORES says Hangul for ordinary Korean, where BCP 47 says Hangul with Han.
    if (language.language, language.script) == ("ko", "Hang"):
        language = language.update_dict({"script": "Kore"})
    return language.simplify_script()


@lru_cache(_TAGS_KEPT)
def base_code(tag: str) -> str:
    """Returns the code to look up word lists, stemmers and rules by: `ar` for Egyptian Arabic, `arz`.

    A member of a macrolanguage keeps its own code if that has two letters, as Indonesian's has, or if it is written
    in another script, as Central Kurdish is.
    """
    code = plain(tag).language or "und"
    macrolanguage = MACROLANGUAGES.get(code) if len(code) > 2 else None
    if not macrolanguage:
        return code
    scripts = {script_of(tag), script_of(macrolanguage)}
    return macrolanguage if len(scripts) == 1 or scripts == {"Hans", "Hant"} else code


def script_of(tag: str) -> str | None:
    """Returns the ISO 15924 code that the tag states, or else the likeliest. None for a language that CLDR lacks."""
    language = plain(tag)
    # For a language that it does not know, `maximize` would answer with Latin.
    for code in (language.language, MACROLANGUAGES.get(language.language or "")):
        if code in LIKELY_SUBTAGS:
            return language.update_dict({"language": code}).maximize().script
    return language.script
