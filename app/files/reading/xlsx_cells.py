"""One pass over a workbook's XML before calamine reads it, to enforce the limits and find cells that it would misread.

Calamine allocates a sheet in full, from its first cell to its last, and copies a shared string into every cell that
uses it, so a file of two kilobytes can exhaust memory and end the process. It reads an error, or a formula with no
saved value, as an empty cell, and it ignores number formats, so an id that is shown as 007 becomes the number 7.
"""

import io
import posixpath
import re
import zlib
from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from functools import cache
from pyexpat import ExpatError, ParserCreate
from zipfile import BadZipFile, ZipFile

from app.errors import Invalid, TooLarge, quoted
from app.files.limits import MAX_CELLS, MAX_UNPACKED_BYTES
from app.files.reading.cells import ErrorCell, FormattedNumber

DAMAGED = "the file is not an XLSX workbook, or is damaged or has a password; save it again as .xlsx or CSV"
_TOO_LARGE = f"unpacked, the workbook is larger than the limit of {MAX_UNPACKED_BYTES // 2**20} MiB"
_UNCALCULATED = ErrorCell(
    "the cell's formula has never been worked out; open the file in a spreadsheet and save it, "
    "or, if a text that begins with = was meant, write the file as CSV"
)
_XML_PART = re.compile(r"(?:xl|docProps|_rels)/.*\.(?:xml|rels)")
_MAX_PARTS, _MAX_TAGS, _MAX_FORMAT_LENGTH = 10_000, 500_000, 255

_ZERO_PADDED = re.compile(r"0{2,40}")
_LITERALS = re.compile(r'"[^"]*+"|\[[^\[\]]*+\]|[\\_*].')
_WHOLE_NUMBER = re.compile(r"(?:0|#|#,##0)(?:_.)?\\? ?(?:;.*)?")
# ECMA-376, 18.8.30: the built-in formats for fixed decimals, money, percentages, powers of ten and fractions.
_BUILT_IN_FORMATS = {str(number): "0.00" for number in (2, *range(4, 14), 39, 40, 42, 43, 44, 48)}

Corrections = dict[int, dict[int, object]]
"""The cells of a sheet to use in place of calamine's, by row and then column, both from 0."""
_Handler = Callable[..., object]


def scan_workbook(data: bytes) -> tuple[io.BytesIO, list[Corrections]]:
    """Returns a copy of the workbook that is safe to open, and each sheet's corrections in the workbook's order."""
    try:
        copy, parts = _unzip(data)
        sheet_parts, awaits_calculation = _read_workbook_part(parts)
        scanner = _Scanner(
            _string_lengths(parts.get("xl/sharedstrings.xml", b"<sst/>")),
            _number_formats(parts.get("xl/styles.xml", b"<styleSheet/>")),
            awaits_calculation,
        )
        corrections = {name: scanner.scan(xml) for name, xml in parts.items() if b"sheetData" in xml}
    except (BadZipFile, zlib.error, EOFError, OSError, RuntimeError, ExpatError, ValueError, LookupError):
        raise Invalid(DAMAGED) from None
    return copy, [corrections.get(name, {}) for name in sheet_parts]


def _unzip(data: bytes) -> tuple[io.BytesIO, dict[str, bytes]]:
    """An archive of the XML parts alone, and those parts by their names in lower case, as part names ignore case.

    A ZIP file can understate the size of its parts, so calamine gets a copy of the bytes that were scanned.
    """
    with ZipFile(io.BytesIO(data)) as source, ZipFile(copy := io.BytesIO(), "w") as target:
        entries = {each.filename.lower(): each for each in source.infolist() if _XML_PART.fullmatch(each.filename)}
        if len(entries) > _MAX_PARTS or sum(entry.file_size for entry in entries.values()) > MAX_UNPACKED_BYTES:
            raise TooLarge(_TOO_LARGE)
        parts = {name: source.open(entry).read(entry.file_size) for name, entry in entries.items()}
        for name, xml in parts.items():
            target.writestr(entries[name].filename, xml)
    copy.seek(0)
    return copy, parts


