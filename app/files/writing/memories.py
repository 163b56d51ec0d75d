"""Writes translation memories: TMX 1.4 and XLIFF 1.2."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain, groupby, islice
from typing import IO, NamedTuple, TypeVar

from translate.storage.tmx import tmxfile
from translate.storage.xliff import xlifffile, xliffunit

from app.formats.xliff.file import UNGRADED_NOTE
from app.formats.xml_safety import xml_text

_UNITS_AT_ONCE = 1000
_BODY = re.compile(rb"(.*?)<body(?:/>|>(.*)</body>)(.*)", re.DOTALL)
# The toolkit's own empty document and units are of version 1.1.
_XLIFF_1_2 = xlifffile.XMLskeleton.replace("1.1", "1.2").encode()

T = TypeVar("T")


class _XliffUnit(xliffunit):  # type: ignore[misc]
    namespace = xliffunit.namespace.replace("1.1", "1.2")


class Unit(NamedTuple):
    """A translation unit: a sentence and one accepted translation of it."""

    sentence: str
    source: str
    translator: str
    text: str
    is_graded: bool = True


class Memory(NamedTuple):
    """A translation memory to write."""

    name: str
    source_language: str
    target_language: str
    units: Iterable[Unit]
    """Grouped by sentence, the best first."""


def write_tmx(memory: Memory, file: IO[bytes]) -> None:
    """Writes one `tu` for each translation."""

    def document(units: Sequence[Unit]) -> bytes:
        store = tmxfile(sourcelanguage=memory.source_language, targetlanguage=memory.target_language)
        for unit in units:
            store.addtranslation(
                xml_text(unit.source), memory.source_language, xml_text(unit.text), memory.target_language
            )
            store.units[-1].xmlelement.attrib.update(
                {"tuid": xml_text(unit.sentence), "creationid": xml_text(unit.translator)}
            )
            if not unit.is_graded:
                store.units[-1].addnote(UNGRADED_NOTE)
        return bytes(store)

    _write_in_parts(document, iter(memory.units), file)


def write_xliff(memory: Memory, file: IO[bytes]) -> None:
    """Writes one `trans-unit` for each sentence, with the best translation as target and the rest as `alt-trans`."""

    def document(sentences: Sequence[Sequence[Unit]]) -> bytes:
        store = xlifffile.parsestring(_XLIFF_1_2)
        store.UnitClass = _XliffUnit
        store.switchfile(memory.name, createifmissing=True)
        store.setsourcelanguage(memory.source_language)
        store.settargetlanguage(memory.target_language)
        for best, *others in sentences:
            added = store.addsourceunit(xml_text(best.source), memory.name)
            added.xmlelement.set("id", xml_text(best.sentence))
            added.target = xml_text(best.text)
            added.markapproved(best.is_graded)
            added.addnote(xml_text(best.translator), origin="translator")
            if not best.is_graded:
                added.addnote(UNGRADED_NOTE)
            for other in others:
                added.addalttrans(xml_text(other.text), origin=xml_text(other.translator))
        return bytes(store)

    by_sentence = (list(units) for _, units in groupby(memory.units, key=lambda unit: unit.sentence))
    _write_in_parts(document, by_sentence, file)


def _write_in_parts(document: Callable[[Sequence[T]], bytes], units: Iterator[T], file: IO[bytes]) -> None:
    """Writes many small documents as one by joining their bodies, since the toolkit builds a document in memory."""

    def pieces(part: Sequence[T]) -> Sequence[bytes]:
        return _BODY.findall(document(part))[0]  # type: ignore[no-any-return]

    parts = iter(lambda: list(islice(units, _UNITS_AT_ONCE)), [])
    head, first, tail = pieces(next(parts, []))
    file.writelines(chain([head, b"<body>", first], (pieces(part)[1] for part in parts), [b"</body>", tail]))
