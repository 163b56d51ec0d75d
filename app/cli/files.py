"""The commands `import` and `export`."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryFile
from typing import TYPE_CHECKING, Annotated, Literal, cast, get_args

import typer

from app.cli.options import Project
from app.cli.output import progress_bar, write_out
from app.errors import FAULTS_IN_DETAIL, DragomanError, Invalid, quoted
from app.files.kinds import (
    FORMAT_BY_ENDING,
    DecimalMark,
    ExportFormat,
    ExportKind,
    ImportFormat,
    ImportKind,
    PaymentsFormat,
)
from app.files.limits import MAX_FILE_BYTES

if TYPE_CHECKING:
    from app.files.schemas import FileReport


def import_file(
    project: Project,
    kind: Annotated[
        Literal[ImportKind, "glossary", "word-list", "payments"],
        typer.Argument(help="What the file holds. An engine's output is machine-translations."),
    ],
    file: Annotated[typer.FileBinaryRead, typer.Argument(help="The file, or - for standard input.")],
    format_: Annotated[ImportFormat | None, typer.Option("--format", help="Default: by the file's ending.")] = None,
    encoding: Annotated[str | None, typer.Option(help="For a file that is not UTF-8, such as windows-1252.")] = None,
    rename: Annotated[
        list[str] | None, typer.Option(help="COLUMN:FIELD, as in Source:text or 'Answer.text*:text'; repeat for more.")
    ] = None,
    sheet: Annotated[str | None, typer.Option(help="Which sheet of a workbook to read.")] = None,
    decimal: Annotated[DecimalMark | None, typer.Option(help="The decimal mark, for numbers such as 1,250.")] = None,
    create_translators: Annotated[
        bool | None, typer.Option(help="Create translators whom the project lacks. Default: for label-studio only.")
    ] = None,
    id_field: Annotated[str | None, typer.Option(help="For label-studio: the data field with the id.")] = None,
    unknown_label: Annotated[
        list[str] | None, typer.Option(help="For label-studio: the label of unknown words; repeat for more.")
    ] = None,
    name: Annotated[str | None, typer.Option(help="The word list's or payment's name. Default: the file's.")] = None,
    order: Annotated[str | None, typer.Option(help="For payments: the order that they were exported for.")] = None,
    invitation: Annotated[str | None, typer.Option(help="For payments: likewise the invitation.")] = None,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Check everything, but store nothing.")] = False,
    as_json: Annotated[bool, typer.Option("--json", help="Print the reply that the API would give.")] = False,
) -> None:
    """Store a CSV, TSV, XLSX, JSON Lines, text or TBX file, whole or not at all. Needs no server."""
    from app.db.migrate import open_database
    from app.files.glossary import GlossaryImport
    from app.files.imports import Import
    from app.files.payments import PaymentImport
    from app.files.schemas import FileOptions, ImportOptions, ListName, PaymentImportOptions
    from app.files.word_lists import WordListImport
    from app.runtime.auth import OPERATOR, open_project
    from app.settings import load_settings

    if name and kind not in ("word-list", "payments"):
        raise Invalid("--name is for a word-list or payments")
    if kind not in get_args(ImportKind) and (id_field or unknown_label or create_translators):
        raise Invalid(f"--id-field, --unknown-label and --create-translators are not for the kind {kind}")
    if (order or invitation) and kind != "payments":
        raise Invalid("--order and --invitation are for payments")
    options = ImportOptions.checked(
        format=format_ or _format_by_ending(Path(file.name), get_args(ImportFormat)),
        encoding=encoding,
        rename=rename or [],
        sheet=sheet,
        decimal=decimal,
        create_translators=create_translators,
        id_field=id_field,
        unknown_label=unknown_label or [],
        dry_run=dry_run,
    )
    database = open_database(load_settings().database_url, create=False)
    with database.reading() as session:
        stored = open_project(session, OPERATOR, project, "read").project
        languages = stored.source_language, stored.target_language
    data = file.read(MAX_FILE_BYTES + 1)
    reply: FileReport
    with _listing_faults(), progress_bar() as bar:
        task = bar.add_task("Reading", total=None)
        if kind == "word-list":
            list_name, words = ListName.checked(name=name or Path(file.name).stem).name, WordListImport(data, options)
            with database.writing() as session:
                reply = words.store(open_project(session, OPERATOR, project, "write"), list_name)
        elif kind == "payments":
            reading = options.model_dump(include=set(FileOptions.model_fields))
            paid = PaymentImport(
                data,
                PaymentImportOptions.checked(
                    **reading, id=name or Path(file.name).stem, order=order, invitation=invitation
                ),
            )
            with database.writing() as session:
                reply = paid.store(open_project(session, OPERATOR, project, "write"))
        elif kind == "glossary":
            terms = GlossaryImport(data, options, *languages)
            with database.writing() as session:
                reply = terms.store(open_project(session, OPERATOR, project, "write"))
        else:
            rows = Import(kind, data, options, languages[0])
            bar.update(task, description="Storing", total=1)
            with database.writing() as session:
                scope = open_project(session, OPERATOR, project, "write")
                reply = rows.store(scope, lambda done: bar.update(task, completed=done))
    print(reply.model_dump_json(indent=2) if as_json else "\n".join(_summary(reply)))


def export_file(
    project: Project,
    kind: Annotated[
        Literal[ExportKind, "results", "payments"],
        typer.Argument(help="A collection, the glossary, accepted translations, an order's results, or what is owed."),
    ],
    file: Annotated[Path | None, typer.Argument(dir_okay=False, help="Default: standard output.")] = None,
    format_: Annotated[
        Literal[ExportFormat, "bulk"] | None, typer.Option("--format", help="Default: by the file's ending, or csv.")
    ] = None,
    order: Annotated[str | None, typer.Option(help="For results or payments: the order's id.")] = None,
    invitation: Annotated[str | None, typer.Option(help="For payments: only those who joined by it.")] = None,
) -> None:
    """Write a collection as CSV, XLSX or JSON Lines, or accepted translations as TMX or XLIFF. Needs no server."""
    from app.db.migrate import open_database
    from app.files import exports
    from app.files.payments import export_owed
    from app.files.schemas import PaymentsExportQuery
    from app.runtime.auth import OPERATOR, open_project
    from app.settings import load_settings

    if kind != "payments" and (kind == "results") != bool(order):
        raise Invalid("an order's results are exported with: results --order ID")
    if invitation and kind != "payments":
        raise Invalid("--invitation is for payments")
    named = format_ or (_format_by_ending(file, get_args(ExportFormat)) if file else "csv")
    if not named:
        raise Invalid(f"the file's ending names no format; add --format, one of {', '.join(get_args(ExportFormat))}")
    if named not in get_args(PaymentsFormat if kind == "payments" else ExportFormat):
        raise Invalid(f"{kind} cannot be exported as {named}")
    # An export that fails leaves an earlier file as it was.
    with TemporaryFile() as written:
        with open_database(load_settings().database_url, create=False).reading() as session:
            scope = open_project(session, OPERATOR, project, "read")
            if kind == "payments":
                query = PaymentsExportQuery.model_construct(
                    order=order, invitation=invitation, format=cast(PaymentsFormat, named)
                )
                export_owed(scope, query, written)
            elif kind == "results":
                exports.export_results(scope, str(order), cast(ExportFormat, named), written)
            else:
                exports.export(scope, kind, cast(ExportFormat, named), written)
        written.seek(0)
        write_out(written, file)


def _format_by_ending(file: Path, formats: tuple[str, ...]) -> str | None:
    ending = file.suffix.lower().removeprefix(".")
    return named if (named := FORMAT_BY_ENDING.get(ending, ending)) in formats else None


@contextmanager
def _listing_faults() -> Iterator[None]:
    """Prints every fault of an error that has more than its message can show."""
    try:
        yield
    except DragomanError as error:
        if len(error.faults) <= FAULTS_IN_DETAIL:
            raise
        print(*error.faults, sep="\n", file=sys.stderr)
        raise Invalid(f"nothing was stored, because of the {len(error.faults):,} errors above") from None


def _summary(reply: "FileReport") -> Iterator[str]:
    from app.files.schemas import Imported, ImportedGlossary, ImportedPayment, ImportedWordList

    yield f"Rows read: {reply.rows:,}"
    if isinstance(reply, Imported):
        for collection, counts in reply.collections.items():
            yield f"{collection.capitalize().replace('-', ' ')}: {counts.created:,} created, {counts.updated:,} updated"
    elif isinstance(reply, ImportedPayment):
        yield f"Total of the payment {quoted(reply.id)}, in the smallest unit: {reply.total:,}"
    elif isinstance(reply, ImportedGlossary):
        yield f"Terms in the glossary: {reply.terms:,}, in place of {reply.replaced:,}"
    elif isinstance(reply, ImportedWordList):
        yield f"Words in the {reply.kind} list {quoted(reply.name)}: {reply.words:,}"
    if reply.ignored_columns:
        yield f"Ignored columns: {', '.join(map(quoted, reply.ignored_columns))}"
    yield from (f"Note: {notice}" for notice in reply.notices)
    if reply.dry_run:
        yield "This was a dry run: nothing was stored."
