"""Decodes an uploaded file."""

import webencodings

from app.errors import Invalid, quoted


def decode(data: bytes, encoding: str | None = None) -> str:
    """The file's text, read as UTF-8 unless an encoding is named. A byte order mark overrides both."""
    try:
        return str(webencodings.decode(data, encoding or "utf-8", errors="strict")[0])
    except LookupError:
        hint = "use its name on the web, such as utf-8, latin1, windows-1252, shift_jis, gbk or euc-kr"
        raise Invalid.in_field("encoding", f"{quoted(encoding or '')} is not a known encoding; {hint}") from None
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise Invalid(
            f"line {line} is not valid {error.encoding}; save the file as UTF-8, or name its `encoding`, "
            "such as windows-1252 or shift_jis"
        ) from None
