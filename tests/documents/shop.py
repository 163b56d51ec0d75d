"""One project's documents, uploaded and worked as a platform would."""

from itertools import count

from tests.orders.desk import pair

HEADER = 'msgid ""\nmsgstr ""\n"Language: de\\n"\n"Content-Type: text/plain; charset=UTF-8\\n"\n'


def entry(source, target="", comments="", context=None):
    msgctxt = f'msgctxt "{context}"\n' if context else ""
    return f'\n{comments}{msgctxt}msgid "{source}"\nmsgstr "{target}"\n'


def catalog(*entries):
    """A bare text is an untranslated entry."""
    return HEADER + "".join(each if "msgid" in each else entry(each) for each in entries)


class Shop:
    def __init__(self, project):
        self.project, self._numbers = project, count(1)
        project.save("translators", {"id": "ann", "price": 10}, {"id": "bob", "price": 10})

    def upload(self, content, format="po", id="d", **options):
        return self.project.call("POST", "/documents", **request(content, format, id, **options))

    def order(self, *documents, **terms):
        self.last_order = f"o{next(self._numbers)}"
        return self.project.post("/orders", {"id": self.last_order, "documents": list(documents or ["d"]), **terms})

    def sentences(self, document="d"):
        return self.project.items("/sentences", document=document, limit=10_000)

    def texts(self, document="d"):
        return [sentence["text"] for sentence in self.sentences(document)]

    def claim(self, translator="ann", limit=1):
        return self.project.post(f"/orders/{self.last_order}/claim", {"translator": translator, "limit": limit})[
            "items"
        ]

    def work(self, translations, acceptable=True, translator="ann", **grade):
        """Leases all that is open to the translator, who hands in these texts, by source. They are graded unless
        `acceptable` is None."""
        sources = {each["id"]: each["text"] for each in self.project.items("/sentences", limit=10_000)}
        leases = [each for each in self.claim(translator, 1_000) if sources[each["sentence"]] in translations]
        self.project.save(
            "translations", *(pair(each) | {"text": translations[sources[each["sentence"]]]} for each in leases)
        )
        if acceptable is not None:
            self.project.save("grades", *(pair(each) | {"acceptable": acceptable} | grade for each in leases))
        return leases

    def translated(self, document="d"):
        reply = self.project.send("GET", f"/documents/{document}/translated")
        assert reply.status_code == 200, reply.text
        return reply.content.decode()

    def progress(self, *fields, document="d"):
        found = self.project.get(f"/documents/{document}")
        return tuple(found[field] for field in fields)


def request(content, format="po", id="d", **options):
    data = content.encode() if isinstance(content, str) else content
    return {"content": data, "params": {"id": id, "format": format, **options}}
