"""Any sequence of requests keeps the rules, and pays exactly the work that came in time.

Each history starts with a fixed opening that leads into a state that chance seldom reaches, and goes on at random. The
test notes every state and transition that the API shows, and fails unless it has seen them all.
"""

from functools import cache, partial
from itertools import count
from types import SimpleNamespace
from typing import get_args

from hypothesis import Phase, seed, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule, run_state_machine_as_test

from app.orders.assignment_schemas import Assignment, AssignmentStatus
from app.orders.schemas import Order, OrderResult
from tests.orders.audit import audit
from tests.orders.desk import Desk, german, pair

PEOPLE = {"a": {"price": 3, "capacity": 1}, "b": {"price": 5, "capacity": 2}, "c": {"price": 0}, "d": {"price": 7}}
JUNK = "asdf"
TERMS = {
    "without_graders": st.booleans(),
    "refuse_errors": st.booleans(),
    "accept_above": st.sampled_from([None, 0, 1]),
}

STATE_FIELDS = {
    "order": (Order, "status"),
    "sentence": (OrderResult, "state"),
    "attention": (OrderResult, "attention"),
    "assignment": (Assignment, "status"),
    "judgement": (Assignment, "judged"),
}
# An order or an assignment must make each of these, and no other.
ALL_TRANSITIONS = {
    "order": {
        "open": ["paused", "finished", "cancelled"],
        "paused": ["open", "finished", "cancelled"],
        "finished": ["open", "paused"],
    },
    "assignment": {"leased": [status for status in get_args(AssignmentStatus) if status != "leased"]},
}
NOTABLE_TRANSITIONS = {
    "sentence": {
        "open": ["leased", "accepted", "cancelled"],
        "leased": ["open", "grading", "accepted", "attention", "cancelled"],
        "grading": ["open", "accepted"],
        "accepted": ["open", "grading", "attention"],
        "attention": ["open", "accepted"],
        "cancelled": ["accepted"],
    }
}


def literals(annotation):
    """The strings that a `Literal`, or a union with some, allows."""
    return [annotation] if isinstance(annotation, str) else [v for part in get_args(annotation) for v in literals(part)]


def transitions(tables):
    return {(kind, old, new) for kind, table in tables.items() for old, news in table.items() for new in news}


STATES = {
    (kind, state)
    for kind, (schema, field) in STATE_FIELDS.items()
    for state in literals(schema.model_fields[field].annotation)
}
GOALS = STATES | transitions(ALL_TRANSITIONS | NOTABLE_TRANSITIONS)

UNAIMED = 11
people, places = st.sampled_from(list(PEOPLE)), st.sampled_from(range(UNAIMED + 1))


def aim(place, candidates, suits):
    """One that suits, newest first. If none does, and now and then anyway, any: refusals must keep the rules too."""
    suitable = [each for each in candidates if suits(each)]
    pool = suitable if suitable and place != UNAIMED else candidates
    return pool[-1 - place % len(pool)]


