"""What a sentence has from its place in a document."""

from app.runtime.fields import Output


class Constraints(Output):
    """What the sentence's place in a document demands. The checks hold translations to it."""

    max_length: int | None = None
    """In characters, without inline codes."""
    max_bytes: int | None = None
    """In UTF-8."""
    seconds: float | None = None
    """How long a subtitle is on screen."""
    optional_placeholder: str | None = None
    """The number, in a plural form that is for one number alone."""


class Suggestion(Output):
    """A translation to start from."""

    text: str
    source: str | None
    """The similar sentence of an earlier version that it translates. Null if it comes from the file itself."""


class Neighbour(Output):
    source: str
    translation: str | None
    """The accepted one, or the one that the file had."""


class Neighbours(Output):
    """In reading order."""

    before: list[Neighbour]
    after: list[Neighbour]
