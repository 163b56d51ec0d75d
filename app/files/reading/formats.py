"""Picks the reader."""

import re

from app.errors import Invalid, TooLarge
from app.files.limits import MAX_FILE_BYTES
from app.files.reading.columns import Columns
from app.files.reading.delimited import find_delimited_header, read_delimited
from app.files.reading.lines import read_json_lines, read_plain_text
from app.files.reading.table import Table
from app.files.reading.xlsx import read_xlsx
from app.files.schemas import FileOptions
from app.runtime.decoding import decode

_CODE_FENCE = re.compile(r"```\w* *(?=[\r\n])")
_WORKBOOK_SIGNATURES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")


def read_file(data: bytes, columns: Columns, kind: str, options: FileOptions) -> Table:
    if options.format is None:
        raise Invalid.in_field("format", "name the file's format: csv, tsv, xlsx, jsonl or text")
    # An empty collection exports as a JSON Lines file of no bytes.
    if not data and options.format != "jsonl":
        raise Invalid("the file is empty")
    if options.format == "xlsx":
        return read_xlsx(_within_limits(data), columns, kind, options.sheet)
    text = read_text(data, options.encoding)
    if options.format == "jsonl":
        return read_json_lines(text, columns)
    likeliest = "," if options.format == "csv" else "\t"
    # Excel saves a table as "Unicode Text" with the ending .txt.
    if options.format == "text" and kind == "sentences" and not (options.rename or _is_table(text[:10_000], columns)):
        return read_plain_text(text)
    return read_delimited(text, columns, likeliest)


def read_text(data: bytes, encoding: str | None) -> str:
    if data.startswith(_WORKBOOK_SIGNATURES):
        raise Invalid.in_field("format", "the file is a workbook or an archive, not text; an .xlsx file needs `xlsx`")
    text = decode(_within_limits(data), encoding)
    if "\0" in text[:4]:
        raise Invalid.in_field(
            "encoding", "the file begins with NUL characters; if it is UTF-16, name utf-16le or utf-16be"
        )
    return _without_code_fence(text)


def _without_code_fence(text: str) -> str:
    """As copied from a chat or a README. Its lines are left empty, so that rows keep their numbers."""
    opening = _CODE_FENCE.match(text)
    return text[opening.end() :].rstrip().removesuffix("```") if opening else text


def _within_limits(data: bytes) -> bytes:
    if len(data) > MAX_FILE_BYTES:
        raise TooLarge(f"the file is larger than the limit of {MAX_FILE_BYTES // 2**20} MiB; import it in parts")
    return data


def _is_table(start: str, columns: Columns) -> bool:
    lines = [line.strip() for line in start.splitlines() if line.strip()][:20]
    is_tabbed = len(lines) > 1 and all("\t" in line for line in lines)
    return is_tabbed or find_delimited_header(start, columns, "\t")[1].complete
