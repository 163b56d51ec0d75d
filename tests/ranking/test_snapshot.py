"""An API process that has followed every change gives the same queue as one that has only just started."""

import pytest
from starlette.testclient import TestClient

from app.main import create_app
from app.ranking import snapshot
from tests.support.api import Api
from tests.support.crowds import name, post_simulated_crowd
from tests.support.people import link_for, visitor

QUESTION = {"text": "Flotsam drifted to leeward of the capsized dinghy.", "domain": "sea", "limit": 1000}


@pytest.fixture
def project(api, worker):
    project = api.new_project()
    post_simulated_crowd(project, size=6, sentences=10, each=5, grades=24)
    for sentence in range(10):
        project.patch(f"/sentences/s{sentence}", {"domain": "sea" if sentence % 2 else "law"})
    project.train()
    project.post("/queue", QUESTION)
    return project


@pytest.fixture
def agreed_queue(project, settings):
    """Asks the application that has answered before, and a new one with nothing in memory."""

    def ask():
        queue = project.post("/queue", QUESTION)["queue"]
        with TestClient(create_app(settings)) as client:
            assert Api(client).at_project(project.id).post("/queue", QUESTION)["queue"] == queue
        return queue

    return ask


def add_newcomers(project, numbers):
    project.save("translators", *({"id": f"new{n}"} for n in numbers))
    pairs = [({"translator": f"new{n}", "sentence": f"s{n % 10}"}, n) for n in numbers]
    project.save("clicks", *(pair | {"unknown": []} for pair, _ in pairs))
    project.save("grades", *(pair | {"score": 1 + n % 5} for pair, n in pairs))


def test_two_servers_agree_after_evidence_on_hundreds_of_people(processes):
    first, second = (processes.serve("--no-worker").api for _ in range(2))
    project = first.new_project()
    post_simulated_crowd(project, size=6, sentences=10, each=5)
    for start in (0, 150, 300):
        add_newcomers(project, range(start, start + 150))
        queue = project.post("/queue", QUESTION)["queue"]
    assert second.at_project(project.id).post("/queue", QUESTION)["queue"] == queue
    assert [entry["prior"] for entry in queue] == [False] * 456


def test_past_the_limit_those_with_the_newest_evidence_are_taken_in(project, agreed_queue, monkeypatch):
    monkeypatch.setattr(snapshot, "MAX_UPDATED", 10)
    for numbers in (range(8), range(8, 16), range(2)):
        add_newcomers(project, numbers)
        agreed_queue()
    project.save("grades", {"translator": "new0", "sentence": "s5", "score": 5})
    taken_in = {entry["translator"] for entry in agreed_queue() if not entry["prior"]}
    assert taken_in - set(map(name, range(6))) == {f"new{n}" for n in (0, 7, *range(8, 16))}


@pytest.mark.parametrize(
    "change",
    [
        lambda project: project.patch("", {"accept_at": 3}),
        lambda project: project.patch("", {"pinned_version": 1}),
        lambda project: project.patch("/sentences/s3", {"domain": "law"}),
        lambda project: project.delete("/sentences/s3"),
        lambda project: project.delete("/translators/new3"),
        lambda project: project.delete("/grades/new3/s3/default"),
        lambda project: project.delete("/clicks/new3/s3"),
    ],
    ids=["accept_at", "pin", "domain", "sentence", "translator", "grade", "click"],
)
def test_a_change_to_what_the_evidence_means_reaches_every_process(project, agreed_queue, change):
    add_newcomers(project, range(5))
    project.save("grades", {"translator": name(0), "sentence": "s3", "grader": "second", "score": 4})
    before = agreed_queue()
    change(project)
    assert agreed_queue() != before


def test_a_claim_takes_in_all_new_evidence_but_the_taps_of_someone_who_has_been_fitted(project):
    project.save("sentences", *({"id": f"new{n}", "text": QUESTION["text"]} for n in range(5)))
    project.post("/orders", {"id": "o", "sentences": [f"new{n}" for n in range(5)]})
    test = project.post("/word-tests", {"translator": (person := name(0))})
    project.post(f"/word-tests/{test['id']}/answer", {"unknown": test["words"]})
    page = visitor(project, link_for(project, "translator", person))

    def queued():
        return project.post("/queue", {"text": QUESTION["text"], "candidates": [person]})["queue"][0]["probability"]

    def claimed():
        return pytest.approx(project.post("/orders/o/claim", {"translator": person})["items"][0]["probability"])

    step, before = page.post("/next")["step"], queued()
    assert claimed() == before
    page.post("/taps", {"assignment": step["assignment"], "unknown": ["Flotsam", "leeward", "dinghy", "drifted"]})
    assert claimed() == before != pytest.approx(queued())
    project.save("grades", {"translator": person, "sentence": "s3", "grader": "second", "score": 1})
    assert claimed() == (before := queued())
    page.post("/taps", {"assignment": step["assignment"], "unknown": ["capsized"]})
    # Taps can raise that flag, and then must do so at once.
    project.patch("/orders/o", {"exclude_flags": ["overclaiming"]})
    assert claimed() == queued() != pytest.approx(before)
