"""A document with its translations in place."""

from typing import NamedTuple, cast

from sqlalchemy import select

from app.crowd.delivered import delivered_texts
from app.db.scope import Scope
from app.db.tables import Document, DocumentUnit
from app.documents.reading import key_of
from app.formats.base import Languages, Target, Unit
from app.formats.catalog import FORMATS, read_file, write_file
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
    delivered = delivered_texts(scope, {each.sentence_pk for each in units if each.sentence_pk})
    accepted = {key: found for key, pk, _ in units if (found := delivered.get(pk or 0))}
    kept = {key: text for key, _, text in units if text}

    def target_for(unit: Unit) -> Target | None:
        if translation := accepted.get(key := key_of(unit)):
            return Target(translation.text, not translation.is_graded or any(unit.constraints.excess(translation.text)))
        return Target(kept[key]) if key in kept and (unit.is_fuzzy or not unit.target) else None

    file = read_file(document.content, name, languages, document.encoding)
    content = write_file(file, document.content, list(map(target_for, file.units)))
    return Download(translated_name(document, languages.target), f"{FORMATS[name].media_type}; charset=utf-8", content)


def translated_name(document: Document, language: str) -> str:
    """Returns a name such as `manual.de.po`."""
    stem, ending = _split_name(document)
    return f"{stem}.{language}{'.po' if ending == '.pot' else ending}"


def _split_name(document: Document) -> tuple[str, str]:
    endings = ENDINGS[cast(DocumentFormat, document.format)]
    ending = next((each for each in endings if document.id.lower().endswith(each)), None)
    return (document.id[: -len(ending)], ending) if ending else (document.id, endings[0])
