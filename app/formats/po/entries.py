"""The entries of a PO file, as translate-toolkit parses them, with the places of their lines."""

import re
from collections.abc import Iterator, Sequence
from itertools import accumulate
from typing import Any, NamedTuple

from translate.storage import poparser, pypo

from app.errors import Invalid, quoted
from app.formats.base import LINE, Edit, joined

_ESCAPE = re.compile(rb"\\(?:([0-7]{1,3})|x([0-9A-Fa-f]{1,2})|(.))", re.DOTALL)
_JOINT = re.compile(r'(\\.)|"\s*+"')
"""Between two strings on one line."""
_CONTROLS = dict(zip(b"abfnrtv", b"\a\b\f\n\r\t\v", strict=True))
_FUZZY = re.compile(r"(?m),[ \t]*fuzzy(?=[ \t]*(?:,|\r|$))")
_NO_FLAGS = re.compile(r"(?m)^[ \t]*#[ \t]*(?:\r{0,2}\n|\r)")


class Entry(NamedTuple):
    context: str | None
    sources: list[str]
    """`msgid`, and `msgid_plural` if it has one."""
    targets: list[str]
    comments: str | None
    flags: list[str]
    flag_lines: list[Edit]
    """Each line of flags as it stands, or else the empty place where one would go."""
    start: int
    end: int
    """Of the lines of its targets."""

    @property
    def is_fuzzy(self) -> bool:
        return "fuzzy" in self.flags

    def rewritten(self, targets: Sequence[str], is_fuzzy: bool) -> Iterator[Edit]:
        """Yields the edits that give the entry these targets, and set or clear its flag."""
        if is_fuzzy and not self.is_fuzzy:
            line = self.flag_lines[0]
            yield line._replace(text=line.text.replace("#", "#, fuzzy", 1) if line.text else "#, fuzzy\n")
        elif self.is_fuzzy and not is_fuzzy:
            yield from (line._replace(text=_NO_FLAGS.sub("", _FUZZY.sub("", line.text))) for line in self.flag_lines)
        if list(targets) != self.targets:
            keywords = [f"msgstr[{form}]" for form in range(len(targets))] if len(self.sources) > 1 else ["msgstr"]
            yield Edit(self.start, self.end, "\n".join(map(keyword_lines, keywords, targets)))


def read_entries(text: str) -> Iterator[Entry]:
    """Yields the entries that are not obsolete, or raises Invalid."""
    lines = LINE.findall(text)
    starts = list(accumulate(map(len, lines), initial=0))
    state = poparser.PoParseState([line.strip() + "\n" for line in lines], pypo.pounit)
    while not state.eof:
        first = state.lineno - 1
        try:
            unit = poparser.parse_unit(state)
        except (ValueError, RecursionError):
            unit = None
        is_whole = unit is not None and bool(unit.msgstr or not (unit.msgid or unit.msgctxt))
        if not is_whole or (not state.eof and state.lineno - 1 == first):
            line = lines[state.lineno - 1].strip()
            raise Invalid(f"line {state.lineno}: the file is not valid PO at {quoted(line)}")
        if unit.msgstr and not unit.obsolete:
            numbers = range(first, len(lines) if state.eof else state.lineno - 1)
            yield _entry(unit, [Edit(starts[n], starts[n + 1], lines[n]) for n in numbers if lines[n].strip()])


def keyword_lines(keyword: str, text: str) -> str:
    """Returns the string as gettext's tools wrap it. They refuse U+0004, which ends a context in a compiled file."""
    return f"{keyword} " + "\n".join(pypo.quoteforpo(text.replace("\x04", "\ufffd")) or ['""'])


def _entry(unit: Any, lines: Sequence[Edit]) -> Entry:
    def starting(*prefixes: str) -> list[Edit]:
        return [line for line in lines if line.text.lstrip().startswith(prefixes)]

    forms = unit.msgstr if isinstance(unit.msgstr, dict) else {0: unit.msgstr}
    after_comments = starting("#|", "msg")[0].start
    return Entry(
        context=_unquoted(unit.msgctxt) or unit.msgidcomment or None,
        sources=[_unquoted(each) for each in (unit.msgid or ['""'], unit.msgid_plural) if each],
        targets=[_unquoted(forms[form]) for form in sorted(forms)],
        comments=joined(line[1:].removeprefix(".") for line in (*unit.automaticcomments, *unit.othercomments)),
        flags=[flag.strip() for line in unit.typecomments for flag in line[2:].split(",")],
        flag_lines=starting("#,") or [Edit(after_comments, after_comments, "")],
        start=starting("msgstr")[0].start,
        end=lines[-1].start + len(lines[-1].text.rstrip()),
    )


def _unquoted(lines: Sequence[str]) -> str:
    """The toolkit knows only five of C's escapes, and would read a terminal's `\\033` as "033"."""
    text = "".join(_JOINT.sub(r"\1", line[1:-1]) for line in lines)
    return _ESCAPE.sub(_escaped_byte, text.encode()).decode(errors="replace") if "\\" in text else text


def _escaped_byte(escape: re.Match[bytes]) -> bytes:
    octal, hexadecimal, letter = escape.groups()
    code = _CONTROLS.get(letter[0], letter[0]) if letter else int(octal, 8) if octal else int(hexadecimal, 16)
    return bytes([code % 256])
