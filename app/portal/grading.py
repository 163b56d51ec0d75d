"""The grader's page: fluency without the source, then adequacy with it (Brkić et al.), then the verdict.

Each answer is stored as it is given, so the stage follows from the grade, and an earlier answer cannot be changed.
"""

from datetime import timedelta

from cryptography.fernet import Fernet, InvalidToken
from sqlalchemy import ColumnElement, exists, select

from app.crowd.schemas import GradeItem
from app.crowd.verdicts import OF_THE_TRANSLATION
from app.db.tables import Grade, Link, OrderSentence, Sentence, Translation, Translator, now
from app.errors import Invalid
from app.intake.grades import save_grades
from app.intake.upsert import save_one
from app.orders.assignments import awaited_translations
from app.portal.steps import GradingReply, GradingStage, GradingStep, Step
from app.portal.visits import Visit
from app.ranking.suggestions import most_informative

RESERVED_FOR = timedelta(minutes=10)
"""How long a translation that one grader has begun is kept from the others."""

_NO_VERDICT = Grade.acceptable.is_(None) & Grade.score.is_(None)


def next_step(visit: Visit) -> Step:
    """Returns the next stage of the translation that the grader has begun, or else of a new one."""
    translation = None if visit.is_complete else _begun(visit) or _next_to_grade(visit)
    if not (translation and (stage := _stage(visit, translation))):
        return visit.last_step()
    source = visit.scope.session.get_one(Sentence, translation.sentence_pk).text
    return GradingStep(
        name=stage,
        ticket=Fernet(visit.link.signing_key).encrypt(_version(translation).encode()).decode(),
        translation=translation.text,
        source=None if stage == "fluency" else source,
    )


def save_answer(visit: Visit, reply: GradingReply) -> Step:
    """Stores the answer, and returns the next step. One for another stage, from a stale tab or a retry, is dropped."""
    translation = _translation_of(visit, reply.ticket)
    stage = _stage(visit, translation) if translation and not visit.is_complete else None
    if translation and stage and (answer := getattr(reply, stage)) is not None:
        pair = {"translator": translation.translator, "sentence": translation.sentence}
        save_one(visit.scope, save_grades, GradeItem.checked(**pair, grader=visit.link.grader, **{stage: answer}))
        visit.link.tasks_done += stage == "acceptable"
    return next_step(visit)


def _version(translation: Translation) -> str:
    """Names one text of a translation. It is encrypted into the ticket, since close `pk`s would hint at one author."""
    return f"{translation.pk} {translation.updated_at.isoformat()}"


def _translation_of(visit: Visit, ticket: str) -> Translation | None:
    """Returns the ticket's translation, or None if it has been deleted or changed since it was shown."""
    try:
        version = Fernet(visit.link.signing_key).decrypt(ticket.encode()).decode()
    except InvalidToken:
        raise Invalid.in_field("ticket", "this link was not given that translation") from None
    translation = visit.scope.session.scalar(visit.scope.rows(Translation, pk=int(version.split()[0])))
    return translation if translation and _version(translation) == version else None


def _stage(visit: Visit, translation: Translation) -> GradingStage | None:
    pair = {"translator_pk": translation.translator_pk, "sentence_pk": translation.sentence_pk}
    grade = visit.scope.session.scalar(visit.scope.rows(Grade, **pair, grader=visit.link.grader)) or Grade()
    if grade.acceptable is not None or grade.score is not None:
        return None
    if grade.fluency is None:
        return "fluency"
    return "adequacy" if grade.adequacy is None else "acceptable"


def _begun(visit: Visit) -> Translation | None:
    unfinished = visit.scope.rows(Translation).join(Grade, OF_THE_TRANSLATION)
    theirs = unfinished.where(Grade.grader == visit.link.grader, _NO_VERDICT, *_allowed(visit))
    return visit.scope.session.scalar(theirs.order_by(Grade.updated_at.desc()).limit(1))


def _next_to_grade(visit: Visit) -> Translation | None:
    """Returns the translation that an order has awaited longest, or else the one that tells the model most."""
    scope, own_grade = visit.scope, Grade.grader == visit.link.grader
    on_a_page = Grade.grader.in_(select(Link.grader).where(scope.owns(Link), Link.role == "grader"))
    begun_by_another = _NO_VERDICT & (Grade.updated_at > now() - RESERVED_FOR) & on_a_page
    taken = exists().where(OF_THE_TRANSLATION, own_grade | begun_by_another)
    free = [~taken, *_allowed(visit)]
    if urgent := scope.session.scalar(awaited_translations(scope).where(*free).limit(1)):
        return urgent
    # Someone who has seen a sentence's source can no longer rate fluency without it.
    unseen = ~exists().where(Grade.sentence_pk == Translation.sentence_pk, own_grade)
    return next(iter(most_informative(scope, 1, *free, unseen) or most_informative(scope, 1, *free)), None)


def _allowed(visit: Visit) -> list[ColumnElement[bool]]:
    """Returns the conditions that a translation is not the grader's own, and is in the link's order."""
    scope, link = visit.scope, visit.link
    is_the_grader = (Translator.id == link.grader) | (Translator.pk == link.translator_pk)
    conditions: list[ColumnElement[bool]] = [
        Translation.translator_pk.not_in(select(Translator.pk).where(scope.owns(Translator), is_the_grader))
    ]
    if link.order_pk:
        ordered = select(OrderSentence.sentence_pk).filter_by(order_pk=link.order_pk)
        conditions.append(Translation.sentence_pk.in_(ordered.correlate(None)))
    return conditions
