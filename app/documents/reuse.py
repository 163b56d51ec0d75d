"""What a new version can take from the one before: translations to keep, and translations to start from."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

from sqlalchemy import Row, select

from app.crowd.delivered import delivered_texts
from app.db.scope import Scope
from app.db.tables import DocumentUnit, Grade, Sentence, Translation
from app.documents.near_matches import near_matches
from app.documents.reading import Text, Upload
from app.intake.upsert import Values


@dataclass(slots=True)
class Earlier:
    """A text of the version that is being replaced."""

    source: str
    sentence_pk: int | None = None
    kept: set[str] = field(default_factory=set)


def earlier_texts(scope: Scope, document_pk: int) -> dict[str, Earlier]:
    """Returns the stored version's texts by key, in reading order."""
    unit, texts = DocumentUnit, dict[str, Earlier]()
    query = select(unit.key, unit.source, unit.sentence_pk, unit.kept).filter_by(document_pk=document_pk)
    for key, source, sentence_pk, kept in scope.stream(query.order_by(unit.pk)):
        text = texts.setdefault(key, Earlier(source))
        if kept:
            text.kept.add(kept)
        else:
            text.sentence_pk = sentence_pk
    return texts


def reusable_translations(scope: Scope, upload: Upload, earlier: Mapping[str, Earlier]) -> dict[str, str]:
    """Returns, by key, what to keep for units that have no translation: that of an equal unit, here or in the version
    before. It must be the only one, and fit."""
    carried = {key: text.kept for key, text in earlier.items() if text.kept and not upload.options.retranslate}
    # One of the crowd's own that came back in a file counts by its grades, which may have changed since.
    for key, translation in _crowds_texts(scope, carried):
        carried[key] = carried[key] - {translation}
    return {
        key: translation
        for key, text in upload.texts.items()
        if len(candidates := text.finished or carried.get(key, set())) == 1 and not text.draft
        for translation in candidates
        if not any(text.constraints.excess(translation))
    }


def suggestions_for(
    scope: Scope, added: Mapping[str, Text], earlier: Mapping[str, Earlier], present: Collection[str]
) -> Iterator[tuple[str, Values]]:
    """Yields a translation to start from: one from the file itself, or that of a similar text which has gone."""
    gone = [each for key, each in earlier.items() if key in added or key not in present]
    delivered = delivered_texts(scope, [each.sentence_pk for each in gone if each.sentence_pk])
    translated = []
    for each in gone:
        accepted = delivered.get(each.sentence_pk) if each.sentence_pk else None
        if translation := accepted.text if accepted else min(each.kept, default=None):
            translated.append({"source": each.source, "text": translation})
    matches = near_matches([text.source for text in added.values()], [each["source"] for each in translated])
    for (key, text), match in zip(added.items(), matches, strict=True):
        if own := text.draft or min(text.finished, default=None):
            yield key, {"source": None, "text": own}
        elif match is not None:
            yield key, translated[match]


def _crowds_texts(scope: Scope, sentence_ids: Collection[str]) -> list[Row[str, Any]]:
    """Returns the translations and corrections of these sentences, each after its sentence's id."""
    wanted = scope.owns(Sentence), scope.among(Sentence.id, sentence_ids)
    translations = select(Sentence.id, Translation.text).join(Translation).where(*wanted)
    corrections = select(Sentence.id, Grade.correction).join(Grade).where(*wanted, Grade.correction.is_not(None))
    return [*scope.session.execute(translations), *scope.session.execute(corrections)]
