"""What a requester can do about an order that has stopped, or whose result is in doubt."""

import math
from dataclasses import dataclass

from sqlalchemy import exists, func, select

from app.crowd.roles import Role
from app.db.scope import Scope
from app.db.tables import Assignment, Order, Translator
from app.orders.access import idle_invitation, open_invitation
from app.orders.schemas import MAX_ATTEMPTS
from app.orders.settling import can_reopen
from app.projects.alerts import Action, Call, Remedy
from app.runtime.fields import MAX_MONEY
from app.text.plain_words import counted, percent


@dataclass(frozen=True)
class Remedies:
    """Each method returns a list, which is empty where its remedy cannot help."""

    scope: Scope
    order: Order

    def resume(self, detail: str = "Translators get work again, at their prices.") -> list[Remedy]:
        return [Remedy(action="resume", label="Resume", detail=detail, calls=[self._post("resume")])]

    def top_up(self, shortfall: int) -> list[Remedy]:
        call = self._post("top-up", amount=min(shortfall, MAX_MONEY - (self.order.budget or 0)))
        detail = "The suggested amount buys about one translation of each sentence that is left."
        return [Remedy(action="top_up", label="Top up", detail=detail, calls=[call])]

    def change(self, label: str, detail: str, **terms: object) -> list[Remedy]:
        return [Remedy(action="change_terms", label=label, detail=detail, calls=[self._patch(**terms)])]

    def lower_the_bar(self, best_chance: float) -> list[Remedy]:
        least = math.floor(100 * best_chance) / 100
        detail = f"Anyone with a chance of at least {percent(least)} gets work. More translations will be rejected."
        return self.change(f"Lower the bar to {percent(least)}", detail, min_probability=least)

    def try_again(self) -> list[Remedy]:
        """One more attempt at each sentence that has had them all. Some may have had more than the limit now is."""
        paid = select(func.count()).select_from(Assignment).filter_by(order_pk=self.order.pk, status="submitted")
        most = self.scope.session.scalar(paid.group_by(Assignment.sentence_pk).order_by(func.count().desc()).limit(1))
        if (limit := max(self.order.max_attempts, most or 0) + 1) > MAX_ATTEMPTS or not self.can_go_on():
            return []
        calls = [self._patch(max_attempts=limit), *([self._post("resume")] if self.order.ended_at else [])]
        detail = f"The order may buy up to {limit} translations of each sentence, within its budget."
        return [Remedy(action="change_terms", label="Allow one more attempt", detail=detail, calls=calls)]

    def ask_newcomers(self) -> list[Remedy]:
        """A finished order does not notice people who were added other than by its own invitation."""
        if not (ended := self.order.ended_at):
            return []
        added = exists().where(self.scope.owns(Translator), Translator.active, Translator.updated_at > ended)
        return (
            self.resume("It asks those who have been added since.") if self.scope.session.scalar(select(added)) else []
        )

    def spot_check(self, count: int) -> list[Remedy]:
        detail = "Graders get so many of the ungraded sentences, at random. One that they reject is bought again."
        label, call = f"Draw {counted(count, 'spot check')}", self._post("spot-checks", count=count)
        return [Remedy(action="draw_spot_checks", label=label, detail=detail, calls=[call])]

    def new_order(self) -> list[Remedy]:
        if not self.order.ended_at:
            return []
        return [Remedy(action="new_order", label="Order them anew", detail="A new order takes what is left.")]

    def invite(self, role: Role) -> list[Remedy]:
        """By the invitation that is open, or else by a new one."""
        if standing := open_invitation(self.scope, self.order, role):
            call, detail = Call.to(self.scope, "POST", "invitations", standing, "address"), f"Send it to {role}s."
            return [Remedy(action="show_invitation", label=f"Show the {role}s' address", detail=detail, calls=[call])]
        detail = "You get one address to send to as many people as you like."
        action: Action = "invite_translators" if role == "translator" else "invite_graders"
        return [Remedy(action=action, label=f"Invite {role}s", detail=detail)]

    def bring_back(self, role: Role) -> list[Remedy]:
        if not (earlier := idle_invitation(self.scope, self.order, role)):
            return []
        detail = "Their invitation leads to this order for a week, at their old prices. Tell them that there is work."
        call = Call.to(self.scope, "PATCH", "invitations", earlier, order=self.order.id, expires_at=None)
        return [Remedy(action="move_invitation", label=f"Bring back earlier {role}s", detail=detail, calls=[call])]

    def find_graders(self) -> list[Remedy]:
        return self.bring_back("grader") + self.invite("grader")

    def review(self, label: str, detail: str, **filters: str) -> list[Remedy]:
        return [
            Remedy(action="review_sentences", label=label, detail=detail, filters={"order": self.order.id} | filters)
        ]

    def decide(self, status: str) -> list[Remedy]:
        return self.review("Decide yourself", "A grade that overrules settles a sentence at once.", status=status)

    def review_translators(self, label: str, detail: str, **filters: str) -> list[Remedy]:
        return [Remedy(action="review_translators", label=label, detail=detail, filters=filters)]

    def can_go_on(self) -> bool:
        return not self.order.ended_at or can_reopen(self.scope, self.order)

    def _post(self, action: str, **body: object) -> Call:
        return Call.to(self.scope, "POST", "orders", self.order.id, action, **body)

    def _patch(self, **terms: object) -> Call:
        return Call.to(self.scope, "PATCH", "orders", self.order.id, **terms)
