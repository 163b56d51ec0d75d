"""Converts a cell, as people type it, to its field's value."""

import math
import re
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date, time, timedelta

from pydantic_core import from_json

from app.errors import quoted
from app.files.kinds import DecimalMark
from app.files.limits import MAX_CELL_LENGTH
from app.files.reading.number_formats import shown_number

_BOOLEANS = {
    **dict.fromkeys(["true", "yes", "y", "t", "1", "1.0", "1,0", "wahr", "vrai", "verdadero"], True),
    **dict.fromkeys(["false", "no", "n", "f", "0", "0.0", "0,0", "falsch", "faux", "falso"], False),
}
# As crowd platforms and annotation tools word them.
_VERDICTS = {
    **dict.fromkeys(["approved", "approve", "accepted", "accept", "acceptable"], True),
    **dict.fromkeys(["rejected", "reject", "unacceptable", "not acceptable"], False),
}
# The decimal mark, and the thousands separators that go with it.
_MARKS: dict[DecimalMark, tuple[str, str]] = {"point": (".", ", '’"), "comma": (",", ". '’")}
_NUMBERS = {
    name: re.compile(
        rf"[-+]?(?:(?:\d+|\d*[{mark}]\d+)(?:[eE][-+]?\d+)?|[1-9]\d{{0,2}}(?:[{thousands}]\d{{3}})+(?:[{mark}]\d+)?)"
    )
    for name, (mark, thousands) in _MARKS.items()
}
_LONGEST_NUMBER = 40
_SPREADSHEET_PRECISION = 1e15

LIST_FIELDS = ("references", "unknown", "asked", "cleared_flags", "errors")
_YES_OR_NO_FIELDS = ("active", "trusted", "overrules")
_WHOLE_NUMBER_FIELDS = ("price", "price_per_word", "owed", "paid", "capacity", "score", "fluency", "adequacy")
_NUMBER_FIELDS = ("level", "frequency", "owed_decimal")
_NO_TEXT = {*LIST_FIELDS, *_YES_OR_NO_FIELDS, *_WHOLE_NUMBER_FIELDS, *_NUMBER_FIELDS, "acceptable", "rating", "signals"}


@dataclass(frozen=True, slots=True)
class ErrorCell:
    """A cell that is not empty and yet holds no one value, such as a workbook's #N/A."""

    cause: str


@dataclass(frozen=True, slots=True)
class FormattedNumber:
    """A workbook's number that is shown as something else, such as 007 or 50%, and its format."""

    stored: str
    code: str


def is_blank(cell: object) -> bool:
    return cell is None or (isinstance(cell, str) and not cell.strip())


def holds_text(field: str) -> bool:
    """Whether the field is a text or an id, in which any characters may be meant."""
    return field not in _NO_TEXT


def read_cell(field: str, cell: object, decimal: DecimalMark | None = None) -> object:
    """The cell's value as JSON would give it, for the API's schemas to check. A ValueError says what is wrong."""
    if isinstance(cell, ErrorCell):
        raise ValueError(cell.cause)
    if isinstance(cell, date | time | timedelta):
        raise ValueError(f"the spreadsheet has made a date or time of this ({cell}); format the column as text")
    if isinstance(cell, str) and len(cell) > MAX_CELL_LENGTH:
        raise ValueError(f"the cell is longer than the limit of {MAX_CELL_LENGTH:,} characters")
    if is_blank(cell):
        return [] if field == "unknown" and cell is not None else None
    match field:
        case "text" | "reference" | "comment" | "correction" | "context" | "note":
            return _text(cell)
        case "source" | "target":
            # A term that was wrapped in its cell is one line.
            return " ".join(_text(cell).split())
        case "references":
            return _list(cell)
        case "unknown" | "asked" | "cleared_flags":
            return _words(cell)
        case "signals":
            return _json(cell, dict, 'a JSON object such as {"comet": 0.83}')
        case "errors":
            return _json(cell, list, 'a JSON array such as [{"start": 0, "end": 3, "severity": "minor"}]')
        case "acceptable":
            return _boolean(cell, _VERDICTS)
        case _ if field in _YES_OR_NO_FIELDS:
            return _boolean(cell, {})
        case _ if field in _WHOLE_NUMBER_FIELDS:
            return _whole_number(cell, decimal)
        case "rating":
            # No rating has thousands, so either mark is the decimal one.
            return _number(cell, decimal or ("comma" if isinstance(cell, str) and "," in cell else "point"))
        case "level" if isinstance(cell, str) and cell.strip()[0].isalpha():
            return cell.strip().upper()
        case _ if field in _NUMBER_FIELDS:
            return _number(cell, decimal)
        case _:
            return _text(cell).strip()


