"""What an order does with a text that fails a check."""

import pytest

from tests.orders.audit import audit
from tests.orders.desk import GERMAN, TEXTS, german, pair
from tests.support.api import places

JUNK = {
    "noise": "asdf",
    "copy": TEXTS[1],
    "language": "El transbordador estuvo amarrado en el muelle hasta que amainó la tormenta.",
}


@pytest.mark.parametrize("text", JUNK.values())
def test_no_threshold_accepts_an_error_but_a_grader_may(desk, text):
    desk.order("s2", accept_above=0)
    lease = desk.hand_in("a", text)
    assert (desk.totals(), desk.result("state", sentence="s2")) == (("open", 10, 0, 0), ("grading",))
    desk.grade(lease, True)
    assert desk.totals() == ("finished", 10, 0, 1)


def test_an_error_waits_only_until_it_is_mended(desk):
    desk.order("s1", accept_above=0)
    desk.translate(desk.hand_in("a", "asdf"))
    assert (desk.totals(), desk.result("text", "judged")) == (("finished", 10, 0, 1), (GERMAN[0], "ungraded"))


def test_softening_its_check_lets_a_waiting_text_through(desk):
    desk.order("s2", accept_above=0)
    desk.hand_in("a", JUNK["language"])
    desk.project.patch("", {"checks": {"language": "warning"}})
    assert desk.totals() == ("finished", 10, 0, 1)


@pytest.mark.parametrize(("check", "text"), JUNK.items())
def test_a_refused_text_is_neither_stored_nor_paid_and_its_lease_runs_on(desk, check, text):
    desk.order("s2", refuse_errors=True)
    [lease] = desk.claim("a")
    [fault] = desk.project.refused(422, "POST", "/translations", {"items": [pair(lease) | {"text": text}]})["errors"]
    finding = desk.project.post("/checks", {"sentence": "s2", "text": text})["findings"][0]
    assert fault == {"item": 0, "field": "text", "check": check, "detail": finding["detail"]}
    assert (desk.totals(), desk.status(lease)) == (("open", 0, 10, 0), "leased")
    assert desk.project.items("/translations") == []
    desk.translate(lease)
    assert (desk.totals(), desk.status(lease)) == (("open", 10, 0, 0), "submitted")


def test_one_error_refuses_a_whole_batch_or_file(desk):
    desk.order(refuse_errors=True)
    good, bad = desk.claim("a", 2)
    items = [pair(good) | {"text": german(good)}, pair(bad) | {"text": "asdf"}]
    assert places(desk.project.refused(422, "POST", "/translations", {"items": items})) == [(1, "text")]
    rows = "translator,sentence,text\n" + "".join('{translator},{sentence},"{text}"\n'.format(**each) for each in items)
    problem = desk.project.refused(422, "POST", "/imports/translations", params={"format": "csv"}, content=rows)
    assert [(fault["row"], fault["field"], fault["check"]) for fault in problem["errors"]] == [(3, "text", "noise")]
    assert (desk.totals(), desk.project.items("/translations")) == (("open", 0, 20, 0), [])


def test_a_warning_is_not_refused(desk):
    desk.project.patch("", {"checks": {"language": "warning"}})
    desk.order("s2", refuse_errors=True)
    desk.hand_in("a", JUNK["language"])
    assert [finding["severity"] for finding in desk.project.get("/translations/a/s2")["findings"]] == ["warning"]
    assert desk.totals() == ("open", 10, 0, 0)


def test_only_work_that_the_refusing_order_would_pay_for_is_refused(desk):
    desk.order("s1", "s2", refuse_errors=True)
    desk.order("s3", id="lenient")
    (late, held), [elsewhere] = desk.claim("a", 2), desk.claim("a", order="lenient")
    desk.lapse(late)
    for work in (late, held | {"translator": "b"}, elsewhere):
        desk.translate(work, "asdf")
    assert (desk.totals(), desk.totals("lenient")) == (("open", 0, 10, 0), ("open", 10, 0, 0))
    audit(desk.project)
