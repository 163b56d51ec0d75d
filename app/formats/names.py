"""The formats' names. Imports nothing heavy, since `dragoman --help` loads it."""

from typing import Literal

DocumentFormat = Literal["po", "xliff", "srt", "text", "markdown", "json"]

ENDINGS: dict[DocumentFormat, tuple[str, ...]] = {
    "po": (".po", ".pot"),
    "xliff": (".xlf", ".xliff", ".sdlxliff", ".mqxliff"),
    "srt": (".srt",),
    "text": (".txt",),
    "markdown": (".md", ".markdown"),
    "json": (".json", ".arb"),
}
"""The usual one first."""