def _text(cell: object) -> str:
    match cell:
        case bool():
            return str(cell).upper()
        case float() if not math.isfinite(cell):
            raise ValueError(f"{cell} stands where a value is expected; leave the cell empty, or null")
        case float() if abs(cell) >= _SPREADSHEET_PRECISION:
            raise ValueError(f"the number {cell:g} has lost its last digits; store it as text")
        case float():
            return f"{cell:.15g}"
        case str() | int():
            return str(cell)
        case FormattedNumber(stored, code) if shown := shown_number(_number(stored, "point"), code):
            return shown
        case FormattedNumber(stored):
            raise ValueError(f"the spreadsheet has made a number of this ({quoted(stored)}); format the column as text")
    raise ValueError("should be text")


def _list(cell: object) -> object:
    if not (isinstance(cell, list) or _text(cell).lstrip().startswith("[")):
        raise ValueError('should be a JSON array, such as ["one", "two"]; a column of single ones is named `reference`')
    return _json(cell, list, 'a JSON array such as ["one", "two"]')


def _json(cell: object, type_: type[list[object] | dict[str, object]], expected: str) -> object:
    if isinstance(cell, type_):
        return cell
    if not (isinstance(cell, str) and cell.lstrip().startswith("[" if type_ is list else "{")):
        raise ValueError(f"should be {expected}")
    try:
        return from_json(cell)
    except ValueError as error:
        raise ValueError(f"is not {expected}: {error}") from None


def _words(cell: object) -> object:
    return _list(cell) if isinstance(cell, list) or _text(cell).lstrip().startswith("[") else _text(cell).split()


def _boolean(cell: object, further_words: Mapping[str, bool]) -> bool:
    typed = cell.stored if isinstance(cell, FormattedNumber) else _text(cell).strip()
    word = unicodedata.normalize("NFKC", typed).casefold()
    if (value := _BOOLEANS.get(word, further_words.get(word))) is None:
        raise ValueError(f"{quoted(typed)} should be yes or no, true or false, or 1 or 0")
    return value


def _whole_number(cell: object, decimal: DecimalMark | None) -> int:
    if not (number := _number(cell, decimal)).is_integer():
        raise ValueError(f"{quoted(cell.strip() if isinstance(cell, str) else str(number))} should be a whole number")
    return int(number)


def _number(cell: object, decimal: DecimalMark | None) -> float:
    """The number under either decimal mark, or only under `decimal`. Raises if the two readings differ."""
    if isinstance(cell, float):
        return cell
    if isinstance(cell, FormattedNumber):
        return _number(cell.stored, "point")
    typed = unicodedata.normalize("NFKC", _text(cell)).strip()
    readings = {
        float(typed.translate(str.maketrans(mark, ".", thousands)))
        for name, (mark, thousands) in _MARKS.items()
        if decimal in (None, name) and len(typed) <= _LONGEST_NUMBER and _NUMBERS[name].fullmatch(typed)
    }
    if not readings:
        raise ValueError(f"{quoted(typed)} is not a number")
    if len(readings) > 1:
        raise ValueError(
            f"{quoted(typed)} may be {min(readings):g} or {max(readings):g}; set `decimal` to point or comma"
        )
    return readings.pop()
