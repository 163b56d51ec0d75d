"""One project's order `o`, worked as a platform would."""

from datetime import timedelta

from sqlalchemy import update

from app.db.tables import Assignment, now

TEXTS = [
    "The cat sat on the mat.",
    "The ferry was moored at the quay until the squall abated.",
    "Notwithstanding the aforesaid indemnity, the lessee's usufruct is subrogated to the mortgagee.",
]
GERMAN = [
    "Die Katze saß auf der Matte.",
    "Die Fähre lag am Kai vertäut, bis die Bö nachließ.",
    "Ungeachtet der genannten Entschädigung geht der Nießbrauch des Pächters auf den Hypothekengläubiger über.",
]


class Desk:
    def __init__(self, project, database=None):
        self.project, self.database = project, database

    def with_crowd(self, translators, sentences, price=10):
        self.project.save("translators", *({"id": id_, "price": price} for id_ in translators))
        self.sentences = [f"s{n + 1}" for n in range(sentences)]
        self.project.save("sentences", *({"id": id_, "text": TEXTS[n % 3]} for n, id_ in enumerate(self.sentences)))
        return self

    def order(self, *sentences, id="o", **terms):
        return self.project.post("/orders", {"id": id, "sentences": list(sentences) or self.sentences, **terms})

    def act(self, action, order="o", **body):
        return self.project.post(f"/orders/{order}/{action}", body)

    def claim(self, translator, limit=1, order="o"):
        return self.act("claim", order, translator=translator, limit=limit)["items"]

    def why_nothing(self, translator, order="o"):
        reply = self.act("claim", order, translator=translator)
        assert reply["items"] == []
        return reply["reason"]

    def assign(self, **body):
        return self.act("assign", **body)["items"]

    def translate(self, lease, text=None):
        self.project.save("translations", pair(lease) | {"text": text or german(lease)})

    def translate_all(self, leases):
        self.project.save("translations", *(pair(lease) | {"text": german(lease)} for lease in leases))

    def hand_in(self, translator, text=None):
        [lease] = self.claim(translator)
        self.translate(lease, text)
        return lease

    def probability(self, lease):
        return self.project.get("/translations/{translator}/{sentence}".format(**lease))["probability"]

    def grade(self, lease, acceptable=None, **grade):
        self.project.save("grades", pair(lease) | {"acceptable": acceptable} | grade)

    def attempt(self, translator, acceptable, order="o"):
        [lease] = self.claim(translator, order=order)
        self.translate(lease)
        self.grade(lease, acceptable)
        return lease

    def lapse(self, *leases):
        """Their time runs out. Nothing has yet taken note of it."""
        with self.database.writing() as session:
            chosen = update(Assignment).where(Assignment.id.in_([lease["id"] for lease in leases]))
            session.execute(chosen.values(expires_at=now() - timedelta(seconds=1)))

    def totals(self, order="o"):
        """Status, spent, reserved and accepted."""
        found = self.project.get(f"/orders/{order}")
        return found["status"], found["spent"], found["reserved"], found["accepted"]

    def result(self, *fields, sentence="s1", order="o"):
        [found] = [each for each in self.project.items(f"/orders/{order}/results") if each["sentence"] == sentence]
        return tuple(found[field] for field in fields)

    def status(self, lease):
        return self.project.get(f"/assignments/{lease['id']}")["status"]

    def events(self):
        return [event["type"] for event in self.project.items("/events")]


def german(lease):
    """A translation in which the checks find no error."""
    return GERMAN[(int(lease["sentence"][1:]) - 1) % 3]


def pair(lease):
    return {"translator": lease["translator"], "sentence": lease["sentence"]}
