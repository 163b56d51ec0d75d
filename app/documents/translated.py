"""A document with its translations in place."""

from typing import NamedTuple, cast

from sqlalchemy import select

from app.crowd.delivered import delivered_texts
from app.db.scope import Scope
from app.db.tables import Document, DocumentUnit
from app.documents.reading import key_of
from app.formats.base import Languages, Target, Unit
from app.formats.catalog import FORMATS, read_document, write_document
from app.formats.names import ENDINGS, DocumentFormat


class Download(NamedTuple):
    name: str
    media_type: str
    content: bytes


def original_file(document: Document) -> Download:
    stem, ending = _split_name(document)
    return Download(stem + ending, "application/octet-stream", document.content)


def translated_file(scope: Scope, document: Document) -> Download:
    name = cast(DocumentFormat, document.format)
    languages = Languages(scope.project.source_language, scope.project.target_language)
    query = select(DocumentUnit.key, DocumentUnit.sentence_pk, DocumentUnit.kept).filter_by(document_pk=document.pk)
    units = scope.session.execute(query).all()
    bought = {key: pk for key, pk, _ in units if pk}
    delivered = delivered_texts(scope, bought.values())
    kept = {(key, text) for key, _, text in units if text}
    reused = dict(kept)

    def target_for(unit: Unit) -> Target | None:
        key = key_of(unit)
        if (key, unit.target) in kept and not unit.is_fuzzy:
            return None
        if key not in bought:
            return Target(reused[key]) if key in reused else None
        accepted = delivered.get(bought[key])
        return accepted and Target(accepted.text, not accepted.is_graded or any(unit.constraints.excess(accepted.text)))

    file = read_document(document.content, name, languages, document.encoding)
    content = write_document(file, document.content, list(map(target_for, file.units)))
    return Download(translated_name(document, languages.target), f"{FORMATS[name].media_type}; charset=utf-8", content)


def translated_name(document: Document, language: str) -> str:
    """Returns a name such as `manual.de.po`."""
    stem, ending = _split_name(document)
    return f"{stem}.{language}{'.po' if ending == '.pot' else ending}"


def _split_name(document: Document) -> tuple[str, str]:
    endings = ENDINGS[cast(DocumentFormat, document.format)]
    ending = next((each for each in endings if document.id.lower().endswith(each)), None)
    return (document.id[: -len(ending)], ending) if ending else (document.id, endings[0])
