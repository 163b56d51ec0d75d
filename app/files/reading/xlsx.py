"""Reads the sheet of an XLSX workbook that has the wanted columns."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import chain, islice, repeat

from python_calamine import CalamineError, CalamineSheet, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from app.errors import Invalid, quoted
from app.files.escaping import EXACT_TEXT_PROPERTY
from app.files.reading.columns import Columns, name_key
from app.files.reading.table import Row, Table, find_header, read_table
from app.files.reading.xlsx_cells import DAMAGED, Corrections, scan_workbook


def read_xlsx(data: bytes, columns: Columns, kind: str, chosen: str | None) -> Table:
    """The `chosen` sheet, or else the visible one that has the columns; among several, the one named as the `kind`."""
    copy, corrections = scan_workbook(data)
    try:
        with copy, CalamineWorkbook.from_filelike(copy) as workbook:
            keep_spaces = EXACT_TEXT_PROPERTY in workbook.workbook_properties.custom_properties
            by_name = dict(zip(workbook.sheet_names, corrections, strict=True))
            sheets = {name: (workbook.get_sheet_by_name(name), by_name[name]) for name in _candidates(workbook, chosen)}
    except (CalamineError, ValueError):
        raise Invalid(DAMAGED) from None

    headers = {name: find_header(_rows(*sheet, keep_spaces), columns) for name, sheet in sheets.items()}
    fitting = [name for name, header in headers.items() if header.complete]
    fitting = [name for name in fitting if name_key(name) == kind] or fitting
    if len(fitting) > 1:
        raise Invalid.in_field("sheet", f"name one of the sheets that have these columns: {_listed(fitting)}")
    name = max(fitting or headers, key=lambda name: headers[name].rank)
    table = read_table(_rows(*sheets[name], keep_spaces), headers[name], columns)
    if len(sheets) > 1:
        table.notices.append(f"only the sheet {quoted(name)} was read")
    return table


def _candidates(workbook: CalamineWorkbook, chosen: str | None) -> list[str]:
    """The names of the sheets that may hold the table: the chosen one, or else all visible ones."""
    sheets = [sheet for sheet in workbook.sheets_metadata if sheet.typ == SheetTypeEnum.WorkSheet]
    if chosen is None:
        names = [sheet.name for sheet in sheets if sheet.visible == SheetVisibleEnum.Visible]
    else:
        names = [sheet.name for sheet in sheets if name_key(sheet.name) == name_key(chosen)]
    if not names:
        raise Invalid.in_field("sheet", f"name one of the workbook's sheets: {_listed([each.name for each in sheets])}")
    return names


def _rows(sheet: CalamineSheet, corrections: Corrections, keep_spaces: bool) -> Iterator[Row]:
    """The rows from A1 on, corrected, with the value of a cell that is merged downwards in each of its rows."""
    # Calamine trims empty columns on the left, and an uncalculated formula at any edge counts as empty.
    margin = sheet.start[1] if sheet.start else 0
    last_row, last_column = sheet.end or (-1, -1)
    height = max([last_row, *corrections]) + 1
    width = max([last_column, *map(max, corrections.values())]) + 1
    merges = defaultdict(list)
    for (top, left), (bottom, _) in sheet.merged_cell_ranges or ():
        if left < width:
            merges[top].append((left, bottom))
    running: dict[int, tuple[object, int]] = {}
    for number, cells in enumerate(islice(chain(sheet.iter_rows(), repeat(())), height)):
        row: list[object] = [""] * width
        row[margin : margin + len(cells)] = cells if keep_spaces else map(_stripped, cells)
        for column, correction in corrections.get(number, {}).items():
            row[column] = correction
        running = {column: merge for column, merge in running.items() if number <= merge[1]}
        running |= {column: (row[column], bottom) for column, bottom in merges.get(number, ())}
        for column, (value, _) in running.items():
            row[column] = value
        yield row


def _stripped(cell: object) -> object:
    return cell.strip() if isinstance(cell, str) else cell


def _listed(names: list[str]) -> str:
    return ", ".join(map(quoted, names[:20]))
