"""An XLIFF file. A unit is a `trans-unit` in version 1, and a `segment` in version 2."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from app.checks.constraints import INLINE_CODE, Constraints
from app.errors import Invalid, quoted
from app.formats.base import Edit, File, Target, Unit, is_same_language, joined
from app.formats.inline_codes import CodedText
from app.formats.xliff.inline import inline_content
from app.formats.xliff.xml_tree import Element, escaped, parse_xml, prefix_of, start_tag

UNGRADED_NOTE = "ungraded"
"""How Dragoman's own exports mark a translation that no grader has seen."""

_SIZE = "urn:oasis:names:tc:xliff:sizerestriction:2.0 sizeRestriction"
_STORAGE = "urn:oasis:names:tc:xliff:sizerestriction:2.0 storageRestriction"
_LANGUAGE = "http://www.w3.org/XML/1998/namespace lang"
_SPACE = "http://www.w3.org/XML/1998/namespace space"
_INHERITED = ("translate", "restype", "maxwidth", "size-unit", "maxbytes", _SIZE, _STORAGE)
_UNFINISHED = ("new", "needs-", "initial")
_LIMIT = re.compile(r"(?:[0-9]+,)?([0-9]{1,9})")
_FORM = re.compile(r"\[(\w++)\]$")
_DECLARED_ENCODING = re.compile(r"""<\?xml[^<>]*?encoding\s*=\s*["']((?!utf-8)[^"']*)""", re.IGNORECASE)
_INDENTATION = re.compile(r"(?:\r?\n)?[ \t]*\Z")
_LONGEST_INDENTATION = 200


class _Segment(NamedTuple):
    owner: Element
    """The element that names the languages: the `file` in version 1, and the root in version 2."""
    element: Element
    source: Element
    """`seg-source` where there is one, since a target must be segmented as that is."""


class XliffFile(File):
    media_type = "application/xliff+xml"
    encoding_declaration = re.compile(rb"""\A<\?xml[^<>]*?encoding\s*=\s*["'](?!(?i:utf-16))([\w.-]+)""")

    def _read(self) -> None:
        root = parse_xml(self.text)
        if root.name != "xliff":
            raise Invalid(f"the file is not XLIFF: its root element is {quoted(root.name)}")
        self._is_version_2 = root.attributes.get("version", "").startswith("2") or ":document:2" in root.namespace
        self._language_names = ("srcLang", "trgLang") if self._is_version_2 else ("source-language", "target-language")
        self._segments: list[_Segment] = []
        for file in root.children("file"):
            owner, first = root if self._is_version_2 else file, len(self.units)
            for unit, inherited in _translatable_units(file, {}):
                self._add_unit(owner, unit, inherited)
            self._compare_languages(owner, self.units[first:])

    def _edits(self, targets: Sequence[Target | None]) -> Iterable[Edit]:
        if declared := _DECLARED_ENCODING.match(self.text):
            yield Edit(*declared.span(1), "UTF-8")
        written = [(segment, target) for segment, target in zip(self._segments, targets, strict=True) if target]
        for segment, target in written:
            yield from self._write(segment, target)
        attribute = self._language_names[1]
        for owner in {segment.owner.start: segment.owner for segment, _ in written}.values():
            if not is_same_language(owner.attributes.get(attribute), self.languages.target):
                yield start_tag(self.text, owner, {attribute: self.languages.target})

    def _add_unit(self, owner: Element, unit: Element, inherited: Mapping[str, str]) -> None:
        (context, note), constraints = _context_and_note(unit), _constraints(inherited)
        is_ungraded = unit.attributes.get("approved") == "no" and UNGRADED_NOTE in (note or "").split("\n")
        # Qt gives all the forms of a plural one source.
        if inherited.get("restype") == "x-gettext-plurals" and (form := _FORM.search(unit.attributes.get("id", ""))):
            context = joined([context, f"Plural form {form[1]}"])
        for element in unit.children("segment") if self._is_version_2 else [unit]:
            if not (source := element.child("seg-source") or element.child("source")):
                raise self._error(element.start, f"this `{element.name}` has no `source`")
            coded, target = self._coded(source), element.child("target")
            if not _has_text(coded.text):
                continue
            translation = coded.in_own_terms(self._coded(target)) if target else ""
            state = (element if self._is_version_2 else target or element).attributes.get("state", "")
            is_fuzzy = is_ungraded or state.startswith(_UNFINISHED) or bool(target and _has_empty_segment(target))
            self._segments.append(_Segment(owner, element, source))
            legend, kept = joined([note, *coded.legend()]), translation if _has_text(translation) else None
            self._add(Unit(coded.text, context, legend, kept, is_fuzzy, constraints), source.start)

    def _coded(self, element: Element) -> CodedText:
        return CodedText(inline_content(self.text, _only_segment(element) or element))

    def _compare_languages(self, owner: Element, units: Sequence[Unit]) -> None:
        source, target = map(owner.attributes.get, self._language_names)
        found = []
        if is_same_language(source, self.languages.source) is False:
            found.append(f"the file names {quoted(source or '')} as its source language, which is not the project's")
        if is_same_language(target, self.languages.target) is False and any(unit.target for unit in units):
            found.append(f"the file has translations into {quoted(target or '')}, which is not the project's language")
        self.notices += [notice for notice in found if notice not in self.notices][: max(10 - len(self.notices), 0)]

    def _write(self, segment: _Segment, target: Target) -> Iterator[Edit]:
        _, element, source = segment
        pieces, is_intact = self._coded(source).restored(target.text)
        content = "".join(escaped(each) if isinstance(each, str) else each.written for each in pieces)
        if only := _only_segment(source):
            before, after = (source.content_start, only.content_start), (only.content_end, source.content_end)
            content = self.text[slice(*before)] + content + self.text[slice(*after)]
        needs_review, attributes = target.needs_review or not is_intact, dict[str, str | None]()
        if self._is_version_2:
            state, detail = ("initial", "dragoman:needs-review") if needs_review else ("reviewed", None)
            yield start_tag(self.text, element, {"state": state, "subState": detail})
        else:
            attributes["state"] = "needs-review-translation" if needs_review else "translated"
            if needs_review and element.attributes.get("approved") == "yes":
                yield start_tag(self.text, element, {"approved": "no"})
        yield self._target_edit(segment, attributes, content)

    def _target_edit(self, segment: _Segment, attributes: dict[str, str | None], content: str) -> Edit:
        """Replaces the segment's target, or adds one on a line like the source's."""
        source = segment.source
        if old := segment.element.child("target"):
            if is_same_language(old.attributes.get(_LANGUAGE), self.languages.target) is False:
                attributes["xml:lang"] = self.languages.target
            opening = start_tag(self.text, old, attributes).text.removesuffix(">").removesuffix("/")
            return Edit(old.start, old.end, f"{opening}>{content}</{prefix_of(self.text, old)}target>")
        if space := source.attributes.get(_SPACE):
            attributes["xml:space"] = "preserve" if space == "preserve" else "default"
        name, written = f"{prefix_of(self.text, source)}target", "".join(f' {k}="{v}"' for k, v in attributes.items())
        indentation = _INDENTATION.findall(self.text[max(source.start - _LONGEST_INDENTATION, 0) : source.start])[0]
        return Edit(source.end, source.end, f"{indentation}<{name}{written}>{content}</{name}>")


