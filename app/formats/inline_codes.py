"""Inline codes. A translator sees `<1>…</1>` for markup that encloses text, and `<2/>` for markup that does not."""

import re
from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator
from itertools import count
from typing import NamedTuple, Self

from app.checks.constraints import INLINE_CODE


class Markup(NamedTuple):
    """A piece of the file's own markup, as it is written there."""

    written: str
    meaning: str = ""
    """What to tell the translator that it stands for."""
    identity: str = ""
    """What it has in common with its counterpart in a translation, if that may be written otherwise."""


class Span(NamedTuple):
    """Markup around some content."""

    opening: Markup
    content: "list[Inline]"
    closing: Markup


Inline = str | Markup | Span


class CodedText:
    """Mixed text and markup, with a placeholder for each piece of markup."""

    def __init__(self, content: Iterable[Inline]) -> None:
        content = list(content)
        # The text may hold a `<1>` of its own, which must stay text.
        taken = set(re.findall(r"\d+", " ".join(INLINE_CODE.findall(plain_text(content)))))
        self.codes: dict[str, Markup] = {}
        self.text = self._coded(content, (number for number in map(str, count(1)) if number not in taken))

    def legend(self) -> list[str]:
        return [f"{placeholder} = {code.meaning}" for placeholder, code in self.codes.items() if code.meaning]

    def in_own_terms(self, other: Self) -> str:
        """Returns the other's text with this one's placeholders for the same markup, and none for other markup."""
        unused, own = defaultdict[Hashable, list[str]](list), dict[str, str]()
        for placeholder, code in reversed(self._openings()):
            unused[code].append(placeholder)
        for placeholder, code in other._openings():
            own[placeholder] = unused[code].pop() if unused[code] else ""

        def replace(found: re.Match[str]) -> str:
            if found[0] not in other.codes:
                return found[0]
            placeholder = own[found[0].replace("</", "<")]
            return placeholder.replace("<", "</") if found[0].startswith("</") else placeholder

        return INLINE_CODE.sub(replace, other.text)

    def restored(self, translation: str) -> tuple[list[str | Markup], bool]:
        """Returns the translation with markup for its placeholders, and whether it had them all, once each and nested.

        The markup always nests: a repeated or stray placeholder is dropped, and an open one is closed at the end.
        """
        pieces, unused, unclosed, is_intact = list[str | Markup](), dict(self.codes), list[str](), True
        for piece in re.split(f"({INLINE_CODE.pattern})", translation):
            if piece not in self.codes:
                pieces.append(piece)
            elif piece not in unused or (piece.startswith("</") and unclosed[-1:] != [piece]):
                is_intact = False
            else:
                pieces.append(unused.pop(piece))
                if piece.startswith("</"):
                    unclosed.pop()
                elif not piece.endswith("/>"):
                    unclosed.append(piece.replace("<", "</"))
        return pieces + [self.codes[each] for each in reversed(unclosed)], is_intact and not unused

    def _openings(self) -> list[tuple[str, Hashable]]:
        """Returns each placeholder that is no closing one, with whether it stands alone and its markup's identity."""
        codes = ((each, code) for each, code in self.codes.items() if not each.startswith("</"))
        return [(each, (each.endswith("/>"), code.identity or code.written)) for each, code in codes]

    def _coded(self, content: Iterable[Inline], numbers: Iterator[str]) -> str:
        pieces = []
        for each in content:
            if isinstance(each, str):
                pieces.append(each)
            elif isinstance(each, Markup):
                self.codes[placeholder := f"<{next(numbers)}/>"] = each
                pieces.append(placeholder)
            else:
                number = next(numbers)
                self.codes |= {f"<{number}>": each.opening, f"</{number}>": each.closing}
                pieces += [f"<{number}>", self._coded(each.content, numbers), f"</{number}>"]
        return "".join(pieces)


def plain_text(content: Iterable[Inline]) -> str:
    """Returns the text without its markup."""
    kept = (each for each in content if not isinstance(each, Markup))
    return "".join(each if isinstance(each, str) else plain_text(each.content) for each in kept)
