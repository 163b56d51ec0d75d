"""The translator's page. Its step follows from what is stored, so a reload or a repeated reply does nothing twice."""

from functools import partial

from sqlalchemy import Select, exists, func, select

from app.db.prepared import prepared
from app.db.scope import Scope
from app.db.tables import NOW, Assignment, WordTest
from app.errors import NotFound, quoted
from app.intake.clicks import store_clicks
from app.intake.upsert import save_one
from app.links.screening import screen
from app.orders.claiming import lease_to, obstacle_to_claim
from app.orders.expiry import expire_leases
from app.portal.leases import Lease, held_lease, own_lease, sentence_step
from app.portal.no_work import most_hopeful, orders_of, translators_reason
from app.portal.replies import TapsReply, WordTestReply
from app.portal.steps import LastStep, LostLeaseStep, NoWorkReason, Step, WordTestStep
from app.portal.visits import Visit
from app.text.word_test import why_no_word_test
from app.word_tests import service as word_tests


def next_step(visit: Visit) -> Step:
    """Returns the word test if it is due and work is possible, else a lease, claiming one if need be, else the end."""
    if visit.is_complete:
        return visit.last_step()
    scope, person = visit.scope, visit.translator
    # A new test, or a lower bar, lets them in again. A higher bar is only for tests that are answered later.
    if visit.link.screened_out and (barred_by := screen(scope, visit.link, word_tests.latest_score(scope, person.pk))):
        url, code = barred_by.screened_out_url, barred_by.screened_out_code
        return LastStep(name="screened_out", completion_url=url, completion_code=code)
    has_answered, holds_leases, any_overdue = _standing(scope, person.pk).one()
    if any_overdue:
        expire_leases(scope)
    lease = held_lease(visit) if holds_leases else None
    if not (has_answered or why_no_word_test(scope.project.source_language)):
        if not lease and (reason := _why_no_work_for_anyone_able(visit)):
            return visit.last_step(reason)
        tests = word_tests.word_tests_of(scope, person.pk)
        return WordTestStep.model_validate(tests[0] if tests else word_tests.create_word_test(scope, person.id))
    return sentence_step(visit, lease) if lease else _claim(visit)


def step_after(visit: Visit, lease: Lease) -> Step:
    """Returns the next step, unless the translator has first to be told that they have lost this lease."""
    match lease.state.ended:
        case "expired" | "withdrawn" as loss:
            return LostLeaseStep(name=loss)
    return next_step(visit)


def answer_word_test(visit: Visit, reply: WordTestReply) -> Step:
    theirs = {test.id: test for test in word_tests.word_tests_of(visit.scope, visit.translator.pk)}
    if reply.id not in theirs:
        raise NotFound(f"there is no word test {quoted(reply.id)}")
    if not theirs[reply.id].result:
        result = word_tests.answer_word_test(visit.scope, reply.id, reply.unknown).result
        screen(visit.scope, visit.link, result.score if result else None)
        visit.scope.session.refresh(visit.translator)
    return next_step(visit)


def save_taps(visit: Visit, reply: TapsReply) -> Step:
    if (lease := own_lease(visit, reply.assignment)).state.ended:
        return step_after(visit, lease)
    save_one(visit.scope, partial(store_clicks, are_taps=True), lease.pair | {"unknown": reply.unknown, "asked": None})
    return next_step(visit) if visit.is_complete else sentence_step(visit, lease._replace(has_tapped=True))


def _why_no_work_for_anyone_able(visit: Visit) -> NoWorkReason | None:
    """A flag is no obstacle here, since it may have come from the test that a new one replaces."""
    reasons = []
    for order in orders_of(visit):
        if (obstacle := obstacle_to_claim(visit.scope, order, visit.translator)) in (None, "flagged"):
            return None
        reasons.append(translators_reason(visit, order, obstacle))
    return most_hopeful(reasons)


def _claim(visit: Visit) -> Step:
    """Claims a sentence from the oldest order that has one for this person."""
    reasons = []
    for order in orders_of(visit):
        if not isinstance(made := lease_to(visit.scope, order, visit.translator), str):
            return sentence_step(visit, own_lease(visit, made[0].id))
        reasons.append(translators_reason(visit, order, made))
    return visit.last_step(most_hopeful(reasons))


@prepared
def _standing(scope: Scope, translator_pk: int) -> Select[bool, bool, bool]:
    """Whether they have answered a word test, whether they hold a lease, and whether anyone's is overdue."""
    answered = exists().where(WordTest.translator_pk == translator_pk, WordTest.answered_at.is_not(None))
    holds = exists().where(Assignment.translator_pk == translator_pk, Assignment.status == "leased")
    # Asked whether any is overdue, Postgres would look at every lease.
    first_end = select(func.min(Assignment.expires_at)).where(scope.owns(Assignment), Assignment.status == "leased")
    return select(answered, holds, first_end.scalar_subquery() <= NOW)