def _read_workbook_part(parts: Mapping[str, bytes]) -> tuple[list[str], bool]:
    """The name of each sheet's part, and whether the workbook asks for its formulas to be calculated on loading."""
    [package] = _find(parts["_rels/.rels"], "Relationships/Relationship")
    [main] = (each["Target"] for each in package if each["Type"].endswith("/officeDocument"))
    name = main.lower().lstrip("/").removeprefix("xl/")
    sheets, settings = _find(parts[f"xl/{name}"], "sheets/sheet", "workbook/calcPr")
    [links] = _find(parts[f"xl/_rels/{name}.rels"], "Relationships/Relationship")
    targets = {each["Id"]: posixpath.join("/xl", each["Target"])[1:].lower() for each in links}
    sheet_parts = [targets[sheet["id"]] for sheet in sheets]
    if len(set(sheet_parts)) < len(sheet_parts):
        raise ValueError("two sheets share a part, whose cells would be counted only once")
    return sheet_parts, any(each.get("fullCalcOnLoad") in ("1", "true") for each in settings)


def _string_lengths(shared_strings: bytes) -> list[int]:
    """The length of each shared string, by its index."""
    lengths: list[int] = []

    def start(name: str, attributes: dict[str, str]) -> None:
        if _local(name) == "si":
            lengths.append(0)
        elif int(attributes.get("uniqueCount", 0)) > MAX_CELLS:
            raise TooLarge(_TOO_LARGE)

    def add(text: str) -> None:
        if lengths:
            lengths[-1] += len(text)

    _parse(shared_strings, start, text=add)
    return lengths


def _number_formats(styles: bytes) -> dict[str, str]:
    """By style, the formats that show a number with other digits or signs. Calamine itself recognises dates."""

    def changes_digits(code: str) -> bool:
        signs = set(_LITERALS.sub("", code).lower())
        return not signs.isdisjoint("0#?") and signs.isdisjoint("ymdhs") and not _WHOLE_NUMBER.fullmatch(code)

    if styles.count(b"<") > _MAX_TAGS:
        raise TooLarge("the workbook has too many styles; copy the cells' values into a new one")
    custom, cell_styles = _find(styles, "numFmts/numFmt", "cellXfs/xf")
    codes = _BUILT_IN_FORMATS | {each.get("numFmtId"): each.get("formatCode", "") for each in custom}
    by_style = (codes.get(style.get("numFmtId", ""), "") for style in cell_styles)
    return {str(style): code for style, code in enumerate(by_style) if changes_digits(code[:_MAX_FORMAT_LENGTH])}


