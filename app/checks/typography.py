"""Slips of the hand: addresses, closing punctuation and spacing."""

import re

import regex
from translate.filters.decoration import spaceend, spacestart

from app.checks.codes import what_to_mend
from app.checks.pair import Pair

_CLOSERS = " \t\r\n\u00a0\u200e\u200f\u202f\"'’”“‘»«›‹)）]」』】》"
_QUESTION_MARKS = "?？؟፧\u037e"
_OTHER_ENDINGS = ":：;；．—–།"
_UNMARKED_QUESTIONS = ("hy", "ja", "km", "lo", "my", "th")
"""These often end a question as they would a statement."""
_SPACING_FAULTS = (
    (regex.compile(r"\S {2,}+\S"), "Take out the double space"),
    (regex.compile(r"[\p{L}\p{M}] (?:,|\.(?![.\w]))"), "Take out the space before the comma or full stop"),
    (regex.compile(r"\p{L}\p{Ll}(?:,\p{L}|\.\p{Lu}\p{Ll}++\b(?![.(]))"), "Put a space after the comma or full stop"),
)
_ANY_SPACING_FAULT = re.compile(r" [ ,.]|[,.][^\W\d]")
"""Rules out most texts at a fifth of the cost."""
_WIDE_MARKS = tuple("：，、。；！？")
"""These have a space built in."""
_CONTEXT = 10


def find_address_faults(pair: Pair) -> str | None:
    wanted, given = (dict.fromkeys(side.markup.addresses) for side in (pair.source, pair.translation))
    return what_to_mend([each for each in wanted if each not in given], [each for each in given if each not in wanted])


def find_punctuation_faults(pair: Pair) -> str | None:
    source, target = pair.source, pair.target_language
    ending, given = source.prose.rstrip(_CLOSERS)[-1:], pair.translation.prose.rstrip(_CLOSERS)[-1:]
    if not ending or not given or ending == given or ending not in source.language.conventions.sentenceend + "?":
        return None
    # Thai ends with nothing, and Greek asks with a semicolon.
    expected = target.conventions.punctranslate("x" + ("?" if ending in _QUESTION_MARKS else ".")).strip()[1:].strip()
    if ending in _QUESTION_MARKS:
        if given in _QUESTION_MARKS + expected or target.code in _UNMARKED_QUESTIONS:
            return None
        return f"The source is a question. End this with “{expected}” too."
    if any(source.text.rstrip().endswith(code.written) for code in source.markup.placeholders[-1:]):
        return None
    if not expected or given in target.conventions.sentenceend + expected + "." + _OTHER_ENDINGS:
        return None
    return f"The source has closing punctuation. End this with “{expected}” or the like."


def find_spacing_faults(pair: Pair) -> str | None:
    source, text = pair.source.text, pair.translation.text
    for edge, space in (("start", spacestart), ("end", spaceend)):
        if bool(space(source)) != bool(space(text)) and not (edge == "end" and text.endswith(_WIDE_MARKS)):
            return (
                f"Put a space at the {edge}, as the source does."
                if space(source)
                else f"Take out the space at the {edge}."
            )
    for pattern, advice in _SPACING_FAULTS if _ANY_SPACING_FAULT.search(text) else ():
        if (match := pattern.search(text)) and not pattern.search(source):
            return f"{advice} in “{text[max(match.start() - _CONTEXT, 0) : match.start() + 2 * _CONTEXT].strip()}”."
    return None
