"""SubRip subtitles. A unit is a cue's text, with its line breaks."""

import re
from collections.abc import Iterable, Sequence
from itertools import pairwise

import srt

from app.checks.constraints import Constraints
from app.errors import quoted
from app.formats.base import LINE, LINE_END, Edit, File, Target, Unit
from app.formats.prose import has_letter

# The library's own parser reports no offsets, and takes a cue with a broken timing for more text of the one before.
_TIMING = re.compile(rf"[ \t]*+({srt.RGX_TIMESTAMP})[ \t]*+-[ -]? *+>[ \t]*+({srt.RGX_TIMESTAMP})")
_NUMBER = re.compile(r"[\s\ufeff]*+-?[0-9]++\s*+")
_TIME = re.compile(r"[\s\W]*+[0-9]++:[0-9]++[:,.][0-9]")
_ARROW = re.compile(r"[:,.] ?[0-9]++ *+[-–—]++ ?> *+[0-9]++ ?:")
"""Between two times, however they are spelled."""
_POSITION = re.compile(r"\s*+(?:\{\\[^{}]*+\}\s*+)*+")
"""Such as `{\\an8}`, which moves a cue to the top."""
_TAG = re.compile(r"</?[a-z][^<>]*+>", re.IGNORECASE)
_WORD_JOINER = "\u2060"
_LONGEST_TIMING = 200


class SubRipFile(File):
    media_type = "application/x-subrip"
    unit_mark = " --> "

    def _read(self) -> None:
        self._spans: list[tuple[int, int]] = []
        timing, lines = None, list[re.Match[str]]()
        for line in LINE.finditer(self.text):
            if found := _TIMING.match(line[0][:_LONGEST_TIMING]):
                self._add_cue(timing, _without_number(lines))
                timing, lines = found, []
            else:
                lines.append(line)
        # A file that was cut short may end with a number that has no cue.
        cut = _without_number(lines)
        self._add_cue(timing, cut if cut and cut[-1][0].isspace() else lines)

    def _edits(self, targets: Sequence[Target | None]) -> Iterable[Edit]:
        return (Edit(*span, _as_cue(each.text)) for span, each in zip(self._spans, targets, strict=True) if each)

    def _add_cue(self, timing: re.Match[str] | None, lines: Sequence[re.Match[str]]) -> None:
        written = [line for line in lines if not line[0].isspace()]
        if not written:
            return
        broken = (line for before, line in pairwise(lines) if _is_broken_timing(before[0], line[0]))
        if stray := next(broken, None if timing else written[0]):
            example = "00:00:01,000 --> 00:00:03,500"
            raise self._error(stray.start(), f"{quoted(stray[0].strip())} stands where SRT has a timing, as {example}")
        assert timing
        position = _POSITION.match(self.text, written[0].start(), written[-1].end())
        start, end = position.end() if position else 0, written[-1].start() + len(written[-1][0].rstrip())
        source = "\n".join(filter(None, (line.strip() for line in LINE_END.split(self.text[start:end]))))
        if has_letter(_TAG.sub("", source)):
            self._spans.append((start, end))
            self._add(Unit(source, constraints=Constraints(seconds=self._seconds(timing, start))), start)

    def _seconds(self, timing: re.Match[str], offset: int) -> float | None:
        try:
            begins, ends = map(srt.srt_timestamp_to_timedelta, timing.groups())
        except OverflowError:
            raise self._error(offset, "this cue's time is too large") from None
        return float((ends - begins).total_seconds()) if ends > begins else None


def _without_number(lines: list[re.Match[str]]) -> list[re.Match[str]]:
    """Returns the lines before a timing, without that cue's number. Some files have a blank line after it, or none."""
    written = [place for place, line in enumerate(lines) if not line[0].isspace()]
    return lines[: written[-1]] if written and _NUMBER.fullmatch(lines[written[-1]][0]) else lines


def _is_broken_timing(before: str, line: str) -> bool:
    return bool((before.isspace() or _NUMBER.fullmatch(before)) and (_TIME.match(line) or _ARROW.search(line)))


def _as_cue(text: str) -> str:
    """SRT has no escapes. A blank line would end the cue, and a line that begins with a time could begin another."""
    lines = (line for line in text.splitlines() if line.strip())
    return "\n".join(line.replace(":", f"{_WORD_JOINER}:") if _is_like_timing(line) else line for line in lines)


def _is_like_timing(line: str) -> bool:
    return bool(_TIME.match(line) or _ARROW.search(line) or _TIMING.search(line))
