"""The inside of a Markdown block: read as text and inline codes, and written so that text stays text."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

from markdown_it import MarkdownIt
from markdown_it.token import Token

from app.errors import Invalid
from app.formats.base import MAX_DEPTH, TOO_DEEP
from app.formats.inline_codes import CodedText, Inline, Markup, Span
from app.formats.prose import line_joiner

HARD_BREAK = Markup("  \n", "a line break")

_EXTENSION = re.compile(
    r"((?a:https?://[\w.~:/?#@!$&+,;=%-]*[\w/=])"
    r"|\[[!^][^\[\]]*+\]:?|\[\[[^\[\]]*+\]\]|^\[[ xX]\]|\{[{%#:.][^{}]*+\}\}?|:::++\w*+)"
)
"""What site generators add: bare links, alerts, footnotes, wiki links, check boxes, tags, anchors and containers."""
_SPECIAL = re.compile(r"[*`\[\]<|~]|(?<![^\W_])_|_(?![^\W_])|\\(?![^\W_])|&(?=#?\w+;)|(?<!\S)#(?=#*+\s*+$)")
_BLOCK_MARKER = re.compile(r"^[ \t]*+((?=[#>+=:-])|[0-9]++(?=[.)](?!\S)))")
_INNER_SPACE = re.compile(r"((?:<[0-9]+>)++)( ++)|( ++)((?:</[0-9]+>)++)")
_EMPHASES = {"em": Markup("*", "italic"), "strong": Markup("**", "bold"), "s": Markup("~~", "struck out")}


class _Parser(MarkdownIt):
    """Leaves addresses as they are written."""

    def normalizeLink(self, url: str) -> str:
        return url

    def normalizeLinkText(self, link: str) -> str:
        return link


def markdown_parser() -> MarkdownIt:
    return _Parser("commonmark", {"maxNesting": MAX_DEPTH, "store_labels": True}).enable(["table", "strikethrough"])


_PARSER = markdown_parser()


def read_inline(source: str, references: dict[str, object]) -> list[Inline]:
    return _content(_PARSER.parseInline(source, references)[0].children or [])


def restore(coded: CodedText, translation: str) -> Sequence[Inline]:
    """Returns the translation on one line, with its markup. An emphasis must not begin or end with a space."""
    on_one_line = re.sub(r"[ \t]*+[\r\n][ \t\r\n]*+", " ", translation)
    return coded.restored(_INNER_SPACE.sub(r"\2\1\4\3", on_one_line))[0]


def write_inline(content: Iterable[Inline], is_cell: bool) -> str:
    pieces = [""]
    for is_text, run in groupby(_flanked(content), key=lambda each: isinstance(each, str)):
        written = "".join(each if isinstance(each, str) else each.written for each in run)
        if is_text:
            written = _SPECIAL.sub(r"\\\g<0>", written)
            written = _BLOCK_MARKER.sub(r"\1\\", written) if pieces[-1][-1:] in ("", "\n") else written
        elif written.startswith("[") and pieces[-1].endswith("!"):
            pieces[-1] = pieces[-1].removesuffix("!") + r"\!"
        pieces.append(written.replace("|", r"\|") if is_cell and not is_text else written)
    return "".join(pieces).strip(" \t")


def _flanked(content: Iterable[Inline]) -> list[str | Markup]:
    """CommonMark sees no emphasis between a letter outside and punctuation inside, as in `**注意：**これ`.

    Such a letter is written as a character reference.
    """
    atoms: list[str | Markup] = [" "]
    for each in (*_flat(content), " "):
        atoms.extend(each if isinstance(each, str) else [each])
    for place, atom in enumerate(atoms):
        if isinstance(atom, Markup) and atom.written in ("*", "**", "~~"):
            outwards = -1 if atom.meaning else 1
            inside, outside = atoms[place - outwards], atoms[place + outwards]
            if isinstance(outside, str) and outside.isalnum() and not (isinstance(inside, str) and inside.isalnum()):
                atoms[place + outwards] = Markup(f"&#{ord(outside)};")
    return atoms[1:-1]


def _content(tokens: Sequence[Token]) -> list[Inline]:
    levels: list[tuple[Token | None, list[Inline]]] = [(None, [])]
    for place, token in enumerate(tokens):
        if token.nesting > 0:
            levels.append((token, []))
            if len(levels) > MAX_DEPTH:
                raise Invalid(TOO_DEEP)
        elif token.nesting < 0:
            opening, inside = levels.pop()
            levels[-1][1].append(_span(opening or token, inside))
        elif token.type == "softbreak":
            before, after = tokens[place - 1], tokens[min(place + 1, len(tokens) - 1)]
            levels[-1][1].append(line_joiner(before.content, after.content))
        else:
            levels[-1][1].extend(_leaf(token))
    return levels[0][1]


def _leaf(token: Token) -> list[Inline]:
    match token.type:
        case "hardbreak":
            return [HARD_BREAK]
        case "code_inline":
            space = " " * (token.content.strip("` ") != token.content and not token.content.isspace())
            return [Markup(f"{token.markup}{space}{token.content}{space}{token.markup}", token.content)]
        case "html_inline":
            return [Markup(token.content, token.content)]
        case "image" if token.children:
            return [Span(Markup("![", "an image's description"), _content(token.children), _destination(token))]
        case "image":
            return [Markup(f"![{_destination(token).written}", "an image")]
    parts = _EXTENSION.split(token.content)
    return [Markup(part, part) if place % 2 else part for place, part in enumerate(parts)]


def _span(opening: Token, content: list[Inline]) -> Inline:
    if emphasis := _EMPHASES.get(opening.tag):
        return Span(emphasis, content, Markup(emphasis.written))
    if opening.markup == "autolink":
        address = "".join(each if isinstance(each, str) else each.written for each in _flat(content))
        return Markup(f"<{address}>", address)
    return Span(Markup("[", f"a link to {opening.attrs['href']}"), content, _destination(opening))


def _destination(token: Token) -> Markup:
    if label := token.meta.get("label"):
        return Markup(f"][{label.lower()}]")
    address = str(token.attrs.get("href", token.attrs.get("src")))
    if re.search(r"[\s()<>\\]", address):
        address = f"<{_escaped(address, '<>')}>"
    title = _escaped(str(token.attrs.get("title", "")), '"')
    return Markup(f']({address} "{title}")' if title else f"]({address})")


def _escaped(text: str, marks: str) -> str:
    return re.sub(rf"[\\{marks}]", r"\\\g<0>", text)


def _flat(content: Iterable[Inline]) -> Iterator[str | Markup]:
    for each in content:
        yield from [each.opening, *_flat(each.content), each.closing] if isinstance(each, Span) else [each]
