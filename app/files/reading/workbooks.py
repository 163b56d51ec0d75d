"""XLSX. The sheet is the one that has the columns."""

from collections import defaultdict
from collections.abc import Iterator

from python_calamine import CalamineError, CalamineSheet, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from app.errors import Invalid, quoted
from app.files.kinds import EXACT_TEXT_PROPERTY
from app.files.reading.columns import Columns, name_key
from app.files.reading.disguises import unmarked
from app.files.reading.table import Row, Table, find_header, read_table
from app.files.reading.unpacking import unpack, unreadable


def read_workbook(data: bytes, columns: Columns, kind: str, chosen: str | None) -> Table:
    """Where several sheets would do, one that is named as the `kind` is taken."""
    try:
        with CalamineWorkbook.from_filelike(unpack(data)) as workbook:
            is_exact = EXACT_TEXT_PROPERTY in workbook.workbook_properties.custom_properties
            sheets = {name: workbook.get_sheet_by_name(name) for name in _sheet_names(workbook, chosen)}
    except CalamineError:
        raise unreadable() from None

    headers = {name: find_header(_rows(sheet, is_exact), columns) for name, sheet in sheets.items()}
    fitting = [name for name, header in headers.items() if header.complete]
    fitting = [name for name in fitting if name_key(name) == kind] or fitting
    if len(fitting) > 1:
        raise Invalid.in_field("sheet", f"name one of the sheets that have these columns: {_listed(fitting)}")
    name = max(fitting or headers, key=lambda name: headers[name].rank)
    table = read_table(_rows(sheets[name], is_exact), headers[name], columns)
    if len(sheets) > 1:
        table.notices.append(f"only the sheet {quoted(name)} was read")
    return table


def _sheet_names(workbook: CalamineWorkbook, chosen: str | None) -> list[str]:
    sheets = [sheet for sheet in workbook.sheets_metadata if sheet.typ == SheetTypeEnum.WorkSheet]
    if chosen is None:
        names = [sheet.name for sheet in sheets if sheet.visible == SheetVisibleEnum.Visible]
    else:
        names = [sheet.name for sheet in sheets if name_key(sheet.name) == name_key(chosen)]
    if not names:
        raise Invalid.in_field("sheet", f"name one of the workbook's sheets: {_listed([each.name for each in sheets])}")
    return names


def _rows(sheet: CalamineSheet, is_exact: bool) -> Iterator[Row]:
    def as_meant(cell: object) -> object:
        return unmarked(cell if is_exact else cell.strip()) if isinstance(cell, str) else cell

    # Calamine leaves out the empty columns on the left, which count in a column's number.
    margin: list[object] = [""] * (sheet.start[1] if sheet.start else 0)
    # Cells that are merged downwards hold their value in the first row alone.
    merges = defaultdict(list)
    for (top, left), (bottom, _) in sheet.merged_cell_ranges or ():
        if left < len(margin) + sheet.width:
            merges[top].append((left, bottom))
    running: dict[int, tuple[object, int]] = {}
    for number, cells in enumerate(sheet.iter_rows()):
        row = [*margin, *map(as_meant, cells)]
        running = {column: merge for column, merge in running.items() if number <= merge[1]}
        running |= {column: (row[column], bottom) for column, bottom in merges.get(number, ())}
        for column, (value, _) in running.items():
            row[column] = value
        yield row


def _listed(names: list[str]) -> str:
    return ", ".join(map(quoted, names[:20]))
