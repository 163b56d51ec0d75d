"""Orders for documents, and their runs."""

from itertools import groupby

import pytest

from app.orders import quotes
from tests.documents.shop import catalog
from tests.orders.audit import audit
from tests.orders.desk import Desk, pair
from tests.support.api import places

LINES = [f"The ferry number {n} leaves." for n in range(9)]


@pytest.fixture
def position(shop):
    """Of a lease's sentence in a document of nine."""
    shop.upload(catalog(*LINES))
    ids = [each["id"] for each in shop.sentences()]
    return lambda lease: ids.index(lease["sentence"])


def hand_in(shop, *leases):
    shop.project.save("translations", *(pair(lease) | {"text": "Die Fähre geht."} for lease in leases))


def test_documents_stand_beside_sentences(shop):
    shop.upload(catalog("Tide", "Quay"))
    shop.project.save("sentences", {"id": "own", "text": "Ferry"})
    shop.order(sentences=["own", shop.sentences()[1]["id"]])
    assert [each["source"] for each in shop.project.items("/orders/o1/results")] == ["Ferry", "Quay", "Tide"]


def test_a_document_that_is_being_worked_on_is_not_ordered_twice(shop):
    shop.upload(catalog("Tide"))
    shop.order()
    assert (
        "unfinished order 'o1'"
        in shop.project.refused(409, "POST", "/orders", {"id": "x", "documents": ["d"]})["detail"]
    )
    shop.upload(catalog("Tide", "Quay"))
    assert shop.order()["sentence_count"] == 1


@pytest.mark.parametrize(
    ("terms", "field"),
    [
        ({}, "sentences"),
        ({"sentences": []}, "sentences"),
        ({"documents": ["d", "nothing"]}, "documents[1]"),
        ({"documents": ["d"], "run_length": 3, "random_share": 0.5}, "random_share"),
    ],
)
def test_refusals(shop, position, terms, field):
    assert places(shop.project.refused(422, "POST", "/orders", {"id": "o"} | terms)) == [(None, field)]


def test_a_claim_goes_on_in_the_translators_run_and_the_rest_of_it_waits_for_them(shop, position):
    shop.project.save("translators", {"id": "cy"}, {"id": "dee"})
    shop.order(run_length=3)
    first = {translator: shop.claim(translator)[0] for translator in ("ann", "bob", "cy")}
    assert sorted(map(position, first.values())) == [0, 3, 6]
    assert shop.claim("dee") == []
    hand_in(shop, first["bob"])
    assert [position(each) - position(first["bob"]) for each in shop.claim("bob", 5)] == [1, 2]
    audit(shop.project)


def test_a_run_that_was_left_goes_to_another_once_no_new_one_is_there(shop, position, database):
    shop.order(run_length=6)
    [first] = shop.claim()
    hand_in(shop, first)
    [second] = shop.claim()
    Desk(shop.project, database).lapse(second)
    run = position(first) // 6
    assert [key for key, _ in groupby(position(each) // 6 for each in shop.claim("bob", 9))] == [1 - run, run]


@pytest.mark.parametrize(("budget", "given"), [(None, 9), (75, 7)])
def test_assign_gives_each_run_to_one_person(shop, position, budget, given):
    shop.project.save("translators", {"id": "ann", "capacity": 4}, {"id": "bob", "capacity": 7})
    shop.order(run_length=3, budget=budget)
    leases = shop.project.post("/orders/o1/assign")["items"]
    assert list(map(position, leases)) == list(range(given))
    assert len({(position(each) // 3, each["translator"]) for each in leases}) == 3
    audit(shop.project)


def test_assign_keeps_the_rest_of_a_run_for_someone_who_is_at_their_capacity(shop, position):
    shop.project.save("translators", {"id": "ann", "capacity": 2}, {"id": "bob", "capacity": 2})
    shop.order(run_length=9)
    first = shop.project.post("/orders/o1/assign")["items"]
    assert shop.project.post("/orders/o1/assign").items() >= {"items": [], "reason": "capacity"}.items()
    hand_in(shop, *first)
    leases = first + shop.project.post("/orders/o1/assign")["items"]
    assert [(position(each), each["translator"]) for each in leases] == [(n, first[0]["translator"]) for n in range(4)]


def test_a_run_ends_with_its_document(shop):
    shop.upload(catalog("Tide", "Quay"))
    shop.upload(catalog("Ferry", "Port"), id="other")
    shop.order("d", "other", run_length=5)
    shop.claim("ann")
    assert len(shop.claim("bob", 5)) == 2


def test_a_quote_for_very_many_sentences_is_scaled_up_from_a_sample(shop, position, monkeypatch):
    whole = shop.project.post("/quotes", {"documents": ["d"]})["expected"]
    monkeypatch.setattr(quotes, "_MOST_FORECAST", 4)
    assert shop.project.post("/quotes", {"documents": ["d"]})["expected"] == pytest.approx(whole, rel=0.05)


def test_first_and_second_attempts_in_one_run_go_to_one_person(shop, position):
    shop.order(run_length=9, without_graders=True, accept_above=1)
    hand_in(shop, *shop.claim("ann", 2))
    assert len({each["translator"] for each in shop.project.post("/orders/o1/assign")["items"]}) == 1
