"""Text files with one segment on each line."""

import re
from collections.abc import Mapping

from app.decoding import decode
from app.errors import Invalid

# Not `splitlines`, which also ends a line at U+2028, U+0085 and a form feed, and so would misalign the files.
_LINE_END = re.compile(r"\r*\n|\r")


def read_lines(name: str, data: bytes, encoding: str | None) -> list[str]:
    try:
        text = decode(data, encoding)
    except Invalid as error:
        raise Invalid(f"{name}: {error}") from None
    if "\0" in text:
        raise Invalid(f"{name} holds NUL characters; if it is text in UTF-16, add --encoding utf-16le or utf-16be")
    lines = _LINE_END.split(text)
    return lines if lines[-1] else lines[:-1]


def align(
    systems: Mapping[str, list[str]], references: Mapping[str, list[str]]
) -> tuple[dict[str, list[str]], list[list[str]]]:
    """Each system's segments, and the references of each segment. Blank lines after the last reference are dropped."""
    longest = max(references, key=lambda name: _filled_length(references[name]))
    count = _filled_length(references[longest])
    for name, lines in (*references.items(), *systems.items()):
        if (found := max(_filled_length(lines), min(len(lines), count))) != count:
            raise Invalid(f"{name} has {found} lines, but {longest} has {count}; each needs one line for each segment")
    segments = [[lines[line] for lines in references.values()] for line in range(count)]
    return {name: lines[:count] for name, lines in systems.items()}, segments


def _filled_length(lines: list[str]) -> int:
    return next((length for length in range(len(lines), 0, -1) if lines[length - 1].strip()), 0)
