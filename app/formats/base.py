"""What all formats share. A translation is written into the uploaded text, so all the rest of it stays as it was."""

import re
from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from typing import ClassVar, NamedTuple

from langcodes import tag_distance

from app.checks.constraints import UNCONSTRAINED, Constraints
from app.errors import Invalid, TooLarge
from app.languages import as_tag, plain
from app.runtime.fields import MAX_TEXT_LENGTH

MAX_UNITS = 200_000
MAX_DEPTH = 100
TOO_DEEP = f"the file is nested deeper than the limit of {MAX_DEPTH} levels"
_TOO_MANY_UNITS = f"the file has more than the limit of {MAX_UNITS:,} units; send it in parts"

LINE_END = re.compile(r"\r{0,2}\n|\r")
"""Two CRs before an LF come of converting a file twice."""
LINE = re.compile(r"[^\r\n]*+(?:\r{0,2}\n|\r)|[^\r\n]++")
_NOT_STORABLE = re.compile("[\0\ud800-\udfff]")
_SAME_LANGUAGE_WITHIN = 8
"""In CLDR's distance: regions of one language are closer than this, and Danish and Norwegian are not."""


class Languages(NamedTuple):
    source: str
    target: str


class Unit(NamedTuple):
    """A text to translate, with what the file says about it."""

    source: str
    context: str | None = None
    note: str | None = None
    target: str | None = None
    """The translation that the file has already."""
    is_fuzzy: bool = False
    """Whether the file marks `target` as unfinished."""
    constraints: Constraints = UNCONSTRAINED


class Target(NamedTuple):
    """A translation to write."""

    text: str
    needs_review: bool = False


class Edit(NamedTuple):
    """The text that takes the place of a span of the file."""

    start: int
    end: int
    text: str


class File(ABC):
    """A document in one format. Making one reads it, or raises Invalid or TooLarge."""

    media_type: ClassVar[str]
    keeps_byte_order_mark: ClassVar[bool] = True
    encoding_declaration: ClassVar[re.Pattern[bytes] | None] = None
    """Finds the name of the encoding, in a format whose files state theirs."""
    unit_mark: ClassVar[str | None] = None
    """What stands once in each unit, so that a file of too many is refused before it is parsed."""
    max_lines: ClassVar[int] = 15 * MAX_UNITS

    def __init__(self, text: str, languages: Languages) -> None:
        if max(text.count("\n"), text.count("\r")) > self.max_lines:
            raise TooLarge(f"the file has more than the limit of {self.max_lines:,} lines; send it in parts")
        if self.unit_mark and text.count(self.unit_mark) > MAX_UNITS:
            raise TooLarge(_TOO_MANY_UNITS)
        self.text, self.languages = text, languages
        self.units: list[Unit] = []
        """In reading order."""
        self.notices: list[str] = []
        self._read()

    @abstractmethod
    def _read(self) -> None:
        """Adds the units, and remembers where their translations go."""

    @abstractmethod
    def _edits(self, targets: Sequence[Target | None]) -> Iterable[Edit]:
        """Returns the edits that put these translations in place. They must not overlap."""

    def translated(self, targets: Sequence[Target | None]) -> str:
        """Returns the file with one translation for each unit. A unit whose target is None stays as it is."""
        line_end = found[0] if (found := LINE_END.search(self.text)) else "\n"
        pieces, position = [], 0
        for start, end, text in sorted(self._edits(targets), key=lambda edit: edit[:2]):
            pieces += [self.text[position:start], LINE_END.sub(line_end, text)]
            position = end
        return "".join([*pieces, self.text[position:]])

    def _add(self, unit: Unit, offset: int) -> None:
        if len(self.units) == MAX_UNITS:
            raise TooLarge(_TOO_MANY_UNITS)
        if len(unit.source) > MAX_TEXT_LENGTH:
            raise self._error(offset, f"a text is longer than the limit of {MAX_TEXT_LENGTH:,} characters; split it")
        if _NOT_STORABLE.search("".join(filter(None, (unit.source, unit.context, unit.note, unit.target)))):
            raise self._error(offset, "a text holds a NUL or a lone surrogate")
        self.units.append(unit)

    def _error(self, offset: int, cause: str) -> Invalid:
        return Invalid(f"line {len(LINE_END.findall(self.text, 0, offset)) + 1}: {cause}")


def is_same_language(declared: str | None, tag: str) -> bool | None:
    """Whether a file's name for a language, such as `pt_BR` or `sr@latin`, means the tag's. None if it means none."""
    name = (declared or "").strip()
    # Many files have a modifier where the project's tag leaves the script open.
    readings = [plain(each) for each in map(as_tag, (name, re.split("[.@]", name)[0])) if each]
    return any(tag_distance(each, plain(tag)) < _SAME_LANGUAGE_WITHIN for each in readings) if readings else None


def joined(lines: Iterable[str | None]) -> str | None:
    """Returns those that say something, each once and on a line of its own."""
    return "\n".join(dict.fromkeys(line.strip() for line in lines if line and not line.isspace())) or None
