"""Making, changing and ending orders."""

import pytest
from sqlalchemy import select, update
from sqlalchemy.exc import IntegrityError

from app.db.tables import Assignment, Order, OrderSentence, Project
from tests.support.api import eventually, places


def test_a_bad_list_of_sentences_names_each_fault_and_stores_nothing(desk):
    problem = desk.project.refused(422, "POST", "/orders", {"id": "o", "sentences": ["s1", "nope", "s1"]})
    assert places(problem) == [(None, "sentences[1]"), (None, "sentences[2]")]
    assert desk.project.items("/orders") == []


def test_a_sentence_is_in_one_unfinished_order(desk):
    desk.order("s1", "s2")
    desk.project.refused(409, "POST", "/orders", {"id": "o", "sentences": ["s3"]})
    desk.act("pause")
    problem = desk.project.refused(409, "POST", "/orders", {"id": "next", "sentences": ["s3", "s2"]})
    assert problem["detail"] == "sentences[1]: 's2' is in the unfinished order 'o'"
    desk.act("cancel")
    assert desk.order("s3", "s2", id="next")["status"] == "open"
    assert [each["id"] for each in desk.project.items("/orders", status="open")] == ["next"]


def test_a_paused_order_gives_nothing_out_but_pays_its_leases(desk):
    desk.order()
    [lease] = desk.claim("a")
    desk.act("pause")
    assert (desk.why_nothing("b"), desk.assign()) == ("order_not_open", [])
    desk.translate(lease)
    assert desk.totals() == ("paused", 10, 0, 0)
    desk.act("resume")
    assert len(desk.claim("b")) == 1


def test_cancelling_withdraws_leases_and_still_records_verdicts(desk):
    desk.order()
    submitted, withdrawn = desk.claim("a", 2)
    desk.translate(submitted)
    assert desk.act("cancel")["progress"]["cancelled"] == 3
    desk.translate(withdrawn)
    desk.grade(submitted, True)
    assert (desk.totals(), desk.status(withdrawn)) == (("cancelled", 10, 0, 1), "withdrawn")
    for action in ("resume", "pause"):
        desk.project.refused(409, "POST", f"/orders/o/{action}")
    desk.project.refused(409, "PATCH", "/orders/o", {"budget": 50})


def test_a_budget_can_be_topped_up_or_lifted_but_not_cut_below_what_is_used(desk):
    desk.order(budget=19)
    assert len(desk.claim("a", 3)) == 1
    assert desk.why_nothing("b") == desk.act("assign")["reason"] == "budget"
    desk.project.refused(409, "PATCH", "/orders/o", {"budget": 9})
    desk.project.refused(422, "POST", "/orders/o/top-up", {"amount": 10**12})
    assert desk.act("top-up", amount=1)["budget"] == 20
    assert len(desk.claim("b", 3)) == 1
    assert desk.project.patch("/orders/o", {"budget": None})["budget"] is None
    desk.project.refused(409, "POST", "/orders/o/top-up", {"amount": 1})
    assert len(desk.claim("c", 3)) == 1


def test_more_attempts_revive_a_finished_order_when_it_is_resumed(desk):
    desk.order("s1", max_attempts=1)
    desk.attempt("a", False)
    assert desk.project.patch("/orders/o", {"max_attempts": 2})["status"] == "finished"
    assert desk.act("resume")["status"] == "open"
    desk.attempt("b", True)
    assert desk.events() == [
        *("assignment.created", "assignment.submitted", "sentence.needs_attention", "order.finished"),
        *("order.reopened", "sentence.reopened"),
        *("assignment.created", "assignment.submitted", "sentence.accepted", "order.finished"),
    ]


@pytest.mark.parametrize("acceptable", [True, False])
def test_resuming_a_finished_order_with_nothing_to_revive_announces_nothing(desk, acceptable):
    desk.order("s1", max_attempts=1)
    desk.attempt("a", acceptable)
    events = desk.events()
    assert (desk.act("resume")["status"], desk.events()) == ("finished", events)
    desk.project.delete("/sentences/s1")
    assert (desk.act("resume")["status"], desk.events()) == ("finished", events)


def test_work_on_a_deleted_sentence_awaits_no_verdict(desk):
    desk.order("s1")
    desk.translate(*desk.claim("a"))
    desk.project.delete("/sentences/s1")
    assert [lease["judged"] for lease in desk.project.items("/assignments")] == ["deleted"]


def test_only_an_ended_order_can_be_deleted_but_a_project_takes_its_leases_with_it(desk):
    desk.order("s1")
    desk.project.refused(409, "DELETE", "/orders/o")
    desk.attempt("a", True)
    desk.project.delete("/orders/o")
    assert (desk.project.items("/assignments"), len(desk.project.items("/translations"))) == ([], 1)
    desk.order("s2")
    desk.claim("a")
    desk.project.delete()


def test_results_and_payments_come_in_pages(desk):
    desk.order("s3", "s1", "s2")
    for translator in "abc":
        desk.attempt(translator, translator != "a")
    assert [each["sentence"] for each in desk.project.items("/orders/o/results", limit=2)] == ["s3", "s1", "s2"]
    assert len(desk.project.items("/orders/o/results", state="accepted")) == 2
    payments = desk.project.items("/orders/o/payments", limit=1)
    assert [(each["accepted"], each["owed"]) for each in payments] == [(0, 10), (1, 10), (1, 10)]
    assert len(desk.project.items("/assignments", order="o", translator="b", judged="accepted")) == 1


def test_the_worker_announces_a_lease_whose_time_has_run_out(desk, worker):
    desk.order("s1", lease_seconds=1)
    desk.claim("a")
    eventually(lambda: "assignment.expired" in desk.events())


@pytest.mark.parametrize(
    ("table", "values"),
    [
        (Order, {"spent": 11}),
        (Order, {"reserved": -1}),
        (Order, {"status": "finished"}),
        (Assignment, {"status": "leased", "judged": None}),
        (
            Assignment,
            {
                "translator_pk": select(Assignment.translator_pk)
                .order_by(Assignment.pk.desc())
                .limit(1)
                .correlate(None)
                .scalar_subquery()
            },
        ),
        (OrderSentence, {"held": True}),
    ],
)
def test_the_database_holds_the_rules_by_itself(desk, database, table, values):
    desk.order("s1", id="earlier")
    desk.act("cancel", "earlier")
    desk.order("s1", budget=20)
    desk.attempt("a", False)
    desk.claim("b")
    own = table.project_pk == select(Project.pk).filter_by(id=desk.project.id).scalar_subquery()
    with pytest.raises(IntegrityError), database.writing() as session:
        session.connection().execute(update(table).where(own).values(**values))


def test_orders_can_be_listed_from_the_newest(desk):
    for sentence in desk.sentences:
        desk.order(sentence, id=sentence)
    assert [order["id"] for order in desk.project.items("/orders", newest_first=True, limit=2)] == ["s3", "s2", "s1"]
