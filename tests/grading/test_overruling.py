"""The requester's own decision on a translation."""

import pytest

from tests.orders.desk import GERMAN, pair
from tests.support.api import places

CORRECTED = "Die Katze lag auf der Matte."


def decide(desk, lease, acceptable, **more):
    desk.grade(lease, acceptable, **{"grader": "requester", "overrules": True} | more)


def verdict(desk, lease):
    return desk.project.get("/translations/{translator}/{sentence}".format(**lease))["verdict"]


def test_one_rejection_undoes_what_two_graders_accepted_and_can_be_taken_back(desk):
    desk.order("s1")
    lease = desk.hand_in("a")
    for grader in "xy":
        desk.grade(lease, True, grader=grader)
    decide(desk, lease, False)
    assert (desk.result("state", "judged"), verdict(desk, lease)) == (("open", "rejected"), False)
    desk.project.delete("/grades/a/s1/requester")
    assert (desk.result("state"), verdict(desk, lease)) == (("accepted",), True)


@pytest.mark.parametrize("terms", [{"min_verdicts": 3}, {"min_verdicts": 3, "accept_above": 0}, {"on_tie": "reject"}])
def test_one_acceptance_is_enough_under_any_terms(desk, terms):
    desk.order("s1", **terms)
    lease = desk.hand_in("a")
    if "on_tie" in terms:
        desk.grade(lease, False, grader="x")
    decide(desk, lease, True)
    assert desk.result("state", "judged") == ("accepted", "accepted")


def test_its_correction_goes_before_a_trusted_graders_later_one(desk):
    desk.project.save("graders", {"id": "expert", "trusted": True})
    desk.order("s1")
    lease = desk.hand_in("a")
    decide(desk, lease, True, correction=CORRECTED)
    desk.grade(lease, True, grader="expert", correction="Der Kater saß auf der Matte.")
    assert desk.result("text") == (CORRECTED,)


@pytest.mark.parametrize("ordered", [True, False])
def test_it_can_restore_the_text_that_a_grader_miscorrected(desk, ordered):
    work = {"translator": "a", "sentence": "s1"}
    desk.translate(work)
    desk.grade(work, True, grader="x", correction="Der Hund saß auf der Matte.")
    if ordered:
        desk.order("s1")
    decide(desk, work, True, correction=GERMAN[0])
    assert desk.project.get("/work")["items"][0]["text"] == GERMAN[0]


@pytest.mark.parametrize("ordered", [True, False])
def test_the_translation_that_was_last_decided_for_is_delivered(desk, ordered):
    work = [
        {"translator": k, "sentence": "s1", "text": f"{GERMAN[0][:-1]}{end}"}
        for k, end in zip("abc", ".!…", strict=True)
    ]
    desk.project.save("translations", *work)
    desk.grade(work[0], score=5)
    if ordered:
        desk.order("s1")
    for chosen in (work[2], work[1]):
        decide(desk, chosen, True)
        assert desk.project.get("/work")["items"][0]["text"] == chosen["text"]


def test_two_that_disagree_leave_it_to_the_majority(desk):
    desk.order("s1")
    lease = desk.hand_in("a")
    decide(desk, lease, True)
    decide(desk, lease, False, grader="colleague")
    assert (desk.result("tied"), verdict(desk, lease)) == ((True,), None)
    desk.grade(lease, True, grader="x")
    assert (desk.result("state"), verdict(desk, lease)) == (("accepted",), True)


def test_it_needs_a_verdict_and_a_grader_cannot_give_it_on_a_task(desk):
    desk.order("s1")
    lease = desk.hand_in("a")
    items = [pair(lease) | {"rating": 80, "overrules": True}]
    assert places(desk.project.refused(422, "POST", "/grades", {"items": items})) == [(0, "overrules")]
    desk.project.save("graders", {"id": "x"})
    [task] = desk.project.post("/graders/x/claim")["items"]
    desk.project.refused(422, "POST", f"/grading-tasks/{task['id']}/answer", {"acceptable": True, "overrules": True})


def test_it_outlasts_an_export_and_an_import_and_adds_no_column_to_other_projects_files(desk):
    project, lease = desk.project, {"translator": "a", "sentence": "s1"}
    desk.grade(lease, True)
    assert "overrules" not in project.send("GET", "/exports/grades").text
    decide(desk, lease, False)
    file = project.send("GET", "/exports/grades").content
    project.delete("/grades/a/s1/requester")
    project.call("POST", "/imports/grades", content=file, params={"format": "csv"})
    assert [grade["overrules"] for grade in project.items("/grades")] == [False, True]
