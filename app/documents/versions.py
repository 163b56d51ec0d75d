"""Stores a document or its new version, and lets go of the sentences that it no longer has."""

from collections.abc import Collection, Iterator, Mapping
from typing import Any, NamedTuple

from sqlalchemy import delete, select, union, update

from app.checks.constraints import Constraints
from app.crowd.delivered import delivered_texts
from app.crowd.ids import pks_by_id
from app.crowd.reads import find_document
from app.db import tables
from app.db.scope import Scope
from app.db.tables import DocumentUnit, Sentence, Translation
from app.documents.near_matches import near_matches
from app.documents.progress import describe_documents
from app.documents.reading import Text, Upload
from app.documents.schemas import UploadedDocument
from app.intake.upsert import Upsert, Values
from app.orders.service import mark_obsolete

_SENTENCE: Values = dict.fromkeys(["text", "context", "note", "constraints", "suggestion"]) | {"references": []}
_REFER_TO_A_SENTENCE = (tables.Click, Translation, tables.Grade, tables.MachineTranslation, tables.OrderSentence)


class _Earlier(NamedTuple):
    """A text of the version that is being replaced."""

    source: str
    sentence_pk: int | None
    kept: str | None


def store_document(scope: Scope, upload: Upload) -> UploadedDocument:
    document = _next_version(scope, upload)
    earlier = _take_units(scope, document)
    kept = {key: translation for key in upload.texts if (translation := _kept(upload, key, earlier))}
    wanted = {key: text for key, text in upload.texts.items() if key not in kept}
    added = {key: text for key, text in wanted.items() if not (key in earlier and earlier[key].sentence_pk)}
    suggestions = dict(_suggestions(scope, added, earlier, upload.texts))

    _store_sentences(scope, wanted, suggestions)
    pks = pks_by_id(scope, Sentence, wanted)
    scope.insert(DocumentUnit, list(_unit_rows(document, upload, pks, kept)))
    removed = [each.sentence_pk for key, each in earlier.items() if each.sentence_pk and key not in wanted]
    _let_go(scope, removed, back=[pks[key] for key in added])
    changes = {"added": len(added), "removed": len(removed), "suggestions": len(suggestions)}
    return UploadedDocument(**dict(describe_documents(scope, [document])[0]), **changes)


def delete_document(scope: Scope, id_: str) -> None:
    document = find_document(scope, id_)
    _let_go(scope, [each.sentence_pk for each in _take_units(scope, document).values() if each.sentence_pk])
    scope.session.delete(document)


def _next_version(scope: Scope, upload: Upload) -> tables.Document:
    options = upload.options
    document = scope.session.scalar(scope.rows(tables.Document, id=options.id))
    document = document or tables.Document(project_pk=scope.project.pk, id=options.id, version=0)
    document.version += 1
    document.format, document.encoding = options.format, options.encoding
    document.content, document.notices = upload.data, upload.notices
    scope.session.add(document)
    scope.session.flush()
    return document


def _take_units(scope: Scope, document: tables.Document) -> dict[str, _Earlier]:
    """Deletes the document's units, and returns its texts by key, in reading order."""
    unit = DocumentUnit
    query = select(unit.key, unit.source, unit.sentence_pk, unit.kept).filter_by(document_pk=document.pk)
    earlier = {key: _Earlier(*columns) for key, *columns in scope.stream(query.order_by(unit.pk))}
    scope.session.execute(delete(unit).filter_by(document_pk=document.pk))
    return earlier


def _kept(upload: Upload, key: str, earlier: Mapping[str, _Earlier]) -> str | None:
    """Returns the file's own translation or, where it has none at all, the one that came with an earlier version."""
    text = upload.texts[key]
    if text.kept or text.draft or upload.options.retranslate or key not in earlier:
        return text.kept
    return earlier[key].kept


def _suggestions(
    scope: Scope, added: Mapping[str, Text], earlier: Mapping[str, _Earlier], present: Collection[str]
) -> Iterator[tuple[str, Values]]:
    """Yields a translation to start from: the file's own draft, or that of a similar text which has gone."""
    gone = [each for key, each in earlier.items() if key in added or key not in present]
    delivered = delivered_texts(scope, [each.sentence_pk for each in gone if each.sentence_pk])
    translated = [
        {"source": each.source, "text": each.kept or delivered[each.sentence_pk or 0].text}
        for each in gone
        if each.kept or each.sentence_pk in delivered
    ]
    matches = near_matches([text.source for text in added.values()], [each["source"] for each in translated])
    for (key, text), match in zip(added.items(), matches, strict=True):
        if text.draft:
            yield key, {"source": None, "text": text.draft}
        elif match is not None:
            yield key, translated[match]


def _store_sentences(scope: Scope, texts: Mapping[str, Text], suggestions: Mapping[str, Values]) -> None:
    """Adds the sentences that the project lacks. Another keeps its text, and has its translations checked anew if its
    constraints change."""
    in_another = select(DocumentUnit.pk).where(DocumentUnit.sentence_pk == Sentence.pk).exists()
    query = select(Sentence.id, Sentence.constraints, in_another).where(scope.owns(Sentence))
    stored = {id_: rest for id_, *rest in scope.stream(query.where(scope.among(Sentence.id, texts)))}

    def values(key: str, text: Text) -> Values:
        constraints, is_shared = stored.get(key, (None, False))
        demanded = text.constraints.tightened(Constraints(**constraints or {})) if is_shared else text.constraints
        new = {} if key in stored else {"text": text.source, "context": text.context}
        given = {name: value for name, value in (("note", text.note), ("suggestion", suggestions.get(key))) if value}
        return {"id": key, "constraints": demanded.given() or None, **new, **given}

    upsert = Upsert(scope, Sentence, ["id"], _SENTENCE, [values(*each) for each in texts.items()])
    if altered := [change.after["pk"] for change in upsert.changes if change.alters("constraints")]:
        unchecked = update(Translation).values(failed_checks=None, updated_at=Translation.updated_at)
        scope.session.execute(unchecked.where(scope.among(Translation.sentence_pk, altered)))
    upsert.apply()


def _unit_rows(
    document: tables.Document, upload: Upload, sentence_pks: Mapping[str, int], kept: Mapping[str, str]
) -> Iterator[dict[str, Any]]:
    seen = set()
    for key in upload.keys:
        text = upload.texts[key]
        yield {
            "project_pk": document.project_pk,
            "document_pk": document.pk,
            "key": key,
            "source": text.source,
            "word_count": text.word_count,
            "is_repeat": key in seen,
            "sentence_pk": sentence_pks.get(key),
            "kept": kept.get(key),
        }
        seen.add(key)


def _let_go(scope: Scope, sentence_pks: Collection[int], back: Collection[int] = ()) -> None:
    """Takes those of the sentences that are now in no document out of their orders, and deletes those that nothing
    refers to."""
    elsewhere = select(DocumentUnit.sentence_pk).where(scope.among(DocumentUnit.sentence_pk, sentence_pks))
    gone = set(sentence_pks).difference(scope.session.scalars(elsewhere))
    mark_obsolete(scope, gone, back)
    in_use = union(
        *(select(each.sentence_pk).where(scope.among(each.sentence_pk, gone)) for each in _REFER_TO_A_SENTENCE)
    )
    unused = scope.among(Sentence.pk, gone.difference(scope.session.scalars(in_use)))
    scope.session.execute(delete(Sentence).where(unused), execution_options={"synchronize_session": False})
