"""Attention checks: texts whose verdict is known, mixed into a grader's tasks. Their answers never become grades."""

import random
from collections.abc import Callable, Collection
from functools import partial

from sqlalchemy import ColumnElement, Integer, Text, cast, exists, func, select

from app.crowd.grade_schemas import Judgement
from app.crowd.task_leases import IS_REAL, held
from app.crowd.verdicts import BY_THE_GRADER, IS_VERDICT, OF_THE_TRANSLATION, accepts
from app.db.lists import Column
from app.db.scope import Scope
from app.db.tables import Grade, Grader, GradingTask, Sentence, Translation
from app.grading.choosing import Claimant, Offer, is_under_way
from app.numeric.sampling import chance_of_next
from app.orders.awaited import is_left_to_orders
from app.ranking.graders import vote_weights
from app.text.spoiling import spoil

_RECENT_GRADES = 2_000
"""Checks come from among so many, so that finding one takes no longer in a large project."""
_TRIES = 20
_MAX_OWED = 1.0
"""Checks that were missed for want of a known text are not all made up for at once."""


def draw_check(claimant: Claimant, upcoming: Collection[int]) -> Offer | None:
    """Returns an attention check if the grader's next task is to be one. `upcoming` has the sentences of the real work
    that is being leased with it."""
    grader, share = claimant.grader, claimant.scope.project.attention_share
    if not share or grader.trusted:
        return None
    check = None
    if random.random() < chance_of_next(share, grader.checks_owed):
        # Half are spoiled, so that no fixed answer passes most checks.
        known: list[Callable[[Claimant], Offer | None]] = [partial(_reference, upcoming=upcoming), _agreed_verdict]
        random.shuffle(known)
        kinds = [_spoiled_copy, *known] if random.random() < 0.5 else [*known, _spoiled_copy]
        check = next(filter(None, (kind(claimant) for kind in kinds)), None)
    grader.checks_owed = min(grader.checks_owed + share - (check is not None), _MAX_OWED)
    return check


def passes(task: GradingTask, answer: Judgement, accept_at: int) -> bool:
    """Whether an answer with a verdict is right. Someone who mends or marks a bad text has noticed it."""
    accepted = (answer.score or 0) >= accept_at if answer.acceptable is None else answer.acceptable
    return accepted if task.expected else not accepted or bool(answer.correction or answer.errors)


def _reference(claimant: Claimant, upcoming: Collection[int]) -> Offer | None:
    """Returns a reference of a sentence that the grader is not about to judge, since it would sway them."""
    scope = claimant.scope
    holding = exists().where(GradingTask.sentence_pk == Sentence.pk, GradingTask.grader == claimant.grader.id, held())
    seen = exists().where(Grade.sentence_pk == Sentence.pk, Grade.grader == claimant.grader.id)
    query = scope.rows(Sentence).where(cast(Sentence.references, Text) != "[]", *_unused(claimant, Sentence.pk))
    query = query.where(~is_under_way(Sentence.pk), ~holding, Sentence.pk.not_in(upcoming))
    sentence = scope.session.scalar(query.order_by(seen, func.random()).limit(1))
    if not sentence:
        return None
    return Offer("attention_check", sentence.pk, None, text=random.choice(sentence.references), expected=True)


def _agreed_verdict(claimant: Claimant) -> Offer | None:
    """Returns a translation on which all agree, if they are two or more or one is trusted, and no one corrected it.
    Flagged graders have no say. One that an order still waits on is real work."""
    scope, accepted = claimant.scope, cast(accepts(claimant.scope), Integer)
    flagged = [id_ for id_, weight in vote_weights(scope, scope.all(Grader)).items() if not weight]
    query = (
        select(Translation.pk, Translation.sentence_pk, Translation.text, func.min(accepted).label("accepted"))
        .join(Grade, OF_THE_TRANSLATION)
        .join(Grader, BY_THE_GRADER)
        .where(Translation.sentence_pk.in_(select(Grade.sentence_pk).where(_is_recent(scope)).correlate(None)))
        .where(IS_VERDICT, ~is_left_to_orders(), *claimant.may_grade(), *_unused(claimant, Translation.sentence_pk))
        .where(Grade.grader.not_in(flagged) | Grade.overrules)
        .group_by(Translation.pk)
        .having(func.min(accepted) == func.max(accepted), func.count(Grade.correction) == 0)
        .having((func.count() > 1) | (func.max(cast(Grader.trusted, Integer)) == 1))
    )
    if not (known := scope.session.execute(query.order_by(func.random()).limit(1)).first()):
        return None
    return Offer("attention_check", known.sentence_pk, known.pk, text=known.text, expected=bool(known.accepted))


def _spoiled_copy(claimant: Claimant) -> Offer | None:
    """Returns a spoiled copy of a translation that the grader has accepted."""
    scope = claimant.scope
    theirs = (
        select(Translation.pk, Translation.sentence_pk, func.coalesce(Grade.correction, Translation.text).label("text"))
        .join(Grade, OF_THE_TRANSLATION)
        .where(_is_recent(scope, grader=claimant.grader.id), accepts(scope))
        .where(Translation.translator_pk.not_in(claimant.translator_pks))
    )
    unused = theirs.where(*claimant.may_see(Translation.sentence_pk), ~_was_a_check(claimant, Translation.sentence_pk))
    others = scope.session.execute(theirs.order_by(func.random()).limit(_TRIES)).all()
    for seen in scope.session.execute(unused.order_by(func.random()).limit(_TRIES)).all():
        phrases_from = [other.text for other in others if other.sentence_pk != seen.sentence_pk]
        if text := spoil(seen.text, scope.project.target_language, phrases_from, random.Random()):
            return Offer("attention_check", seen.sentence_pk, seen.pk, text=text, expected=False)
    return None


def _is_recent(scope: Scope, **equal: str) -> ColumnElement[bool]:
    newest = select(Grade.pk).where(scope.owns(Grade)).filter_by(**equal).order_by(Grade.pk.desc())
    return Grade.pk.in_(newest.limit(_RECENT_GRADES).correlate(None))


def _was_a_check(claimant: Claimant, sentence_pk: Column) -> ColumnElement[bool]:
    return exists().where(GradingTask.sentence_pk == sentence_pk, GradingTask.grader == claimant.grader.id, ~IS_REAL)


def _unused(claimant: Claimant, sentence_pk: Column) -> list[ColumnElement[bool]]:
    """Returns the conditions that a sentence can be shown to the grader in a new check."""
    return [*claimant.may_see(sentence_pk), *claimant.spares_orders(sentence_pk), ~_was_a_check(claimant, sentence_pk)]
