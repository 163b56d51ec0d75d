"""What the translator's page is told, and what becomes of the texts that it sends."""

from datetime import timedelta

import pytest
from sqlalchemy import update

from app.db.tables import Assignment, now
from tests.orders.desk import Desk
from tests.support.people import link_for, order_of, pass_word_test, visitor

FERRY, QUAY = "The ferry was moored.", "The quay was empty."
FIRST, SECOND = "Die Fähre lag fest.", "Die Fähre war vertäut."


class Page:
    """Ann's page, on her first sentence."""

    def __init__(self, project, **terms):
        self.project, self.calls = project, visitor(project, link_for(project, "translator", "ann", **terms))
        self.step = self.next()
        self.lease = {"id": self.step.get("assignment")}

    def next(self, **resumption):
        return self.calls.post("/next", resumption)["step"]

    def post(self, action, **reply):
        return self.calls.post(action, {"assignment": self.lease["id"]} | reply)

    def send(self, text, **reply):
        return self.post("/translation", text=text, **reply)["step"]

    def outcome(self):
        """The stored texts, what the order has spent, and what the link has counted."""
        texts = [each["text"] for each in self.project.items("/translations")]
        return texts, self.project.get("/orders/o")["spent"], self.calls.post("/next")["tasks_done"]


def page_for(project, *texts, link=(), **terms):
    order_of(project, *texts or [FERRY], **terms)
    pass_word_test(project, "ann")
    return Page(project, **dict(link))


def test_a_correction_replaces_the_text_whose_reply_was_lost_and_a_late_copy_does_not_undo_it(project):
    page = page_for(project, link={"task_limit": 1})
    page.send(FIRST)
    assert page.send(SECOND, replaces=[f"{FIRST}\n"])["name"] == "done"
    assert page.send(FIRST).items() >= {"name": "two_texts", "stored": SECOND, "unsent": FIRST}.items()
    assert page.outcome() == ([SECOND], 7, 1)


@pytest.mark.parametrize("obstacle", ["grade", "grader"])
def test_a_text_that_graders_have_stands_and_the_other_comes_back(project, obstacle):
    page = page_for(project)
    page.send(FIRST)
    assert page.next(assignment=page.lease["id"], draft=SECOND)["is_replaceable"]
    if obstacle == "grade":
        project.save("grades", {"translator": "ann", "sentence": "s1", "acceptable": True})
    else:
        visitor(project, link_for(project, "grader", "gus")).post("/next")
    step = page.send(SECOND, replaces=[FIRST])
    assert (step["stored"], step["unsent"], step["is_replaceable"]) == (FIRST, SECOND, False)
    assert page.outcome() == ([FIRST], 7, 1)


@pytest.mark.parametrize("cause", ["expired", "declined"])
def test_a_late_text_is_stored_unpaid_and_the_page_is_told(project, database, cause):
    page = page_for(project)
    if cause == "expired":
        Desk(project, database).lapse(page.lease)
    else:
        project.post(f"/assignments/{page.lease['id']}/decline")
    assert page.post("/draft", text=FIRST)["ended"] == cause
    for _ in range(2):
        assert page.send(FIRST, source=FERRY) == {"name": "unpaid", "cause": cause}
    assert page.outcome() == ([FIRST], 0, 0)


@pytest.mark.parametrize("change", ["cancelled", "reworded", "deleted", "deactivated"])
def test_a_text_for_a_sentence_that_is_gone_is_not_stored_and_the_page_is_told(project, database, change):
    page = page_for(project, FERRY, QUAY)
    sentence = f"/sentences/{page.step['sentence']}"
    if change == "deactivated":
        project.patch("/translators/ann?withdraw_leases=true", {"active": False})
    elif change == "reworded":
        Desk(project, database).lapse(page.lease)
        project.patch(sentence, {"text": "Something else."})
    else:
        project.post("/orders/o/cancel")
    if change == "deleted":
        project.delete(sentence)
    assert page.post("/draft", text=FIRST, source=page.step["text"])["ended"] == "withdrawn"
    assert page.send(FIRST, source=page.step["text"])["name"] == "withdrawn"
    assert page.outcome() == ([], 0, 0)


def test_a_draft_outlasts_its_link_and_its_lease_and_goes_once_it_is_sent(project, database):
    page = page_for(project)
    assert page.post("/draft", text="Die Fä")["is_kept"]
    project.delete(f"/links/{project.items('/links')[0]['id']}")
    new = Page(project)
    assert (new.step["name"], new.step["draft"]) == ("translate", "Die Fä")
    assert [each["text"] for each in project.get("/translators/ann/export")["drafts"]] == ["Die Fä"]

    Desk(project, database).lapse(page.lease)
    assert new.next(is_opening=True).items() >= {"draft": "Die Fä", "ended": "expired"}.items()
    assert new.next().items() >= {"draft": "Die Fä", "ended": None}.items()
    new.send(FIRST)
    assert not new.post("/draft", text="Die Fä")["is_kept"]
    assert (project.get("/translators/ann/export")["drafts"], new.outcome()) == ([], ([FIRST], 7, 1))


@pytest.mark.parametrize(("renew", "minutes"), [(None, 10), (True, 60)])
def test_typing_renews_the_lease_where_the_link_says_so(project, database, renew, minutes):
    page = page_for(project, link={"renew_leases": renew})
    with database.writing() as session:
        session.execute(update(Assignment).filter_by(**page.lease).values(expires_at=now() + timedelta(minutes=10)))
    assert round(page.post("/draft", text="Die")["seconds_left"] / 60, -1) == minutes


