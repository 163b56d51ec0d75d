"""Markdown: CommonMark, with tables. A unit is a sentence of a paragraph, a heading or a cell."""

import re
from bisect import bisect_right
from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate, islice, pairwise
from typing import NamedTuple

from app.errors import Invalid
from app.formats.base import LINE, LINE_END, MAX_DEPTH, MAX_UNITS, TOO_DEEP, Edit, File, Target, Unit, joined
from app.formats.inline_codes import CodedText, Inline, Markup, plain_text
from app.formats.markdown_inline import HARD_BREAK, markdown_parser, read_inline, restore, write_inline
from app.formats.prose import has_letter, spaced
from app.text.sentences import split_sentences

MAX_BLOCK_LENGTH = 200_000

_FRONT_MATTER = re.compile(r"(---|\+\+\+)[ \t]*\n(?=\S).*?\n\1[ \t]*$", re.DOTALL | re.MULTILINE)
_OWN_LINE = re.compile(
    r"(?m)^([ \t]*+(?:(?:\[!\w++\]|\{[%:][^{}]*+\}|\$\$[^$]*+\$\$|(?::::|!!! |\?\?\?\+? ).*+)[ \t]*+$"
    r"|\[\^[^\[\]]++\]:|: ))"
)
"""What site generators know only on a line of its own: alerts, template tags, formulas and containers. Or only at the
start of one: footnotes and definitions."""


class _Block(NamedTuple):
    start: int
    end: int
    source: str
    is_cell: bool
    sentences: list[tuple[int, int]]
    """As spans of the block's atoms."""


class MarkdownFile(File):
    media_type = "text/markdown"
    max_lines = 3 * MAX_UNITS

    def _read(self) -> None:
        text = LINE_END.sub("\n", self.text)
        if front_matter := _FRONT_MATTER.match(text):
            text = "\n" * front_matter[0].count("\n") + text[front_matter.end() :]
        self._blocks: list[_Block] = []
        definitions: dict[str, object] = {}
        tokens = markdown_parser().disable("inline").parse(text, {"references": definitions})
        # To CommonMark, a footnote of one word defines a link.
        links = {label: link for label, link in definitions.items() if not label.startswith("^")}
        self._references: dict[str, object] = {"references": links}
        line_starts, end = [line.start() for line in LINE.finditer(self.text)], 0
        for opening, token in pairwise(tokens):
            if token.level >= MAX_DEPTH - 1:
                raise Invalid(TOO_DEEP)
            if token.type == "inline" and token.map and token.content:
                is_cell = opening.tag in ("th", "td")
                end = max(end, line_starts[token.map[0]])
                for place, part in enumerate(_OWN_LINE.split(token.content) if opening.tag == "p" else [token.content]):
                    part = part.strip()
                    start, end = self._find(part.replace("|", r"\|") if is_cell else part, end)
                    if part and place % 2 == 0:
                        self._add_block(_Block(start, end, part, is_cell, []))

    def _edits(self, targets: Sequence[Target | None]) -> Iterable[Edit]:
        remaining = iter(targets)
        for block in self._blocks:
            if any(own := list(islice(remaining, len(block.sentences)))):
                atoms, content, position = self._atoms(block), list[Inline](), 0
                for (first, last), text in zip(block.sentences, spaced(block.sentences, own), strict=True):
                    sentence = atoms[first:last]
                    content += [*atoms[position:first], *(restore(CodedText(sentence), text) if text else sentence)]
                    position = last
                yield Edit(block.start, block.end, write_inline([*content, *atoms[position:]], block.is_cell))

    def _find(self, content: str, position: int) -> tuple[int, int]:
        """Returns the span of a block's content, whose lines the parser has stripped of indentation and markers."""
        starts = []
        for line in map(str.strip, content.split("\n")):
            starts.append(self.text.index(line, position))
            position = starts[-1] + len(line)
        return starts[0], position

    def _add_block(self, block: _Block) -> None:
        if len(block.source) > MAX_BLOCK_LENGTH:
            raise self._error(block.start, f"a paragraph is longer than the limit of {MAX_BLOCK_LENGTH:,} characters")
        atoms = self._atoms(block)
        for first, last in _sentences(atoms, self.languages.source):
            if has_letter((coded := CodedText(atoms[first:last])).text):
                block.sentences.append((first, last))
                self._add(Unit(coded.text, note=joined(coded.legend())), block.start)
        self._blocks.append(block)

    def _atoms(self, block: _Block) -> list[Inline]:
        """Returns the block's content in the pieces that a sentence cannot split: characters, codes and spans."""
        content = read_inline(block.source, self._references)
        return [atom for each in content for atom in (each if isinstance(each, str) else [each])]


def _sentences(atoms: Sequence[Inline], language: str) -> Iterator[tuple[int, int]]:
    """Yields each sentence as a span of atoms. Those that share a link or an emphasis stay together."""
    texts = list(map(_as_prose, atoms))
    offsets, first = list(accumulate(map(len, texts), initial=0)), None
    for start, end in split_sentences("".join(texts), language):
        first = bisect_right(offsets, start) - 1 if first is None else first
        if offsets[last := bisect_right(offsets, end) - 1] == end:
            yield first, last
            first = None


def _as_prose(atom: Inline) -> str:
    if isinstance(atom, str):
        return atom
    return "\n" if atom == HARD_BREAK else (not isinstance(atom, Markup) and plain_text(atom.content).strip()) or "Code"
