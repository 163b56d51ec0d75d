"""The `Table` that every reader returns, and how to build one from rows of cells under a header."""

from collections.abc import Iterable, Iterator, Mapping, Sequence, Set
from dataclasses import dataclass, field
from itertools import islice, takewhile, zip_longest
from typing import NamedTuple

from app.errors import Fault, Invalid
from app.files.reading.cells import ErrorCell, FormattedNumber, is_blank
from app.files.reading.columns import Columns, Header, name_key
from app.files.reading.task_answers import TASK_ANSWERS, with_answer_columns

Row = Sequence[object]

_ROWS_ABOVE_HEADER = 50


class Record(NamedTuple):
    """One row of data, with its number in the file, from 1."""

    row: int
    cells: dict[str, object]
    """By field. A field that is absent keeps its stored value, and an empty one clears it."""
    names: Mapping[str, str]
    """The file's name for each field."""
    group: int | None = None
    """Which of the row's numbered groups of columns this is, if it has such."""

    def has_any(self, fields: Iterable[str]) -> bool:
        """Whether any of these fields has a value."""
        return not all(is_blank(self.cells.get(name)) for name in fields)


@dataclass
class Table:
    """A file's records, its ignored columns, the faults of rows that gave no record, and notices for the reply."""

    records: list[Record] = field(default_factory=list)
    ignored: list[str] = field(default_factory=list)
    faults: list[Fault] = field(default_factory=list)
    notices: list[str] = field(default_factory=list)

    def add_row(self, number: int, row: Row, header: Header) -> None:
        """Adds the row's record, or one for each of its groups of columns."""
        for group, columns in header.groups.items():
            cells = {name: row[position] for name, position in columns.positions.items() if position < len(row)}
            self.records.append(Record(number, cells, columns.names, group))


class HeaderRow(NamedTuple):
    """A row that may be the header: whether it has all required fields, how many fields, its number and its cells."""

    complete: bool = False
    fields: int = 0
    row: int = 0
    names: Sequence[str] = ()

    @property
    def rank(self) -> tuple[bool, int, bool]:
        """A sort key that is highest for the best header."""
        return self.complete, self.fields, bool(self.row)


def find_header(rows: Iterable[Row], columns: Columns) -> HeaderRow:
    """The first of the top rows that names the most fields, as titles may stand above it. Row 0 if all are empty."""
    named = ((number, list(map(_name, row))) for number, row in islice(_numbered_rows(rows), _ROWS_ABOVE_HEADER + 1))
    candidates = (HeaderRow(*columns.match(names), number, names) for number, names in named)
    return max(candidates, key=lambda candidate: candidate.rank, default=HeaderRow())


def read_table(rows: Iterable[Row], found: HeaderRow, columns: Columns) -> Table:
    """The records below the header that `find_header` found, without empty rows and repeated headers."""
    if not found.row:
        raise Invalid("the file is empty")
    if TASK_ANSWERS in map(name_key, found.names) and not columns.is_renamed(TASK_ANSWERS):
        rows, names = with_answer_columns(rows, found.row, found.names)
        found = found._replace(names=names)
    columns.require_renamed(found.names)
    columns.require(found.names, found.row)
    header = columns.header(found.names, found.row)
    table, width = Table(ignored=header.ignored), len(found.names)
    unnamed = {position for position, name in enumerate(found.names) if not name.strip()}
    keys = list(_keys(found.names))
    known = {"", *keys}
    for number, row in _numbered_rows(rows):
        if number <= found.row:
            continue
        columns.check_rows(len(table.records) + len(table.faults) + len(header.groups))
        if repeated := _repeated_header(row, known, columns):
            if any(key not in ("", first) for key, first in zip_longest(repeated, keys, fillvalue="")):
                detail = f"is a header with its columns in another order than row {found.row}; import each part alone"
                table.faults.append(Fault(row=number, detail=detail))
            continue
        if not all(map(is_blank, row[width:])):
            detail = f"has {len(row)} cells, but the header has {width}; put a text that holds the separator in quotes"
            table.faults.append(Fault(row=number, detail=detail))
            continue
        for position in [each for each in range(len(row)) if each in unnamed and not is_blank(row[each])]:
            unnamed.remove(position)
            table.ignored.append(f"unnamed column {position + 1}")
        table.add_row(number, row, header)
    return table


def _repeated_header(row: Row, known: Set[str], columns: Columns) -> list[str]:
    """The row's names if it is a header, as each part of a concatenated file has, and otherwise an empty list."""
    names = list(takewhile(lambda key: key in known, _keys(row)))
    return names if len(names) == len(row) and columns.match(names)[0] else []


def _keys(row: Row) -> Iterator[str]:
    """The cells as normalised names, without the quotes that the csv module leaves after a byte order mark."""
    return (name_key(_name(cell)).strip('"') for cell in row)


def _numbered_rows(rows: Iterable[Row]) -> Iterator[tuple[int, Row]]:
    """The rows that are not empty, each with its number."""
    return ((number, row) for number, row in enumerate(rows, start=1) if not all(map(is_blank, row)))


def _name(cell: object) -> str:
    match cell:
        case float():
            return f"{cell:g}"
        case FormattedNumber(stored):
            return stored
        case ErrorCell():
            return "#N/A"
    return str(cell)
