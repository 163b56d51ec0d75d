"""The names that routes and commands share. Light, so that `dragoman --help` may import it."""

from typing import Literal

Collection = Literal["translators", "sentences", "clicks", "translations", "grades"]
ImportKind = Literal[Collection, "label-studio"]
ExportKind = Literal[Collection, "accepted"]
ImportFormat = Literal["csv", "tsv", "xlsx", "jsonl", "text"]
ExportFormat = Literal["csv", "xlsx", "jsonl", "tmx", "xliff"]
DecimalMark = Literal["point", "comma"]

MEDIA_TYPES: dict[ImportFormat | ExportFormat, str] = {
    "csv": "text/csv",
    "tsv": "text/tab-separated-values",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
    "jsonl": "application/jsonl",
    "text": "text/plain",
    "tmx": "application/x-tmx+xml",
    "xliff": "application/xliff+xml",
}

EXACT_TEXT_PROPERTY = "Dragoman exact text"
"""A workbook has no quotes to show that the spaces around a text are meant, so an export says so in a property."""
