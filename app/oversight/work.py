"""Each sentence with its status, translations and grades. The cost of a page does not grow with the project."""

from collections import defaultdict
from collections.abc import Mapping, Sequence

from sqlalchemy import func, select

from app.crowd.delivered import Delivered, delivered_texts
from app.crowd.grade_schemas import Grade
from app.crowd.ids import named_in_body
from app.crowd.reads import find_sentence
from app.crowd.verdicts import OF_THE_TRANSLATION, PairPks, with_verdicts
from app.db import tables
from app.db.scope import Scope
from app.db.tables import Document, DocumentUnit, OrderSentence, Sentence, Translation, Translator
from app.orders.awaited import IS_AWAITED
from app.oversight.flags import flagged_graders, translators_roster
from app.oversight.work_filters import passing, status_of
from app.oversight.work_schemas import ReviewedTranslation, ReviewQuery, SentenceWork, WorkQuery
from app.ranking.translations import present_translations
from app.runtime.fields import CountedPage
from app.runtime.paging import read_page

_MOST_GRADES = 20


def list_work(scope: Scope, query: WorkQuery) -> CountedPage[SentenceWork]:
    conditions = list(passing(scope, query))
    if query.document:
        document = named_in_body(scope, Document, query.document)
        units = select(DocumentUnit).filter_by(document_pk=document.pk, is_repeat=False).join(Sentence)
        page = read_page(
            scope.session,
            units.where(*conditions),
            query,
            lambda found: _present(scope, [unit.sentence_pk or 0 for unit in found], query),
        )
    else:
        rows = scope.rows(Sentence).where(*conditions)
        page = read_page(scope.session, rows, query, lambda found: _present(scope, [each.pk for each in found], query))
    total = scope.session.scalars(select(func.count()).select_from(Sentence).where(*conditions)).one()
    return CountedPage(**dict(page), total=total)


def list_reviewed(scope: Scope, sentence_id: str, query: ReviewQuery) -> CountedPage[ReviewedTranslation]:
    """Returns a page of one sentence's translations."""
    pk = find_sentence(scope, sentence_id).pk
    rows, delivered = select(Translation).filter_by(sentence_pk=pk), delivered_texts(scope, [pk])
    page = read_page(scope.session, rows, query, lambda found: _reviewed(scope, found, delivered))
    total = scope.session.scalars(select(func.count()).where(Translation.sentence_pk == pk)).one()
    return CountedPage(**dict(page), total=total)


def _present(scope: Scope, pks: Sequence[int], query: WorkQuery) -> list[SentenceWork]:
    delivered = delivered_texts(scope, pks)
    rows = _translations_to_show(scope, pks, delivered, query)
    shown = dict(zip((row.sentence_pk for row in rows), _reviewed(scope, rows, delivered), strict=True))
    count = select(func.count()).where(Translation.sentence_pk == Sentence.pk).scalar_subquery()
    columns = Sentence.id.label("sentence"), Sentence.text.label("source"), Sentence.context
    about = select(Sentence.pk, *columns, status_of(scope).label("status"), count.label("translations"))
    by_pk = {row.pk: row._asdict() for row in scope.session.execute(about.where(scope.among(Sentence.pk, pks)))}
    return [
        SentenceWork(**by_pk[pk], text=delivered[pk].text if pk in delivered else None, shown=shown.get(pk))
        for pk in pks
    ]


def _translations_to_show(
    scope: Scope, pks: Sequence[int], delivered: Mapping[int, Delivered], query: WorkQuery
) -> Sequence[Translation]:
    """Returns at most one for each sentence."""
    which = [scope.among(Translation.sentence_pk, pks)]
    if query.translator:
        which.append(Translation.translator_pk == named_in_body(scope, Translator, query.translator).pk)
    if query.grader:
        which.append(select(tables.Grade.pk).where(OF_THE_TRANSLATION).filter_by(grader=query.grader).exists())
    pairs = [(each.translator_pk, pk) for pk, each in delivered.items()]
    is_delivered = scope.keys_among([Translation.translator_pk, Translation.sentence_pk], pairs)
    is_awaited = select(OrderSentence.pk).where(IS_AWAITED).exists()
    preference = is_delivered.desc(), is_awaited.desc(), Translation.pk.desc()
    place = func.row_number().over(partition_by=Translation.sentence_pk, order_by=preference)
    ranked = select(Translation.pk, place.label("place")).where(*which).subquery()
    return scope.session.scalars(
        select(Translation).join(ranked, ranked.c.pk == Translation.pk).filter_by(place=1)
    ).all()


def _reviewed(
    scope: Scope, rows: Sequence[Translation], delivered: Mapping[int, Delivered]
) -> list[ReviewedTranslation]:
    grades = _grades_of(scope, [(row.translator_pk, row.sentence_pk) for row in rows])
    roster, doubted = translators_roster(scope), set(flagged_graders(scope))
    reviewed = []
    for row, translation in zip(rows, present_translations(scope, rows), strict=True):
        own, author = grades[row.translator_pk, row.sentence_pk], int(roster.pks.searchsorted(row.translator_pk))
        chosen = delivered.get(row.sentence_pk)
        reviewed.append(
            ReviewedTranslation(
                **dict(translation),
                delivered=chosen is not None and chosen.translator_pk == row.translator_pk,
                translator_flags=roster.flags_of(author),
                grades=own,
                flagged_graders=[grade.grader for grade in own if grade.grader in doubted],
            )
        )
    return reviewed


def _grades_of(scope: Scope, pairs: Sequence[PairPks]) -> defaultdict[PairPks, list[Grade]]:
    grade = tables.Grade
    pair, in_turn = [grade.translator_pk, grade.sentence_pk], (grade.overrules.desc(), grade.pk)
    place = func.row_number().over(partition_by=pair, order_by=in_turn)
    ranked = select(grade.pk, place.label("place")).where(scope.keys_among(pair, pairs)).subquery()
    first = select(grade).join(ranked, ranked.c.pk == grade.pk).where(ranked.c.place <= _MOST_GRADES)
    rows, by_pair = scope.session.scalars(first.order_by(*in_turn)).all(), defaultdict(list)
    for row, presented in zip(rows, with_verdicts(scope, Grade, rows), strict=True):
        by_pair[row.translator_pk, row.sentence_pk].append(presented)
    return by_pair
