"""Request bodies, read within limits and before any transaction begins, so that a slow upload holds no lock."""

import json
from typing import Annotated, Any

from fastapi import Depends, Request

from app.errors import Invalid, TooLarge

MAX_BODY_BYTES = 32 * 2**20
MAX_JSON_VALUES = 2_000_000
FILES_READ_AT_ONCE = 2
BYTES, BYTES_SCHEMA = "application/octet-stream", {"type": "string", "format": "binary"}
"""How the OpenAPI document describes any file. Some generators of clients know no other media type for one."""


class BoundedRequest(Request):
    """A request whose body is read within the limits, into the attributes from which FastAPI takes it."""

    async def read_body(self) -> None:
        too_large = TooLarge(f"the body is larger than the limit of {MAX_BODY_BYTES // 2**20} MiB")
        if int(self.headers.get("content-length", 0)) > MAX_BODY_BYTES:
            raise too_large
        body = bytearray()
        async for chunk in self.stream():
            body += chunk
            if len(body) > MAX_BODY_BYTES:
                raise too_large
        self._body = bytes(body)

    def parse_json(self) -> None:
        if not self._body:
            return
        if media_type_of(self) != "application/json":
            raise Invalid("the body must be JSON, sent with the header 'Content-Type: application/json'")
        # Parsed, a body of tiny values takes thirty times its size.
        if sum(map(self._body.count, (b",", b"[", b"{"))) > MAX_JSON_VALUES:
            raise TooLarge(f"the body holds more than the limit of {MAX_JSON_VALUES:,} JSON values")
        try:
            self._json = json.loads(self._body, parse_int=_integer)
        except ValueError as error:
            raise Invalid(f"the body is not JSON in UTF-8: {error}") from None
        except RecursionError:
            raise Invalid("the body is nested deeper than any request of this API") from None


def _integer(digits: str) -> Any:
    """Parses a JSON integer. One of thousands of digits becomes a float, so that validation can name its field."""
    return int(digits) if len(digits) < 20 else float(digits)


async def _raw_body(request: Request) -> bytes:
    return await request.body()


RawBody = Annotated[bytes, Depends(_raw_body)]


def media_type_of(request: Request) -> str:
    return request.headers.get("content-type", "").partition(";")[0].strip().lower()


async def _file_body(request: Request, body: RawBody) -> bytes:
    if media_type_of(request) == "multipart/form-data":
        raise Invalid("send the file itself as the body, not a form: with curl, --data-binary @FILE")
    return body


FileBody = Annotated[bytes, Depends(_file_body)]


def a_file_such_as(example: str) -> dict[str, Any]:
    """The `openapi_extra` of a route that takes a `RawBody`."""
    return {"requestBody": {"required": True, "content": {BYTES: {"schema": BYTES_SCHEMA, "example": example}}}}
