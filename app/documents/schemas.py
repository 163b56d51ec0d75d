from datetime import datetime

from pydantic import ConfigDict, Field

from app.formats.names import DocumentFormat
from app.runtime.fields import Id, Input, Label, Output


class UploadOptions(Input):
    # A query's values are all strings.
    model_config = ConfigDict(strict=False)

    id: Id = Field(examples=["harbour.po"])
    """Your name for the document, such as the file's. Under an id that exists, this is its new version."""
    format: DocumentFormat = Field(examples=["po"])
    encoding: Label | None = None
    """For a file that is not UTF-8 and does not say what it is, such as `windows-1252` or `shift_jis`."""
    retranslate: bool = False
    """Make sentences of the units that the file has a translation for, too. Those translations become suggestions."""
    dry_run: bool = False
    """Check everything and answer as usual, but store nothing."""
    preview: bool = False
    """Answer with the first ten texts too."""


class Document(Output):
    id: str
    format: DocumentFormat
    version: int
    sentences: int
    """The different texts that need a translation from the crowd, whether or not they have one yet."""
    kept: int
    """The different texts whose translation came with the file."""
    accepted: int
    """How many of `sentences` have a translation in the file that you would get now."""
    accepted_ungraded: int
    """How many of `accepted` no grader has seen."""
    remaining: int
    remaining_words: int
    ordered: int
    """How many of `remaining` an order is at work on: open, leased or with graders."""
    done: float
    """The share of `sentences` and `kept` that is translated."""
    notices: list[str]
    """What was assumed in reading it, or looks wrong."""
    created_at: datetime
    updated_at: datetime


class PreviewText(Output):
    source: str
    context: str | None
    translation: str | None
    """The one that it keeps from the file."""


class UploadedDocument(Document):
    added: int
    """Sentences that the version before did not have."""
    removed: int
    """Its sentences that this version does not need. Their translations and grades stay."""
    suggestions: int
    """How many of `added` come with a translation to start from."""
    dry_run: bool
    preview: list[PreviewText]
    """Empty unless it was asked for."""
