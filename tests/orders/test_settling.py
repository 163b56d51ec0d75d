"""What translations, grades and the passing of time do to an order."""

import pytest

A1 = {"translator": "a", "sentence": "s1"}
B1 = {"translator": "b", "sentence": "s1"}


def test_a_lease_reserves_a_translation_spends_and_a_grade_accepts(desk):
    desk.order("s1", budget=100)
    [lease] = desk.claim("a")
    assert desk.totals() == ("open", 0, 10, 0)
    desk.translate(lease, "Die Katze.")
    assert desk.totals() == ("open", 10, 0, 0)
    assert desk.why_nothing("b") == "no_sentences"
    desk.grade(lease, score=5)
    assert desk.totals() == ("finished", 10, 0, 1)
    fields = ("state", "translator", "text", "judged", "mean_score", "attempts", "cost")
    assert desk.result(*fields) == ("accepted", "a", "Die Katze.", "accepted", 5, 1, 10)


def test_a_translation_is_paid_once_at_the_price_of_its_lease(desk):
    desk.order("s1")
    [lease] = desk.claim("a")
    desk.project.patch("/translators/a", {"price": 99})
    for text in ("Eins.", "Eins.", "Zwei."):
        desk.translate(lease, text)
    desk.grade(lease, False)
    assert desk.totals() == ("open", 10, 0, 0)
    assert desk.project.items("/orders/o/payments") == [
        {"translator": "a", "translations": 1, "accepted": 0, "accepted_ungraded": 0, "owed": 10}
    ]


def test_a_rejection_opens_the_sentence_to_someone_else(desk):
    desk.order("s1")
    desk.attempt("a", False)
    assert desk.why_nothing("a") == "no_sentences"
    desk.attempt("b", True)
    assert desk.totals() == ("finished", 20, 0, 1)
    assert desk.result("translator", "attempts") == ("b", 2)


def test_the_attempt_limit_marks_it_for_attention_with_the_least_bad_translation(desk):
    desk.order("s1", max_attempts=2)
    for translator, score in (("a", 4), ("b", 2)):
        desk.grade(desk.claim(translator)[0], score=score)
    assert desk.totals() == ("finished", 20, 0, 0)
    assert desk.result("attention", "translator", "judged") == ("attempt_limit", "a", "rejected")


def test_nobody_is_left_once_all_have_tried_declined_or_gone(desk):
    desk.order("s1", max_attempts=10)
    desk.attempt("a", False)
    desk.project.post(f"/assignments/{desk.claim('b')[0]['id']}/decline")
    assert desk.result("state") == ("open",)
    desk.project.patch("/translators/c", {"active": False})
    assert desk.result("state", "attention") == ("attention", "nobody_left")
    assert desk.totals() == ("finished", 10, 0, 0)


def test_a_newcomer_revives_a_sentence_but_not_a_finished_order(desk):
    desk.project.save("grades", *({"translator": k, "sentence": s, "score": 1} for k in "abc" for s in ("s1", "s2")))
    desk.order("s1", "s3")
    desk.order("s2", id="over")
    desk.project.save("translators", {"id": "d"})
    desk.grade({"translator": "a", "sentence": "s2"}, score=2)
    assert desk.result("state") == ("open",)
    assert desk.totals("over")[0] == "finished"
    assert desk.act("resume", "over")["progress"]["open"] == 1


def test_an_order_waits_for_its_first_translator(project):
    project.save("sentences", {"id": "s", "text": "Hello."})
    assert project.post("/orders", {"id": "o", "sentences": ["s"]})["status"] == "open"


def test_a_lapsed_lease_frees_its_price_before_any_worker_has_looked(desk):
    desk.order("s1", budget=10)
    [lease] = desk.claim("a")
    desk.lapse(lease)
    assert (desk.totals(), desk.status(lease), desk.result("state")) == (("open", 0, 0, 0), "expired", ("open",))
    assert desk.project.get("/orders/o")["progress"]["open"] == 1
    assert desk.project.items("/assignments", status="leased") == []
    assert len(desk.project.items("/assignments", status="expired")) == 1
    desk.project.refused(409, "POST", f"/assignments/{lease['id']}/decline")
    assert len(desk.claim("b")) == 1


