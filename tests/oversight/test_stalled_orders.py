"""Each cause of a stalled order is named, and its remedy gets the order moving."""

from datetime import timedelta

import pytest
from sqlalchemy import select, update

from app.db.tables import Order, Project, now
from tests.orders.desk import Desk, pair
from tests.oversight.alerts import carry_out, causes, only_alert, remedy
from tests.support.people import invite, join, link_for


def accept_by_hand(desk, alert, label="Decide yourself"):
    for row in desk.project.items("/work", **remedy(alert, label)["filters"]):
        desk.grade(row["shown"], True, grader="requester", overrules=True)


def test_a_healthy_order_has_no_alert(desk):
    assert desk.order(budget=30)["alerts"] == []
    desk.claim("a", 3)
    assert causes(desk.project) == []
    assert [desk.project.items("/orders", with_alerts=asked)[0]["alerts"] for asked in (False, True)] == [None, []]


def test_paused(desk):
    desk.order()
    desk.act("pause")
    carry_out(desk.project, only_alert(desk.project, "paused", "blocked", 3), "Resume")
    assert desk.claim("a")


def test_out_of_money(desk):
    desk.order(budget=15)
    desk.attempt("a", True)
    assert desk.why_nothing("b") == "budget"
    carry_out(desk.project, only_alert(desk.project, "out_of_money", "blocked", 2), "Top up")
    assert (causes(desk.project), len(desk.claim("b", 2)), desk.project.get("/orders/o")["budget"]) == ([], 2, 30)


def test_out_of_money_where_the_only_one_whom_it_could_pay_has_tried(desk):
    desk.project.patch("/translators/a", {"price": 1})
    desk.order("s1", budget=5)
    assert causes(desk.project) == []
    desk.attempt("a", False)
    carry_out(desk.project, only_alert(desk.project, "out_of_money", "blocked", 1), "Top up")
    assert desk.claim("b")


def test_out_of_money_by_the_word_only_once_the_short_sentences_are_gone(project):
    desk = Desk(project).with_crowd("a", 2, price=0)
    project.patch("/translators/a", {"price_per_word": 1})
    desk.order(budget=7)
    assert causes(project) == []
    desk.attempt("a", True)
    carry_out(project, only_alert(project, "out_of_money", "blocked", 1), "Top up")
    assert desk.claim("a")


def test_no_translators(empty_desk):
    project = empty_desk.project
    empty_desk.order()
    assert remedy(only_alert(project, "no_translators", "blocked", 3), "Invite")["action"] == "invite_translators"
    invitation = invite(project, order="o")
    [shown] = carry_out(project, only_alert(project, "no_translators", "waiting", 3), "Show the translators' address")
    assert shown["url"] == invitation["url"]
    join(project, invitation, "ann")
    assert causes(project) == []
    assert empty_desk.claim("ann")


def test_an_invitation_that_is_closed_is_no_reason_to_wait(empty_desk):
    empty_desk.order()
    invite(empty_desk.project, order="o", seats=0)
    only_alert(empty_desk.project, "no_translators", "blocked", 3)


def test_all_flagged(project):
    desk = Desk(project).with_crowd("a", 1)
    test = project.post("/word-tests", {"translator": "a"})
    project.post(f"/word-tests/{test['id']}/answer", {"unknown": []})
    desk.order(exclude_flags=["overclaiming"])
    assert (desk.why_nothing("a"), causes(project)) == ("flagged", ["all_flagged", "flagged_translators"])
    alert = project.get("/alerts")["items"][0]
    assert [person["id"] for person in project.items("/people", **remedy(alert, "See")["filters"])] == ["a"]
    carry_out(project, alert, "Let them work")
    assert desk.claim("a")


def test_no_capacity(desk):
    desk.project.save("translators", *({"id": id_, "capacity": 0} for id_ in "bc"))
    desk.order("s1")
    desk.attempt("a", False)
    assert remedy(only_alert(desk.project, "no_capacity", "blocked", 1), "See")["action"] == "review_translators"
    desk.project.patch("/translators/b", {"capacity": 1})
    assert causes(desk.project) == []
    assert desk.claim("b")


def test_min_probability(desk):
    desk.order(min_probability=0.99, trial_share=0)
    assert desk.why_nothing("a") == "min_probability"
    carry_out(desk.project, only_alert(desk.project, "min_probability", "blocked", 3), "Lower the bar")
    assert (causes(desk.project), len(desk.claim("a", 3))) == ([], 3)


