"""Where sentences stand in documents, and the text around them."""

from collections.abc import Collection, Iterable

from sqlalchemy import exists, select

from app.crowd.delivered import delivered_texts
from app.crowd.document_schemas import Neighbour, Neighbours
from app.db.scope import Scope
from app.db.tables import Document, DocumentUnit, Sentence, Translation

OUTSIDE_DOCUMENTS = ~exists().where(DocumentUnit.sentence_pk == Sentence.pk).correlate(Sentence) & ~Sentence.dropped
"""The SQL condition that a sentence did not come with a document."""
_NEIGHBOURS = 2
"""On each side."""


def documents_of(scope: Scope, sentence_pks: Collection[int]) -> dict[int, str]:
    """Returns the id of the oldest document that has each of these sentences, if any has."""
    query = select(DocumentUnit.sentence_pk, Document.id).join(Document).order_by(Document.pk.desc())
    query = query.where(scope.among(DocumentUnit.sentence_pk, sentence_pks), ~DocumentUnit.is_repeat)
    return {pk or 0: id_ for pk, id_ in scope.session.execute(query)}


def neighbours_of(scope: Scope, sentence_pk: int, translator_pk: int | None = None) -> Neighbours:
    """Returns the text around the sentence's first place in a document.

    Where a neighbour has no accepted translation, the translator who is named gets their own.
    """
    unit = DocumentUnit
    place = scope.session.scalar(select(unit).filter_by(sentence_pk=sentence_pk).order_by(unit.pk).limit(1))
    if not place:
        return Neighbours(before=[], after=[])
    near = select(unit).filter_by(document_pk=place.document_pk).limit(_NEIGHBOURS)
    before = scope.session.scalars(near.where(unit.pk < place.pk).order_by(unit.pk.desc())).all()
    after = scope.session.scalars(near.where(unit.pk > place.pk).order_by(unit.pk)).all()
    # A repeat of the sentence itself would give its translation away.
    others = {each.sentence_pk for each in (*before, *after) if each.sentence_pk} - {sentence_pk}
    texts: dict[int | None, str] = {}
    if translator_pk:
        own = select(Translation.sentence_pk, Translation.text).filter_by(translator_pk=translator_pk)
        texts.update(scope.session.execute(own.where(scope.among(Translation.sentence_pk, others))).all())
    texts.update((pk, each.text) for pk, each in delivered_texts(scope, others).items())

    def present(units: Iterable[DocumentUnit]) -> list[Neighbour]:
        return [Neighbour(source=each.source, translation=each.kept or texts.get(each.sentence_pk)) for each in units]

    return Neighbours(before=present(reversed(before)), after=present(after))
