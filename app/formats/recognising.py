"""Tells a document by how it begins, so that one sent as something else is refused rather than misread."""

import re

import webencodings

from app.errors import Invalid
from app.formats.names import DocumentFormat

_START_BYTES = 2**17
_PROLOG = r"\s*+(?:(?:<\?[^>]*+>|<!--.*?-->|<!DOCTYPE[^>]*+>)\s*+)*+"
_BEGINNINGS: dict[DocumentFormat, re.Pattern[str]] = {
    "po": re.compile(r'\s*+(?:#[^\r\n]*+\s++)*+msg(?:id|ctxt)[ \t]*+"'),
    "xliff": re.compile(rf"{_PROLOG}<(?:\w++:)?xliff[\s>]", re.DOTALL),
    "srt": re.compile(r"\s*+(?:[0-9]++\s++)?[0-9]++:[0-9]++:[0-9]++[,.:][0-9]++[ \t]*+-->[ \t]*+[0-9]"),
    "json": re.compile(r'\s*+(?:\[\s*+)?\{\s*+"(?:[^"\\\r\n]|\\.)*+"\s*+:'),
}
_NOT_READ = {
    "a PDF file": re.compile("%PDF-"),
    "an archive, or a file of Word or Excel": re.compile("PK\x03\x04|\xd0\xcf\x11\xe0"),
    "a compiled catalog": re.compile("\xde\x12\x04\u2022|\u2022\x04\x12\xde"),
    "RTF": re.compile(r"\{\\rtf"),
    "WebVTT": re.compile(r"WEBVTT\s"),
    "HTML": re.compile(r"\s*+<(?:!DOCTYPE html|html)[\s>]", re.IGNORECASE),
}


def recognised_format(data: bytes) -> DocumentFormat | None:
    """Returns the format that the file evidently has. Plain text and Markdown have no sure sign."""
    start = _start_of(data)
    return next((name for name, beginning in _BEGINNINGS.items() if beginning.match(start)), None)


def refuse_other_format(data: bytes, name: DocumentFormat) -> None:
    if (found := recognised_format(data)) not in (None, name):
        raise Invalid.in_field("format", f"the file is {found}, not {name}; send it with the format `{found}`")
    start = _start_of(data)
    for kind, beginning in _NOT_READ.items():
        if beginning.match(start):
            raise Invalid(f"the file is {kind}, which is not read; convert it to XLIFF, PO, SRT or plain text")
    if name != "xliff" and start.lstrip().startswith("<?xml"):
        raise Invalid.in_field("format", "the file is XML, of which only XLIFF is read, with the format `xliff`")


def _start_of(data: bytes) -> str:
    return str(webencodings.decode(data[:_START_BYTES], "windows-1252")[0])
