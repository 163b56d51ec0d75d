"""Graders who share too few translators to be compared, and the grades that would mend that."""

from sqlalchemy import ColumnElement, exists, select
from sqlalchemy.orm import aliased

from app.crowd.same_person import translator_pks_of
from app.crowd.verdicts import OF_THE_TRANSLATION, translation_margin
from app.db.scope import Scope
from app.db.tables import Grade, Grader, OrderSentence, Translation
from app.ranking.schemas import OverlapSuggestion
from app.ranking.versions import LoadedModel, active_model

_FOR_EACH_GRADER = 10
"""Twice what makes a grader comparable, since that is only the least."""


def overlap_notices(loaded: LoadedModel) -> list[str]:
    if not (count := len(loaded.incomparable_graders)):
        return []
    return [
        f"{count} of the {len(loaded.graders)} graders cannot be compared with the rest, for want of translators whom "
        "both have graded. A lenient grader may pass for good translators. The grading suggestions list, under "
        "`overlap`, the grades that would settle it."
    ]


def creates_overlap(scope: Scope, grader: Grader) -> ColumnElement[bool] | None:
    """Returns the condition that a translation's author has been graded by those with whom this grader cannot yet be
    compared, or None if there is no such need."""
    comparable = active_model(scope).comparable_graders
    if not comparable or grader.pk in comparable:
        return None
    theirs, ids = aliased(Grade), select(Grader.id).where(scope.among(Grader.pk, comparable))
    return (
        exists().where(theirs.translator_pk == Translation.translator_pk, theirs.grader.in_(ids)).correlate(Translation)
    )


def is_new_to(scope: Scope, grader: Grader) -> ColumnElement[bool]:
    """Returns the condition that a translation is someone else's, and that the grader has not graded it."""
    graded = exists().where(OF_THE_TRANSLATION, Grade.grader == grader.id).correlate(Translation)
    return ~graded & Translation.translator_pk.not_in(translator_pks_of(scope, grader.id))


def suggest_overlap(scope: Scope, limit: int, only: Grader | None) -> list[OverlapSuggestion]:
    """Returns translations for the graders who cannot be compared, those without a verdict first. One that an order
    has a verdict on is left out, since a second could open that order again."""
    apart = scope.rows(Grader).where(scope.among(Grader.pk, active_model(scope).incomparable_graders))
    undecided = translation_margin(scope) == 0
    in_an_order = exists().where(OrderSentence.sentence_pk == Translation.sentence_pk).correlate(Translation)
    suggestions: list[OverlapSuggestion] = []
    for grader in scope.session.scalars(apart.where(Grader.active, *([Grader.pk == only.pk] if only else []))).all():
        room = min(limit - len(suggestions), _FOR_EACH_GRADER)
        if room and (overlap := creates_overlap(scope, grader)) is not None:
            fitting = scope.rows(Translation).where(overlap, is_new_to(scope, grader), undecided | ~in_an_order)
            chosen = scope.session.scalars(fitting.order_by(None).order_by(~undecided, Translation.pk).limit(room))
            suggestions += [OverlapSuggestion.model_validate(vars(each) | {"grader": grader.id}) for each in chosen]
    return suggestions
