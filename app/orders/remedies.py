"""What a requester can do about an order that has stopped."""

import math
from dataclasses import dataclass

from app.db.scope import Scope
from app.db.tables import Order
from app.orders.access import Role, idle_invitation
from app.orders.schemas import MAX_ATTEMPTS
from app.orders.settling import can_reopen
from app.projects.alerts import Call, Remedy
from app.runtime.fields import MAX_MONEY
from app.text.plain_words import percent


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
        """One more attempt at each sentence that has had them all."""
        if self.order.max_attempts >= MAX_ATTEMPTS or not self.can_go_on():
            return []
        calls = [self._patch(max_attempts=self.order.max_attempts + 1)]
        calls += [self._post("resume")] if self.order.ended_at else []
        detail = "The order may buy one more translation of each sentence, within its budget."
        return [Remedy(action="change_terms", label="Allow one more attempt", detail=detail, calls=calls)]

    def new_order(self) -> list[Remedy]:
        if not self.order.ended_at:
            return []
        return [Remedy(action="new_order", label="Order them anew", detail="A new order takes what is left.")]

    def invite(self, role: Role) -> list[Remedy]:
        """Bringing back those who have worked before goes first, since the model knows them."""
        new = Remedy(
            action="invite_translators" if role == "translator" else "invite_graders",
            label=f"Invite {role}s",
            detail="You get one address to send to as many people as you like.",
        )
        if not (earlier := idle_invitation(self.scope, self.order, role)):
            return [new]
        detail = "Their invitation leads to this order for a week, at their old prices. Tell them that there is work."
        call = Call.to(self.scope, "PATCH", "invitations", earlier.id, order=self.order.id, expires_at=None)
        return [Remedy(action="move_invitation", label=f"Bring back earlier {role}s", detail=detail, calls=[call]), new]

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
