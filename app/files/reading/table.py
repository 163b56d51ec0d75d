"""What every reader gives, and how rows of cells under a header become it."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import islice
from typing import NamedTuple

from app.errors import Fault, Invalid
from app.files.limits import check_rows
from app.files.reading.cells import is_blank
from app.files.reading.columns import Columns

Row = Sequence[object]

_ROWS_ABOVE_HEADER = 50


class Record(NamedTuple):
    row: int
    cells: Mapping[str, object]
    """By field. A field that is absent keeps its stored value, and an empty one clears it."""
    names: Mapping[str, str]
    """The file's name for each field."""


@dataclass
class Table:
    records: list[Record] = field(default_factory=list)
    ignored: list[str] = field(default_factory=list)
    faults: list[Fault] = field(default_factory=list)
    notices: list[str] = field(default_factory=list)


class Candidate(NamedTuple):
    """The row that looks most like a header."""

    complete: bool = False
    fields: int = 0
    row: int = 0
    names: Sequence[str] = ()

    @property
    def rank(self) -> tuple[bool, int, bool]:
        return self.complete, self.fields, bool(self.row)


def find_header(rows: Iterable[Row], columns: Columns) -> Candidate:
    """Titles and export details may stand above it."""
    named = ((number, _names(row)) for number, row in islice(_filled(rows), _ROWS_ABOVE_HEADER + 1))
    candidates = (Candidate(*columns.likeness(names), number, names) for number, names in named)
    return max(candidates, key=lambda candidate: candidate.rank, default=Candidate())


def read_table(rows: Iterable[Row], found: Candidate, columns: Columns) -> Table:
    if not found.row:
        raise Invalid("the file is empty")
    columns.require_renamed(found.names)
    columns.require(found.names, found.row)
    header = columns.header(found.names, found.row)
    table, width = Table(ignored=header.ignored), len(found.names)
    unnamed = {position for position, name in enumerate(found.names) if not name.strip()}
    for number, row in _filled(rows):
        if number <= found.row or _is_header_again(row, found.names):
            continue
        check_rows(len(table.records) + len(table.faults) + 1)
        if not all(map(is_blank, row[width:])):
            detail = f"has {len(row)} cells, but the header has {width}; put a text that holds the separator in quotes"
            table.faults.append(Fault(row=number, detail=detail))
            continue
        for position in [each for each in range(len(row)) if each in unnamed and not is_blank(row[each])]:
            unnamed.remove(position)
            table.ignored.append(f"unnamed column {position + 1}")
        cells = {name: row[position] for name, position in header.positions.items() if position < len(row)}
        table.records.append(Record(number, cells, header.names))
    return table


def _is_header_again(row: Row, names: Sequence[str]) -> bool:
    """Files that were joined end to end repeat their header, each with its byte order mark."""
    return row[1:] == names[1:] and str(row[0]).removeprefix("\ufeff").strip('"') == names[0]


def _filled(rows: Iterable[Row]) -> Iterator[tuple[int, Row]]:
    return ((number, row) for number, row in enumerate(rows, start=1) if not all(map(is_blank, row)))


def _names(row: Row) -> list[str]:
    return [f"{cell:g}" if isinstance(cell, float) else str(cell) for cell in row]
