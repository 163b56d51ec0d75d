"""A translator's leases, as their page may reach and show them."""

from sqlalchemy import Select, func, select

from app.checks.markup import find_codes
from app.crowd.in_documents import neighbours_of
from app.crowd.reads import read_sentence
from app.db.scope import RowT
from app.db.tables import Assignment, Click, Draft, now
from app.errors import NotFound, quoted
from app.orders.assignments import is_held, skips_left
from app.portal.briefing import briefing_for
from app.portal.steps import LeaseState, SentenceStep
from app.portal.visits import Visit


def their_leases(visit: Visit, **equal: object) -> Select[Assignment]:
    """An invitation's order can change, and a lease from the last one must still be within reach."""
    link = visit.link
    in_order = {"order_pk": link.order_pk} if link.order_pk and not link.invitation_pk else {}
    theirs = select(Assignment).filter_by(translator_pk=link.translator_pk, **in_order, **equal)
    return theirs.execution_options(populate_existing=True)


def own_lease(visit: Visit, id_: str) -> Assignment:
    """Another person's lease is NotFound."""
    if not (lease := visit.scope.session.scalar(their_leases(visit, id=id_))):
        raise NotFound(f"there is no assignment {quoted(id_)}")
    return lease


def row_of(visit: Visit, table: type[RowT], lease: Assignment, **equal: object) -> RowT | None:
    """Returns the table's row for the lease's translator and sentence."""
    rows = select(table).filter_by(translator_pk=lease.translator_pk, sentence_pk=lease.sentence_pk, **equal)
    return visit.scope.session.scalar(rows.execution_options(populate_existing=True))


def state_of(lease: Assignment) -> LeaseState:
    if is_held(lease):
        return LeaseState(seconds_left=(lease.expires_at - now()).total_seconds(), ended=None)
    return LeaseState.model_validate({"seconds_left": 0, "ended": lease.status.replace("leased", "expired")})


def sentence_step(visit: Visit, lease: Assignment) -> SentenceStep:
    """The briefing's context and terms come after the tapping, since they would explain the words."""
    scope, state, draft = visit.scope, state_of(lease), row_of(visit, Draft, lease)
    sentence, has_tapped = read_sentence(scope, lease.sentence or ""), bool(row_of(visit, Click, lease, asked=None))
    in_codes = {offset for code in find_codes(sentence.text) for offset in range(code.start, code.end)}
    words = [word for word in sentence.words if word.start not in in_codes]
    is_to_tap = not (has_tapped or state.ended or draft) and _wants_taps(visit, len(words))
    if is_to_tap or not lease.sentence_pk:
        briefing = briefing_for(scope, lease.order_pk, None)
    else:
        neighbours = neighbours_of(scope, lease.sentence_pk, lease.translator_pk)
        briefing = briefing_for(scope, lease.order_pk, lease.sentence_pk, neighbours)
    return SentenceStep(
        name="tap" if is_to_tap else "translate",
        assignment=lease.id,
        sentence=sentence.id,
        text=sentence.text,
        words=words,
        has_tapping=is_to_tap or has_tapped,
        briefing=briefing,
        price=visit.money(lease.price),
        skips_left=skips_left(scope, lease),
        draft=draft.text if draft else None,
        suggestion=None if is_to_tap else sentence.suggestion,
        **dict(state),
    )


def _wants_taps(visit: Visit, words: int) -> bool:
    project = visit.scope.project
    if words < project.min_words_to_tap:
        return False
    answers = select(func.count()).select_from(Click).filter_by(translator_pk=visit.link.translator_pk)
    return (most := project.max_sentences_to_tap) is None or visit.scope.session.scalars(answers).one() < most
