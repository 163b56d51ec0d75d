"""Which translations to grade next."""

import numpy as np
from sqlalchemy import ColumnElement, select

from app.crowd.ids import named_in_body
from app.crowd.verdicts import translation_margin
from app.db.scope import Scope
from app.db.tables import Grader, Translation
from app.ranking.overlap import is_new_to, overlap_notices, suggest_overlap
from app.ranking.schemas import GradingSuggestion, GradingSuggestions, SuggestionQuery
from app.ranking.snapshot import current_snapshot
from app.ranking.versions import active_model


def suggest_grading(scope: Scope, query: SuggestionQuery) -> GradingSuggestions:
    grader = named_in_body(scope, Grader, query.grader) if query.grader else None
    loaded = active_model(scope)
    chosen = most_informative(scope, query.limit, *([is_new_to(scope, grader)] if grader else []))
    return GradingSuggestions(
        model=loaded.about,
        suggestions=list(map(GradingSuggestion.model_validate, chosen)),
        overlap=suggest_overlap(scope, query.limit, grader),
        notices=overlap_notices(loaded),
    )


def most_informative(scope: Scope, limit: int, *conditions: ColumnElement[bool]) -> list[Translation]:
    """Returns the translations that are most worth a grade, among those that have no verdict and meet the
    conditions."""
    undecided = (
        select(Translation.pk, Translation.translator_pk, Translation.sentence_pk)
        .where(scope.owns(Translation), translation_margin(scope) == 0, *conditions)
        .order_by(Translation.pk)
    )
    pks, authors, sentences = np.array(list(map(tuple, scope.session.execute(undecided))), np.int64).reshape(-1, 3).T
    if not len(pks):
        return []
    snapshot, numbers = current_snapshot(scope), np.unique(sentences, return_inverse=True)[1]
    places = snapshot.loaded.model.suggest_grades(snapshot.abilities, snapshot.rows_of(authors), numbers, limit)
    chosen = pks[places].tolist()
    by_pk = {
        row.pk: row for row in scope.session.scalars(select(Translation).where(scope.among(Translation.pk, chosen)))
    }
    return [by_pk[pk] for pk in chosen]
