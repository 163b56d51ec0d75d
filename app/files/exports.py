"""Exports of collections and of an order's results. Each is streamed from the transaction's snapshot."""

from collections.abc import Iterable, Iterator
from itertools import islice
from typing import IO, Any, Literal

from sqlalchemy import Label, Select, Text, case, cast, exists, select
from sqlalchemy.orm import QueryableAttribute

from app.crowd.delivered import delivered_texts
from app.crowd.verdicts import accepted_translations, translation_margin
from app.db.scope import Scope
from app.db.tables import (
    Click,
    Grade,
    Grader,
    MachineTranslation,
    PairTable,
    ProjectTable,
    Sentence,
    Term,
    Translation,
    Translator,
)
from app.errors import Invalid
from app.files.added_columns import HEADINGS
from app.files.kinds import Collection, ExportFormat, ExportKind
from app.files.writing.memories import Memory, Unit, write_tmx, write_xliff
from app.files.writing.tables import Sheet, write_csv, write_json_lines, write_xlsx
from app.orders.results import all_results
from app.orders.schemas import OrderResult
from app.orders.service import find_order

TABLE_WRITERS = {"csv": write_csv, "xlsx": write_xlsx, "jsonl": write_json_lines}
_MEMORY_WRITERS = {"tmx": write_tmx, "xliff": write_xliff}
_SENTENCES_AT_ONCE = 5_000
_RESULT_COLUMNS = (
    "sentence",
    "source",
    "state",
    "attention",
    "translator",
    "text",
    "judged",
    "mean_score",
    "attempts",
    "cost",
)
"""A spreadsheet's columns are read by position, so they do not grow with the API's fields."""

Query = Select[*tuple[Any, ...]]
Column = QueryableAttribute[Any]


def export(scope: Scope, kind: ExportKind, format_: ExportFormat, file: IO[bytes]) -> None:
    """Writes a collection, the glossary, or the accepted or delivered translations, to the file."""
    if format_ in TABLE_WRITERS:
        TABLE_WRITERS[format_](_sheet(scope, kind), file)
    elif kind == "accepted":
        _write_memory(scope, kind, (Unit(**row._asdict()) for row in scope.stream(_accepted(scope))), format_, file)
    else:
        raise Invalid.in_field("format", f"{format_} holds accepted translations; export the kind `accepted`")


def export_results(scope: Scope, order: str, format_: ExportFormat, file: IO[bytes]) -> None:
    """Writes an order's results: every sentence in a table, only the accepted ones in a translation memory."""
    results = all_results(scope, find_order(scope, order))
    if format_ in TABLE_WRITERS:
        columns = list(OrderResult.model_fields) if format_ == "jsonl" else _RESULT_COLUMNS
        rows = ([getattr(result, column) for column in columns] for result in results)
        TABLE_WRITERS[format_](Sheet("results", columns, rows), file)
    else:
        units = (
            Unit(result.sentence, result.source, result.translator, result.text, result.judged != "ungraded")
            for result in results
            if result.state == "accepted" and result.translator and result.text
        )
        _write_memory(scope, "results", units, format_, file)


def _write_memory(scope: Scope, name: str, units: Iterable[Unit], format_: ExportFormat, file: IO[bytes]) -> None:
    _MEMORY_WRITERS[format_](Memory(name, scope.project.source_language, scope.project.target_language, units), file)


def _sheet(scope: Scope, kind: ExportKind) -> Sheet:
    if kind == "delivered":
        return Sheet(kind, ["sentence", "source", "text", "graded"], _delivered(scope))
    query = _query(scope, kind)
    return Sheet(kind, query.selected_columns.keys(), scope.stream(query))


def _delivered(scope: Scope) -> Iterator[list[object]]:
    """Yields every sentence, so that the gaps show."""
    query = select(Sentence.pk, Sentence.id, Sentence.text).where(scope.owns(Sentence), ~Sentence.dropped)
    sentences = scope.stream(query.order_by(Sentence.pk))
    while batch := list(islice(sentences, _SENTENCES_AT_ONCE)):
        texts = delivered_texts(scope, [pk for pk, *_ in batch])
        for pk, id_, source in batch:
            yield [id_, source, *(texts[pk][:2] if pk in texts else (None, None))]


