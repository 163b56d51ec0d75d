"""The routes that import and export files."""

from collections.abc import Callable
from functools import partial
from typing import IO, Annotated, TypeVar, get_args

from fastapi import Depends, Path, Query, Request
from fastapi.responses import StreamingResponse

from app.files import exports
from app.files.glossary import GlossaryImport
from app.files.imports import Import
from app.files.kinds import FORMAT_BY_MEDIA_TYPE, MEDIA_TYPES, ExportFormat, ExportKind, ImportKind
from app.files.payments import PaymentImport, export_owed
from app.files.schemas import (
    ExportQuery,
    FileOptions,
    Imported,
    ImportedGlossary,
    ImportedPayment,
    ImportedWordList,
    ImportOptions,
    PaymentImportOptions,
    PaymentsExportQuery,
)
from app.files.word_lists import WordListImport
from app.payments.service import NOT_OWED
from app.resources.schemas import MAX_LISTS
from app.runtime.fields import Id
from app.runtime.web.access import Reader, UploadLanguages, Writer
from app.runtime.web.bodies import FILES_READ_AT_ONCE, FileBody, a_file_such_as, media_type_of
from app.runtime.web.downloads import a_file_in, download
from app.runtime.web.routing import conflict, project_router

router, payments_router = project_router("Files"), project_router("Payments")
# The first route that matches answers, and `{kind}` would match `payments`.
routers = [payments_router, router]

OptionsT = TypeVar("OptionsT", bound=FileOptions)

_SENTENCES = a_file_such_as("id,text,reference\nbuoy,The buoy marks the channel.,Die Boje markiert die Fahrrinne.\n")
_WORDS = a_file_such_as("word,level\nthe,A1\nferry,B1\nquay,C1\n")
_PAID = a_file_such_as("id,owed\nreviewer,1\n")
_TERMS = a_file_such_as("source,target,note\nquay,Kai,Where ships are moored.\ncar ferry,Autofähre,\n")
_DOWNLOAD = a_file_in(*(MEDIA_TYPES[name] for name in get_args(ExportFormat)))


def _with_format(options: OptionsT, request: Request) -> OptionsT:
    """The options, with the format that `Content-Type` names if they name none."""
    return options.model_copy(update={"format": options.format or FORMAT_BY_MEDIA_TYPE.get(media_type_of(request))})


def _read_import(
    languages: UploadLanguages,
    request: Request,
    kind: Annotated[ImportKind, Path(description="A collection, or `label-studio` for a whole JSON export.")],
    options: Annotated[ImportOptions, Query()],
    body: FileBody,
) -> Import:
    return Import(kind, body, _with_format(options, request), languages[0])


def _read_word_list(
    _: UploadLanguages, request: Request, options: Annotated[FileOptions, Query()], body: FileBody
) -> WordListImport:
    return WordListImport(body, _with_format(options, request))


def _read_glossary(
    languages: UploadLanguages, request: Request, options: Annotated[FileOptions, Query()], body: FileBody
) -> GlossaryImport:
    return GlossaryImport(body, _with_format(options, request), *languages)


def _read_payment(
    _: UploadLanguages, request: Request, options: Annotated[PaymentImportOptions, Query()], body: FileBody
) -> PaymentImport:
    return PaymentImport(body, _with_format(options, request))


@payments_router.get(
    "/exports/payments",
    response_class=StreamingResponse,
    responses=a_file_in(MEDIA_TYPES["csv"], MEDIA_TYPES["xlsx"], MEDIA_TYPES["jsonl"]),
)
def export_payments(scope: Reader, query: Annotated[PaymentsExportQuery, Query()]) -> StreamingResponse:
    """A row for each translator and grader who is still owed something. Once you have paid them, send the same file
    to `POST /imports/payments`."""
    ending = "csv" if query.format == "bulk" else query.format
    write = partial(export_owed, scope, query)
    return download(f"{scope.project.id}-payments.{ending}", MEDIA_TYPES[ending], write)


@payments_router.post("/imports/payments", openapi_extra=_PAID, responses=conflict(NOT_OWED))
def import_payment(
    file: Annotated[PaymentImport, Depends(_read_payment, max_concurrency=FILES_READ_AT_ONCE)], scope: Writer
) -> ImportedPayment:
    """Record an export of payments, in any of its formats, as paid. Delete the rows of those whom you have not paid."""
    return file.store(scope)


# Before the next route, whose `{kind}` would match `glossary`.
@router.post("/imports/glossary", openapi_extra=_TERMS)
def import_glossary(
    file: Annotated[GlossaryImport, Depends(_read_glossary, max_concurrency=FILES_READ_AT_ONCE)], scope: Writer
) -> ImportedGlossary:
    """Replace the glossary from TBX, or from a table with the columns `source`, `target` and `note`. The project's
    languages may head the first two, as in `en-US` or `German`."""
    return file.store(scope)


@router.post(
    "/imports/{kind}",
    openapi_extra=_SENTENCES,
    responses=conflict("A row would replace a text that clicks or grades refer to."),
)
def import_file(
    file: Annotated[Import, Depends(_read_import, max_concurrency=FILES_READ_AT_ONCE)], scope: Writer
) -> Imported:
    """Store a CSV, TSV, XLSX or JSON Lines file, or sentences as plain text, whole or not at all. Columns have the
    API's field names, and `reference` holds a single reference. An absent column keeps the stored value and an empty
    cell clears it. Translations with a verdict or a rating bring their grades. Each error names its row and column.
    """
    return file.store(scope)


@router.post(
    "/imports/word-lists/{word_list}",
    openapi_extra=_WORDS,
    responses=conflict(f"The project has {MAX_LISTS} lists already."),
)
def import_word_list(
    file: Annotated[WordListImport, Depends(_read_word_list, max_concurrency=FILES_READ_AT_ONCE)],
    scope: Writer,
    word_list: Annotated[Id, Path(description="Your name for the list.")],
) -> ImportedWordList:
    """Add or replace a word list from a file with the columns `word`, and `frequency` or `level`."""
    return file.store(scope, word_list)


@router.get("/exports/{kind}", response_class=StreamingResponse, responses=_DOWNLOAD)
def export_file(
    scope: Reader,
    kind: Annotated[ExportKind, Path(description="A collection, `glossary`, or the `accepted` or `delivered` texts.")],
    query: Annotated[ExportQuery, Query()],
) -> StreamingResponse:
    """A whole collection, as it stood at one moment, in a form that imports again unchanged."""
    return _download(f"{scope.project.id}-{kind}", query.format, partial(exports.export, scope, kind))


@router.get("/exports/orders/{order}", response_class=StreamingResponse, responses=_DOWNLOAD)
def export_order_results(
    scope: Reader, order: Annotated[Id, Path(description="The order's id.")], query: Annotated[ExportQuery, Query()]
) -> StreamingResponse:
    """Each sentence of an order with its best translation so far. TMX and XLIFF hold only the accepted ones."""
    return _download(f"{scope.project.id}-{order}", query.format, partial(exports.export_results, scope, order))


def _download(name: str, format_: ExportFormat, write: Callable[[ExportFormat, IO[bytes]], None]) -> StreamingResponse:
    return download(f"{name}.{format_}", MEDIA_TYPES[format_], partial(write, format_))
