"""Finds the words that a marked span touches."""

import re
from bisect import bisect, bisect_left
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from operator import attrgetter
from typing import Any

from app.errors import quoted
from app.text.words import split_words

_CR_OF_CRLF = re.compile(r"\r(?=\n)")


class MarkedText:
    """A task's text.

    Label Studio counts code points, and CRLF as two. Spans that came from an older release or another tool may count
    an emoji as two (UTF-16) or CRLF as one. Such a count is taken if it alone gives the span's own `text`, or
    whole words.
    """

    def __init__(self, text: str, language: str) -> None:
        self._text, self._words = text, split_words(text, language)

    def marked_words(self, spans: Sequence[Mapping[str, Any]]) -> list[str]:
        """Every word that a span touches. Raises ValueError for a span that does not fit the text."""
        marked = {position for span in spans for position in self._touched(*self._place(span))}
        return [self._words[position].text for position in sorted(marked)]

    def _place(self, span: Mapping[str, Any]) -> tuple[int, int]:
        start, end, shown = span.get("start"), span.get("end"), span.get("text")
        is_sound = isinstance(start, int) and isinstance(end, int) and 0 <= start <= end
        places = list(self._places(span["start"], span["end"])) if is_sound else []
        if not places:
            raise ValueError("the `start` and `end` of a marked span should be integers within the text")
        if isinstance(shown, str):
            places = [(first, last) for first, last in places if _letters(shown) == _letters(self._text[first:last])]
            if not places:
                raise ValueError(f"a span says {quoted(shown)}, but its offsets give {quoted(self._text[start:end])}")
        return next(filter(self._is_whole_words, places), places[0])

    def _places(self, start: int, end: int) -> Iterator[tuple[int, int]]:
        """The span in code points by each count, the usual one first."""
        return ((offsets[start], offsets[end]) for offsets in self._counts if end < len(offsets))

    @cached_property
    def _counts(self) -> list[Sequence[int]]:
        """For each way to count, the place in code points of each offset."""
        text = self._text
        usual = range(len(text) + 1)
        returns = {match.start() for match in _CR_OF_CRLF.finditer(text)}
        counts: list[Sequence[int]] = [usual]
        if returns:
            counts.append([place for place in usual if place not in returns])
        if max(text) > "\uffff":
            counts += [[n for n in count for _ in range(1 + (text[n : n + 1] > "\uffff"))] for count in counts]
        return counts

    def _touched(self, start: int, end: int) -> range:
        words = self._words
        return range(bisect(words, start, key=attrgetter("end")), bisect_left(words, end, key=attrgetter("start")))

    def _is_whole_words(self, place: tuple[int, int]) -> bool:
        touched = self._touched(*place)
        return bool(touched) and (self._words[touched[0]].start, self._words[touched[-1]].end) == place


def _letters(text: str) -> str:
    # Label Studio writes a line break within a span as a backslash and an n.
    return "".join(filter(str.isalnum, text.replace("\\n", "")))
