"""What a translation's place in a document demands of it."""

import re
import unicodedata
from typing import Any, NamedTuple, Self

INLINE_CODE = re.compile(r"</?[0-9]{1,6}>|<[0-9]{1,6}/>")
"""The placeholder for a piece of a document's markup."""


class Constraints(NamedTuple):
    max_length: int | None = None
    """In characters."""
    max_bytes: int | None = None
    """In UTF-8."""
    seconds: float | None = None
    """How long a subtitle is on screen."""
    optional_placeholder: str | None = None
    """The number, in a plural form that is for one number alone."""

    def given(self) -> dict[str, Any]:
        return {name: value for name, value in self._asdict().items() if value is not None}

    def tightened(self, other: Self) -> Self:
        """Returns what a translation must meet to stand in both places."""
        ours = self.given()
        limits = {name: min(value, ours.get(name, value)) for name, value in other.given().items()}
        optional = self.optional_placeholder if self.optional_placeholder == other.optional_placeholder else None
        return self._replace(**limits)._replace(optional_placeholder=optional)

    def excess(self, text: str) -> tuple[int, int]:
        """Returns by how many characters, and by how many bytes, the text is too long. Inline codes do not count."""
        shown = unicodedata.normalize("NFC", INLINE_CODE.sub("", text))
        lengths = (len(shown), self.max_length), (len(shown.encode()), self.max_bytes)
        characters, bytes_ = (0 if limit is None else max(length - limit, 0) for length, limit in lengths)
        return characters, bytes_


UNCONSTRAINED = Constraints()