def test_a_late_translation_is_stored_but_not_paid_and_may_still_be_accepted(desk):
    desk.order("s1")
    [late] = desk.claim("a")
    desk.lapse(late)
    desk.translate(late, "Spät.")
    assert (desk.totals(), desk.result("state", "text")) == (("open", 0, 0, 0), ("open", "Spät."))
    [other] = desk.claim("b")
    desk.grade(late, True)
    assert (desk.totals(), desk.status(other)) == (("finished", 0, 0, 1), "withdrawn")


def test_a_grade_without_a_text_shows_that_the_work_was_done(desk):
    desk.order("s1")
    [lease] = desk.claim("a")
    desk.grade(lease, fluency=4)
    assert (desk.totals(), desk.result("state")) == (("open", 10, 0, 0), ("grading",))
    desk.project.delete("/grades/a/s1/default")
    assert desk.result("state") == ("grading",)
    desk.grade(lease, True)
    assert desk.result("state", "text") == ("accepted", None)
    desk.translate(lease, "Nachgereicht.")
    assert (desk.totals(), desk.result("text")) == (("finished", 10, 0, 1), ("Nachgereicht.",))


def test_a_tie_awaits_another_grader(desk):
    desk.order("s1", accept_above=0)
    [lease] = desk.claim("a")
    desk.translate(lease)
    desk.project.save("grades", A1 | {"grader": "x", "score": 5}, A1 | {"grader": "y", "score": 2})
    assert (desk.totals()[0], desk.result("state", "judged")) == ("open", ("grading", "pending"))
    desk.grade(lease, False, grader="z")
    assert desk.result("state") == ("open",)


def test_earlier_work_counts_but_costs_nothing(desk):
    desk.project.save("grades", A1 | {"score": 5}, {"translator": "a", "sentence": "s2", "score": 1})
    desk.project.save("translations", {"translator": "b", "sentence": "s2", "text": "Unbewertet."})
    order = desk.order("s1", "s2", max_attempts=1)
    assert (order["accepted"], order["spent"], order["progress"]["open"]) == (1, 0, 1)
    assert desk.why_nothing("a") == desk.why_nothing("b") == "no_sentences"
    assert [lease["sentence"] for lease in desk.claim("c", 5)] == ["s2"]


def test_the_best_accepted_translation_has_a_text_and_the_highest_score(desk):
    desk.project.patch("", {"accept_at": 3})
    desk.project.save("translations", A1 | {"text": "Gut."}, B1 | {"text": "Besser."})
    desk.project.save("grades", A1 | {"score": 3}, B1 | {"score": 4}, {"translator": "c", "sentence": "s1", "score": 5})
    desk.order("s1")
    assert desk.result("text") == ("Besser.",)


@pytest.mark.parametrize(
    ("undo", "state"),
    [
        (lambda project: project.patch("/grades/a/s1/default", {"score": 3}), "open"),
        (lambda project: project.patch("", {"accept_at": 5}), "open"),
        (lambda project: project.delete("/grades/a/s1/default"), "grading"),
        (lambda project: project.delete("/translations/a/s1"), "open"),
    ],
)
def test_undoing_an_acceptance_reopens_a_finished_order(desk, undo, state):
    desk.project.patch("", {"accept_at": 4})
    desk.order("s1")
    [lease] = desk.claim("a")
    desk.translate(lease)
    desk.grade(lease, score=4)
    undo(desk.project)
    assert (desk.totals(), desk.result("state", "attempts")) == (("open", 10, 0, 0), (state, 1))
    assert desk.why_nothing("a") == "no_sentences"
    desk.project.refused(409, "POST", "/orders", {"id": "second", "sentences": ["s1"]})


def test_a_change_of_the_accepted_translation_is_announced(desk):
    desk.order("s1")
    desk.attempt("a", False)
    desk.attempt("b", True)
    desk.project.save("grades", A1 | {"acceptable": True}, B1 | {"acceptable": False})
    assert [event["data"]["translator"] for event in desk.project.items("/events", type="sentence.accepted")] == [
        "b",
        "a",
    ]


