"""Stores a document or its new version, and lets go of the sentences that it no longer has."""

from collections.abc import Collection, Iterable, Iterator, Mapping

from sqlalchemy import delete, select, union, update

from app.checks.constraints import Constraints
from app.crowd.ids import pks_by_id
from app.crowd.in_documents import documents_of
from app.crowd.reads import find_document
from app.db import tables
from app.db.database import rolled_back_if_dry
from app.db.scope import Scope
from app.db.tables import DocumentUnit, Sentence, Translation
from app.documents.progress import describe_documents
from app.documents.reading import Text, Upload
from app.documents.reuse import earlier_texts, reusable_translations, suggestions_for
from app.documents.schemas import PreviewText, UploadedDocument
from app.intake.upsert import Upsert, Values
from app.orders.service import mark_obsolete, take_up_again

_SENTENCE: Values = dict.fromkeys(["text", "context", "note", "constraints", "suggestion"]) | {"references": []}
_REFER_TO_A_SENTENCE = (tables.Click, Translation, tables.Grade, tables.MachineTranslation, tables.OrderSentence)
_PREVIEWED_TEXTS = 10


def store_document(scope: Scope, upload: Upload) -> UploadedDocument:
    with rolled_back_if_dry(scope.session, upload.options.dry_run):
        return _store(scope, upload)


def delete_document(scope: Scope, id_: str) -> None:
    document = find_document(scope, id_)
    sentence_pks = [text.sentence_pk for text in earlier_texts(scope, document.pk).values() if text.sentence_pk]
    scope.session.execute(delete(tables.Document).filter_by(pk=document.pk))
    _constrain(scope, sentence_pks)
    _let_go(scope, sentence_pks)


def _store(scope: Scope, upload: Upload) -> UploadedDocument:
    document = _next_version(scope, upload)
    earlier = earlier_texts(scope, document.pk)
    before = {key: text.sentence_pk for key, text in earlier.items() if text.sentence_pk}
    reused = reusable_translations(scope, upload, earlier)
    units = [(key, kept or reused.get(key)) for key, kept in upload.units]
    wanted = {key: upload.texts[key] for key, kept in units if not kept}
    added = {key: text for key, text in wanted.items() if key not in before}
    suggestions = dict(suggestions_for(scope, added, earlier, upload.texts))

    pks = _store_sentences(scope, wanted, suggestions)
    scope.session.execute(delete(DocumentUnit).filter_by(document_pk=document.pk))
    scope.insert(DocumentUnit, list(_unit_rows(document, units, upload.texts, pks)))
    removed = [pk for key, pk in before.items() if key not in wanted]
    _constrain(scope, [*pks.values(), *removed])
    take_up_again(scope, [pks[key] for key in added])
    _set_dropped(scope, [pks[key] for key in added], False)
    _let_go(scope, removed)
    changes = {"added": len(added), "removed": len(removed), "suggestions": len(suggestions)}
    preview = [
        PreviewText(source=upload.texts[key].source, context=upload.texts[key].context, translation=kept)
        for key, kept in units[: _PREVIEWED_TEXTS if upload.options.preview else 0]
    ]
    described = dict(describe_documents(scope, [document])[0])
    return UploadedDocument(**described, **changes, dry_run=upload.options.dry_run, preview=preview)


def _next_version(scope: Scope, upload: Upload) -> tables.Document:
    options = upload.options
    document = scope.get(tables.Document, options.id)
    document = document or tables.Document(project_pk=scope.project.pk, id=options.id, version=0)
    document.version += 1
    document.format, document.encoding = options.format, options.encoding
    document.content, document.notices = upload.data, upload.notices
    scope.session.add(document)
    scope.session.flush()
    return document


def _store_sentences(scope: Scope, texts: Mapping[str, Text], suggestions: Mapping[str, Values]) -> dict[str, int]:
    """Adds the sentences that the project lacks, and gives the others any new note or suggestion. Returns all their
    `pk`s."""
    stored = pks_by_id(scope, Sentence, texts)

    def values(key: str, text: Text) -> Values:
        new = {"text": text.source, "context": text.context, "constraints": text.constraints.given()}
        columns = {"id": key, "note": text.note, "suggestion": suggestions.get(key)} | ({} if key in stored else new)
        return {name: value for name, value in columns.items() if value}

    Upsert(scope, Sentence, ["id"], _SENTENCE, [values(*each) for each in texts.items()]).apply()
    return stored | pks_by_id(scope, Sentence, texts.keys() - stored.keys())


def _unit_rows(
    document: tables.Document,
    units: Iterable[tuple[str, str | None]],
    texts: Mapping[str, Text],
    sentence_pks: Mapping[str, int],
) -> Iterator[Values]:
    seen = set()
    for key, kept in units:
        yield {
            "project_pk": document.project_pk,
            "document_pk": document.pk,
            "key": key,
            "source": texts[key].source,
            "word_count": texts[key].word_count,
            "constraints": texts[key].constraints.given() or None,
            "is_repeat": (key, kept) in seen,
            "sentence_pk": None if kept else sentence_pks[key],
            "kept": kept,
        }
        seen.add((key, kept))


def _constrain(scope: Scope, sentence_pks: Collection[int]) -> None:
    """Gives each sentence the constraints of all its places. Where they change, its translations are checked anew."""
    places = select(Sentence.pk, Sentence.constraints, DocumentUnit.constraints).join(DocumentUnit)
    stored, demanded = {}, dict[int, Constraints]()
    for pk, of_sentence, its_own in scope.stream(places.where(scope.among(Sentence.pk, sentence_pks))):
        stored[pk], here = of_sentence, Constraints(**its_own or {})
        demanded[pk] = demanded.get(pk, here).tightened(here)
    if changed := {pk: new for pk, each in demanded.items() if (new := each.given() or None) != stored[pk]}:
        scope.session.execute(update(Sentence), [{"pk": pk, "constraints": new} for pk, new in changed.items()])
        unchecked = update(Translation).values(failed_checks=None, updated_at=Translation.updated_at)
        scope.session.execute(unchecked.where(scope.among(Translation.sentence_pk, changed)))


def _let_go(scope: Scope, sentence_pks: Collection[int]) -> None:
    """Takes those of the sentences that are now in no document out of their orders, and deletes those that nothing
    refers to."""
    gone = set(sentence_pks).difference(documents_of(scope, sentence_pks))
    mark_obsolete(scope, gone)
    _set_dropped(scope, gone, True)
    in_use = union(
        *(select(each.sentence_pk).where(scope.among(each.sentence_pk, gone)) for each in _REFER_TO_A_SENTENCE)
    )
    unused = scope.among(Sentence.pk, gone.difference(scope.session.scalars(in_use)))
    scope.session.execute(delete(Sentence).where(unused), execution_options={"synchronize_session": False})


def _set_dropped(scope: Scope, sentence_pks: Collection[int], dropped: bool) -> None:
    changed = update(Sentence).where(scope.among(Sentence.pk, sentence_pks), Sentence.dropped != dropped)
    scope.session.execute(changed.values(dropped=dropped), execution_options={"synchronize_session": False})
