from typing import Annotated

from fastapi import Depends, Path, Query, Response
from fastapi.responses import StreamingResponse

from app.crowd.reads import find_document
from app.documents import progress, translated, versions
from app.documents.reading import Upload
from app.documents.schemas import Document, UploadedDocument, UploadOptions
from app.formats.base import Languages
from app.formats.catalog import FORMATS
from app.runtime.fields import EitherWayQuery, Id, Page
from app.runtime.web.access import Reader, UploadLanguages, Writer
from app.runtime.web.bodies import FILES_READ_AT_ONCE, FileBody, a_file_such_as
from app.runtime.web.downloads import a_file_in, download
from app.runtime.web.routing import project_router

router = project_router("Documents")

DocumentId = Annotated[Id, Path(description="The document's id, percent-encoded.")]

_EXAMPLE = a_file_such_as(
    """#. The heading of the timetable.
msgid "Departures from the quay"
msgstr ""

#, python-format
msgid "%(count)d ferry is delayed."
msgid_plural "%(count)d ferries are delayed."
msgstr[0] ""
msgstr[1] ""
"""
)


def _read_upload(languages: UploadLanguages, options: Annotated[UploadOptions, Query()], body: FileBody) -> Upload:
    return Upload(body, options, Languages(*languages))


@router.post(
    "/documents",
    status_code=201,
    openapi_extra=_EXAMPLE,
    responses={200: {"model": UploadedDocument, "description": "It replaces an earlier version, or is a dry run."}},
)
def upload_document(
    upload: Annotated[Upload, Depends(_read_upload, max_concurrency=FILES_READ_AT_ONCE)], scope: Writer, reply: Response
) -> UploadedDocument:
    """Send the file as the body. What it does not have a translation for becomes sentences, to be ordered with
    `documents`. A new version keeps the work on all that is unchanged."""
    document = versions.store_document(scope, upload)
    reply.status_code = 201 if document.version == 1 and not document.dry_run else 200
    return document


@router.get("/documents")
def list_documents(scope: Reader, query: Annotated[EitherWayQuery, Query()]) -> Page[Document]:
    """In the order in which they were first uploaded."""
    return progress.list_documents(scope, query)


@router.get("/documents/{document}")
def read_document(scope: Reader, document: DocumentId) -> Document:
    """How much of it is done."""
    return progress.describe_documents(scope, [find_document(scope, document)])[0]


@router.get(
    "/documents/{document}/translated",
    response_class=StreamingResponse,
    responses=a_file_in(*(kind.media_type for kind in FORMATS.values())),
)
def download_translation(scope: Reader, document: DocumentId) -> StreamingResponse:
    """The file in UTF-8, with every accepted translation in its place. One that no grader has seen is marked for
    review, where the format can say so."""
    return _download(translated.translated_file(scope, find_document(scope, document)))


@router.get("/documents/{document}/original", response_class=StreamingResponse, responses=a_file_in())
def download_original(scope: Reader, document: DocumentId) -> StreamingResponse:
    """The latest version, as it was uploaded."""
    return _download(translated.original_file(find_document(scope, document)))


@router.delete("/documents/{document}", status_code=204)
def delete_document(scope: Writer, document: DocumentId) -> None:
    """Forget the file. Orders stop buying its sentences. Those that have been ordered or worked on stay, with their
    work."""
    versions.delete_document(scope, document)


def _download(file: translated.Download) -> StreamingResponse:
    return download(file.name, file.media_type, lambda target: target.write(file.content))