class Platform(RuleBasedStateMachine):
    def __init__(self, api, database, opening, reached):
        super().__init__()
        self.api, self.database, self.opening, self.reached = api, database, opening, reached
        self.owed, self.numbers, self.states = 0, count(), {}

    # The filter drops the example that Hypothesis always tries first, which would repeat one rule throughout.
    @initialize(unused=st.integers().filter(bool))
    def start(self, unused):
        self.project = self.api.new_project()
        self.desk = Desk(self.project, self.database).with_crowd("", 5)
        self.project.save("translators", *({"id": id_} | terms for id_, terms in PEOPLE.items()))
        self.desk.order("s1", "s2", "s3", budget=14, max_attempts=2)
        self.desk.order("s4", id="p", accept_above=0, spot_check_share=1)
        self.leases = self.desk.claim("b") + self.desk.claim("d", order="p")
        self.keeps_the_rules()
        for _ in self.opening(self, *self.leases):
            self.keeps_the_rules()

    def attempt(self, method, path, body=None):
        """The state may forbid it, but never with a fault."""
        reply = self.project.send(method, path, body)
        refused_junk = reply.status_code == 422 and reply.json()["errors"][0].get("check")
        assert reply.is_success or reply.status_code in (404, 409) or refused_junk, reply.text
        return reply

    def order(self, place, *statuses):
        return aim(place, self.orders, lambda order: order["status"] in statuses)["id"]

    def lease(self, place, *states):
        """Aims at one with any of these as its status or its judgement."""
        return aim(
            place,
            self.leases,
            lambda lease: any(self.states[kind, lease["id"]] in states for kind in ("assignment", "judgement")),
        )

    def deliver(self, collection, work, fields):
        if self.attempt("POST", f"/{collection}", {"items": [pair(work) | fields]}).is_success:
            self.owed += sum(lease["price"] for lease in self.live if pair(lease) == pair(work))

    @rule(place=places, translator=people, limit=st.integers(1, 3))
    def claim(self, place, translator, limit):
        self.leases += self.desk.claim(translator, limit, self.order(place, "open"))

    @rule(place=places)
    def assign(self, place):
        self.leases += self.desk.assign(order=self.order(place, "open"))

    @rule(place=places, text=st.sampled_from(["Eins.", JUNK, None]))
    def translate(self, place, text):
        lease = self.lease(place, "leased")
        self.deliver("translations", lease, {"text": text or german(lease)})

    @rule(place=places, grader=st.sampled_from(["default", "second"]), score=st.sampled_from([1, 4, 5]))
    def grade(self, place, grader, score):
        self.deliver("grades", self.lease(place, "leased", "pending", "accepted"), {"grader": grader, "score": score})

    @rule()
    def translate_too_late(self):
        for lease in self.live[:1]:
            self.desk.lapse(lease)
            self.project.save("translations", pair(lease) | {"text": "Zu spät."})

    @rule(place=places, declines=st.booleans())
    def give_up(self, place, declines):
        lease = self.lease(place, "leased")
        if declines:
            self.attempt("POST", f"/assignments/{lease['id']}/decline")
        else:
            self.desk.lapse(lease)

    @rule(place=places, path=st.sampled_from(["/translations/{}/{}", "/grades/{}/{}/default"]))
    def delete_work(self, place, path):
        self.attempt("DELETE", path.format(*pair(self.lease(place, "submitted")).values()))

    @rule(place=places, action=st.sampled_from(["resume", "top-up", "pause", "cancel"]))
    def steer(self, place, action):
        order = self.order(place, "paused", "finished") if action == "resume" else self.order(place, "open", "paused")
        self.attempt("POST", f"/orders/{order}/{action}", {"amount": 4} if action == "top-up" else {})

    @rule(place=places, terms=st.fixed_dictionaries(TERMS))
    def change_terms(self, place, terms):
        self.attempt("PATCH", f"/orders/{self.order(place, 'open', 'paused')}", terms)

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
        # Cached, so that noting the states costs no more requests than the audit makes.
        reads = SimpleNamespace(items=cache(self.project.items))
        assignments = audit(reads)
        self.live = [each for each in assignments if each["status"] == "leased"]
        assert sum(each["price"] for each in assignments if each["status"] == "submitted") == self.owed

        self.orders = reads.items("/orders")
        results = {
            (order["id"], result["sentence"]): result
            for order in self.orders
            for result in reads.items(f"/orders/{order['id']}/results", limit=10_000)
        }
        assert not any(each["judged"] == "ungraded" and each["text"] == JUNK for each in results.values())
        self.note_states(
            {
                Order: {each["id"]: each for each in self.orders},
                OrderResult: results,
                Assignment: {each["id"]: each for each in assignments},
            }
        )

    def note_states(self, shown):
        for kind, (schema, field) in STATE_FIELDS.items():
            for id_, item in shown[schema].items():
                old, new = self.states.get((kind, id_)), item[field]
                self.states[kind, id_] = new
                self.reached.add((kind, new))
                if old not in (None, new):
                    self.reached.add((kind, old, new))
                    assert kind not in ALL_TRANSITIONS or (kind, old, new) in GOALS, f"{kind}: {old} to {new}"


