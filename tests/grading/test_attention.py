"""Attention checks."""

from datetime import timedelta
from random import Random

import pytest
from sqlalchemy import select, update

from app.db.scope import Scope
from app.db.tables import Grader, GradingTask, Project, now
from app.grading.answers import undo_answer
from app.text.spoiling import spoil
from tests.grading.panel import FLAGGED, Panel, with_profiles
from tests.orders.desk import GERMAN, TEXTS

KNOWN = {"translator": "b", "sentence": "s3"}
REFERENCE = "Ungeachtet der Entschädigung fällt der Nießbrauch an den Gläubiger."


@pytest.fixture
def panel(panel):
    """The order waits for two verdicts on s1, and the translation `KNOWN` is outside it."""
    panel.project.patch("", {"attention_share": 0.5})
    panel.project.save("translations", KNOWN | {"text": GERMAN[2]})
    panel.awaiting("s1", min_verdicts=2)
    return panel


def when_a_check_is_due(panel, grader="x"):
    """Returns the grader's next task, with the chance taken out of the draw."""
    with panel.database.writing() as session:
        project_pk = select(Project.pk).filter_by(id=panel.project.id).scalar_subquery()
        session.execute(update(Grader).filter_by(project_pk=project_pk, id=grader).values(checks_owed=1))
    return panel.task(grader)


def a_reference(panel):
    panel.project.patch("/sentences/s3", {"references": [REFERENCE]})
    return {REFERENCE}


def rejected_by_two(panel):
    for grader in "yz":
        panel.grade(KNOWN, False, grader=grader)
    return {GERMAN[2]}


def accepted_by_a_trusted_grader(panel):
    panel.project.patch("/graders/y", {"trusted": True})
    panel.grade(KNOWN, True, grader="y")
    return {GERMAN[2]}


def a_spoiled_copy(panel):
    panel.grade(KNOWN, True, grader="x")
    return {spoil(GERMAN[2], "de", [], Random(seed)) for seed in range(200)}


@pytest.mark.parametrize(
    ("kind", "is_good"),
    [(a_reference, True), (rejected_by_two, False), (accepted_by_a_trusted_grader, True), (a_spoiled_copy, False)],
)
def test_a_check_is_paid_and_counts_for_its_grader_alone(panel, kind, is_good):
    texts = kind(panel)
    lists = ("/grades", "/translations", "/orders/o/results", "/assignments", "/events")
    before = [panel.project.items(path) for path in lists]
    check = when_a_check_is_due(panel)
    assert (check["purpose"], check["source"], check["translator"]) == ("attention_check", TEXTS[2], None)
    assert check["text"] in texts

    assert panel.answer(check, True, rating=90)["passed"] is is_good
    assert [panel.project.items(path) for path in lists] == before
    grader = panel.project.get("/graders/x")
    assert (grader["attention_checks"], grader["earned"]) == ({"passed": is_good, "failed": not is_good}, 2)
    [exported] = panel.project.get("/graders/x/export")["grading_tasks"]
    assert exported["answer"].items() >= {"acceptable": True, "rating": 90}.items()
    panel.refused_answer(409, check, acceptable=False)
    assert when_a_check_is_due(panel)["purpose"] == "order"


def test_someone_who_mends_a_spoiled_text_has_noticed_it(panel):
    a_spoiled_copy(panel)
    assert panel.answer(when_a_check_is_due(panel), True, correction=GERMAN[2])["passed"]


def test_there_is_no_check_for_a_trusted_grader_or_without_real_work(panel):
    a_reference(panel)
    panel.project.patch("/graders/x", {"trusted": True})
    assert when_a_check_is_due(panel)["purpose"] == "order"
    assert [task["purpose"] for task in panel.tasks("x", 9)] == ["suggestion"]
    assert panel.tasks("y", 9, order="o")[0]["purpose"] == "order"
    assert panel.tasks("z", 9) == []


def test_one_ordinary_graders_verdict_is_not_known_to_be_right(panel):
    panel.grade(KNOWN, True, grader="y")
    assert when_a_check_is_due(panel)["purpose"] == "order"


def test_flagged_graders_verdicts_are_not_known_to_be_right(panel):
    rejected_by_two(panel)
    with with_profiles(y=FLAGGED):
        assert when_a_check_is_due(panel)["purpose"] == "order"


def test_a_check_ends_when_its_verdict_is_disputed(panel):
    accepted_by_a_trusted_grader(panel)
    check = when_a_check_is_due(panel)
    panel.grade(KNOWN, False, grader="y")
    assert panel.outcome(check) == ("withdrawn", "not_needed")


def test_a_check_ends_with_its_order_as_real_work_does(panel):
    a_reference(panel)
    check = when_a_check_is_due(panel)
    panel.act("cancel")
    assert (check["purpose"], *panel.outcome(check)) == ("attention_check", "withdrawn", "order_ended")


def test_no_one_is_shown_a_reference_and_then_a_translation_of_its_sentence(panel):
    panel.project.patch("/sentences/s1", {"references": [GERMAN[0]]})
    assert when_a_check_is_due(panel)["purpose"] == "order"
    a_reference(panel)
    assert when_a_check_is_due(panel, "y")["text"] == REFERENCE
    assert [task["sentence"] for task in panel.tasks("y", 9)] == ["s1"]


def test_a_translation_that_an_order_waits_on_is_not_spent_as_a_check(panel):
    panel.project.patch("/graders/y", {"trusted": True})
    panel.review("y", True)
    panel.answer(when_a_check_is_due(panel), True)
    assert panel.totals()[0] == "finished"


def test_an_answer_can_be_undone_while_its_spoiled_copy_is_held(panel):
    answered = panel.review("x", True)
    check = when_a_check_is_due(panel)
    assert (check["purpose"], check["sentence"]) == ("attention_check", "s1")
    with panel.database.writing() as session:
        scope = Scope.open(session, panel.project.id, lock=True)
        undo_answer(scope, scope.find(GradingTask, "task", answered["id"]), now() + timedelta(hours=1))
    assert (panel.outcome(answered), panel.project.items("/grades")) == (("leased", None), [])


@pytest.mark.parametrize("path", ["/translations/b/s3", "/translators/b", "/sentences/s3"])
def test_a_check_keeps_no_copy_of_a_deleted_text(panel, path):
    rejected_by_two(panel)
    check = panel.answer(when_a_check_is_due(panel), False)
    panel.project.delete(path)
    assert (
        panel.project.get(f"/grading-tasks/{check['id']}").items()
        >= {"text": None, "answer": None, "passed": True}.items()
    )


@pytest.mark.parametrize(("share", "checks"), [(None, 0), (0.25, 6)])
def test_the_share_of_checks_is_the_projects(api, share, checks):
    panel = Panel(api.new_project(attention_share=share)).with_crowd("a", 24).with_graders("x")
    panel.project.save("sentences", *({"id": f"r{n}", "text": TEXTS[2], "references": [REFERENCE]} for n in range(9)))
    panel.awaiting()
    purposes = [task["purpose"] for limit in (1, 3, 20) for task in panel.tasks("x", limit)]
    assert (purposes.count("attention_check"), len(purposes)) == (checks, 24)
