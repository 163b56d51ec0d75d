from urllib.parse import quote

import pytest

from tests.files.support import stored
from tests.support.api import places

PATH = "/machine-translations"


def item(engine, sentence, text="Die Fähre."):
    return {"engine": engine, "sentence": sentence, "text": text}


def keys(project, **query):
    return [(each["engine"], each["sentence"]) for each in project.items(PATH, **query)]


@pytest.fixture
def engines(crowd):
    crowd.save("machine-translations", item("x", "s2"), item("x", "s1"), item("y", "s1"))
    return crowd


def test_a_batch_is_an_upsert_by_engine_and_sentence(engines):
    counts = engines.save("machine-translations", item("x", "s1", "Neu."), item("y", "s2"))
    assert counts == {"created": 1, "updated": 1}
    assert stored(engines, "machine-translations", "engine", "sentence", "text") == [
        *(("x", "s2", "Die Fähre."), ("x", "s1", "Neu."), ("y", "s1", "Die Fähre."), ("y", "s2", "Die Fähre."))
    ]
    assert (engines.items("/translations"), len(engines.items("/translators"))) == ([], 3)


def test_a_bad_batch_names_each_bad_item_and_stores_none(crowd):
    items = [item("x", "s1"), item("x", "s9"), item("x", "s1")]
    assert places(crowd.refused(422, "POST", PATH, {"items": items})) == [(1, "sentence"), (2, "engine")]
    items = [item("", "s1"), item("x", "s1", "")]
    assert places(crowd.refused(422, "POST", PATH, {"items": items})) == [(0, "engine"), (1, "text")]
    assert keys(crowd) == []


def test_the_list_is_filtered_and_paged(engines):
    assert keys(engines, limit=1) == [("x", "s2"), ("x", "s1"), ("y", "s1")]
    assert keys(engines, engine="x") == [("x", "s2"), ("x", "s1")]
    assert keys(engines, sentence="s1") == [("x", "s1"), ("y", "s1")]
    assert keys(engines, engine="y", sentence="s2") == []


def test_one_is_read_changed_and_deleted(crowd):
    crowd.save("machine-translations", item("Đ #1", "s1"), item("other", "s1"))
    path = f"{PATH}/{quote('Đ #1')}/s1"
    assert crowd.get(path)["text"] == "Die Fähre."
    assert crowd.patch(path, {"text": "Neu."})["text"] == crowd.get(path)["text"] == "Neu."
    crowd.delete(path)
    for method, body in (("GET", None), ("PATCH", {"text": "Neu."}), ("DELETE", None)):
        assert "no machine translation" in crowd.refused(404, method, path, body)["detail"]
    assert keys(crowd) == [("other", "s1")]


def test_another_project_does_not_see_them(engines, api):
    other = api.new_project()
    other.save("sentences", {"id": "s1", "text": "Another ferry."})
    assert keys(other) == keys(other, sentence="s1") == []
    other.refused(404, "DELETE", f"{PATH}/x/s1")


def test_they_go_when_their_sentence_is_reworded_or_deleted(engines):
    engines.patch("/sentences/s1", {"domain": "sea"})
    assert len(keys(engines)) == 3
    engines.patch("/sentences/s1", {"text": "Nobody was allowed on board."})
    assert keys(engines) == [("x", "s2")]
    engines.delete("/sentences/s2")
    assert keys(engines) == []
