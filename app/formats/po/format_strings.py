"""The arguments of format strings, so far as `msgfmt --check` compares those of a translation and its source."""

import re
from collections.abc import Collection
from string import Formatter
from typing import NamedTuple

_DIRECTIVE = re.compile(
    r"%(?:\((?P<name>[^()]*+)\)|(?P<position>[1-9][0-9]*+)\$)?[-+ #0'I]*+[0-9*]*+(?:\.[0-9*]*+)?"
    r"(?P<size>hh?|ll?|[Ljztq])?(?P<type><PRI\w++>|.?)",
    re.DOTALL,
)
_TYPES = {
    **dict.fromkeys("di", "integer"),
    **dict.fromkeys("ouxX", "unsigned"),
    **dict.fromkeys("eEfFgG", "float"),
    **{letter: letter for letter in "csrpjm@aAbnCS"},
}
_PRINTF_FLAGS = {
    f"{language}-format" for language in ("c", "objc", "python", "php", "perl", "javascript", "awk", "lua")
}
_QT = re.compile(r"%L?([1-9][0-9]?)")
_NUMBER_NAME = re.compile(r"count|cnt|num|total|amount|quantity|^n$", re.IGNORECASE)


class Argument(NamedTuple):
    key: str | int
    """Its name or its position."""
    type: str | None
    """None if the directive is not valid."""


def arguments(text: str, flags: Collection[str]) -> dict[Argument, str]:
    """Returns how the text writes each of its arguments, in the kinds of format that the entry's flags name."""
    found: dict[Argument, str] = {}
    if _PRINTF_FLAGS.intersection(flags):
        found |= _printf_arguments(text)
    if "python-brace-format" in flags:
        found |= _brace_arguments(text)
    if {"qt-format", "kde-format"}.intersection(flags):
        found |= {Argument(int(each[1]), "qt"): each[0] for each in _QT.finditer(text)}
    return found


def number_in(singular: str, plural: str, flags: Collection[str]) -> str | None:
    """Returns the placeholder that stands for a plural's count, if it can be told and may be left out."""
    guessed = [flag for flag in flags if flag.endswith("-format")] or ["c-format", "python-brace-format"]
    in_singular, found = arguments(singular, guessed), arguments(plural, guessed)
    candidates = [each for each in found if each.type and _may_be_left_out(each, flags)]
    tests = (
        [each for each in candidates if each not in in_singular],
        [each for each in candidates if _NUMBER_NAME.search(str(each.key))],
        [each for each in candidates if each.type and each.type.endswith(("integer", "unsigned"))],
        candidates if len(found) == 1 else [],
    )
    return next((found[passed[0]] for passed in tests if len(passed) == 1), None)


def fits(source: str, text: str, flags: Collection[str], *, may_omit: bool) -> bool:
    """Whether the program could fill in the translation as it does the source. `may_omit` is for a plural form that
    few numbers take."""
    wanted, given = arguments(source, flags).keys(), arguments(text, flags).keys()
    # Such as a date's `%b %d, %Y`, which extractors flag too. msgfmt compares nothing then.
    if any(each.type is None for each in wanted):
        return True
    if not (may_omit and given <= wanted):
        return given == wanted
    # C cannot skip an argument to reach a later one.
    last = max((each.key for each in given if isinstance(each.key, int)), default=0)
    return all(
        _may_be_left_out(each, flags) and (isinstance(each.key, str) or each.key > last) for each in wanted - given
    )


def _may_be_left_out(argument: Argument, flags: Collection[str]) -> bool:
    """Python's `%` raises an error if a value without a name is not used."""
    return isinstance(argument.key, str) or "python-format" not in flags


def _printf_arguments(text: str) -> dict[Argument, str]:
    directives = (each for each in _DIRECTIVE.finditer(text) if each[0] != "%%")
    found = {}
    for place, each in enumerate(directives, start=1):
        kind = each["type"] if len(each["type"]) > 1 else _TYPES.get(each["type"])
        key = each["name"] if each["name"] is not None else int((each["position"] or str(place))[:9])
        found[Argument(key, kind and (each["size"] or "") + kind)] = each[0]
    return found


def _brace_arguments(text: str) -> dict[Argument, str]:
    try:
        fields = [(name, spec) for _, name, spec, _ in Formatter().parse(text) if name is not None]
    except ValueError:
        return {Argument("{", None): "{"}
    return {
        Argument(name or str(place), "any"): f"{{{name}{':' * bool(spec)}{spec}}}"
        for place, (name, spec) in enumerate(fields)
    }
