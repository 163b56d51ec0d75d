"""Chooses the reader for a file's format."""

import re
from typing import get_args

from app.errors import Invalid
from app.files.kinds import ImportFormat, TableFormat
from app.files.limits import check_bytes
from app.files.reading.columns import Columns
from app.files.reading.delimited import find_delimited_header, read_delimited
from app.files.reading.lines import read_json_lines, read_plain_text
from app.files.reading.table import Table
from app.files.reading.wrapped_values import unwrap_values
from app.files.reading.xlsx import read_xlsx
from app.files.schemas import FileOptions, why_no_table
from app.formats.recognising import recognised_format
from app.runtime.decoding import decode

_CODE_FENCE = re.compile(r"```\w* *(?=[\r\n])")
_WORKBOOK_SIGNATURES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")


def read_file(data: bytes, columns: Columns, kind: str, options: FileOptions) -> Table:
    """The file's table. `kind` is what it holds, such as `sentences`, and also the name of the preferred sheet."""
    table = _read_table(data, columns, kind, options)
    unwrap_values(table, columns)
    return table


def _read_table(data: bytes, columns: Columns, kind: str, options: FileOptions) -> Table:
    if (found := recognised_format(data)) not in (None, "json"):
        raise Invalid(why_no_table(found))
    if options.format is None:
        *others, last = get_args(ImportFormat if kind == "glossary" else TableFormat)
        raise Invalid.in_field("format", f"name the file's format: {', '.join(others)} or {last}")
    if options.format == "tbx":
        raise Invalid.in_field("format", "tbx holds terms; import it as the kind `glossary`")
    # An empty collection exports as a JSON Lines file of no bytes.
    if not data and options.format != "jsonl":
        raise Invalid("the file is empty")
    if options.format == "xlsx":
        return read_xlsx(check_bytes(data), columns, kind, options.sheet)
    text = read_text(data, options.encoding)
    if options.format == "jsonl":
        return read_json_lines(text, columns)
    # Excel saves a table as "Unicode Text" with the ending .txt.
    if options.format == "text" and kind == "sentences" and not (options.rename or _is_table(text[:10_000], columns)):
        return read_plain_text(text)
    return read_delimited(text, columns, "," if options.format == "csv" else "\t")


def read_text(data: bytes, encoding: str | None) -> str:
    """The text of a file, without a Markdown code fence around it."""
    if data.startswith(_WORKBOOK_SIGNATURES):
        raise Invalid.in_field("format", "the file is a workbook or an archive, not text; an .xlsx file needs `xlsx`")
    text = decode(check_bytes(data), encoding)
    # The fence's line is left empty, so that rows keep their numbers.
    fence = _CODE_FENCE.match(text)
    return text[fence.end() :].rstrip().removesuffix("```") if fence else text


def _is_table(start: str, columns: Columns) -> bool:
    """Whether the start of a text file has a header, or a tab in every line."""
    lines = [line.strip() for line in start.splitlines() if line.strip()][:20]
    is_tabbed = len(lines) > 1 and all("\t" in line for line in lines)
    return is_tabbed or find_delimited_header(start, columns, "\t")[1].complete
