"""Reads and writes files with no database."""

import pytest
from hypothesis import strategies as st

from app.errors import DragomanError
from app.formats.base import Languages, Target
from app.formats.catalog import read_document, write_document

AWKWARD = [
    "<",
    ">",
    "&",
    "&amp;",
    '"',
    "'",
    "\\",
    "\\n",
    "\n",
    "\n\n",
    "-->",
    "]]>",
    "<b>",
    "#",
    "%",
    "{",
    "*",
    "_",
    "`",
]
AWKWARD += [
    "[",
    "](x)",
    "|",
    " ",
    "\t",
    "1. ",
    "- ",
    "msgid",
    "00:00:01,000 --> 00:00:02,000",
    "12",
    "😀",
    "עברית",
    "語",
]
texts = (
    st.lists(
        st.sampled_from(AWKWARD) | st.text(st.characters(exclude_categories=["Cs", "Cc", "Cn"]), max_size=5), max_size=8
    )
    .map("".join)
    .filter(str.strip)
)
"""What a translator might type."""


def read(name, content, source="en", target="de", encoding=None):
    data = content.encode() if isinstance(content, str) else content
    return read_document(data, name, Languages(source, target), encoding)


def sources(name, content, **languages):
    return [unit.source for unit in read(name, content, **languages).units]


def translate(name, content, translations, *, needs_review=False, **languages):
    """`translations` has a text or None for each unit."""
    data = content.encode() if isinstance(content, str) else content
    targets = [text and Target(text, needs_review) for text in translations]
    return write_document(read(name, data, **languages), data, targets).decode()


def refusal(name, content, **options):
    with pytest.raises(DragomanError) as error:
        read(name, content, **options)
    return error.value.detail