def test_not_invited_when_the_crowd_came_for_an_earlier_order(empty_desk):
    desk, project = empty_desk, empty_desk.project
    desk.order("s1", id="first")
    ann = join(project, invite(project, order="first"), "ann")
    desk.act("cancel", "first")
    desk.order()
    assert ann.post("/next")["step"]["reason"] == "ended"
    carry_out(project, only_alert(project, "not_invited", "blocked", 3), "Bring back")
    assert (causes(project), "words" in ann.post("/next")["step"]) == ([], True)


def test_only_those_whose_links_lead_to_the_order_count_for_its_budget(empty_desk):
    desk, project = empty_desk, empty_desk.project
    desk.order("s3", id="first")
    join(project, invite(project, order="first", price=1), "cheap")
    desk.act("cancel", "first")
    desk.order("s1", "s2", budget=15)
    join(project, invite(project, order="o", price=10), "dear", "1")
    desk.attempt("dear", True)
    [order] = carry_out(project, only_alert(project, "out_of_money", "blocked", 1), "Top up")
    assert (order["budget"], len(desk.claim("dear"))) == (20, 1)


def test_not_invited_where_the_only_one_with_a_link_is_inactive(desk):
    desk.order()
    join(desk.project, invite(desk.project, order="o", seats=1), "ann")
    desk.project.patch("/translators/ann", {"active": False})
    only_alert(desk.project, "not_invited", "blocked", 3)


def test_translators_who_claim_over_the_api_need_no_link(desk):
    desk.order()
    link_for(desk.project, "grader", "gus")
    assert causes(desk.project) == []
    desk.attempt("a", True)
    desk.project.delete(f"/links/{link_for(desk.project, 'translator', 'b')['id']}")
    assert causes(desk.project) == []


def test_min_probability_is_not_blamed_while_a_longer_sentence_is_easy_enough(project):
    desk = Desk(project).with_crowd("a", 0)
    hard, easy = "Usufruct subrogates hypothecation.", "It is good to be at home."
    project.save("sentences", *({"id": f"s{n}", "text": hard if n < 60 else easy} for n in range(70)))
    low, high = (project.post("/queue", {"text": text})["queue"][0]["probability"] for text in (hard, easy))
    assert low < high
    project.post("/orders", {"id": "o", "outside_documents": True, "min_probability": (low + high) / 2})
    assert (causes(project), len(desk.claim("a"))) == ([], 1)


def test_idle(desk, database):
    desk.order()
    with database.writing() as session:
        own = Order.project_pk == select(Project.pk).filter_by(id=desk.project.id).scalar_subquery()
        session.execute(update(Order).where(own).values(updated_at=now() - timedelta(hours=25)))
    assert remedy(only_alert(desk.project, "idle", "waiting", 3), "Invite")
    join(desk.project, invite(desk.project, order="o"), "ann")
    desk.claim("ann")
    assert causes(desk.project) == []


def test_no_graders_and_then_awaiting_verdicts(desk):
    project = desk.project
    desk.order("s1")
    desk.hand_in("a")
    assert remedy(only_alert(project, "no_graders", "blocked", 1), "Invite")["action"] == "invite_graders"
    invitation = invite(project, "grader", order="o")
    only_alert(project, "no_graders", "waiting", 1)
    join(project, invitation, "gus")
    only_alert(project, "awaiting_verdicts", "waiting", 1)
    [task] = project.post("/graders/gus/claim")["items"]
    assert causes(project) == []
    project.post(f"/grading-tasks/{task['id']}/answer", {"acceptable": True})
    assert desk.totals()[0] == "finished"


def test_no_graders_where_their_links_have_been_revoked(desk):
    desk.order("s1")
    desk.hand_in("a")
    desk.project.delete(f"/links/{link_for(desk.project, 'grader', 'gus')['id']}")
    accept_by_hand(desk, only_alert(desk.project, "no_graders", "blocked", 1))
    assert desk.totals()[0] == "finished"


def test_no_graders_where_the_only_one_with_a_link_has_judged(desk):
    desk.project.save("graders", {"id": "absent"})
    desk.order("s1", min_verdicts=2)
    lease = desk.hand_in("a")
    join(desk.project, invite(desk.project, "grader", order="o", seats=1), "gus")
    desk.grade(lease, True, grader="gus")
    only_alert(desk.project, "no_graders", "blocked", 1)
    assert desk.project.get("/orders/o")["waiting_for"][0]["what"] == "verdicts"


def test_tied_on_work_that_the_order_did_not_pay_for(desk):
    work = {"translator": "a", "sentence": "s1"}
    desk.translate(work)
    desk.grade(work, True, grader="x")
    desk.order("s1", min_verdicts=2, on_tie="wait")
    desk.grade(work, False, grader="y")
    accept_by_hand(desk, only_alert(desk.project, "tied", "blocked", 1))
    assert desk.totals()[0] == "finished"


