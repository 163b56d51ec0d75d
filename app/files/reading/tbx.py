"""Reads TermBase eXchange: the `martif` of ISO 30042:2008, and version 3 in both its DCA and DCT styles."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import product
from pyexpat import ExpatError, ParserCreate
from xml.etree.ElementTree import Element, TreeBuilder

from app.errors import Invalid, TooLarge, quoted
from app.files.limits import MAX_XML_TAGS, check_bytes
from app.files.reading.language_names import LanguageNames
from app.files.reading.table import Record, Table
from app.formats.xml_safety import refuse_entities, why_malformed
from app.glossary.schemas import check_size
from app.runtime.decoding import decode

_ROOTS = ("martif", "tbx")
_ENTRIES = ("termEntry", "conceptEntry")
_LANGUAGE_SECTIONS = ("langSet", "langSec")
_TERM_SECTIONS = ("tig", "ntig", "termSec")
_GROUPS = ("termGrp", "termNoteGrp", "descripGrp")
"""The outer one first."""
_NOTES = ("definition", "note", "usagenote")
_STATUSES = ("administrativestatus", "normativeauthorization", "usagestatus", "status")
_NOT_ALLOWED = re.compile("deprecated|superseded|obsolete|not ?recommended|forbidden")
_TAGS_IN_MESSAGE = 12


def read_tbx(data: bytes, languages: LanguageNames, encoding: str | None) -> Table:
    """A record for each pair of a source term and an allowed target term. Its row is its entry's first line."""
    check_bytes(data, "export only the project's two languages")
    if data.count(b"<") > MAX_XML_TAGS:
        raise TooLarge(f"the file has more than the limit of {MAX_XML_TAGS:,} XML tags")
    reader = _Reader(languages)
    try:
        reader.parser.Parse(decode(data, encoding) if encoding else data, True)
    except ExpatError as error:
        advice = "if it is not in the encoding that it declares, name its `encoding`"
        raise Invalid(f"{why_malformed(error)}; {advice}") from None
    except (LookupError, ValueError):  # Expat reads only UTF-8, UTF-16 and encodings of one byte.
        raise Invalid.in_field("encoding", "name the file's encoding, such as shift_jis, or save it as UTF-8") from None
    return reader.finish()


class _Reader:
    """Holds one entry at a time. Expat fetches nothing, not even the DTD that most of these files name."""

    def __init__(self, languages: LanguageNames) -> None:
        self._languages, self._table = languages, Table()
        self._tags: dict[str, None] = {}
        self._entry: TreeBuilder | None = None
        self._depth = self._entry_depth = self._line = self._characters = self._incomplete = self._not_allowed = 0
        self.parser = parser = ParserCreate()
        parser.buffer_text = True
        parser.StartElementHandler, parser.EndElementHandler = self._start, self._end
        parser.CharacterDataHandler = self._text
        refuse_entities(parser)

    def finish(self) -> Table:
        if self._incomplete and not self._table.records:
            source, target = self._languages.tags.values()
            raise Invalid(
                f"no entry has a term in {source} and an allowed one in {target}; the file's languages are: "
                + (", ".join(map(quoted, list(self._tags)[:_TAGS_IN_MESSAGE])) or "none")
            )
        counts = {
            "entries that lack a term in one of the two languages were passed over": self._incomplete,
            "target terms that are deprecated or superseded were passed over": self._not_allowed,
        }
        self._table.notices += [f"{what}: {count:,}" for what, count in counts.items() if count]
        return self._table

    def _start(self, name: str, attributes: dict[str, str]) -> None:
        name = name.rpartition(":")[2]
        if not self._depth and name not in _ROOTS:
            raise Invalid(f"the file is not TBX: its root element is {quoted(name)}, and not `martif` or `tbx`")
        self._depth += 1
        if not self._entry and name in _ENTRIES:
            self._entry, self._entry_depth, self._line = TreeBuilder(), self._depth, self.parser.CurrentLineNumber
        if self._entry:
            self._entry.start(name, attributes)

    def _text(self, text: str) -> None:
        if self._entry:
            self._entry.data(text)

    def _end(self, name: str) -> None:
        if self._entry:
            element = self._entry.end(name.rpartition(":")[2])
            if self._depth == self._entry_depth:
                self._entry = None
                self._add(element)
        self._depth -= 1

    def _add(self, entry: Element) -> None:
        sections = self._closest_sections(entry)
        sources, targets = (list(_terms(sections[field])) for field in ("source", "target"))
        # A deprecated source term stays, since a sentence may still use it.
        allowed = [(text, term) for text, term in targets if not _NOT_ALLOWED.search(_status(term))]
        allowed.sort(key=lambda each: "preferred" not in _status(each[1]))
        self._not_allowed += len(targets) - len(allowed)
        self._incomplete += not (sources and allowed)
        shared = list(dict.fromkeys(_notes([entry, *sections["source"], *sections["target"]])))
        noted = ([(text, _notes([term])) for text, term in terms] for terms in (sources, allowed))
        for (source, of_source), (target, of_target) in product(*noted):
            note = "\n".join(dict.fromkeys([*shared, *of_source, *of_target]))
            self._table.records.append(Record(self._line, {"source": source, "target": target, "note": note}, {}))
            self._characters += len(source) + len(target) + len(note)
            check_size(len(self._table.records), self._characters)

    def _closest_sections(self, entry: Element) -> dict[str, list[Element]]:
        """The entry's language sections that fit the source and the target best."""
        by_distance = {field: defaultdict[int, list[Element]](list) for field in self._languages.tags}
        for section in (child for child in entry if child.tag in _LANGUAGE_SECTIONS):
            tag = section.get("xml:lang", "").strip()
            self._tags[tag] = None
            if match := self._languages.of_tag(tag):
                by_distance[match.field][match.distance].append(section)
        return {field: found[min(found, default=0)] for field, found in by_distance.items()}


def _terms(sections: Iterable[Element]) -> Iterator[tuple[str, Element]]:
    """Each term, with the element that holds what is said about it."""
    for term in (child for section in sections for child in section if child.tag in _TERM_SECTIONS):
        if text := next(map(_text, term.iter("term")), ""):
            yield text, term


def _status(term: Element) -> str:
    return " ".join(_values(term, _STATUSES)).lower()


def _notes(levels: Iterable[Element]) -> list[str]:
    return [text for level in levels for text in _values(level, _NOTES)]


def _values(level: Element, categories: tuple[str, ...]) -> Iterator[str]:
    """What an entry, a language section or a term says in these data categories. DCA style names the category in
    `type`, and DCT style in the element's name."""
    items = list(level)
    for group in _GROUPS:
        items = [item for each in items for item in (each if each.tag == group else [each])]
    return filter(None, (_text(item) for item in items if item.get("type", item.tag).lower() in categories))


def _text(element: Element) -> str:
    return " ".join("".join(element.itertext()).split())
