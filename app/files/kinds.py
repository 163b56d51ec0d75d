"""The kinds of content and the file formats. Imports nothing heavy, since `dragoman --help` loads it."""

from typing import Literal, get_args

Collection = Literal["translators", "graders", "sentences", "clicks", "translations", "grades", "machine-translations"]
ImportKind = Literal[Collection, "label-studio"]
ExportKind = Literal[Collection, "accepted", "delivered", "glossary"]
TableFormat = Literal["csv", "tsv", "xlsx", "jsonl", "text"]
ImportFormat = Literal[TableFormat, "tbx"]
ExportFormat = Literal["csv", "xlsx", "jsonl", "tmx", "xliff"]
PaymentsFormat = Literal["csv", "xlsx", "jsonl", "bulk"]
DecimalMark = Literal["point", "comma"]

MEDIA_TYPES: dict[ImportFormat | ExportFormat, str] = {
    "csv": "text/csv",
    "tsv": "text/tab-separated-values",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
    "jsonl": "application/jsonl",
    "text": "text/plain",
    "tbx": "application/x-tbx+xml",
    "tmx": "application/x-tmx+xml",
    "xliff": "application/xliff+xml",
}
FORMAT_BY_MEDIA_TYPE: dict[str, ImportFormat] = {
    **{MEDIA_TYPES[name]: name for name in get_args(ImportFormat)},
    # Browsers on Windows send a CSV file as Excel's.
    **dict.fromkeys(["application/csv", "application/vnd.ms-excel"], "csv"),
    **dict.fromkeys(["application/json", "application/x-ndjson", "application/ndjson"], "jsonl"),
    **dict.fromkeys(["application/jsonlines", "application/x-jsonlines", "application/x-jsonl"], "jsonl"),
    **dict.fromkeys(["application/x-tbx", "application/xml", "text/xml"], "tbx"),
}
FORMAT_BY_ENDING = {"txt": "text", "tab": "tsv", "ndjson": "jsonl", "json": "jsonl", "xlsm": "xlsx", "xlf": "xliff"}
"""The file endings that differ from their format's name."""
