"""The commands `translate` and `fetch`."""

import shlex
import sys
import time
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from app.cli.options import Project
from app.cli.output import progress_bar, write_out
from app.errors import Invalid, quoted
from app.files.limits import MAX_FILE_BYTES
from app.formats.names import ENDINGS, DocumentFormat

if TYPE_CHECKING:
    from app.documents.commissions import Commission
    from app.documents.schemas import Document

_POLL_SECONDS = 2


def translate(
    file: Annotated[typer.FileBinaryRead, typer.Argument(help="A PO, XLIFF, SRT, text, Markdown or JSON file.")],
    source: Annotated[str | None, typer.Option("--from", help="The file's language, such as en.")] = None,
    target: Annotated[str | None, typer.Option("--to", help="The language to translate it into.")] = None,
    project: Annotated[str | None, typer.Option(help="Made if need be. Default: the languages, as in en-de.")] = None,
    id_: Annotated[str | None, typer.Option("--id", help="The document's id. Default: the file's name.")] = None,
    format_: Annotated[DocumentFormat | None, typer.Option("--format", help="Default: by the file's ending.")] = None,
    encoding: Annotated[str | None, typer.Option(help="For a file that is not UTF-8, such as windows-1252.")] = None,
    retranslate: Annotated[bool, typer.Option("--retranslate", help="Do not keep the file's translations.")] = False,
    price: Annotated[int, typer.Option(help="What a translator earns for a sentence, in cents or the like.")] = 0,
    price_per_word: Annotated[int, typer.Option(help="And for each word, on top of that.")] = 0,
    grader_price: Annotated[int, typer.Option(help="What a grader earns for a verdict.")] = 0,
    budget: Annotated[int | None, typer.Option(help="The most to spend on translators. Default: no limit.")] = None,
    graders: Annotated[bool, typer.Option(help="Have each translation reviewed before it is accepted.")] = True,
    run_length: Annotated[int, typer.Option(help="How many neighbouring sentences go to one translator.")] = 5,
    instructions: Annotated[str | None, typer.Option(help="Shown to translators and graders.")] = None,
    address: Annotated[
        str, typer.Option(envvar="DRAGOMAN_PUBLIC_URL", help="Where the crowd reaches the server.")
    ] = "http://127.0.0.1:8000",
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Show the quote, but store nothing.")] = False,
    as_json: Annotated[bool, typer.Option("--json", help="Print all that was made, as the API would.")] = False,
) -> None:
    """Open an order for a file, or for what is new in it, and print a quote and the crowd's invitations."""
    from app.db.database import rolled_back_if_dry
    from app.db.migrate import open_database
    from app.documents import commissions
    from app.documents.reading import Upload
    from app.documents.schemas import UploadOptions
    from app.settings import load_settings

    name = Path(file.name)
    options = UploadOptions.checked(
        id=id_ or name.name, format=format_ or _format_of(name), encoding=encoding, retranslate=retranslate
    )
    terms = commissions.Terms.checked(
        price=price,
        price_per_word=price_per_word,
        grader_price=grader_price,
        budget=budget,
        graders=graders,
        run_length=run_length,
        instructions=instructions,
        address=address,
        may_replace_unlike=bool(id_),
    )
    database = open_database(load_settings().database_url)
    with database.reading() as session:
        wanted = commissions.wanted_project(session, project, source, target)
    with progress_bar() as bar:
        task = bar.add_task("Reading", total=len(commissions.STEPS) + 1)
        upload = Upload(file.read(MAX_FILE_BYTES + 1), options, commissions.languages_of(wanted))
        with database.writing() as session, rolled_back_if_dry(session, dry_run):
            made = commissions.commission(
                session, wanted, upload, terms, lambda step: bar.update(task, description=step, advance=1)
            )
    if dry_run:
        made = made.model_copy(update={"order": None, "invitations": []})
    print(made.model_dump_json(indent=2) if as_json else "\n".join(_summary(made, dry_run)))