# An opening yields after each request, so that the rules are checked there. It is given the two leases that are out.


def reject_ungraded_work_and_do_without_graders(platform, in_o, in_p):
    yield platform.deliver("translations", in_p, {"text": "Eins."})
    yield platform.deliver("grades", in_p, {"score": 1})
    yield platform.assign(place=0)
    yield platform.project.patch("/orders/o", {"without_graders": True, "accept_above": 1, "refuse_errors": True})
    yield platform.deliver("translations", in_o, {"text": JUNK})
    yield platform.deliver("translations", in_o, {"text": german(in_o)})


def reopen_what_finished_while_paused(platform, in_o, in_p):
    yield platform.desk.act("pause", "p")
    yield platform.deliver("grades", in_p, {"score": 5})
    yield platform.project.delete("/grades/d/s4/default")
    yield platform.desk.act("pause", "o")
    yield platform.desk.act("resume", "o")


def reject_what_is_in_another_order(platform, in_o, in_p):
    yield platform.deliver("translations", in_p, {"text": "Eins."})
    yield platform.order_again("s4")
    yield platform.deliver("grades", in_p, {"score": 1})


def run_out_of_attempts(platform, in_o, in_p):
    yield platform.project.patch("/orders/p", {"max_attempts": 1})
    yield platform.deliver("grades", in_p, {"score": 1})
    yield platform.deliver("translations", in_o, {"text": "Eins."})
    yield platform.deliver("grades", in_o, {"score": 1})


def run_out_of_people(platform, in_o, in_p):
    yield platform.project.save("translators", *({"id": id_, "active": False} | PEOPLE[id_] for id_ in "abc"))
    yield platform.project.post(f"/assignments/{in_p['id']}/decline")
    yield platform.project.save("translators", *({"id": id_, "active": True} | PEOPLE[id_] for id_ in "abc"))
    yield platform.desk.act("resume", "p")


def accept_work_after_all(platform, in_o, in_p):
    yield platform.project.patch("/orders/o", {"max_attempts": 1})
    yield platform.deliver("translations", in_o, {"text": "Eins."})
    yield platform.project.delete(f"/translations/b/{in_o['sentence']}")
    yield platform.deliver("grades", in_o, {"score": 5})
    yield platform.desk.lapse(in_p)
    yield platform.deliver("grades", in_p, {"score": 5})


def accept_work_in_a_cancelled_order(platform, in_o, in_p):
    yield platform.desk.act("cancel", "o")
    yield platform.deliver("grades", in_o, {"score": 5})
    yield platform.order_again("s5")


def cancel_one_order_and_grade_the_other(platform, in_o, in_p):
    yield platform.desk.act("pause", "p")
    yield platform.desk.act("cancel", "p")
    yield platform.deliver("translations", in_o, {"text": "Eins."})
    yield platform.deliver("grades", in_o, {"score": 5})


OPENINGS = [
    reject_ungraded_work_and_do_without_graders,
    reopen_what_finished_while_paused,
    reject_what_is_in_another_order,
    run_out_of_attempts,
    run_out_of_people,
    accept_work_after_all,
    accept_work_in_a_cancelled_order,
    cancel_one_order_and_grade_the_other,
]


def test_any_history_keeps_the_rules(api, database):
    # Shrinking a failure through the API would take many minutes.
    briefly = settings(max_examples=2, phases=[Phase.generate], stateful_step_count=15)
    reached = set()
    for number, opening in enumerate(OPENINGS):
        machine = partial(Platform, api, database, opening, reached)
        run_state_machine_as_test(seed(number)(machine), settings=briefly)
    assert GOALS - reached == set()
