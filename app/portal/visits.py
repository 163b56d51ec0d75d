"""One request through a link, and what the two kinds of page have in common."""

import hashlib
from dataclasses import dataclass
from functools import cached_property
from typing import Self, cast

from sqlalchemy import Select, select
from sqlalchemy.orm import aliased

from app.crowd.findings import Inspector
from app.crowd.roles import Role
from app.db.prepared import prepared
from app.db.scope import Scope
from app.db.tables import Link, Translator
from app.links.addresses import unknown_address
from app.links.service import require_open
from app.payments.balances import earned_by
from app.portal.feedback import count_feedback
from app.portal.money import worded_amount
from app.portal.replies import Remembered
from app.portal.steps import LastStep, NoWorkReason, Step, View
from app.portal.wording import Wording


@dataclass(frozen=True)
class Visit:
    """An open link, its project's scope, and the wording of the page."""

    scope: Scope
    link: Link
    linked_translator: Translator | None
    feedback_count: int
    wording: Wording

    @classmethod
    def open(cls, scope: Scope, link_id: str, role: Role, wording: Wording) -> Self:
        """Raises Unauthorized if there is no such link, or it has ended."""
        if not (found := _link_with_its_person(scope, link_id, role).first()):
            raise unknown_address()
        link, translator, feedback_count = found
        require_open(link)
        return cls(scope, link, translator, 0 if link.grader else feedback_count, wording)

    @property
    def is_complete(self) -> bool:
        return self.link.task_limit is not None and self.link.tasks_done >= self.link.task_limit

    @property
    def translator(self) -> Translator:
        """Only for a translator's link, which always has one."""
        return cast(Translator, self.linked_translator)

    @property
    def person(self) -> str:
        return self.link.grader or self.translator.id

    @property
    def storage_key(self) -> str:
        whose = f"{self.scope.project.created_at} {self.link.role} {self.person}"
        return hashlib.sha256(whose.encode()).hexdigest()[:16]

    def owns(self, remembered: Remembered) -> bool:
        return remembered.owner in (None, self.storage_key)

    @cached_property
    def inspector(self) -> Inspector:
        return Inspector(self.scope, self.wording.catalog)

    def last_step(self, reason: NoWorkReason | None = None) -> LastStep:
        completion = {"completion_url": self.link.completion_url, "completion_code": self.link.completion_code}
        return LastStep(name="no_work" if reason else "done", reason=reason, **completion)

    def money(self, amount: int) -> str | None:
        shown = amount and self._shows_money
        return worded_amount(amount, self.scope.project.currency, self.wording.locale) if shown else None

    def view(self, step: Step) -> View:
        project, link = self.scope.project, self.link
        return View(
            source_language=project.source_language,
            target_language=project.target_language,
            person=self.person,
            storage_key=self.storage_key,
            tasks_done=link.tasks_done,
            task_limit=link.task_limit,
            earned=self._earned(),
            feedback=self.feedback_count,
            step=step,
        )

    @property
    def _shows_money(self) -> bool:
        """Without a currency or an invitation, prices may be a platform's own costs."""
        return bool(self.scope.project.currency or self.link.invitation_pk)

    def _earned(self) -> str | None:
        if not self._shows_money:
            return None
        return self.money(earned_by(self.scope, self.link.grader or self.translator.pk, self.link.order_pk))


@prepared
def _link_with_its_person(scope: Scope, id_: str, role: Role) -> Select[Link, Translator, int]:
    translator = aliased(Translator)
    rows = select(Link, translator, count_feedback(Link.translator_pk))
    rows = rows.outerjoin_from(Link, translator, translator.pk == Link.translator_pk)
    return rows.where(Link.id == id_, Link.role == role, scope.owns(Link))