def test_findings_are_seen_before_a_text_is_stored(project):
    page = page_for(project)
    project.call("PUT", "/glossary", {"items": [{"source": "ferry", "target": "Fährschiff"}]})
    boat = "Das Boot lag fest."
    assert [each["check"] for each in page.post("/draft", text=boat)["findings"]] == ["glossary"]
    assert (page.send(boat, findings_seen=[])["name"], page.outcome()[0]) == ("findings", [])
    page.send(boat, findings_seen=["glossary"])
    assert page.outcome() == ([boat], 7, 1)


def test_an_order_that_refuses_errors_refuses_them_in_a_replacement_too(project):
    page = page_for(project, refuse_errors=True)
    page.send(FIRST)
    reply = {"assignment": page.lease["id"], "text": "asdf asdf asdf", "replaces": [FIRST]}
    assert "has not been sent" in page.calls.refused(422, "POST", "/translation", reply)["detail"]


def test_the_briefing_explains_the_sentence_only_after_the_tapping_and_the_fluency(project):
    page = page_for(project, instructions="Of the order.")
    project.patch("", {"instructions": "Of the project."})
    project.patch("/sentences/s1", {"context": "A sign", "note": "Short"})
    project.call("PUT", "/glossary", {"items": [{"source": "ferry", "target": "Fähre"}]})
    bare = {"instructions": ["Of the project.", "Of the order."], "context": None, "note": None, "terms": []}
    bare |= {"codes": [], "constraints": None, "neighbours": None}
    term = {"source": "ferry", "targets": ["Fähre"], "note": None, "start": 4, "end": 9}
    full = bare | {"context": "A sign", "note": "Short", "terms": [term]}
    briefings = [page.next()["briefing"], page.post("/taps", unknown=[])["step"]["briefing"]]
    assert briefings == [bare, full | {"neighbours": {"before": [], "after": []}}]

    page.send(FIRST)
    gus = visitor(project, link_for(project, "grader", "gus"))
    first = gus.post("/next")["step"]
    second = gus.post("/answer", {"ticket": first["ticket"], "fluency": 4})["step"]
    assert [first["briefing"], second["briefing"]] == [bare, full]


@pytest.mark.parametrize(
    ("tapping", "steps"),
    [
        ({}, ["tap", "tap"]),
        ({"min_words_to_tap": 4}, ["tap", "tap"]),
        ({"min_words_to_tap": 5}, ["translate", "translate"]),
        ({"max_sentences_to_tap": 1}, ["tap", "translate"]),
    ],
)
def test_tapping_is_left_out_for_short_sentences_and_for_people_who_are_well_known(project, tapping, steps):
    project.patch("", tapping)
    page = page_for(project, FERRY, QUAY)
    page.post("/taps", unknown=[])
    assert [page.step["name"], page.send(FIRST)["name"]] == steps


def test_the_page_knows_how_many_skips_are_left(project):
    page = page_for(project, FERRY, QUAY, max_skips=1)
    second = page.post("/decline")["step"]
    assert (page.step["skips_left"], second["skips_left"]) == (1, 0)
    assert "cannot skip" in page.calls.refused(409, "POST", "/decline", {"assignment": second["assignment"]})["detail"]


def test_a_translator_sees_their_earnings_and_graders_remarks_but_not_who_made_them(project):
    page = page_for(project)
    assert page.post("/translation", text=FIRST)["earned"] is None
    project.patch("", {"currency": "GBP"})
    project.save("translations", {"translator": "bob", "sentence": "s1", "text": "Bobs Fähre."})
    remark = {"sentence": "s1", "acceptable": True, "comment": "Genauer.", "correction": SECOND}
    project.save("grades", *(remark | {"translator": each, "grader": "gus"} for each in ("ann", "bob")))
    project.save("grades", {"translator": "ann", "sentence": "s1", "grader": "ida", "score": 5})
    assert page.calls.post("/next").items() >= {"earned": "£0.07", "feedback": 1}.items()
    assert page.calls.post("/feedback") == [
        {"source": FERRY, "text": FIRST, "acceptable": True, "comment": "Genauer.", "correction": SECOND}
    ]


OBSTACLES = {
    "budget": lambda project: project.patch("/orders/o", {"budget": 6}),
    "capacity": lambda project: project.patch("/translators/ann", {"capacity": 0}),
    "inactive": lambda project: project.patch("/translators/ann", {"active": False}),
    "paused": lambda project: project.post("/orders/o/pause"),
    "ended": lambda project: project.post("/orders/o/cancel"),
    "all_taken": lambda project: project.post("/orders/o/claim", {"translator": "bob"}),
    "none_suitable": lambda project: project.post(f"/assignments/{Desk(project).claim('ann')[0]['id']}/decline"),
}


@pytest.mark.parametrize("has_taken_test", [False, True])
@pytest.mark.parametrize("reason", OBSTACLES)
def test_someone_who_can_get_no_work_is_told_why_and_before_any_word_test(project, reason, has_taken_test):
    OBSTACLES[reason](order_of(project, FERRY))
    if has_taken_test:
        pass_word_test(project, "ann")
    assert Page(project, order="o").step.items() >= {"name": "no_work", "reason": reason}.items()
    assert len(project.items("/word-tests")) == has_taken_test


def test_a_grader_is_told_why_too(project):
    order_of(project, FERRY)
    gus, for_any = (visitor(project, link_for(project, "grader", "gus", order=order)) for order in ("o", None))
    reasons = [gus.post("/next")["step"]["reason"]]
    for action in ("pause", "cancel"):
        project.post(f"/orders/o/{action}")
        reasons.append(gus.post("/next")["step"]["reason"])
    assert [*reasons, for_any.post("/next")["step"]["reason"]] == ["all_taken", "paused", "ended", "no_orders"]
