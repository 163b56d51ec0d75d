"""Any sequence of requests keeps the rules, and pays exactly the work that came in time."""

from itertools import count

from hypothesis import Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule, run_state_machine_as_test

from tests.orders.audit import audit
from tests.orders.desk import Desk, pair

PEOPLE = {"a": {"price": 3, "capacity": 1}, "b": {"price": 5, "capacity": 2}, "c": {"price": 0}, "d": {"price": 7}}
people, orders, places = st.sampled_from(list(PEOPLE)), st.sampled_from(["o", "p"]), st.integers(0, 20)


class Platform(RuleBasedStateMachine):
    def __init__(self, api, database):
        super().__init__()
        self.project = api.new_project()
        self.desk = Desk(self.project, database).with_crowd("", 5)
        self.project.save("translators", *({"id": id_} | terms for id_, terms in PEOPLE.items()))
        self.desk.order("s1", "s2", "s3", budget=14, max_attempts=2)
        self.desk.order("s4", id="p", accept_above=0)
        self.leases, self.live, self.owed, self.numbers = (
            self.desk.claim("b") + self.desk.claim("d", order="p"),
            [],
            0,
            count(),
        )

    def attempt(self, method, path, body=None):
        """The state may forbid it, but never with a fault."""
        reply = self.project.send(method, path, body)
        assert reply.is_success or reply.status_code in (404, 409), reply.text
        return reply

    def lease(self, place):
        return self.leases[-1 - place % len(self.leases)]

    def deliver(self, collection, place, fields):
        work = pair(self.lease(place))
        if self.attempt("POST", f"/{collection}", {"items": [work | fields]}).is_success:
            self.owed += sum(lease["price"] for lease in self.live if pair(lease) == work)

    @rule(order=orders, translator=people, limit=st.integers(1, 3))
    def claim(self, order, translator, limit):
        self.leases += self.desk.claim(translator, limit, order)

    @rule(order=orders)
    def assign(self, order):
        self.leases += self.desk.assign(order=order)

    @rule(place=places, text=st.sampled_from(["Eins.", "Zwei."]))
    def translate(self, place, text):
        self.deliver("translations", place, {"text": text})

    @rule(place=places, grader=st.sampled_from(["default", "second"]), score=st.sampled_from([1, 4, 5]))
    def grade(self, place, grader, score):
        self.deliver("grades", place, {"grader": grader, "score": score})

    @rule()
    def translate_too_late(self):
        for lease in self.live[:1]:
            self.desk.lapse(lease)
            self.project.save("translations", pair(lease) | {"text": "Zu spät."})

    @rule(place=places, declines=st.booleans())
    def give_up(self, place, declines):
        if declines:
            self.attempt("POST", f"/assignments/{self.lease(place)['id']}/decline")
        else:
            self.desk.lapse(self.lease(place))

    @rule(place=places, path=st.sampled_from(["/translations/{}/{}", "/grades/{}/{}/default"]))
    def delete_work(self, place, path):
        self.attempt("DELETE", path.format(*pair(self.lease(place)).values()))

    @rule(order=orders, action=st.sampled_from(["resume", "top-up", "pause", "cancel"]))
    def steer(self, order, action):
        self.attempt("POST", f"/orders/{order}/{action}", {"amount": 4} if action == "top-up" else {})

    @rule(sentence=st.sampled_from(["s4", "s1", "s5"]))
    def order_again(self, sentence):
        id_ = f"again{next(self.numbers)}"
        if self.attempt("POST", "/orders", {"id": id_, "sentences": [sentence]}).is_success:
            self.leases += self.desk.assign(order=id_)

    @rule(translator=people, active=st.booleans(), accept_at=st.sampled_from([4, 5]))
    def change_settings(self, translator, active, accept_at):
        self.project.patch(f"/translators/{translator}", {"active": active})
        self.project.patch("", {"accept_at": accept_at})

    @rule(translator=people)
    def erase_and_return(self, translator):
        self.project.delete(f"/translators/{translator}")
        self.project.save("translators", {"id": translator} | PEOPLE[translator])

    @invariant()
    def keeps_the_rules(self):
        assignments = audit(self.project)
        self.live = [each for each in assignments if each["status"] == "leased"]
        assert sum(each["price"] for each in assignments if each["status"] == "submitted") == self.owed


def test_any_history_keeps_the_rules(api, database):
    # Shrinking a failure through the API would take many minutes.
    briefly = settings(max_examples=5, phases=[Phase.generate], stateful_step_count=20)
    run_state_machine_as_test(lambda: Platform(api, database), settings=briefly)
