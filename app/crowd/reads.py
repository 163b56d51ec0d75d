"""Lists and single items of the collections. What finds one item raises NotFound if there is none."""

from collections.abc import Sequence
from functools import partial

from sqlalchemy import Select, select

from app.crowd.findings import has_error
from app.crowd.grade_schemas import Grade, GradeQuery
from app.crowd.ids import find_pair, pair_rows, rows_naming
from app.crowd.in_documents import documents_of
from app.crowd.schemas import (
    Click,
    MachineTranslation,
    MachineTranslationQuery,
    PairQuery,
    Sentence,
    SentenceQuery,
    TranslationQuery,
    Translator,
    TranslatorQuery,
)
from app.crowd.verdicts import translation_margin, with_verdicts
from app.db import tables
from app.db.scope import Scope
from app.errors import NotFound, quoted
from app.runtime.fields import Page
from app.runtime.paging import read_page
from app.text.words import split_words


def list_translators(scope: Scope, query: TranslatorQuery) -> Page[Translator]:
    rows = scope.rows(tables.Translator, **query.filters())
    return read_page(scope.session, rows, query, lambda found: map(Translator.model_validate, found))


def find_translator(scope: Scope, id_: str) -> tables.Translator:
    return scope.find(tables.Translator, "translator", id_)


def find_grader(scope: Scope, id_: str) -> tables.Grader:
    return scope.find(tables.Grader, "grader", id_)


def list_sentences(scope: Scope, query: SentenceQuery) -> Page[Sentence]:
    filters = query.filters()
    if not (document := filters.pop("document", None)):
        return read_page(scope.session, scope.rows(tables.Sentence, **filters), query, partial(_present, scope))

    def present(units: Sequence[tables.DocumentUnit]) -> list[Sentence]:
        wanted = select(tables.Sentence).where(scope.among(tables.Sentence.pk, [each.sentence_pk for each in units]))
        by_pk = {sentence.pk: sentence for sentence in scope.session.scalars(wanted)}
        return _present(scope, [by_pk[each.sentence_pk or 0] for each in units], document)

    units = select(tables.DocumentUnit).filter_by(document_pk=find_document(scope, document).pk, is_repeat=False)
    return read_page(scope.session, units.join(tables.Sentence).filter_by(**filters), query, present)


def find_document(scope: Scope, id_: str) -> tables.Document:
    return scope.find(tables.Document, "document", id_)


def find_sentence(scope: Scope, id_: str) -> tables.Sentence:
    return scope.find(tables.Sentence, "sentence", id_)


def read_sentence(scope: Scope, id_: str) -> Sentence:
    return _present(scope, [find_sentence(scope, id_)])[0]


def list_clicks(scope: Scope, query: PairQuery) -> Page[Click]:
    rows = pair_rows(scope, tables.Click, query)
    return read_page(scope.session, rows, query, lambda found: map(Click.model_validate, found))


def read_click(scope: Scope, translator: str, sentence: str) -> Click:
    return Click.model_validate(find_pair(scope, tables.Click, translator, sentence))


def translation_rows(scope: Scope, query: TranslationQuery) -> Select[tables.Translation]:
    """Returns a query for the translations that pass a list's filters. `ranking` makes replies of them."""
    rows, margin = pair_rows(scope, tables.Translation, query), translation_margin(scope)
    if query.decided is not None:
        rows = rows.where(margin != 0 if query.decided else margin == 0)
    if query.verdict is not None:
        rows = rows.where(margin > 0 if query.verdict else margin < 0)
    if query.has_error is not None:
        rows = rows.where(has_error(scope.project) if query.has_error else ~has_error(scope.project))
    return rows


def list_machine_translations(scope: Scope, query: MachineTranslationQuery) -> Page[MachineTranslation]:
    engine = query.model_dump(include={"engine"}, exclude_none=True)
    rows = rows_naming(scope, tables.MachineTranslation, sentence=query.sentence).filter_by(**engine)
    return read_page(scope.session, rows, query, lambda found: map(MachineTranslation.model_validate, found))


def find_machine_translation(scope: Scope, engine: str, sentence: str) -> tables.MachineTranslation:
    rows = rows_naming(scope, tables.MachineTranslation, sentence=sentence).filter_by(engine=engine)
    if not (row := scope.session.scalar(rows)):
        raise NotFound(f"there is no machine translation for engine {quoted(engine)} and sentence {quoted(sentence)}")
    return row


def list_grades(scope: Scope, query: GradeQuery) -> Page[Grade]:
    rows = pair_rows(scope, tables.Grade, query, **query.model_dump(include={"grader"}, exclude_none=True))
    return read_page(scope.session, rows, query, lambda found: with_verdicts(scope, Grade, found))


def read_grade(scope: Scope, translator: str, sentence: str, grader: str) -> Grade:
    return with_verdicts(scope, Grade, [find_pair(scope, tables.Grade, translator, sentence, grader=grader)])[0]


def _present(scope: Scope, sentences: Sequence[tables.Sentence], document: str | None = None) -> list[Sentence]:
    documents = {} if document else documents_of(scope, [each.pk for each in sentences])
    language = scope.project.source_language
    return [
        Sentence.model_validate(
            vars(each) | {"words": split_words(each.text, language), "document": documents.get(each.pk, document)}
        )
        for each in sentences
    ]
