"""All that has been done to some sentences, in any order or none."""

from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass, field

from sqlalchemy import select

from app.crowd.verdicts import verdicts
from app.db.scope import Scope
from app.db.tables import Assignment, Grade, Translation

RULES_OUT = ("leased", "submitted", "declined")
"""With such an assignment, or a translation or grade, a person is never given that sentence again."""


@dataclass
class Work:
    """A translation, known by its text or only by its grades."""

    has_text: bool = False
    has_votes: bool = False
    verdict: bool | None = None
    score: float | None = None


@dataclass
class History:
    work: defaultdict[int, Work] = field(default_factory=lambda: defaultdict(Work))
    """By translator."""
    assignments: list[Assignment] = field(default_factory=list)

    @property
    def lease(self) -> Assignment | None:
        return next((each for each in self.assignments if each.status == "leased"), None)

    @property
    def tried_by(self) -> set[int]:
        asked = {each.translator_pk for each in self.assignments if each.translator_pk and each.status in RULES_OUT}
        return asked | set(self.work)

    def paid_by(self, order_pk: int) -> list[Assignment]:
        return [each for each in self.assignments if each.order_pk == order_pk and each.status == "submitted"]


def read_histories(scope: Scope, sentence_pks: Collection[int]) -> dict[int, History]:
    histories = {pk: History() for pk in sentence_pks}
    session, graded = scope.session, scope.among(Grade.sentence_pk, sentence_pks)

    texts = select(Translation.translator_pk, Translation.sentence_pk)
    for translator, sentence in session.execute(texts.where(scope.among(Translation.sentence_pk, sentence_pks))):
        histories[sentence].work[translator].has_text = True
    votes = select(Grade.translator_pk, Grade.sentence_pk, Grade.acceptable.is_not(None) | Grade.score.is_not(None))
    for translator, sentence, is_vote in session.execute(votes.where(graded)):
        histories[sentence].work[translator].has_votes |= is_vote
    if any(work.has_votes for history in histories.values() for work in history.work.values()):
        for translator, sentence, verdict, score in session.execute(verdicts(scope, graded)):
            work = histories[sentence].work[translator]
            work.verdict, work.score = verdict, score

    assignments = select(Assignment).where(
        scope.among(Assignment.sentence_pk, sentence_pks), Assignment.status.in_(RULES_OUT)
    )
    for assignment in session.scalars(assignments.execution_options(populate_existing=True)):
        histories[assignment.sentence_pk or 0].assignments.append(assignment)
    return histories
