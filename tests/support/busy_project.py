"""A project in which simulated people join, translate and grade while its requester uploads, tops up and pays."""

from collections import defaultdict
from contextlib import closing
from itertools import count

from app.models.simulation import SimulatedCrowd
from tests.orders.audit import audit, most_at_once
from tests.support.api import eventually
from tests.support.live_crowd import Browser, Crowd, Grader, Translator
from tests.support.people import invite

PRICE, GRADERS_PRICE = 7, 2
_LINES_UPLOADED = 5
_REQUESTERS_PAUSE = 0.5


class BusyProject:
    """More translators come than there are seats, and the budget grows more slowly than they could spend it."""

    def __init__(self, servers, *, translators, graders, sentences):
        self.project, self.crowd = servers[0].api.new_project(), Crowd(*(each.url for each in servers), drafts=1)
        self.seats, self.top_up = translators - translators // 5, PRICE * max(translators // 50, 2)
        self.budget, self.documents, self.payments = PRICE * self.seats // 2, [], {}
        text = "\n\n".join(map(str.capitalize, SimulatedCrowd(1).sentences(sentences)))
        self.project.call("POST", "/documents", content=text, params={"id": "d", "format": "text"})
        self.project.post("/orders", {"id": "o", "documents": ["d"], "budget": self.budget})
        terms = {"order": "o", "joins_per_minute": 10_000}
        translating = invite(self.project, seats=self.seats, price=PRICE, **terms)["url"]
        grading = invite(self.project, "grader", protocol="review", price=GRADERS_PRICE, **terms)["url"]
        self.people = [
            *(Translator(self.crowd, f"t{k}", translating) for k in range(translators)),
            *(Grader(self.crowd, f"g{k}", grading) for k in range(graders)),
            self._act_as_requester,
        ]

    def await_progress(self, steps):
        """Until so many more translations and verdicts have been acknowledged, and a payment."""

        def done():
            return len(self.crowd.translations), len(self.crowd.verdicts), steps * len(self.payments)

        before = done()
        eventually(
            lambda: self.crowd.failures or all(now >= then + steps for now, then in zip(done(), before, strict=True)),
            600,
        )

    def audit(self, api):
        """Holds what is stored to what everyone was told, once they have stopped. Returns what it has counted."""
        project, crowd = api.at_project(self.project.id), self.crowd

        def items(path):
            return project.items(path, limit=10_000)

        stored = {(each["translator"], each["sentence"]): each["text"] for each in items("/translations")}
        assert stored.items() >= crowd.translations.items()
        assert {(each["translator"], each["sentence"]) for each in items("/clicks")} >= crowd.taps
        translators, graders = ({each["id"] for each in items(path)} for path in ("/translators", "/graders"))
        assert translators | graders >= crowd.members
        assert (len(translators), len(items("/links"))) == (self.seats, len(translators) + len(graders))

        assignments, tasks = audit(project), items("/grading-tasks")
        for leases, key in ((assignments, ["sentence"]), (tasks, ["sentence", "translator"])):
            on_one_text = defaultdict(list)
            for lease in leases:
                on_one_text[*map(lease.get, key)].append(lease)
            assert max(map(most_at_once, on_one_text.values())) == 1
        verdicts = {
            (each["translator"], each["sentence"], each["grader"]): each["acceptable"] for each in items("/grades")
        }
        answered = {each["id"]: each for each in tasks if each["status"] == "submitted"}
        for ticket, acceptable in crowd.verdicts:
            assert verdicts[*map(answered[ticket].get, ("translator", "sentence", "grader"))] == acceptable

        order, balances = project.get("/orders/o"), items("/balances")
        assert order["budget"] in (self.budget, self.budget + self.top_up)
        assert order["spent"] == sum(each["earned_translating"] for each in balances) == PRICE * len(stored)
        assert sum(each["earned_grading"] for each in balances) == GRADERS_PRICE * len(verdicts)
        assert all(each["paid"] <= each["earned_translating"] + each["earned_grading"] for each in balances)
        paid = {each["id"]: each["total"] for each in items("/payments")}
        assert paid.items() >= self.payments.items()
        assert sum(paid.values()) == sum(each["paid"] for each in balances)

        documents = [each["id"] for each in items("/documents") if each["id"] != "d"]
        assert set(documents) >= set(self.documents)
        assert all(len(project.items("/sentences", document=id_)) == _LINES_UPLOADED for id_ in documents)
        counted = {"translations": stored, "verdicts": verdicts, "documents": documents, "payments": paid}
        return {name: len(each) for name, each in counted.items()} | {
            "left": order["budget"] - order["spent"] - order["reserved"]
        }

    def _act_as_requester(self):
        with closing(Browser(self.crowd, "requester")) as browser:

            def call(path, body=None, key=None):
                return browser.call(
                    self.project.prefix + path, self.project.key, body, key and {"Idempotency-Key": key}
                )

            for n in count():
                self.crowd.rest(_REQUESTERS_PAUSE)
                call("/orders/o/top-up", {"amount": self.top_up}, f"top-up {n}")
                self.budget += self.top_up
                lines = "\n\n".join(f"This is line {line} of file {n}." for line in range(_LINES_UPLOADED))
                self.documents.append(call(f"/documents?id=file{n}&format=text", lines.encode())["id"])
                balances = call("/balances?limit=10000")["items"]
                if owed := [{"id": each["id"], "amount": each["owed"]} for each in balances if each["owed"]]:
                    self.payments[f"pay{n}"] = call("/payments", {"id": f"pay{n}", "items": owed}, f"pay {n}")["total"]
