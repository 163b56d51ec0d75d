"""One pass over a workbook's XML before calamine reads it, to enforce the limits and find cells that it would misread.

Calamine allocates a sheet in full, from its first cell to its last, and copies a shared string into every cell that
uses it, so a file of two kilobytes can exhaust memory and end the process. It reads an error, or a formula with no
saved value, as an empty cell, and it ignores number formats, so an id that is shown as 007 becomes the number 7.
"""

import io
import re
import zlib
from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import cache
from pyexpat import ExpatError
from zipfile import BadZipFile

from app.errors import Invalid, TooLarge, quoted
from app.files.limits import MAX_CELLS, MAX_UNPACKED_BYTES
from app.files.reading.cells import ErrorCell, FormattedNumber
from app.files.reading.number_formats import BUILT_IN_FORMATS, MAX_FORMAT_LENGTH, changes_digits
from app.files.reading.xlsx_package import MAX_TAGS, TOO_LARGE, Package, find_elements, local_name, parse_xml

DAMAGED = "the file is not an XLSX workbook, or is damaged or has a password; save it again as .xlsx or CSV"
_UNCALCULATED = ErrorCell(
    "the cell's formula has never been worked out; open the file in a spreadsheet and save it, "
    "or, if a text that begins with = was meant, write the file as CSV"
)

Corrections = dict[int, dict[int, object]]
"""The cells of a sheet to use in place of calamine's, by row and then column, both from 0."""


def scan_workbook(data: bytes) -> tuple[io.BytesIO, list[Corrections]]:
    """Returns a copy of the workbook that is safe to open, and each sheet's corrections in the workbook's order."""
    try:
        package = Package(data)
        scanner = _Scanner(
            _string_lengths(package.strings), _number_formats(package.styles), package.awaits_calculation
        )
        corrections = list(map(scanner.scan, package.sheets))
    except (BadZipFile, zlib.error, EOFError, OSError, RuntimeError, ExpatError, ValueError, LookupError):
        raise Invalid(DAMAGED) from None
    return package.repacked(), corrections


def _string_lengths(shared_strings: bytes) -> list[int]:
    """The length of each shared string, by its index."""
    lengths: list[int] = []

    def start(name: str, attributes: dict[str, str]) -> None:
        if local_name(name) == "si":
            lengths.append(0)
        elif int(attributes.get("uniqueCount", 0)) > MAX_CELLS:
            raise TooLarge(TOO_LARGE)

    def add(text: str) -> None:
        if lengths:
            lengths[-1] += len(text)

    parse_xml(shared_strings, start, text=add)
    return lengths


def _number_formats(styles: bytes) -> dict[str, str]:
    """By style, the formats that show a number with other digits or signs. Calamine itself recognises dates."""
    if styles.count(b"<") > MAX_TAGS:
        raise TooLarge("the workbook has too many styles; copy the cells' values into a new one")
    custom, cell_styles = find_elements(styles, "numFmts/numFmt", "cellXfs/xf")
    codes = BUILT_IN_FORMATS | {each.get("numFmtId"): each.get("formatCode", "")[:MAX_FORMAT_LENGTH] for each in custom}
    changing = {id_: code for id_, code in codes.items() if changes_digits(code)}
    by_style = (changing.get(style.get("numFmtId", ""), "") for style in cell_styles)
    return {str(style): code for style, code in enumerate(by_style) if code}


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
        parse_xml(xml, self._start, self._end, self._text)
        self._earlier_cells += self._height * self._width
        return self._corrections

    def _start(self, name: str, attributes: dict[str, str]) -> None:
        self._tag = tag = local_name(name)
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
        if self._has_content and local_name(name) == "c":
            type_, value = self._cell.get("t", "n"), "".join(self._value).strip()
            if type_ == "s" and value:
                self._characters += self._string_lengths[int(value)]
                if self._characters > MAX_UNPACKED_BYTES:
                    raise TooLarge(TOO_LARGE)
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

    def _correction(self, type_: str, value: str) -> FormattedNumber | ErrorCell | None:
        """What the current cell holds, or None if calamine reads it right."""
        if type_ == "e":
            return ErrorCell(f"the cell shows the error {quoted(value)}")
        if type_ == "n" and self._has_formula and value in self._placeholders:
            return _UNCALCULATED
        if type_ == "n" and value and (code := self._formats.get(self._cell.get("s", "0"))):
            return FormattedNumber(value, code)
        return None


@cache
def _column_number(letters: str) -> int:
    """1 for A, 27 for AA."""
    if not re.fullmatch("[A-Za-z]{1,3}", letters):
        raise ValueError("not a cell reference")
    return sum(26**place * (ord(letter) - ord("A") + 1) for place, letter in enumerate(reversed(letters.upper())))
