"""An XML tree whose elements know their places in the text, so that the rest can stay as it was written.

translate-toolkit and lxml write a whole file anew, with their own quotes, line ends and spacing inside tags.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pyexpat import ExpatError, ParserCreate
from sys import intern
from xml.sax.saxutils import escape, quoteattr

from app.errors import Invalid, TooLarge
from app.formats.base import MAX_DEPTH, TOO_DEEP, Edit
from app.formats.xml_safety import refuse_entities, why_malformed, xml_text

MAX_ELEMENTS = 2_000_000

_TAG = re.compile(r"""<(?:[^>"']++|"[^"]*+"|'[^']*+')*+>""")
_ATTRIBUTE = re.compile(r"""\s++([^\s=]++)\s*+=\s*+(?:"[^"]*+"|'[^']*+')""")


@dataclass(slots=True)
class Element:
    namespace: str
    name: str
    attributes: dict[str, str]
    """One in a namespace is named by that, a space and its local name."""
    start: int
    content_start: int
    content_end: int = 0
    end: int = 0
    content: "list[str | Element]" = field(default_factory=list)

    def children(self, *names: str) -> Iterator["Element"]:
        """Yields those of these names in the element's own namespace."""
        elements = (each for each in self.content if isinstance(each, Element))
        return (each for each in elements if each.name in names and each.namespace == self.namespace)

    def child(self, name: str) -> "Element | None":
        return next(self.children(name), None)

    def text(self) -> str:
        return "".join(each if isinstance(each, str) else each.text() for each in self.content)


def parse_xml(text: str) -> Element:
    """Returns the root, or raises Invalid. Expat fetches nothing, and entities are refused."""
    if text.count("<") - text.count("</") > MAX_ELEMENTS:
        raise TooLarge(f"the file has more than the limit of {MAX_ELEMENTS:,} XML elements; send it in parts")
    try:
        return _TreeBuilder(text).build()
    except ExpatError as error:
        raise Invalid(why_malformed(error)) from None


def escaped(text: str) -> str:
    return escape(xml_text(text), {"\r": "&#13;"})


def start_tag(text: str, element: Element, changes: dict[str, str | None]) -> Edit:
    """Returns the edit that sets these attributes of the element, and removes those that are None."""
    written, remaining = text[element.start : element.content_start], dict(changes)

    def attribute(name: str, value: str | None) -> str:
        return "" if value is None else f" {name}={quoteattr(value)}"

    changed = _ATTRIBUTE.sub(
        lambda old: attribute(old[1], remaining.pop(old[1])) if old[1] in changes else old[0], written
    )
    end = len(changed.removesuffix(">").removesuffix("/").rstrip())
    added = "".join(attribute(name, value) for name, value in remaining.items())
    return Edit(element.start, element.content_start, changed[:end] + added + changed[end:])


def prefix_of(text: str, element: Element) -> str:
    """Returns the element's namespace prefix with its colon, if it has one."""
    tag = text[element.start + 1 : element.content_start].split(maxsplit=1)[0]
    return tag[: tag.find(":") + 1]


class _TreeBuilder:
    def __init__(self, text: str) -> None:
        self._text, self._bytes = text, text.encode()
        self._byte = self._character = 0
        self._open = [Element("", "", {}, 0, 0)]
        self._parser = parser = ParserCreate("utf-8", " ")
        parser.buffer_text = parser.specified_attributes = True
        parser.StartElementHandler, parser.EndElementHandler = self._start, self._end
        parser.CharacterDataHandler = lambda data: self._open[-1].content.append(data)
        refuse_entities(parser)

    def build(self) -> Element:
        self._parser.Parse(self._bytes, True)
        return next(each for each in self._open[0].content if isinstance(each, Element))

    def _start(self, name: str, attributes: dict[str, str]) -> None:
        if len(self._open) > MAX_DEPTH:
            raise Invalid(f"line {self._parser.CurrentLineNumber}: {TOO_DEEP}")
        namespace, _, local_name = name.rpartition(" ")
        element = Element(intern(namespace), intern(local_name), attributes, *self._tag())
        self._open[-1].content.append(element)
        self._open.append(element)

    def _end(self, _: str) -> None:
        element = self._open.pop()
        if self._text[element.content_start - 2] == "/":
            element.content_end = element.end = element.content_start
        else:
            element.content_end = self._offset()
            element.end = self._text.index(">", element.content_end) + 1

    def _tag(self) -> tuple[int, int]:
        tag = _TAG.match(self._text, self._offset())
        assert tag
        return tag.span()

    def _offset(self) -> int:
        """Expat counts bytes."""
        byte = self._parser.CurrentByteIndex
        self._character += len(self._bytes[self._byte : byte].decode())
        self._byte = byte
        return self._character