def fetch(
    project: Project,
    document: Annotated[str, typer.Argument(help="The document's id.")],
    file: Annotated[
        Path | None, typer.Argument(dir_okay=False, help="Or - for standard output. Default: as in manual.de.po.")
    ] = None,
    wait: Annotated[bool, typer.Option("--wait", help="First wait until no order is at work on it.")] = False,
) -> None:
    """Write a document with the translations that have been accepted so far, and say how much of it is done."""
    from app.crowd.reads import find_document
    from app.db.migrate import open_database
    from app.documents.progress import describe_documents
    from app.documents.translated import translated_file, translated_name
    from app.runtime.auth import OPERATOR, open_project
    from app.settings import load_settings

    database = open_database(load_settings().database_url, create=False)
    with database.reading() as session:
        scope = open_project(session, OPERATOR, project, "read")
        path = file or Path(translated_name(find_document(scope, document), scope.project.target_language))
    if not file and path.exists():
        raise Invalid(f"{path} exists; to replace it, give its name as the last argument")
    with progress_bar(counting=True) as bar:
        task = bar.add_task("Accepted", total=None)
        while True:
            with database.reading() as session:
                scope = open_project(session, OPERATOR, project, "read")
                [state] = describe_documents(scope, [stored := find_document(scope, document)])
                bar.update(task, completed=state.accepted, total=state.sentences)
                if not (wait and state.ordered):
                    content = translated_file(scope, stored).content
                    break
            time.sleep(_POLL_SECONDS)
    is_piped = str(path) == "-"
    write_out(BytesIO(content), None if is_piped else path)
    if not is_piped:
        print(f"Wrote {path}.", file=sys.stderr)
    print(*_progress_of(state), sep="\n", file=sys.stderr)


def _format_of(file: Path) -> DocumentFormat:
    for name, endings in ENDINGS.items():
        if file.suffix.lower() in endings:
            return name
    raise Invalid(f"the file's ending names no format; add --format, one of {', '.join(ENDINGS)}")


def _progress_of(document: "Document") -> Iterator[str]:
    everything = document.sentences + document.kept
    yield f"Translated: {everything - document.remaining:,} of {everything:,} texts."
    if document.accepted_ungraded:
        yield f"Accepted without a grader: {document.accepted_ungraded:,}. PO and XLIFF files mark them for review."
    if unordered := document.remaining - document.ordered:
        yield f"Not ordered, or given up on: {unordered:,}. Once the order has finished, translate the file again."


def _summary(made: "Commission", dry_run: bool) -> Iterator[str]:
    document, quote = made.document, made.quote
    yield f"Document {quoted(document.id)}, version {document.version}, in the project {quoted(made.project)}."
    yield from (f"Note: {notice}." for notice in document.notices)
    if document.removed:
        yield f"Sentences of the last version that are no longer needed: {document.removed:,}."
    if document.kept or document.accepted:
        yield f"Texts that are translated already: {document.kept + document.accepted:,}."
    if document.ordered:
        yield f"Sentences that an earlier order is at work on, under its own terms: {document.ordered:,}."
    if not quote:
        yield "There is nothing to order."
    else:
        yield f"Sentences to translate: {quote.sentences:,}. Words in them: {quote.words:,}."
        yield f"Quote: {quote.least:,} with one translation of each, and {quote.most:,} with {quote.attempts}."
        if crowd := quote.with_present_crowd:
            yield f"With the project's present translators, expect {crowd.expected.cost:,.0f} for translation."
    if made.order:
        yield f"\nThe order {quoted(made.order.id)} is open. While `dragoman serve` runs, people join it here:"
        yield from (f"  {each.role.capitalize() + 's:':<13}{each.url}" for each in made.invitations)
    if dry_run:
        yield "This was a dry run: nothing was stored."
    else:
        yield f"\nTo get the translation: {shlex.join(['dragoman', 'fetch', made.project, document.id, '--wait'])}"
