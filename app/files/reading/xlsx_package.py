"""Finds a workbook's parts by their relationships (ECMA-376, part 2), and packs them again under the usual names.

Calamine gets that copy. It thus opens a workbook however its parts were named, and reads only bytes that were scanned:
a ZIP file can understate the size of its parts.
"""

import io
import posixpath
from collections.abc import Callable
from pyexpat import ParserCreate
from typing import NamedTuple
from urllib.parse import unquote
from xml.sax.saxutils import quoteattr
from zipfile import ZipFile

from app.errors import TooLarge
from app.files.limits import MAX_UNPACKED_BYTES

TOO_LARGE = f"unpacked, the workbook is larger than the limit of {MAX_UNPACKED_BYTES // 2**20} MiB"
MAX_TAGS = 500_000

_MAX_SHEETS = 10_000
_RELATIONSHIP_TYPES = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
_Handler = Callable[..., object]


class _Link(NamedTuple):
    """A relationship: the last word of its type, such as `worksheet`, and the part that it leads to."""

    type: str
    part: str


class Package:
    """The parts that hold a workbook's cells. What is damaged raises the errors of zipfile, expat or a look-up."""

    def __init__(self, data: bytes) -> None:
        self._archive, self._unpacked = ZipFile(io.BytesIO(data)), 0
        self._entries = {_part_name(entry.filename): entry for entry in self._archive.infolist()}
        top = dict(self._links("").values())
        self._workbook, links = self._read(top["officeDocument"]), self._links(top["officeDocument"])
        sheets, settings = find_elements(self._workbook, "sheets/sheet", "workbook/calcPr")
        if len(sheets) > _MAX_SHEETS:
            raise TooLarge(TOO_LARGE)
        self._sheet_links = {sheet["id"]: links[sheet["id"]] for sheet in sheets}
        if len(self._sheet_links) < len(sheets):
            raise ValueError("two sheets share a part, whose cells would be counted only once")
        self.sheets = [self._read(link.part) for link in self._sheet_links.values()]
        """In the workbook's order."""
        shared = dict(links.values())
        self.strings = self._read_or(shared.get("sharedStrings", "xl/sharedstrings.xml"), b"<sst/>")
        self.styles = self._read_or(shared.get("styles", "xl/styles.xml"), b"<styleSheet/>")
        self._properties = self._read_or(top.get("custom-properties", ""), b"<Properties/>")
        self.awaits_calculation = any(each.get("fullCalcOnLoad") in ("1", "true") for each in settings)
        """Whether the workbook asks for its formulas to be calculated on loading."""

    def repacked(self) -> io.BytesIO:
        sheet_links = {
            id_: _Link("worksheet", f"worksheets/sheet{number}.xml")
            if link.type == "worksheet"
            else _Link("chartsheet", f"chartsheets/sheet{number}.xml")
            for number, (id_, link) in enumerate(self._sheet_links.items(), start=1)
        }
        parts = {
            "_rels/.rels": _relationships({"main": _Link("officeDocument", "xl/workbook.xml")}),
            "docProps/custom.xml": self._properties,
            "xl/workbook.xml": self._workbook,
            "xl/_rels/workbook.xml.rels": _relationships(sheet_links),
            "xl/sharedStrings.xml": self.strings,
            "xl/styles.xml": self.styles,
            **{f"xl/{link.part}": xml for link, xml in zip(sheet_links.values(), self.sheets, strict=True)},
        }
        with ZipFile(copy := io.BytesIO(), "w") as archive:
            for name, xml in parts.items():
                archive.writestr(name, xml)
        copy.seek(0)
        return copy

    def _links(self, part: str) -> dict[str, _Link]:
        """The part's relationships by id. Those of the whole package belong to the part with no name."""
        folder, name = posixpath.split(part)
        [found] = find_elements(self._read(_part_name(f"_rels/{name}.rels", folder)), "Relationships/Relationship")
        return {
            each["Id"]: _Link(each["Type"].rpartition("/")[2], _part_name(each["Target"], folder)) for each in found
        }

    def _read(self, part: str) -> bytes:
        entry = self._entries[part]
        self._unpacked += entry.file_size
        if self._unpacked > MAX_UNPACKED_BYTES:
            raise TooLarge(TOO_LARGE)
        return self._archive.open(entry).read(entry.file_size)

    def _read_or(self, part: str, empty: bytes) -> bytes:
        return self._read(part) if part and part in self._entries else empty


def find_elements(xml: bytes, *paths: str) -> list[list[dict[str, str]]]:
    """For each path `parent/child`, the attributes of the elements that match it."""
    found: dict[str, list[dict[str, str]]] = {path: [] for path in paths}
    open_tags = [""]

    def start(name: str, attributes: dict[str, str]) -> None:
        open_tags.append(local_name(name))
        if (matches := found.get("/".join(open_tags[-2:]))) is not None:
            matches.append({local_name(key): value for key, value in attributes.items()})
            if len(matches) > MAX_TAGS:
                raise TooLarge(TOO_LARGE)

    parse_xml(xml, start, lambda _: open_tags.pop())
    return list(found.values())


def local_name(name: str) -> str:
    """An XML name without its namespace prefix."""
    return name.rpartition(":")[2]


def parse_xml(xml: bytes, start: _Handler, end: _Handler | None = None, text: _Handler | None = None) -> None:
    def refuse_doctype(*_: object) -> None:
        raise ValueError("entities could expand past the limits")

    parser = ParserCreate()
    parser.buffer_text = True
    parser.StartElementHandler, parser.EndElementHandler, parser.CharacterDataHandler = start, end, text
    parser.StartDoctypeDeclHandler = refuse_doctype
    parser.Parse(xml, True)


def _part_name(path: str, folder: str = "") -> str:
    """The path from the package's root, in lower case, as part names ignore case. Excel takes backslashes too."""
    return posixpath.normpath(posixpath.join("/", folder, unquote(path).replace("\\", "/"))).lstrip("/").lower()


def _relationships(links: dict[str, _Link]) -> bytes:
    each = (
        f'<Relationship Id={quoteattr(id_)} Type="{_RELATIONSHIP_TYPES}/{link.type}" Target="{link.part}"/>'
        for id_, link in links.items()
    )
    return f"<Relationships>{''.join(each)}</Relationships>".encode()
