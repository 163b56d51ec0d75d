"""Takes single values out of the lists that annotation tools wrap them in, such as doccano's `"label": ["Kai"]`."""

import ast
import re
from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress

from pydantic_core import from_json

from app.errors import quoted
from app.files.limits import MAX_CELL_LENGTH
from app.files.reading.cells import LIST_FIELDS, ErrorCell, holds_text
from app.files.reading.columns import Columns
from app.files.reading.table import Record, Table

ANSWER_KEYS = ("text", "rating", "number", "choices", "taxonomy")
"""Under which Label Studio keeps a control's answer. Its flat exports have a rating as `[{"rating": 4}]`."""

# pandas writes a list into a CSV file as Python prints it.
_PRINTED_ITEM = r"""'(?:[^'\\\n]|\\[\\'nrtxuU])*+'|"(?:[^"\\\n]|\\[\\nrtxuU])*+"|True|False|None"""
_PRINTED_LIST = re.compile(rf"\[(?:{_PRINTED_ITEM})(?:, (?:{_PRINTED_ITEM})){{0,999}}+\]")


def unwrap_values(table: Table, columns: Columns) -> None:
    """Unwraps the table's cells. A text may itself look like a list, so it is read as one only if its whole column
    does, and `rename` names that column."""
    for (field, name), records in _bracketed_columns(table.records).items():
        may_parse = not holds_text(field)
        if not may_parse and name and _are_written_lists(records, field):
            may_parse = columns.is_renamed(name)
            table.notices.append(
                f"the values of the column {quoted(name)} were taken out of their lists"
                if may_parse
                else f"the column {quoted(name)} was stored with its brackets; "
                f"to take its values out of their lists, `rename` it with '{field}:{field}'"
            )
        for record in records:
            cell = record.cells[field]
            record.cells[field] = _read(field, cell) if may_parse and isinstance(cell, str) else unwrapped(field, cell)


def unwrapped(field: str, cell: object) -> object:
    """The value in a list of one, or None for an empty list. A field that holds a list loses only the outer of two."""
    while isinstance(cell, list):
        match cell:
            case [list() as inner]:
                cell = inner
            case _ if field in LIST_FIELDS:
                break
            case [dict() as answer] if field != "signals" and len(answer) == 1 and next(iter(answer)) in ANSWER_KEYS:
                [cell] = answer.values()
            case [value]:
                return value
            case []:
                return None
            case _:
                return ErrorCell(f"is a list of {len(cell):,} values, where one is expected")
    return cell


def _bracketed_columns(records: Sequence[Record]) -> dict[tuple[str, str], list[Record]]:
    """By field and name, the records of each column in which some cell is a list, or begins as one."""
    fields = {
        field
        for record in records
        for field, cell in record.cells.items()
        if isinstance(cell, list) or (isinstance(cell, str) and cell.startswith("["))
    }
    columns = defaultdict(list)
    for field in sorted(fields):
        for record in (each for each in records if each.has_any([field])):
            columns[field, record.names.get(field, "")].append(record)
    return columns


def _are_written_lists(records: Sequence[Record], field: str) -> bool:
    cells = (record.cells[field] for record in records)
    return all(isinstance(cell, str) and isinstance(_parsed(cell), list) for cell in cells)


def _read(field: str, cell: str) -> object:
    """The value in a list that is written out. Nested JSON stays text for now, as it would take far more memory."""
    if field in LIST_FIELDS:
        return _parsed(cell) if cell.startswith("['") else cell
    value = unwrapped(field, _parsed(cell))
    return cell if isinstance(value, dict) else value


def _parsed(cell: str) -> object:
    """The list that a cell spells out, or else the cell."""
    if not (cell.startswith("[") and len(cell) <= MAX_CELL_LENGTH):
        return cell
    with suppress(ValueError):
        return from_json(cell)
    with suppress(ValueError, SyntaxError):
        return ast.literal_eval(cell) if _PRINTED_LIST.fullmatch(cell) else cell
    return cell
