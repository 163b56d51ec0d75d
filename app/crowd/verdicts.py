"""How the grades of one translation become one verdict."""

from collections.abc import Collection, Sequence
from typing import TypeVar

from sqlalchemy import ColumnElement, Float, Select, case, cast, func, select

from app.crowd.schemas import Judged
from app.db.scope import Scope
from app.db.tables import Grade, Grader, OrderSentence, PairTable, Translation

PairPks = tuple[int, int]
JudgedT = TypeVar("JudgedT", bound=Judged)

OF_THE_TRANSLATION = (Grade.translator_pk == Translation.translator_pk) & (Grade.sentence_pk == Translation.sentence_pk)
IS_THE_BEST = (OrderSentence.sentence_pk == Translation.sentence_pk) & (
    OrderSentence.translator_pk == Translation.translator_pk
)
BY_THE_GRADER = (Grader.project_pk == Grade.project_pk) & (Grader.id == Grade.grader)
IS_VERDICT = Grade.acceptable.is_not(None) | Grade.score.is_not(None)
BEST_CORRECTION_FIRST = (
    Grade.overrules.desc(),
    Grade.correction.is_(None),
    Grader.trusted.desc(),
    Grade.corrected_at.desc(),
    Grade.pk.desc(),
)
"""Whose correction is delivered: a trusted grader's, and otherwise the latest. A grade that overrules goes before
both, even if it has none."""
_OVERRULING_VOTES = 10**9


def accepts(scope: Scope) -> ColumnElement[bool]:
    """Returns a column for a query on grades: each one's own verdict, or NULL."""
    return func.coalesce(Grade.acceptable, Grade.score >= scope.project.accept_at)


def verdicts(scope: Scope, which: ColumnElement[bool]) -> Select[int, int, bool, float | None]:
    """Returns a query for translator, sentence, verdict and mean score, where a strict majority has decided."""
    margin = _margin(scope)
    return (
        select(Grade.translator_pk, Grade.sentence_pk, margin > 0, cast(func.avg(Grade.score), Float))
        .where(which)
        .group_by(Grade.translator_pk, Grade.sentence_pk)
        .having(margin != 0)
    )


def verdicts_on(scope: Scope, pairs: Collection[PairPks]) -> dict[PairPks, bool]:
    """Returns whether each translation is acceptable. One that is not yet decided is left out."""
    chosen = verdicts(scope, scope.keys_among([Grade.translator_pk, Grade.sentence_pk], pairs))
    return {(translator, sentence): accepted for translator, sentence, accepted, _ in scope.session.execute(chosen)}


def translation_margin(scope: Scope) -> ColumnElement[int]:
    """Returns a column for a query on translations: above 0 if accepted, below 0 if rejected, else 0."""
    return select(func.coalesce(_margin(scope), 0)).where(OF_THE_TRANSLATION).correlate(Translation).scalar_subquery()


def translation_correction(scope: Scope) -> ColumnElement[str | None]:
    """Returns a column for a query on translations: the correction that an accepted one is delivered as, or NULL.
    Where an order has accepted it, that order's terms have chosen the correction."""
    row = OrderSentence
    ordered = select(row.correction).where(IS_THE_BEST, row.judged == "accepted").correlate(Translation)
    offered = select(Grade.correction).join(Grader, BY_THE_GRADER).where(OF_THE_TRANSLATION, accepts(scope))
    best = offered.where(Grade.correction.is_not(None) | Grade.overrules).order_by(*BEST_CORRECTION_FIRST).limit(1)
    return case(
        (ordered.exists(), ordered.order_by(row.pk.desc()).limit(1).scalar_subquery()),
        (translation_margin(scope) > 0, best.correlate(Translation).scalar_subquery()),
    )


def accepted_translations(scope: Scope, which: ColumnElement[bool]) -> Select[str]:
    """Returns a query for the text, as it is delivered, of each translation that these grades accept. They come by
    sentence; within one, the latest that a grade has overruled for first, then the highest mean score, and then the
    earliest."""
    overruled_at = select(func.max(Grade.updated_at)).where(OF_THE_TRANSLATION, Grade.overrules).correlate(Translation)
    translator_pk, sentence_pk, is_accepted, mean_score = (decided := verdicts(scope, which).subquery()).c
    return (
        select(func.coalesce(translation_correction(scope), Translation.text).label("text"))
        .select_from(Translation)
        .join(decided, (translator_pk == Translation.translator_pk) & (sentence_pk == Translation.sentence_pk))
        .where(is_accepted)
        .order_by(Translation.sentence_pk, overruled_at.scalar_subquery().desc().nulls_last())
        .order_by(mean_score.desc().nulls_last(), Translation.pk)
    )


def with_verdicts(scope: Scope, reply: type[JudgedT], rows: Sequence[PairTable]) -> list[JudgedT]:
    """Returns the rows as replies of this class, each with its translation's verdict."""
    pairs = [(row.translator_pk, row.sentence_pk) for row in rows]
    decided = verdicts_on(scope, pairs)
    return [
        reply.model_validate(vars(row) | {"verdict": decided.get(pair)}) for row, pair in zip(rows, pairs, strict=True)
    ]


def _margin(scope: Scope) -> ColumnElement[int]:
    """Graders for, less graders against. One who gave no verdict abstains, and one who overrules outweighs the rest."""
    verdict, votes = accepts(scope), case((Grade.overrules, _OVERRULING_VOTES), else_=1)
    return func.sum(case((verdict.is_(True), votes), (verdict.is_(False), -votes), else_=0))