class _Scanner:
    """Scans one sheet after another, counting cells and shared characters across all of them."""

    def __init__(self, string_lengths: Sequence[int], formats: Mapping[str, str], awaits_calculation: bool) -> None:
        self._string_lengths, self._formats = string_lengths, formats
        # XlsxWriter saves 0 for every formula, and asks the spreadsheet to calculate on loading.
        self._placeholders = ("", "0") if awaits_calculation else ("",)
        self._characters = self._earlier_cells = 0
        self._tag, self._has_content, self._has_formula = "", False, False
        self._cell: dict[str, str] = {}
        self._value: list[str] = []

    def scan(self, xml: bytes) -> Corrections:
        """Returns a sheet's corrections, or raises TooLarge at the first cell that takes the workbook past a limit."""
        self._corrections: Corrections = defaultdict(dict)
        self._row = self._column = self._height = self._width = 0
        _parse(xml, self._start, self._end, self._text)
        self._earlier_cells += self._height * self._width
        return self._corrections

    def _start(self, name: str, attributes: dict[str, str]) -> None:
        self._tag = tag = _local(name)
        if tag == "c":
            self._cell, self._value = attributes, []
            self._has_content = self._has_formula = False
            if reference := attributes.get("r"):
                letters = reference.rstrip("0123456789")
                self._row, self._column = int(reference[len(letters) :]), _column_number(letters)
            else:
                self._column += 1
        elif tag in ("v", "is", "f"):
            self._has_content = True
            self._has_formula |= tag == "f"
            if self._row > self._height or self._column > self._width:
                self._extend()
            if tag == "v":
                self._value = []
        elif tag == "row":
            self._row, self._column = int(attributes.get("r", self._row + 1)), 0

    def _text(self, text: str) -> None:
        if self._tag == "v":
            self._value.append(text)

    def _end(self, name: str) -> None:
        self._tag = ""
        if self._has_content and _local(name) == "c":
            type_, value = self._cell.get("t", "n"), "".join(self._value).strip()
            if type_ == "s" and value:
                self._characters += self._string_lengths[int(value)]
                if self._characters > MAX_UNPACKED_BYTES:
                    raise TooLarge(_TOO_LARGE)
            elif correction := self._correction(type_, value):
                self._extend()  # In a damaged file, a row may have begun inside the cell.
                self._corrections[self._row - 1][self._column - 1] = correction

    def _extend(self) -> None:
        self._height, self._width = max(self._height, self._row), max(self._width, self._column)
        if self._earlier_cells + self._height * self._width > MAX_CELLS:
            raise TooLarge(
                f"a sheet reaches row {self._height:,} and column {self._width:,}, which takes the workbook past the "
                f"limit of {MAX_CELLS:,} cells, counting empty ones; delete stray cells and other sheets"
            )

    def _correction(self, type_: str, value: str) -> str | FormattedNumber | ErrorCell | None:
        """What the current cell holds, or None if calamine reads it right."""
        if type_ == "e":
            return ErrorCell(f"the cell shows the error {quoted(value)}")
        if type_ == "n" and self._has_formula and value in self._placeholders:
            return _UNCALCULATED
        if type_ == "n" and value and (code := self._formats.get(self._cell.get("s", "0"))):
            is_padded = value.isdigit() and _ZERO_PADDED.fullmatch(code)
            return value.zfill(len(code)) if is_padded else FormattedNumber(value)
        return None


@cache
def _column_number(letters: str) -> int:
    """1 for A, 27 for AA."""
    if not re.fullmatch("[A-Za-z]{1,3}", letters):
        raise ValueError("not a cell reference")
    return sum(26**place * (ord(letter) - ord("A") + 1) for place, letter in enumerate(reversed(letters.upper())))


def _find(xml: bytes, *paths: str) -> list[list[dict[str, str]]]:
    """For each path `parent/child`, the attributes of the elements that match it."""
    found: dict[str, list[dict[str, str]]] = {path: [] for path in paths}
    open_tags = [""]

    def start(name: str, attributes: dict[str, str]) -> None:
        open_tags.append(_local(name))
        if (matches := found.get("/".join(open_tags[-2:]))) is not None:
            matches.append({_local(key): value for key, value in attributes.items()})
            if len(matches) > _MAX_TAGS:
                raise TooLarge(_TOO_LARGE)

    _parse(xml, start, lambda _: open_tags.pop())
    return list(found.values())


def _local(name: str) -> str:
    """An XML name without its namespace prefix."""
    return name.rpartition(":")[2]


def _parse(xml: bytes, start: _Handler, end: _Handler | None = None, text: _Handler | None = None) -> None:
    def refuse_doctype(*_: object) -> None:
        raise ValueError("entities could expand past the limits")

    parser = ParserCreate()
    parser.buffer_text = True
    parser.StartElementHandler, parser.EndElementHandler, parser.CharacterDataHandler = start, end, text
    parser.StartDoctypeDeclHandler = refuse_doctype
    parser.Parse(xml, True)
