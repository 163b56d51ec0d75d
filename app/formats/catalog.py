"""The list of all formats, and how a file's bytes become one of them and back."""

from codecs import BOM_UTF8, BOM_UTF16_BE, BOM_UTF16_LE
from collections.abc import Sequence

from app.errors import Invalid
from app.formats.base import File, Languages, Target
from app.formats.json_catalog import JsonCatalog
from app.formats.markdown import MarkdownFile
from app.formats.names import DocumentFormat
from app.formats.plain_text import PlainTextFile
from app.formats.po.file import PoFile
from app.formats.subrip import SubRipFile
from app.formats.xliff.file import XliffFile
from app.runtime.decoding import decode

FORMATS: dict[DocumentFormat, type[File]] = {
    "po": PoFile,
    "xliff": XliffFile,
    "srt": SubRipFile,
    "text": PlainTextFile,
    "markdown": MarkdownFile,
    "json": JsonCatalog,
}


def read_document(data: bytes, name: DocumentFormat, languages: Languages, encoding: str | None = None) -> File:
    """Reads the file in the encoding that is named, or else in the one that it declares, or else as UTF-8."""
    kind = FORMATS[name]
    declared = kind.encoding_declaration.search(data) if kind.encoding_declaration else None
    text = decode(data, encoding or (declared[1].decode() if declared else None))
    if not text.strip():
        raise Invalid("the file is empty")
    if "\0" in text:
        raise Invalid("the file holds NUL characters; if it is UTF-16, name its `encoding`, or save it as UTF-8")
    return kind(text, languages)


def write_document(file: File, original: bytes, targets: Sequence[Target | None]) -> bytes:
    """Returns the translated file in UTF-8, since its own encoding may lack the target language's letters."""
    had_mark = original.startswith((BOM_UTF8, BOM_UTF16_BE, BOM_UTF16_LE))
    return file.translated(targets).encode("utf-8-sig" if had_mark and file.keeps_byte_order_mark else "utf-8")
