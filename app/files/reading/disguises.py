"""Cells that calamine would silently misread. They are rewritten as marked text before it sees them.

It reads an error, or a formula with no saved value, as an empty cell. It knows nothing of number formats, so an id that
is shown as 007 is the number 7.
"""

import re
from collections.abc import Mapping
from secrets import token_hex
from xml.etree.ElementTree import fromstring

from app.errors import quoted
from app.files.reading.cells import Formatted, NoValue

# Random, so that no text in a file can pass for one.
_MARK_LENGTH = 32
_ERROR, _UNSAVED, _FORMATTED = (token_hex(_MARK_LENGTH // 2) for _ in range(3))
_PREFIX = rb"(?:\w+:)?"
_CELL = re.compile(
    rb"<(?P<prefix>%b)c(?P<attributes>\s[^<>]*+|)(?<!/)>\s*+" % _PREFIX
    + rb"(?P<formula><%bf\b[^<>]*+(?:(?<=/)>|>[^<]*+</%bf>))?\s*+" % (_PREFIX, _PREFIX)
    + rb"(?:<%bv\s*+/>|<%bv>(?P<value>[^<]*+)</%bv>)?\s*+</%bc>" % ((_PREFIX,) * 4)
)
_ATTRIBUTE = re.compile(rb"""\s([rst])=["']([^"']*+)""")
_LONGEST_FORMAT = 255
_ZEROS = re.compile(r"0{2,40}")
_LITERALS = re.compile(r'"[^"]*+"|\[[^\[\]]*+\]|[\\_*].')
_WHOLE_NUMBER = re.compile(r"(?:0|#|#,##0)(?:_.)?\\? ?(?:;.*)?")
# ECMA-376, 18.8.30: the built-in formats for fixed decimals, money, percentages, powers of ten and fractions.
_BUILT_IN = {str(number): "0.00" for number in (2, *range(4, 14), 39, 40, 42, 43, 44, 48)}

Formats = Mapping[bytes, str]
"""By style: the number formats that show something other than the number."""


def read_formats(styles: bytes) -> Formats:
    root = fromstring(styles)
    codes = _BUILT_IN | {each.get("numFmtId"): each.get("formatCode", "") for each in root.iterfind("{*}numFmts/*")}
    by_style = (codes.get(style.get("numFmtId", ""), "") for style in root.iterfind("{*}cellXfs/*"))
    return {b"%d" % style: code for style, code in enumerate(by_style) if _changes_digits(code[:_LONGEST_FORMAT])}


def _changes_digits(code: str) -> bool:
    """Dates and times are left to calamine, which knows them."""
    signs = set(_LITERALS.sub("", code).lower())
    return not signs.isdisjoint("0#?") and signs.isdisjoint("ymdhs") and not _WHOLE_NUMBER.fullmatch(code)


def mark_cells(sheet: bytes, formats: Formats, *, awaits_calculation: bool) -> bytes:
    """In a workbook that awaits calculation, as those of XlsxWriter do, a formula's 0 only holds the place."""
    unsaved = ("", "0") if awaits_calculation else ("",)

    def marked(cell: re.Match[bytes]) -> bytes:
        attributes, value = dict(_ATTRIBUTE.findall(cell["attributes"])), (cell["value"] or b"").decode()
        is_number = attributes.get(b"t", b"n") == b"n"
        code = formats.get(attributes.get(b"s", b"0")) if is_number else None
        if attributes.get(b"t") == b"e":
            text = _ERROR + value
        elif cell["formula"] and is_number and value in unsaved:
            text = _UNSAVED
        elif code and value:
            text = value.zfill(len(code)) if value.isdigit() and _ZEROS.fullmatch(code) else _FORMATTED + value
        else:
            return cell[0]
        prefix, place = cell["prefix"], b' r="%b"' % attributes[b"r"] if b"r" in attributes else b""
        return b'<%bc%b t="str"><%bv>%b</%bv></%bc>' % (prefix, place, prefix, text.encode(), prefix, prefix)

    return _CELL.sub(marked, sheet)


def unmarked(text: str) -> object:
    mark, value = text[:_MARK_LENGTH], text[_MARK_LENGTH:]
    if mark == _ERROR:
        return NoValue(f"the cell shows the error {quoted(value)}")
    if mark == _UNSAVED:
        return NoValue(
            "the cell's formula has never been worked out; open the file in a spreadsheet and save it, "
            "or, if a text that begins with = was meant, write the file as CSV"
        )
    return Formatted(value) if mark == _FORMATTED else text
