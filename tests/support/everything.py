"""A small project with something of every kind, and the requests that read it all back."""

from tests.support.crowds import name, post_simulated_crowd

QUESTION = {"text": "The bailiff impounded the chattels of the insolvent debtor."}
LISTS = [
    *("translators", "sentences", "clicks", "translations", "grades", "word-tests", "word-lists", "models"),
    *("abilities", "jobs", "events", "webhooks", "links", "orders", "assignments", "orders/o/results"),
    *("orders/o/payments", "machine-translations", "graders", "grading-tasks", "glossary"),
    *("invitations", "balances", "payments", "documents", "work", "people"),
]


def fill(project, size=4, train=True):
    """`size` is the number of translators; everything else grows with it."""
    post_simulated_crowd(project, size=size, sentences=2 * size, each=3, grades=size)
    people, fresh = [name(k) for k in range(size)], [f"new{k}" for k in range(2 * size)]
    project.save("graders", {"id": "reviewer", "price": 2})
    project.save("translators", *({"id": k, "price": 10, "capacity": 3} for k in people))
    project.save(
        "sentences",
        *({"id": s, "text": f"Die Fähre, {s} 😀", "references": ["The ferry"], "domain": "sea"} for s in fresh),
    )
    project.save("machine-translations", *({"engine": "online", "sentence": s, "text": f"A boat, {s}"} for s in fresh))
    project.call("PUT", "/word-lists/levels", {"kind": "graded", "words": {"the": "A1", "bailiff": "C2"}})
    project.call("PUT", "/glossary", {"items": [{"source": "Fähre", "target": "ferry", "note": "Not a boat."}]})
    project.call("PUT", "/corpus", content=b"the ferry leaves the harbour\nthe harbour is quiet\n")
    project.post(
        "/orders", {"id": "o", "sentences": fresh, "budget": 100 * size}, headers={"Idempotency-Key": project.id}
    )
    for k in people:
        test = project.post("/word-tests", {"translator": k})
        project.post(f"/word-tests/{test['id']}/answer", {"unknown": test["words"][:15]})
        project.post("/links", {"role": "translator", "translator": k})
        [lease] = project.post("/orders/o/claim", {"translator": k})["items"]
        pair = {"translator": k, "sentence": lease["sentence"]}
        project.save("translations", pair | {"text": f"The ferry of {k}", "signals": {"seconds": 41}})
        [task] = project.post("/graders/reviewer/claim", {"order": "o"})["items"]
        review = {"errors": [{"start": 4, "end": 9, "severity": "minor"}], "comment": "Say which ferry."}
        project.post(f"/grading-tasks/{task['id']}/answer", {"score": 5, "fluency": 4, "rating": 80} | review)
        project.post("/payments", {"id": f"to-{k}", "items": [{"id": k, "amount": 4}, {"id": "reviewer", "amount": 1}]})
        project.post("/invitations", {"role": "translator", "order": "o", "seats": 5})
    for k in people:
        project.call("POST", "/documents", content=f"Ahoy. It is {k}.".encode(), params={"id": k, "format": "text"})
    project.post("/webhooks", {"url": "https://platform.example/hook", "active": False})
    if train:
        project.patch("", {"model": "vktqp-d"})
        project.train()
        project.patch("", {"model": "auto"})
        project.train()


def read_back(project):
    replies = {path: project.items(f"/{path}") for path in LISTS} | {"project": project.get()}
    for version in replies["models"]:
        project.patch("", {"pinned_version": version["version"]})
        replies[f"queue of {version['name']}"] = project.post("/queue", QUESTION)["queue"]
    return replies