def _translatable_units(parent: Element, inherited: Mapping[str, str]) -> Iterator[tuple[Element, Mapping[str, str]]]:
    """Yields each unit with the attributes that it has or inherits."""
    own = {**inherited, **{name: parent.attributes[name] for name in _INHERITED if name in parent.attributes}}
    if parent.name not in ("unit", "trans-unit"):
        for child in parent.children("body", "group", "unit", "trans-unit"):
            yield from _translatable_units(child, own)
    elif own.get("translate") != "no" and own.get("restype") != "x-gettext-domain-header":
        yield parent, own


def _context_and_note(unit: Element) -> tuple[str | None, str | None]:
    """A place in the source code is left out of the context, since it changes from one version to the next."""
    contexts, notes = [unit.attributes.get("resname") or unit.attributes.get("name")], list[str | None]()
    for group in (unit, *unit.children("notes", "context-group")):
        for each in group.children("note", "context"):
            kind = next(filter(None, map(each.attributes.get, ("context-type", "from", "category"))), "")
            if kind not in ("sourcefile", "linenumber", "location"):
                # Angular's "meaning" tells equal texts apart, as gettext's context does.
                (contexts if each.name == "context" or kind == "meaning" else notes).append(each.text())
    return joined(contexts), joined(notes)


def _constraints(attributes: Mapping[str, str]) -> Constraints:
    def limit(*names: str) -> int | None:
        found = (_LIMIT.fullmatch(attributes.get(name, "").strip()) for name in names)
        return next((int(each[1]) for each in found if each), None) or None

    # The standard's default unit is the pixel, but tools that leave it out mean characters.
    width = ["maxwidth"] if attributes.get("size-unit", "char") == "char" else []
    bytes_ = ["maxwidth"] if attributes.get("size-unit") == "byte" else []
    return Constraints(limit(*width, _SIZE), limit(*bytes_, "maxbytes", _STORAGE))


def _segments_in(element: Element) -> list[Element]:
    return [each for each in element.children("mrk") if each.attributes.get("mtype") == "seg"]


def _only_segment(element: Element) -> Element | None:
    """Returns the marker of a segment that is all of the element's text. A translator need not see that."""
    segments = _segments_in(element)
    is_all = len(segments) == 1 and segments[0].content and element.text().strip() == segments[0].text().strip()
    return segments[0] if is_all else None


def _has_empty_segment(target: Element) -> bool:
    """Trados puts segments inside a `g` that spans the paragraph."""
    return not all(each.content for each in _segments_in(target)) or any(map(_has_empty_segment, target.children("g")))


def _has_text(coded: str) -> bool:
    return bool(INLINE_CODE.sub("", coded).strip())
