import json

import pytest
from sqlalchemy import select

from app.db.scope import Scope
from app.db.tables import Job, Table
from app.privacy.service import erase_translator
from app.scoring.evaluation.schemas import Evaluation
from tests.orders.desk import Desk

PERSON, THEIR_TEXT = "zofia-to-be-erased", "Ein unverwechselbarer Satz."
THEIR_SIGNAL = "seconds-of-hesitation"


def tables_holding(database, *texts):
    with database.reading() as session:
        dumps = {name: repr(session.execute(select(table)).all()) for name, table in Table.metadata.tables.items()}
    return {name for name, dump in dumps.items() if any(text in dump for text in texts)}


def test_a_person_can_be_exported_and_is_then_in_no_table(project, database, worker):
    desk = Desk(project, database).with_crowd([PERSON, "b"], 4)
    project.save(
        "sentences",
        *({"id": id_, "text": "The cat sat.", "references": ["Ein Satz."], "domain": id_} for id_ in desk.sentences),
    )
    project.save("clicks", {"translator": PERSON, "sentence": "s1", "unknown": ["cat"]})
    test = project.post("/word-tests", {"translator": PERSON})
    project.post(f"/word-tests/{test['id']}/answer", {"unknown": test["words"][:9]})
    desk.order(budget=100)
    accepted, rejected, waiting, leased = desk.claim(PERSON, 4)
    for lease in (accepted, rejected, waiting):
        desk.translate(lease, THEIR_TEXT)
    project.patch(f"/translations/{PERSON}/{waiting['sentence']}", {"signals": {THEIR_SIGNAL: 41}})
    project.patch(f"/translators/{PERSON}", {"cleared_flags": ["machine_translation"]})
    project.save("machine-translations", {"engine": "online", "sentence": "s1", "text": "Die Katze saß."})
    desk.grade(accepted, score=5)
    desk.grade(rejected, score=1)
    [other] = desk.claim("b")
    desk.translate(other)
    desk.grade(other, score=5, grader=PERSON)
    for role in ("translator", "grader"):
        project.post("/links", {"role": role, role: PERSON})
    project.post("/payments", {"id": "first", "items": [{"id": PERSON, "amount": 10}]})
    project.train()
    job = project.post("/evaluations", {"metrics": ["chrf", "wer"], "translators": [PERSON, "b"], "baseline": PERSON})
    assert project.result(job)["comparisons"]

    export = project.with_role("read").get(f"/translators/{PERSON}/export")
    person = export.pop("translator")
    assert (person["id"], person["cleared_flags"]) == (PERSON, ["machine_translation"])
    assert export["translations"] == project.items("/translations", translator=PERSON)
    assert export["translations"][-1]["signals"] == {THEIR_SIGNAL: 41}
    assert {part: len(rows) for part, rows in export.items()} == {
        **{"clicks": 1, "word_tests": 1, "translations": 3, "grades": 2, "grades_given": 1},
        **{"assignments": 4, "links": 2, "events": 8, "fitted_parameters": 1, "evaluations": 1},
        **{"graders": 1, "grading_tasks": 0, "payments": 1, "drafts": 0},
    }
    holding = {"translators", "translations", "graders", "grades", "jobs", "links", "events"}
    assert tables_holding(database, PERSON, THEIR_TEXT) == holding

    project.delete(f"/translators/{PERSON}")
    assert tables_holding(database, PERSON, THEIR_TEXT, test["id"]) == set()
    assert "translations" not in tables_holding(database, THEIR_SIGNAL)
    assert len(project.items("/machine-translations")) == 1
    lists = ("/events", "/assignments", "/orders/o/results", "/orders/o/payments")
    assert PERSON not in json.dumps([project.items(path) for path in lists])
    assert [each.translator for each in Evaluation.model_validate(project.result(job)).translators] == ["b"]

    order = project.get("/orders/o")
    assert (desk.totals(), order["attempts"], order["spent_on_erased"]) == (("open", 40, 0, 2), 4, 30)
    assert desk.result("state", "translator", "text", sentence=accepted["sentence"]) == ("accepted", None, None)
    assert {lease["sentence"] for lease in desk.claim("b", 4)} == {waiting["sentence"], leased["sentence"]}


def test_their_acceptance_outlasts_a_later_one_that_is_taken_back(desk):
    desk.order("s1")
    desk.attempt("a", True)
    desk.project.delete("/translators/a")
    for acceptable in (True, False):
        desk.grade({"translator": "b", "sentence": "s1"}, acceptable)
    assert (desk.totals(), desk.result("translator", "judged")) == (("finished", 10, 0, 1), (None, "accepted"))


def test_an_unanswered_test_is_exported_without_its_solution(desk):
    desk.project.post("/word-tests", {"translator": "a"})
    assert desk.project.get("/translators/a/export")["word_tests"][0]["made_up"] is None


@pytest.mark.parametrize(("options", "status"), [({}, "queued"), ({"translators": ["a"]}, "failed")])
def test_a_running_evaluation_cannot_bring_the_person_back(desk, database, options, status):
    with database.writing() as session:
        scope = Scope.open(session, desk.project.id, lock=True)
        job = Job(id=desk.project.id, project_pk=scope.project.pk, kind="evaluation", options=options)
        job.status, job.claim = "running", "the worker's"
        session.add(job)
        erase_translator(scope, "a")
        assert (job.status, job.claim) == (status, None)