def tie(desk, **terms):
    desk.order("s1", min_verdicts=2, **terms)
    lease = desk.hand_in("a")
    desk.grade(lease, True, grader="x")
    desk.grade(lease, False, grader="y")
    return only_alert(desk.project, "tied", "blocked", 1)


@pytest.mark.parametrize("on_tie", ["wait", "ask_another"])
def test_tied_until_the_requester_decides(desk, on_tie):
    accept_by_hand(desk, tie(desk, on_tie=on_tie))
    assert (desk.totals()[0], causes(desk.project)) == ("finished", [])


def test_tied_until_a_new_translation_is_bought(desk):
    carry_out(desk.project, tie(desk), "Buy new")
    assert desk.claim("b")


def test_tied_until_another_grader_is_asked(desk):
    desk.project.save("graders", {"id": "z"})
    carry_out(desk.project, tie(desk, on_tie="wait"), "Ask another")
    assert desk.project.post("/graders/z/claim", {"suggestions": False})["items"]


def test_text_missing(desk):
    desk.order("s1", min_verdicts=2)
    desk.project.save("graders", {"id": "y"})
    [lease] = desk.claim("a")
    desk.grade(lease, True, grader="x")
    only_alert(desk.project, "text_missing", "blocked", 1)
    desk.translate(lease)
    assert desk.project.post("/graders/y/claim", {"suggestions": False})["items"]


@pytest.mark.parametrize("sentences", [["s1"], ["s1", "s2"]], ids=["finished", "open"])
def test_attempt_limit(desk, sentences):
    desk.order(*sentences, max_attempts=1)
    given_up = desk.attempt("a", False)["sentence"]
    carry_out(desk.project, only_alert(desk.project, "attempt_limit", "blocked", 1), "Allow one more")
    assert given_up in [lease["sentence"] for lease in desk.claim("b", 2)]


def test_attempt_limit_that_was_lowered_below_the_attempts_made(desk):
    desk.order("s1")
    for translator in "ab":
        desk.attempt(translator, False)
    desk.project.patch("/orders/o", {"max_attempts": 1})
    carry_out(desk.project, only_alert(desk.project, "attempt_limit", "blocked", 1), "Allow one more")
    assert desk.claim("c")


def test_nobody_left_until_someone_joins(project):
    desk = Desk(project).with_crowd("a", 1)
    desk.order()
    desk.attempt("a", False)
    remedies = only_alert(project, "nobody_left", "blocked", 1)["remedies"]
    assert [each["action"] for each in remedies] == ["invite_translators", "review_sentences"]
    join(project, invite(project, order="o"), "ann")
    assert desk.claim("ann")


def test_nobody_left_until_someone_is_added(project):
    desk = Desk(project).with_crowd("a", 1)
    desk.order()
    desk.attempt("a", False)
    project.save("translators", {"id": "b"})
    carry_out(project, only_alert(project, "nobody_left", "blocked", 1), "Resume")
    assert desk.claim("b")


def test_in_another_order(desk):
    desk.order("s1", "s2", max_attempts=1)
    accepted = desk.attempt("a", True)
    desk.order(desk.attempt("a", False)["sentence"], id="later")
    assert causes(desk.project) == []
    desk.project.patch("/orders/o", {"max_attempts": 2})
    desk.project.save("grades", pair(accepted) | {"acceptable": False})
    assert remedy(only_alert(desk.project, "in_another_order", "blocked", 1), "Order them anew")
    desk.project.post("/orders", {"id": "anew", "outside_documents": True})
    assert causes(desk.project) == []
    assert accepted["sentence"] in [lease["sentence"] for lease in desk.claim("b", 2, order="anew")]


def test_spot_checks_that_wait_and_then_fail(desk):
    project = desk.project
    desk.order(accept_above=0, spot_check_share=1)
    checked, _ = desk.hand_in("a"), desk.hand_in("a")
    only_alert(project, "spot_checks_waiting", "waiting", 2)
    desk.grade(checked, False)
    alert = project.get("/alerts")["items"][0]
    assert causes(project) == ["spot_checks_failed", "spot_checks_waiting"]
    carry_out(project, alert, "Grade everything")
    assert desk.result("state", sentence=desk.hand_in("b")["sentence"]) == ("grading",)
    accept_by_hand(desk, alert, "See the ungraded")
    assert "spot_checks_failed" not in causes(project)


def test_a_remedy_reaches_an_order_whose_id_needs_encoding(desk):
    desk.order(id="#1 für ?x=1", budget=0)
    [alert] = desk.project.get("/alerts")["items"]
    assert carry_out(desk.project, alert, "Top up")[0]["budget"] == 30
