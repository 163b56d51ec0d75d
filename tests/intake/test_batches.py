"""What all five collections have in common."""

from urllib.parse import quote

import pytest

from tests.support.api import places

PAIR = {"translator": "a", "sentence": "s1"}
NEW_ITEMS = {
    "translators": ({"id": "z"}, "z"),
    "sentences": ({"id": "z", "text": "New."}, "z"),
    "clicks": (PAIR | {"unknown": ["quay"]}, "a/s1"),
    "translations": (PAIR | {"text": "Die Fähre."}, "a/s1"),
    "grades": (PAIR | {"score": 4}, "a/s1/default"),
}
each_collection = pytest.mark.parametrize("collection", NEW_ITEMS)


@each_collection
def test_an_item_is_created_read_listed_and_deleted(crowd, collection):
    item, path = NEW_ITEMS[collection]
    assert crowd.save(collection, item) == {"created": 1, "updated": 0}
    assert crowd.save(collection, item) == {"created": 0, "updated": 1}
    assert crowd.get(f"/{collection}/{path}").items() >= item.items()
    assert crowd.items(f"/{collection}")[-1].items() >= item.items()
    crowd.delete(f"/{collection}/{path}")
    for method in ("GET", "DELETE"):
        crowd.refused(404, method, f"/{collection}/{path}")
    crowd.refused(404, "PATCH", f"/{collection}/{path}", {"text": "x"} if collection == "translations" else {})


@each_collection
def test_an_empty_batch_is_fine(crowd, collection):
    assert crowd.save(collection) == {"created": 0, "updated": 0}


@each_collection
def test_a_key_twice_is_refused_and_nothing_is_stored(crowd, collection):
    item, path = NEW_ITEMS[collection]
    problem = crowd.refused(422, "POST", f"/{collection}", {"items": [item, item]})
    assert [fault["item"] for fault in problem["errors"]] == [1]
    assert "same" in problem["detail"]
    crowd.refused(404, "GET", f"/{collection}/{path}")


@each_collection
def test_an_unknown_field_is_refused(crowd, collection):
    problem = crowd.refused(422, "POST", f"/{collection}", {"items": [NEW_ITEMS[collection][0] | {"colour": 1}]})
    assert problem["detail"] == "items[0].colour: this field is unknown"


@pytest.mark.parametrize("collection", ["clicks", "translations", "grades"])
def test_every_unknown_id_is_named(crowd, collection):
    item, _ = NEW_ITEMS[collection]
    items = [item, item | {"translator": "nobody"}, item | {"sentence": "nothing"}]
    problem = crowd.refused(422, "POST", f"/{collection}", {"items": items})
    assert places(problem) == [(1, "translator"), (2, "sentence")]
    assert "'nobody'" in problem["detail"]
    assert crowd.items(f"/{collection}") == []


@pytest.mark.parametrize("collection", ["clicks", "translations", "grades"])
def test_lists_filter_by_translator_and_sentence(crowd, collection):
    item, _ = NEW_ITEMS[collection]
    empty = {"unknown": []} if collection == "clicks" else {}
    crowd.save(collection, item, item | {"translator": "b"}, item | {"sentence": "s2"} | empty)

    def listed(**filters):
        return [(each["translator"], each["sentence"]) for each in crowd.items(f"/{collection}", **filters)]

    assert listed(translator="a") == [("a", "s1"), ("a", "s2")]
    assert listed(sentence="s1") == [("a", "s1"), ("b", "s1")]
    assert listed(translator="nobody") == []


@pytest.mark.parametrize("id_", ["#0707", "007", "Đuro K.", "100%", "a?b=c&d", "x+y", "😀", "a\\b", '"q"', "e\u0301"])
def test_any_id_that_is_accepted_reads_back(project, id_):
    project.save("translators", {"id": id_})
    project.save("sentences", {"id": id_, "text": "Hello."})
    assert project.save("translators", {"id": id_})["updated"] == 1
    project.save("clicks", {"translator": id_, "sentence": id_, "unknown": []})
    encoded = quote(id_, safe="")
    assert project.get(f"/translators/{encoded}")["id"] == id_
    assert project.get(f"/clicks/{encoded}/{encoded}")["sentence"] == id_


@pytest.mark.parametrize("id_", ["", " ", "a/b", ".", "..", "a\nb", " a", "x" * 201, 7, None])
def test_an_id_that_could_not_be_read_back_is_refused(project, id_):
    assert places(project.refused(422, "POST", "/translators", {"items": [{"id": id_}]})) == [(0, "id")]


def test_a_full_batch_is_stored_and_one_more_is_refused(crowd):
    people = [{"id": f"t{k}"} for k in range(10_001)]
    assert "at most 10000" in crowd.refused(422, "POST", "/translators", {"items": people})["detail"]
    assert crowd.save("translators", *people[1:])["created"] == 10_000
    clicks = [{"translator": each["id"], "sentence": "s1", "unknown": []} for each in people[1:]]
    assert crowd.save("clicks", *clicks)["created"] == 10_000
    assert crowd.save("clicks", *(click | {"unknown": ["quay"]} for click in clicks))["updated"] == 10_000


def test_pages_neither_skip_nor_repeat_while_rows_come_and_go(project):
    project.save("translators", *({"id": str(k)} for k in range(5)))
    first = project.get("/translators", limit=2)
    project.delete("/translators/0")
    project.save("translators", {"id": "5"})
    rest = project.get("/translators", limit=4, cursor=first["next_cursor"])
    assert [each["id"] for each in first["items"] + rest["items"]] == list("012345")
    assert rest["next_cursor"] is None


@pytest.mark.parametrize("query", [{"limit": 0}, {"cursor": "x"}, {"cursor": "9" * 30}, {"activ": "true"}])
def test_a_bad_list_query_is_refused(project, query):
    assert places(project.refused(422, "GET", "/translators", params=query)) == [(None, *query)]


@pytest.mark.parametrize(
    ("collection", "spoilt", "field"), [("clicks", {"unknown": ["harbor"]}, "unknown"), ("grades", {}, "acceptable")]
)
def test_faults_of_different_kinds_are_named_in_one_reply(crowd, collection, spoilt, field):
    item, _ = NEW_ITEMS[collection]
    items = [PAIR | {"translator": "b"} | spoilt, item, item | {"translator": "nobody"}, item]
    problem = crowd.refused(422, "POST", f"/{collection}", {"items": items})
    assert places(problem)[:2] == [(0, field), (2, "translator")]
    assert [position for position, _ in places(problem)] == [0, 2, 3]


def test_a_stored_grade_does_not_excuse_an_item_with_no_rating(crowd):
    crowd.save("grades", PAIR | {"score": 4})
    crowd.refused(422, "POST", "/grades", {"items": [PAIR]})


def test_an_address_that_says_more_than_its_route_changes_nothing(crowd):
    assert places(crowd.refused(422, "DELETE", "/translators/a?dry_run=true")) == [(None, "dry_run")]
    crowd.refused(404, "DELETE", "%2Ftranslators%2Fa")
    assert crowd.get("/translators/a")["id"] == "a"
