"""The inline elements of a source or a target, in either version, as inline codes."""

from app.formats.inline_codes import Inline, Markup, Span, plain_text
from app.formats.xliff.xml_tree import Element

_AROUND_TEXT = ("g", "pc", "mrk")
_CLOSED_BY = {"bpt": "ept", "bx": "ex", "sc": "ec", "sm": "em"}
"""Two elements that stand for the start and the end of one span."""
_MEANINGS = ("disp", "dispStart", "equiv-text", "equiv", "equivStart")
_KINDS = ("ctype", "subType", "type")
_LONGEST_MEANING = 80
_MAX_OPEN_SPANS = 20


def inline_content(text: str, parent: Element, depth: int = 0) -> list[Inline]:
    """Returns the content, with a span for each start and end that nest. One that has no partner stands alone."""
    content: list[Inline] = []
    started: list[tuple[Element, int]] = []
    for each in parent.content:
        if isinstance(each, str):
            content.append(each)
        elif each.name in _AROUND_TEXT and each.content and not _is_protected(each):
            opening, closing = text[each.start : each.content_start], text[each.content_end : each.end]
            inside = inline_content(text, each, depth + len(started))
            content.append(Span(Markup(opening, _meaning(each), _identity(each)), inside, Markup(closing)))
        elif started and _closes(each, started[-1][0]):
            start, place = started.pop()
            span = Span(_whole(text, start), content[place + 1 :], Markup(text[each.start : each.end]))
            protected = Markup(text[start.start : each.end], plain_text(span.content), _identity(start))
            content[place:] = [protected if _is_protected(start) else span]
        else:
            if each.name in _CLOSED_BY and depth + len(started) < _MAX_OPEN_SPANS:
                started.append((each, len(content)))
            content.append(_whole(text, each))
    return content


def _is_protected(element: Element) -> bool:
    return element.attributes.get("translate") == "no" or element.attributes.get("mtype") == "protected"


def _closes(element: Element, start: Element) -> bool:
    own, its = element.attributes, start.attributes
    reference = own.get("startRef") or own.get("rid") or own.get("id")
    return element.name == _CLOSED_BY[start.name] and reference == (its.get("rid") or its.get("id"))


def _whole(text: str, element: Element) -> Markup:
    return Markup(text[element.start : element.end], _meaning(element, element.text()), _identity(element))


def _identity(element: Element) -> str:
    own = element.attributes.get("id") or element.attributes.get("mid")
    return f"{element.name} {own}" if own else ""


def _meaning(element: Element, content: str = "") -> str:
    given = (*map(element.attributes.get, _MEANINGS), content, *map(element.attributes.get, _KINDS))
    return next(filter(None, given), "")[:_LONGEST_MEANING]
