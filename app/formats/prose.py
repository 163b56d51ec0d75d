"""What the formats of running text share: what is worth translating, and the spaces between sentences."""

from collections.abc import Iterator, Sequence

import regex

from app.checks.constraints import INLINE_CODE
from app.formats.base import Target

_LETTER = regex.compile(r"\p{L}")
_UNSPACED = r"\p{Han}\p{Hiragana}\p{Katakana}\u3000-\u303f\u30fc\uff00-\uffef"
_NEEDS_NO_SPACE = regex.compile(rf"[{_UNSPACED}\s]")
_WIDE = regex.compile(f"[{_UNSPACED}]")


def has_letter(text: str) -> bool:
    return bool(_LETTER.search(INLINE_CODE.sub("", text)))


def line_joiner(before: str, after: str) -> str:
    """Returns what a line end stands for where a paragraph is wrapped: a space, or nothing in Chinese and Japanese."""
    return "" if _WIDE.match(before[-1:]) and _WIDE.match(after) else " "


def spaced(spans: Sequence[tuple[int, int]], targets: Sequence[Target | None]) -> Iterator[str | None]:
    """Yields each translation, with a space after it where the source's language puts none between sentences."""
    for (_, end), (following, _), target in zip(spans, [*spans[1:], (-1, -1)], targets, strict=False):
        yield target and target.text + " " * (end == following and not _NEEDS_NO_SPACE.match(target.text[-1]))
