"""The options and replies of imports and exports."""

from typing import Any, get_args

from pydantic import ConfigDict, Field, field_validator

from app.files.kinds import Collection, DecimalMark, ExportFormat, ImportFormat, PaymentsFormat
from app.formats.names import DocumentFormat
from app.glossary.schemas import Glossary
from app.payments.schemas import WorkFilter
from app.resources.schemas import ListKind
from app.runtime.fields import Counts, Id, Input, Label, Output, QueryInput


def why_no_table(format_: object) -> str:
    return (
        f"a file in the format {format_} is a document, not a table; send it to "
        f"POST /v1/projects/{{project}}/documents?format={format_}, or use `dragoman translate`"
    )


class FileOptions(Input):
    # A query's values are all strings.
    model_config = ConfigDict(strict=False)

    format: ImportFormat | None = Field(default=None, examples=["csv"])
    """Needed unless the `Content-Type` names it, as `text/csv` does. `tbx` is for a glossary."""
    encoding: Label | None = None
    """For a text file that is not UTF-8 and has no byte order mark, such as `windows-1252` or `shift_jis`."""
    rename: list[Label] = Field(default=[], max_length=100)
    """`COLUMN:FIELD` reads one of the file's columns as a field, as in `Source:text`. `COLUMN:` leaves it out.
    Where a row holds several items, `*` stands for their number, as in `Answer.text*:text`. In a file of work, the
    field `source` finds or adds the sentence by its text."""
    sheet: str | None = Field(default=None, max_length=100)
    """Which sheet of a workbook to read, where several have the columns."""
    decimal: DecimalMark | None = None
    """The file's decimal mark. Needed only for a number that can be read both ways, such as 1,250."""
    dry_run: bool = False
    """Check everything and answer as usual, but store nothing."""
    preview: bool = False
    """Answer with the first ten rows too, as they were understood."""

    @field_validator("format", mode="before")
    @classmethod
    def _refuse_documents(cls, name: object) -> object:
        # Whoever names `json` here most likely means `jsonl`.
        if name not in ("text", "json") and name in get_args(DocumentFormat):
            raise ValueError(why_no_table(name))
        return name


class ImportOptions(FileOptions):
    create_translators: bool | None = None
    """Create the translators whom the file names and the project lacks. By default, only for `label-studio`."""
    id_field: Label | None = None
    """For `label-studio`: the data field that holds the sentence's id. By default the id is the task's."""
    unknown_label: list[Label] = Field(default=[], max_length=100)
    """For `label-studio`: the labels that mark unknown words. By default `Unknown`, or else the only one in use."""
    make_ids: bool = False
    """For `sentences`: a row without an `id` gets one that follows from its text."""
    engine: Id | None = None
    """For `machine-translations`: the engine of the rows that name none. A column `id` is then read as `sentence`, so
    an export of the sentences will do, once its `text` is translated."""


class PaymentImportOptions(WorkFilter, FileOptions):
    id: Id = Field(examples=["week-2"])
    """Your name for the payment."""


class ListName(Input):
    """Validates a word list's name that comes from the command line."""

    name: Id


class PreviewRow(Output):
    row: int
    values: dict[str, Any]
    """By field, as they were understood."""


class FileReport(Output):
    """What the reply to every import says about the file."""

    rows: int
    """The rows, lines or tasks that were read, without the header and empty ones."""
    ignored_columns: list[str]
    notices: list[str]
    """What was passed over or assumed."""
    dry_run: bool
    preview: list[PreviewRow] = Field(default=[], exclude_if=lambda rows: not rows)
    """Only if it was asked for."""


class Imported(FileReport, Counts):
    """`created` and `updated` count the kind that was asked for; for `label-studio`, all but translators."""

    collections: dict[Collection, Counts]
    """Everything that the file brought, such as the grades in a file of translations."""


class ImportedWordList(FileReport):
    name: str
    kind: ListKind
    words: int


class ImportedPayment(FileReport):
    id: str
    total: int


class PaymentsExportQuery(WorkFilter, QueryInput):
    format: PaymentsFormat = "csv"
    """`bulk` has a line such as `t01,4.25` for each person, and no header. It needs the project's `currency`."""


class ImportedGlossary(FileReport, Glossary):
    """`rows` counts the pairs of terms that the file has."""


class ExportQuery(QueryInput):
    format: ExportFormat = "csv"
    """`tmx` and `xliff` are for accepted translations and an order's results."""
