"""The list of all checks, and how to run them."""

from collections.abc import Callable, Iterable, Mapping
from typing import Literal, NamedTuple

from app.checks import codes, content, fit, language, numbers, typography
from app.checks.pair import Pair
from app.text.messages import Message

Severity = Literal["error", "warning"]
Overrides = Mapping[str, str]
"""A project's `warning` or `off`, by check."""


class Check(NamedTuple):
    severity: Severity
    find: Callable[[Pair], Message | None]
    """Returns what to mend, or None."""
    explains: tuple[str, ...] = ()
    """Later checks that would fail for the same cause, and so say nothing new."""


GLOSSARY, REPEATED = "glossary", "repeated"
"""The checks that need more than a pair: the project's terms, and the author's other translations."""

_DETAILS = ("numbers", "addresses", "punctuation", "spacing")
CHECKS = {
    "copy": Check("error", language.find_copy, ("script", "language", GLOSSARY)),
    "chatbot": Check("error", content.find_chatbot_wrapping, ("script", "language", "length", "punctuation")),
    "noise": Check("error", content.find_noise, ("script", "language", "length", *_DETAILS, GLOSSARY)),
    "script": Check("error", language.find_wrong_script, ("language", "punctuation", GLOSSARY)),
    "language": Check("error", language.find_wrong_language, (GLOSSARY,)),
    "length": Check("error", content.find_wrong_length),
    "placeholders": Check("error", codes.find_placeholder_faults),
    "tags": Check("error", codes.find_tag_faults),
    "max_length": Check("error", fit.find_too_long),
    "reading_speed": Check("warning", fit.find_too_fast),
    "numbers": Check("warning", numbers.find_number_faults),
    "addresses": Check("warning", typography.find_address_faults),
    "punctuation": Check("warning", typography.find_punctuation_faults),
    "spacing": Check("warning", typography.find_spacing_faults),
}
CheckId = Literal[
    "copy",
    "chatbot",
    "noise",
    "script",
    "language",
    "length",
    "placeholders",
    "tags",
    "max_length",
    "reading_speed",
    "numbers",
    "addresses",
    "punctuation",
    "spacing",
    "glossary",
    "repeated",
]


def run_checks(pair: Pair) -> dict[str, str]:
    """Returns what to mend, by the id of each check that fails, whatever a project makes of that check."""
    return {id_: detail for id_, check in CHECKS.items() if (detail := check.find(pair))}


def severities(failed: Iterable[str], overrides: Overrides) -> dict[str, Severity]:
    """Returns the severity of each failed check that is to be reported, errors first.

    An error hides the checks that it explains. Softened or switched off, it hides none.
    """
    found: dict[str, Severity] = {}
    hidden: set[str] = set()
    for id_ in failed:
        check = CHECKS.get(id_)
        if id_ in hidden or overrides.get(id_) == "off":
            continue
        found[id_] = "warning" if not check or id_ in overrides else check.severity
        if check and found[id_] == "error":
            hidden.update(check.explains)
    return dict(sorted(found.items(), key=lambda item: item[1] != "error"))
