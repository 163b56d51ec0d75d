"""Reads files with one record on each line: JSON Lines, and sentences as plain text."""

import hashlib
import re
import unicodedata
from collections.abc import Iterable, Iterator

from pydantic_core import from_json

from app.errors import Fault, Invalid
from app.files.limits import check_cells, check_columns, check_rows
from app.files.reading.columns import Columns, Header
from app.files.reading.table import Record, Table

# Not `splitlines`, which would also split a sentence at U+2028 or a form feed.
_LINE_END = re.compile(r"\r\n|\r|\n")
_ID_DIGITS = 16


def parse_json(text: str) -> object:
    """The JSON value of a whole file, within the limit on cells."""
    check_cells(text, ",[{")
    try:
        return from_json(text)
    except ValueError as error:
        raise Invalid(f"the file is not JSON: {error}") from None


def read_json_lines(text: str, columns: Columns) -> Table:
    """One record for each object, whether they are on a line each or in one JSON array."""
    table = Table()
    values: Iterable[tuple[int, object]]
    if text.lstrip().startswith("[") and isinstance(array := parse_json(text), list):
        check_rows(len(array))
        values = enumerate(array, start=1)
    else:
        check_cells(text, ",[{")
        values = _json_values(text, table)

    headers: dict[tuple[str, ...], Header] = {}
    names: dict[str, None] = {}
    for row, value in values:
        if not isinstance(value, dict):
            table.faults.append(Fault(row=row, detail="should be a JSON object"))
            continue
        if (keys := tuple(value)) not in headers:
            headers[keys] = columns.header(keys, row)
            names |= dict.fromkeys(keys)
            check_columns(len(names))
        table.add_row(row, list(value.values()), headers[keys])
        check_rows(len(table.records))
    if names and not table.faults:
        columns.require_renamed(list(names))
        columns.require(list(names), table.records[0].row)
    read = {name for header in headers.values() for group in header.groups.values() for name in group.names.values()}
    table.ignored = [name for name in names if name.strip() not in read]
    return table


def read_plain_text(text: str) -> Table:
    """One sentence for each distinct line. Its id is a hash, as line numbers would collide between files."""
    lines = _numbered_lines(text)
    records: dict[str, Record] = {}
    for row, line in lines:
        id_ = hashlib.sha256(unicodedata.normalize("NFC", line).encode()).hexdigest()[:_ID_DIGITS]
        records.setdefault(id_, Record(row, {"id": f"s-{id_}", "text": line}, {}))
    repeats = len(lines) - len(records)
    notices = [f"lines that repeat an earlier one were passed over: {repeats:,}"] if repeats else []
    return Table(list(records.values()), notices=notices)


def _json_values(text: str, table: Table) -> Iterator[tuple[int, object]]:
    for row, line in _numbered_lines(text):
        try:
            yield row, from_json(line)
        except ValueError as error:
            cause = str(error).replace(" at line 1 column ", " at character ")
            table.faults.append(Fault(row=row, detail=f"is not one JSON object on one line: {cause}"))


def _numbered_lines(text: str) -> list[tuple[int, str]]:
    """The lines that are not empty, stripped, each with its number."""
    check_cells(text, "\r\n")
    lines = []
    for row, line in enumerate(map(str.strip, _LINE_END.split(text)), start=1):
        if line:
            lines.append((row, line))
            check_rows(len(lines))
    return lines
