"""What changes between the plan of `assign` and its lock."""

import pytest

from app.db.scope import Scope
from app.orders.assigning import assign, plan_early
from tests.orders.audit import audit
from tests.orders.desk import pair


@pytest.fixture
def assign_after(desk, database):
    """`a` is the cheapest, so the plan gives them all three sentences."""
    desk.project.patch("/translators/a", {"price": 1})

    def run(change, limit=None, **terms):
        desk.order(trial_share=0, **terms)
        with database.reading() as session:
            early = plan_early(Scope.open(session, desk.project.id), "o", limit)
        change()
        with database.writing() as session:
            leases = assign(Scope.open(session, desk.project.id, lock=True), "o", early)
        audit(desk.project)
        return leases.reason or sorted((each.sentence, each.translator == "a", each.price) for each in leases.items)

    return run


def test_a_sentence_that_was_taken_is_left_out_and_the_limit_is_made_up(desk, assign_after):
    taken = []
    leases = assign_after(lambda: taken.extend(desk.claim("b")), limit=2)
    assert {sentence for sentence, *_ in leases} == {"s1", "s2", "s3"} - {taken[0]["sentence"]}


def test_a_run_that_someone_has_begun_waits_for_them(desk, assign_after):
    assert assign_after(lambda: desk.claim("b"), run_length=3) == [("s2", False, 10), ("s3", False, 10)]


def test_a_sentence_that_the_person_has_tried_goes_to_another(desk, assign_after):
    def fail():
        desk.grade(pair({"translator": "a", "sentence": "s2"}), False)

    assert assign_after(fail) == [("s1", True, 1), ("s2", False, 10), ("s3", True, 1)]


@pytest.mark.parametrize(
    ("path", "change", "prices"),
    [
        ("/translators/a", {"price": 2}, [2, 2, 2]),
        ("/translators/a", {"capacity": 1}, [1, 10, 10]),
        ("/translators/a", {"active": False}, [10, 10, 10]),
        ("/orders/o", {"budget": 2}, [1, 1]),
    ],
)
def test_the_plan_is_held_to_new_terms(desk, assign_after, path, change, prices):
    assert sorted(price for *_, price in assign_after(lambda: desk.project.patch(path, change))) == prices


def test_an_order_that_was_paused_gives_out_nothing(desk, assign_after):
    assert assign_after(lambda: desk.act("pause")) == "order_not_open"


def test_a_sentence_that_was_deleted_is_left_out(desk, assign_after):
    assert assign_after(lambda: desk.project.delete("/sentences/s2")) == [("s1", True, 1), ("s3", True, 1)]