def test_a_regrade_does_not_undo_a_pause(desk):
    desk.order("s1")
    [lease] = desk.claim("a")
    desk.act("pause")
    desk.grade(lease, True)
    assert desk.totals()[0] == "finished"
    desk.grade(lease, False)
    assert (desk.totals()[0], desk.claim("b")) == ("paused", [])
    desk.act("resume")
    assert len(desk.claim("b")) == 1


def test_a_regrade_to_acceptable_withdraws_the_next_lease(desk):
    desk.order("s1")
    first = desk.attempt("a", False)
    [second] = desk.claim("b")
    desk.grade(first, True)
    desk.translate(second)
    assert (desk.totals(), desk.status(second)) == (("finished", 10, 0, 1), "withdrawn")


def test_a_regrade_cannot_put_a_sentence_in_two_unfinished_orders(desk):
    desk.order("s1")
    lease = desk.attempt("a", True)
    desk.order("s1", id="later")
    desk.grade(lease, False)
    assert (desk.totals()[0], desk.result("attention")) == ("finished", ("in_another_order",))
    assert desk.totals("later")[0] == "open"
    desk.project.refused(409, "POST", "/orders/o/resume")
    desk.attempt("b", True, order="later")
    assert desk.totals() == desk.totals("later") == ("finished", 10, 0, 1)


def test_a_likely_translation_is_accepted_ungraded_until_a_grader_objects(desk):
    desk.order("s1", accept_above=0.99)
    [lease] = desk.claim("a")
    desk.translate(lease)
    assert desk.result("state") == ("grading",)
    assert desk.project.patch("/orders/o", {"accept_above": desk.probability(lease)})["accepted_ungraded"] == 1
    desk.project.patch("/orders/o", {"accept_above": None})
    assert (desk.totals()[0], desk.result("state", "judged")) == ("finished", ("accepted", "ungraded"))
    desk.grade(lease, False)
    assert desk.totals() == ("open", 10, 0, 0)


def test_a_text_that_was_accepted_ungraded_stays_until_it_is_deleted(desk):
    desk.order("s1", accept_above=0)
    [lease] = desk.claim("a")
    desk.translate(lease, "Ein Boot.")
    desk.translate(lease, "Ein Boot.")
    desk.project.refused(409, "PATCH", "/translations/a/s1", {"text": "Anderes."})
    assert desk.result("text", "judged") == ("Ein Boot.", "ungraded")
    desk.project.delete("/translations/a/s1")
    assert [each["id"] for each in desk.project.items("/assignments", judged="deleted")] == [lease["id"]]


def test_the_random_slice_is_always_graded(desk):
    desk.order("s1", accept_above=0, random_share=1)
    desk.translate(desk.claim("a")[0])
    assert desk.result("state") == ("grading",)


def test_a_deleted_sentence_leaves_the_order_and_its_cost_stays(desk):
    desk.order("s1")
    desk.attempt("a", False)
    [lease] = desk.claim("b")
    desk.project.delete("/sentences/s1")
    assert (desk.totals(), desk.status(lease)) == (("finished", 10, 0, 0), "withdrawn")
    assert [each["owed"] for each in desk.project.items("/orders/o/payments")] == [10]


def test_a_sentence_cannot_be_reworded_under_its_translator(desk):
    desk.order("s1")
    [lease] = desk.claim("a")
    assert "lease" in desk.project.refused(409, "PATCH", "/sentences/s1", {"text": "Other words."})["detail"]
    desk.lapse(lease)
    desk.project.patch("/sentences/s1", {"text": "Other words."})


def test_a_deactivated_translator_finishes_what_they_hold(desk):
    desk.order()
    [lease] = desk.claim("a")
    desk.project.patch("/translators/a", {"active": False})
    assert desk.why_nothing("a") == "inactive"
    desk.translate(lease)
    assert desk.totals() == ("open", 10, 0, 0)
