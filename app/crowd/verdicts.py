"""How the grades of one translation become one verdict."""

from collections.abc import Collection, Sequence
from typing import TypeVar

from sqlalchemy import ColumnElement, Float, Select, case, cast, func, select

from app.crowd.schemas import Judged
from app.db.scope import Scope
from app.db.tables import Grade, PairTable, Translation

PairPks = tuple[int, int]
JudgedT = TypeVar("JudgedT", bound=Judged)

OF_THE_TRANSLATION = (Grade.translator_pk == Translation.translator_pk) & (Grade.sentence_pk == Translation.sentence_pk)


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
    return select(func.coalesce(_margin(scope), 0)).where(OF_THE_TRANSLATION).scalar_subquery()


def with_verdicts(scope: Scope, reply: type[JudgedT], rows: Sequence[PairTable]) -> list[JudgedT]:
    """Returns the rows as replies of this class, each with its translation's verdict."""
    pairs = [(row.translator_pk, row.sentence_pk) for row in rows]
    decided = verdicts_on(scope, pairs)
    return [
        reply.model_validate(vars(row) | {"verdict": decided.get(pair)}) for row, pair in zip(rows, pairs, strict=True)
    ]


def _margin(scope: Scope) -> ColumnElement[int]:
    """Graders for, less graders against. One who gave only fluency or adequacy abstains."""
    accepts = func.coalesce(Grade.acceptable, Grade.score >= scope.project.accept_at)
    return func.sum(case((accepts.is_(True), 1), (accepts.is_(False), -1), else_=0))
