"""Plain text. A unit is a sentence, which may run over several lines of a wrapped paragraph."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

from app.formats.base import LINE, LINE_END, Edit, File, Target, Unit
from app.formats.prose import has_letter, line_joiner, spaced
from app.text.sentences import split_sentences

_MARKER = re.compile(r"\s*+(?:(?:[-*+•◦▪–>]|#{1,6}|\(?[0-9]{1,3}[.)]|(?:[0-9]{1,3}\.)++[0-9]{0,3}|\(?[a-z]\))\s++)?")
"""The indentation of a line, and its bullet or number."""
_WRAP_WIDTHS = range(50, 121)
_WRAPPED_LINE_WORDS = 3


class PlainTextFile(File):
    media_type = "text/plain"

    def _read(self) -> None:
        self._spans: list[tuple[int, int]] = []
        for start, end in self._passages():
            # ICU ends a sentence at every line end.
            unwrapped = re.sub("[\r\n]", " ", self.text[start:end])
            for first, last in split_sentences(unwrapped, self.languages.source):
                if has_letter(sentence := self.text[start + first : start + last]):
                    self._spans.append((start + first, start + last))
                    self._add(Unit(_on_one_line(sentence)), start + first)

    def _edits(self, targets: Sequence[Target | None]) -> Iterable[Edit]:
        texts = zip(self._spans, spaced(self._spans, targets), strict=True)
        return (Edit(*span, text) for span, text in texts if text)

    def _passages(self) -> Iterator[tuple[int, int]]:
        """Yields the span of each heading, list item or paragraph, without its bullet."""
        for is_blank, paragraph in groupby(LINE.finditer(self.text), key=lambda line: line[0].isspace()):
            if is_blank:
                continue
            lines = list(paragraph)
            width, first = max(len(line[0].rstrip()) for line in lines), None
            for line, following in zip(lines, [*lines[1:], None], strict=True):
                first = line.start() + len(_marker(line[0])) if first is None else first
                if not (following and _is_wrapped(line[0].rstrip(), following[0], width)):
                    yield first, line.end()
                    first = None


def _marker(line: str) -> str:
    return found[0] if (found := _MARKER.match(line)) else ""


def _is_wrapped(line: str, following: str, width: int) -> bool:
    """Whether the line ends only because it is full: the next goes on in lower case, or its first word did not fit."""
    word = following.split(maxsplit=1)[0]
    if _marker(following).strip() or not any(map(str.isalnum, word)):
        return False
    is_full = width in _WRAP_WIDTHS and len(line) + len(word) >= width - 4
    return is_full or (word[0].islower() and len(line.split()) >= _WRAPPED_LINE_WORDS)


def _on_one_line(sentence: str) -> str:
    first, *others = (line.strip() for line in LINE_END.split(sentence))
    joiners = map(line_joiner, [first, *others], others)
    return first + "".join(joiner + line for joiner, line in zip(joiners, others, strict=True))
