"""Replies that are a file to save."""

import os
import re
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from functools import partial
from tempfile import TemporaryFile
from typing import IO, Any
from urllib.parse import quote

from fastapi.responses import StreamingResponse

from app.runtime.web.bodies import BYTES, BYTES_SCHEMA

_CHUNK_BYTES = 2**18


def download(filename: str, media_type: str, write: Callable[[IO[bytes]], object]) -> StreamingResponse:
    """A reply with the file that `write` produces as its attachment."""
    # On disk first, so that a slow download holds no database connection and a failure sends no partial file.
    with ExitStack() as on_failure:
        file = on_failure.enter_context(TemporaryFile())
        write(file)
        on_failure.pop_all()
    headers = {
        "Content-Disposition": _attachment(filename),
        "Content-Length": str(file.seek(0, os.SEEK_END)),
        "X-Content-Type-Options": "nosniff",
    }
    return StreamingResponse(_chunks(file), headers=headers, media_type=media_type)


def a_file_in(*media_types: str) -> dict[int | str, dict[str, Any]]:
    """The `responses` of a route that answers with a download."""
    content: dict[str, Any] = {BYTES: {"schema": BYTES_SCHEMA}} | {each: {} for each in media_types}
    return {200: {"description": "The file, as an attachment.", "content": content}}


def _chunks(file: IO[bytes]) -> Iterator[bytes]:
    with file:
        file.seek(0)
        yield from iter(partial(file.read, _CHUNK_BYTES), b"")


def _attachment(filename: str) -> str:
    """The `Content-Disposition` (RFC 6266) for the name, reduced to letters, digits and a few marks."""
    safe = re.sub(r"^\W|[^\w.-]", "_", filename)
    in_ascii = safe.encode("ascii", "replace").decode().replace("?", "_")
    return f"attachment; filename=\"{in_ascii}\"; filename*=UTF-8''{quote(safe)}"
