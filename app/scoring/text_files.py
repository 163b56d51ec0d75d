"""Reads the text files of `dragoman score`, which have one segment on each line."""

import re
import sys
from collections.abc import Sequence
from pathlib import Path

from app.errors import Invalid
from app.runtime.decoding import decode

# Not `splitlines`, which also ends a line at U+2028, U+0085 and a form feed, and so would misalign the files.
_LINE_END = re.compile(r"\r*\n|\r")


def read_test_set(
    systems: Sequence[Path], references: Sequence[Path], encoding: str | None
) -> tuple[dict[Path, list[str]], list[list[str]]]:
    """Each system's segments, and the references of each segment. Blank lines after the last reference are dropped."""
    files = {path: _read_lines(path, encoding) for path in dict.fromkeys([*references, *systems])}
    longest = max(references, key=lambda path: _count_lines(files[path]))
    count = _count_lines(files[longest])
    for path, lines in files.items():
        if (found := _count_lines(lines, keep=count)) != count:
            raise Invalid(f"{path} has {found} lines, but {longest} has {count}; each needs one line for each segment")
    segments = [[files[path][line] for path in references] for line in range(count)]
    return {path: files[path][:count] for path in systems}, segments


def _read_lines(path: Path, encoding: str | None) -> list[str]:
    try:
        text = decode(sys.stdin.buffer.read() if path == Path("-") else path.read_bytes(), encoding)
    except Invalid as error:
        raise Invalid(f"{path}: {error}") from None
    if "\0" in text:
        raise Invalid(f"{path} holds NUL characters; if it is text in UTF-16, add --encoding utf-16le or utf-16be")
    lines = _LINE_END.split(text)
    return lines if lines[-1] else lines[:-1]


def _count_lines(lines: list[str], keep: int = 0) -> int:
    """The number of lines without the blank ones at the end. The first `keep` count even if they are blank."""
    count = len(lines)
    while count > keep and not lines[count - 1].strip():
        count -= 1
    return count