def _query(scope: Scope, kind: Literal[Collection, "accepted", "glossary"]) -> Query:
    match kind:
        case "translators":
            translators = select(Translator.id, Translator.price, Translator.capacity, Translator.active)
            translators = translators.add_columns(
                *_if_used(scope, Translator, Translator.cleared_flags, Translator.price_per_word)
            )
            return translators.where(scope.owns(Translator)).order_by(Translator.pk)
        case "graders":
            graders = select(
                Grader.id, Grader.price, Grader.active, Grader.translator.label("translator"), Grader.trusted
            )
            graders = graders.add_columns(*_if_used(scope, Grader, Grader.cleared_flags, Grader.price_per_word))
            return graders.where(scope.owns(Grader)).order_by(Grader.pk)
        case "sentences":
            sentences = select(Sentence.id, Sentence.text, Sentence.references, Sentence.domain)
            sentences = sentences.add_columns(*_if_used(scope, Sentence, Sentence.context, Sentence.note))
            return sentences.where(scope.owns(Sentence)).order_by(Sentence.pk)
        case "clicks":
            return _pairs(scope, Click).add_columns(Click.unknown, Click.asked)
        case "translations":
            margin = translation_margin(scope)
            verdict = case((margin > 0, True), (margin < 0, False)).label("verdict")
            return _pairs(scope, Translation).add_columns(
                Translation.text, verdict, *_if_used(scope, Translation, Translation.signals)
            )
        case "grades":
            ratings = (Grade.acceptable, Grade.score, Grade.fluency, Grade.adequacy)
            review = _if_used(
                scope, Grade, Grade.rating, Grade.errors, Grade.comment, Grade.correction, Grade.overrules
            )
            grades = _pairs(scope, Grade).add_columns(Grade.grader, *ratings, *review)
            # The latest correction is the one delivered, and to an import the latest is the last.
            return grades.order_by(None).order_by(Grade.corrected_at.nulls_first(), Grade.pk)
        case "machine-translations":
            engines = select(MachineTranslation.engine, Sentence.id.label("sentence"), MachineTranslation.text)
            return engines.join(Sentence).where(scope.owns(MachineTranslation)).order_by(MachineTranslation.pk)
        case "glossary":
            return select(Term.source, Term.target, Term.note).where(scope.owns(Term)).order_by(Term.pk)
        case "accepted":
            return _accepted(scope)


def _if_used(scope: Scope, table: type[ProjectTable], *columns: Column) -> list[Label[Any]]:
    """Returns the columns in which any row has something, so that other projects' files keep their layout."""

    def is_used(column: Column) -> bool | None:
        has_value = column.is_not(None) if column.nullable else cast(column, Text).not_in(["[]", "{}", "0", "false"])
        return scope.session.scalar(select(exists().where(scope.owns(table), has_value)))

    return [column.label(HEADINGS.get(column.key, column.key)) for column in columns if is_used(column)]


def _pairs(scope: Scope, table: type[PairTable]) -> Query:
    return (
        select(Translator.id.label("translator"), Sentence.id.label("sentence"))
        .select_from(table)
        .join(Translator, Translator.pk == table.translator_pk)
        .join(Sentence, Sentence.pk == table.sentence_pk)
        .where(scope.owns(table))
        .order_by(table.pk)
    )


def _accepted(scope: Scope) -> Query:
    accepted = accepted_translations(scope, scope.owns(Grade))
    names = Translator.id.label("translator"), Sentence.id.label("sentence"), Sentence.text.label("source")
    return (
        accepted.with_only_columns(*names, *accepted.selected_columns)
        .join(Translator, Translator.pk == Translation.translator_pk)
        .join(Sentence, Sentence.pk == Translation.sentence_pk)
    )
