"""Measures a workbook before calamine opens it.

Calamine lays a sheet out in full, from its first cell to its last, and copies a shared text into every cell that uses
it. A file of two kilobytes can so ask for more memory than there is, which ends the process.
"""

import io
import re
import zlib
from pyexpat import ExpatError, ParserCreate
from xml.etree.ElementTree import ParseError
from zipfile import BadZipFile, ZipFile

from app.errors import Invalid, TooLarge
from app.files.limits import MAX_CELLS, MAX_UNPACKED_BYTES
from app.files.reading.disguises import mark_cells, read_formats

_REFERENCE = re.compile(r"([A-Za-z]{1,3})([0-9]{1,7})")
_TOO_MUCH = f"unpacked, the workbook is larger than the limit of {MAX_UNPACKED_BYTES // 2**20} MiB"
_MAX_PARTS = 10_000
_WORKBOOK = "xl/workbook.xml"
_AWAITS_CALCULATION = re.compile(rb"""fullCalcOnLoad=["'](?:1|true)""")
_STYLES, _MAX_STYLE_TAGS = "xl/styles.xml", 500_000


def unpack(data: bytes) -> io.BytesIO:
    """A workbook of the measured parts alone, in which disguised cells are marked."""
    copy, survey, formats = io.BytesIO(), _Survey(), dict[bytes, str]()
    awaits_calculation = False
    try:
        with ZipFile(io.BytesIO(data)) as source, ZipFile(copy, "w") as target:
            parts = {part.filename: part for part in source.infolist() if _is_needed(part.filename)}
            if len(parts) > _MAX_PARTS or sum(part.file_size for part in parts.values()) > MAX_UNPACKED_BYTES:
                raise TooLarge(_TOO_MUCH)
            for name in sorted(parts, key=lambda name: not (_is_shared_texts(name) or name in (_STYLES, _WORKBOOK))):
                with source.open(parts[name]) as part:
                    content = part.read(parts[name].file_size)
                if name == _WORKBOOK:
                    awaits_calculation = bool(_AWAITS_CALCULATION.search(content))
                if name == _STYLES:
                    if content.count(b"<") > _MAX_STYLE_TAGS:
                        raise TooLarge("the workbook has too many styles; copy the cells' values into a new one")
                    survey.measure(content)
                    formats |= read_formats(content)
                elif _is_shared_texts(name) or b"sheetData" in content:
                    survey.measure(content)
                    if formats or survey.has_formulas_or_errors:
                        content = mark_cells(content, formats, awaits_calculation=awaits_calculation)
                target.writestr(name, content)
    except (BadZipFile, zlib.error, EOFError, OSError, RuntimeError, ExpatError, ParseError, ValueError, LookupError):
        raise unreadable() from None
    copy.seek(0)
    return copy


def unreadable() -> Invalid:
    return Invalid("the file is not an XLSX workbook, or is damaged or has a password; save it again as .xlsx or CSV")


def _is_needed(name: str) -> bool:
    return name.endswith((".xml", ".rels")) and name.startswith(("xl/", "docProps/", "_rels/", "[Content_Types]"))


def _is_shared_texts(name: str) -> bool:
    return "sharedstrings" in name.lower()


class _Survey:
    def __init__(self) -> None:
        self.has_formulas_or_errors = False
        self._shared_lengths: list[int] = []
        self._characters = self._earlier_cells = 0
        self._row = self._column = self._height = self._width = 0
        self._type, self._tag = "", ""

    def measure(self, xml: bytes) -> None:
        self._earlier_cells += self._height * self._width
        self._row = self._column = self._height = self._width = 0
        self._type = ""
        parser = ParserCreate()
        parser.buffer_text = True
        parser.StartElementHandler, parser.CharacterDataHandler = self._start, self._text
        parser.StartDoctypeDeclHandler = self._refuse_entities
        parser.Parse(xml, True)

    def _start(self, name: str, attributes: dict[str, str]) -> None:
        self._tag = name.rpartition(":")[2]
        self.has_formulas_or_errors |= self._tag == "f" or attributes.get("t") == "e"
        match self._tag:
            case "c":
                self._type, self._column = attributes.get("t", ""), self._column + 1
                if "r" in attributes:
                    self._row, self._column = _position(attributes["r"])
            case "v" | "is" | "f" if self._row > self._height or self._column > self._width:
                self._extend()
            case "row":
                self._row, self._column = int(attributes.get("r", self._row + 1)), 0
            case "si":
                self._type = "shared"
                self._shared_lengths.append(0)
            case "sst" if int(attributes.get("uniqueCount", 0)) > MAX_CELLS:
                raise TooLarge(_TOO_MUCH)

    def _text(self, text: str) -> None:
        if self._type == "shared":
            self._shared_lengths[-1] += len(text)
        elif self._tag == "v" and self._type == "s" and text.strip():
            self._characters += self._shared_lengths[int(text)]
            if self._characters > MAX_UNPACKED_BYTES:
                raise TooLarge(_TOO_MUCH)

    def _extend(self) -> None:
        self._height, self._width = max(self._height, self._row), max(self._width, self._column)
        if self._earlier_cells + self._height * self._width > MAX_CELLS:
            raise TooLarge(
                f"a sheet reaches row {self._height:,} and column {self._width:,}, which takes the workbook past the "
                f"limit of {MAX_CELLS:,} cells, counting empty ones; delete stray cells and other sheets"
            )

    @staticmethod
    def _refuse_entities(*_: object) -> None:
        raise unreadable()


def _position(reference: str) -> tuple[int, int]:
    if not (found := _REFERENCE.fullmatch(reference)):
        raise unreadable()
    column = 0
    for letter in found[1].upper():
        column = 26 * column + ord(letter) - ord("A") + 1
    return int(found[2]), column
